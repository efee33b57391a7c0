// What the user asks the server to do to the text.
import type * as lsp from "vscode-languageserver-types";
import { askForText, choose, tell } from "../page/dialogs";
import { pathOf } from "../page/files";
import type { Session } from "../page/session";
import { spanOf } from "./positions";

function complain(error: unknown): undefined {
  tell(`That could not be done: ${(error as Error).message}.`);
  return undefined;
}

/** Does nothing if the text is no longer of this version. */
export async function runAction(session: Session, action: lsp.CodeAction, version: number): Promise<void> {
  const { checker } = session;
  const resolved = action.data ? await checker.request<lsp.CodeAction>("codeAction/resolve", action).catch(complain) : action;
  if (!resolved || version !== session.version) return;
  if (resolved.edit) session.applyEdit(resolved.edit);
  session.view.focus();
  if (!resolved.command) return;
  checker.resume();
  await checker.request("workspace/executeCommand", resolved.command).catch(complain);
}

export async function offerActions(session: Session): Promise<void> {
  const { version, view } = session;
  const params = { ...session.over(view.state.selection.main), context: { diagnostics: [] } };
  const actions = (await session.ask<lsp.CodeAction[]>("textDocument/codeAction", params)) ?? [];
  const chosen = await choose(actions.length > 0 ? "At the cursor" : "There is no action at the cursor", actions);
  if (chosen) await runAction(session, chosen, version);
}

export function reveal(session: Session, range: lsp.Range): void {
  const { view } = session;
  view.dispatch({ selection: { anchor: spanOf(view.state.doc, range).from }, scrollIntoView: true });
  view.focus();
}

export async function goToDefinition(session: Session): Promise<void> {
  const found = await session.ask<lsp.Location | lsp.Location[]>("textDocument/definition", session.at(session.view.state.selection.main.head));
  const [place] = [found ?? []].flat();
  if (!place) {
    tell("No name of yours is at the cursor.");
    return;
  }
  if (pathOf(place.uri) !== session.path) session.open(pathOf(place.uri));
  reveal(session, place.range);
}

export async function renameSymbol(session: Session): Promise<void> {
  const { state } = session.view;
  const { head } = state.selection.main;
  const word = state.wordAt(head);
  const newName = await askForText("Rename everywhere", word ? state.sliceDoc(word.from, word.to) : "", "Rename");
  if (!newName) return;
  const { version, uri } = session;
  const params = { textDocument: { uri }, ...session.at(head), newName };
  const edit = await session.checker.request<lsp.WorkspaceEdit | null>("textDocument/rename", params).catch(complain);
  if (edit && version === session.version) session.applyEdit(edit);
}

export async function format(session: Session): Promise<void> {
  const edits = await session.ask<lsp.TextEdit[]>("textDocument/formatting", { options: { tabSize: 2, insertSpaces: true } });
  if (edits) session.edit(session.uri, edits);
}
