// Diagnostics, as underlines and as a list with their fixes.
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type * as lsp from "vscode-languageserver-types";
import { reveal, runAction } from "../editor/commands";
import { spanOf } from "../editor/positions";
import { button, byId, element } from "./dom";
import type { Session } from "./session";

const mostListed = 100;
const mostWithFixes = 20;
const settleMs = 60;

const severityOf = ({ severity }: lsp.Diagnostic): Diagnostic["severity"] => (severity === 1 ? "error" : severity === 2 ? "warning" : "info");
const messageOf = ({ message }: lsp.Diagnostic): string => (typeof message === "string" ? message : message.value);
const identityOf = ({ range, code }: lsp.Diagnostic): string => JSON.stringify([range, code]);

/** Text between backticks is code. */
function prose(text: string): (Node | string)[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 0 ? part : element("code", {}, part)));
}

export class Problems {
  private diagnostics: lsp.Diagnostic[] = [];
  /** For each of the first diagnostics, once they have come. */
  private fixes: lsp.CodeAction[][] = [];
  private timer: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly explain: (code: string) => unknown,
  ) {
    session.on("diagnostics", (diagnostics) => {
      this.diagnostics = diagnostics;
      this.fixes = [];
      this.show();
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => void this.fetchFixes(), settleMs);
    });
    session.on("text", () => {
      clearTimeout(this.timer);
    });
  }

  private async fetchFixes(): Promise<void> {
    const { diagnostics, session } = this;
    const { version } = session;
    const fixesOf = async (diagnostic: lsp.Diagnostic): Promise<lsp.CodeAction[]> => {
      const params = { range: diagnostic.range, context: { diagnostics: [diagnostic], only: ["quickfix"] } };
      const actions = (await session.ask<lsp.CodeAction[]>("textDocument/codeAction", params)) ?? [];
      return actions.filter((action) => action.diagnostics?.map(identityOf).includes(identityOf(diagnostic)));
    };
    const fixes = await Promise.all(diagnostics.slice(0, mostWithFixes).map(fixesOf));
    if (diagnostics !== this.diagnostics || version !== session.version || fixes.flat().length === 0) return;
    this.fixes = fixes;
    this.show();
  }

  private actions(index: number): { name: string; apply: () => void }[] {
    const { session } = this;
    const { version } = session;
    // The list is always in view, and a hole's answer is to come only on request.
    const isHole = this.diagnostics[index]?.code === "hole";
    return (this.fixes[index] ?? []).map((fix) => ({
      name: isHole ? "Write the answer" : fix.title,
      apply: () => void runAction(session, fix, version),
    }));
  }

  private show(): void {
    const { view } = this.session;
    const underline = (diagnostic: lsp.Diagnostic, index: number): Diagnostic => ({
      ...spanOf(view.state.doc, diagnostic.range),
      severity: severityOf(diagnostic),
      message: messageOf(diagnostic),
      renderMessage: () => element("span", {}, ...prose(messageOf(diagnostic))),
      actions: this.actions(index),
    });
    view.dispatch(setDiagnostics(view.state, this.diagnostics.map(underline)));

    const list = byId("problems");
    const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
    const unlisted = this.diagnostics.length - mostListed;
    list.replaceChildren(...this.diagnostics.slice(0, mostListed).map((diagnostic, index) => this.row(diagnostic, index)));
    if (unlisted > 0) list.append(element("li", {}, `${unlisted} more are underlined.`));
    list.children[focused]?.querySelector("button")?.focus();
  }

  private row(diagnostic: lsp.Diagnostic, index: number): HTMLElement {
    const [headline = "", ...notes] = messageOf(diagnostic).split("\n");
    const code = String(diagnostic.code);
    const go = (): void => {
      reveal(this.session, diagnostic.range);
    };
    return element(
      "li",
      { className: severityOf(diagnostic) },
      button(`Line ${diagnostic.range.start.line + 1}`, go, "place"),
      element(
        "div",
        {},
        element("p", { className: "message" }, ...prose(headline), " ", button(code, () => this.explain(code), "code")),
        ...notes.map((note) => element("p", { className: "note" }, ...prose(note))),
        ...this.actions(index).map(({ name, apply }) => button(name, apply, "fix")),
      ),
    );
  }
}
