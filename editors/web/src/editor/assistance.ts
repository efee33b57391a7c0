// Help at the cursor or the pointer: hovers, completion and signatures.
import { autocompletion, type Completion, type CompletionContext, type CompletionResult, snippet } from "@codemirror/autocomplete";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, showTooltip, type Tooltip } from "@codemirror/view";
import DOMPurify from "dompurify";
import { marked } from "marked";
import type * as lsp from "vscode-languageserver-types";
import { element } from "../page/dom";
import type { Session } from "../page/session";
import { offsetOf, spanOf } from "./positions";

/** The server escapes the user's text. Should it ever fail to, there is still no link, script or fetch. */
function rendered(markdown: string): Node {
  return DOMPurify.sanitize(marked.parse(markdown, { async: false }), {
    ALLOWED_TAGS: ["p", "br", "pre", "code", "strong", "em", "img", "ul", "li"],
    ALLOWED_ATTR: ["src", "alt"],
    ALLOWED_URI_REGEXP: /^data:image\/svg\+xml;/,
    ADD_URI_SAFE_ATTR: ["alt"],
    RETURN_DOM_FRAGMENT: true,
  }) ?? new DocumentFragment();
}

async function hover(session: Session, offset: number, side: number): Promise<Tooltip | null> {
  const place = session.at(side < 0 ? Math.max(offset - 1, 0) : offset);
  const found = await session.ask<{ contents: lsp.MarkupContent; range: lsp.Range }>("textDocument/hover", place);
  if (!found) return null;
  const { from, to } = spanOf(session.view.state.doc, found.range);
  return {
    pos: Math.min(from, offset),
    end: Math.max(to, offset),
    create: () => ({ dom: element("div", { className: "hover" }, rendered(found.contents.value)) }),
  };
}

/** CodeMirror wants braces round the number of every field, and a backslash before any other brace. */
function templateOf(text: string): string {
  return text.replace(/\\([\\$}])|\$(\d+)|\$\{\d+(?::[^}]*)?\}|[{}]/g, (whole, escaped?: string, field?: string) => {
    if (field) return `\${${field}}`;
    const plain = escaped ?? whole;
    return plain === "{" || plain === "}" ? `\\${plain}` : plain;
  });
}

type Item = lsp.CompletionItem & { textEdit: lsp.TextEdit; documentation?: string };
const snippetFormat = 2;

async function complete(session: Session, context: CompletionContext): Promise<CompletionResult | null> {
  const isInWord = context.matchBefore(/[\p{L}_][\p{L}\p{N}_']*|\\/u) !== null;
  const isAfterSpace = context.matchBefore(/ /) !== null;
  if (!context.explicit && !isInWord && !isAfterSpace) return null;
  const trigger = !context.explicit && isAfterSpace ? { triggerKind: 2, triggerCharacter: " " } : { triggerKind: 1 };
  const list = await session.ask<{ items: Item[] }>("textDocument/completion", { ...session.at(context.pos), context: trigger });
  const first = list?.items[0];
  if (!first) return null;
  const option = ({ label, detail, documentation, sortText, textEdit, insertTextFormat }: Item): Completion => ({
    label,
    detail,
    sortText,
    info: documentation,
    apply: insertTextFormat === snippetFormat ? snippet(templateOf(textEdit.newText)) : textEdit.newText,
  });
  return { from: offsetOf(context.state.doc, first.textEdit.range.start), options: list.items.map(option), validFor: /^\\?[\p{L}\p{N}_]+$/u };
}

const showSignature = StateEffect.define<Tooltip | null>();
const signatureField = StateField.define<Tooltip | null>({
  create: () => null,
  update(old, { effects, changes }) {
    const effect = effects.find((each) => each.is(showSignature));
    return effect ? effect.value : old && { ...old, pos: changes.mapPos(old.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

async function updateSignature(session: Session): Promise<void> {
  const { view, version } = session;
  const pos = view.state.selection.main.head;
  const help = view.hasFocus ? await session.ask<lsp.SignatureHelp>("textDocument/signatureHelp", session.at(pos)) : null;
  if (version !== session.version) return;
  const signature = help?.signatures[help.activeSignature ?? 0];
  const create = (): { dom: HTMLElement } => {
    const label = signature?.label ?? "";
    const [from, to] = (signature?.parameters?.[help?.activeParameter ?? 0]?.label ?? [0, 0]) as [number, number];
    return { dom: element("div", { className: "signature" }, label.slice(0, from), element("b", {}, label.slice(from, to)), label.slice(to)) };
  };
  view.dispatch({ effects: showSignature.of(signature ? { pos, above: true, create } : null) });
}

export function assistance(session: Session): Extension {
  const followSignature = EditorView.updateListener.of(({ state, docChanged, selectionSet, focusChanged, transactions }) => {
    const { head } = state.selection.main;
    const isTyping = transactions.some((each) => each.isUserEvent("input"));
    const opens = isTyping && /[(,]/.test(state.sliceDoc(Math.max(head - 1, 0), head));
    const moves = state.field(signatureField) && (docChanged || selectionSet || focusChanged);
    // After the server has been told of this update.
    if (opens || moves) queueMicrotask(() => void updateSignature(session));
  });
  return [
    hoverTooltip((_view, offset, side) => hover(session, offset, side), { hideOnChange: true }),
    autocompletion({ override: [(context) => complete(session, context)], icons: false }),
    signatureField,
    followSignature,
  ];
}
