// Colours and inlay hints, both from the server.
import { type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type * as lsp from "vscode-languageserver-types";
import { element } from "../page/dom";
import type { Session } from "../page/session";
import { offsetOf } from "./positions";

const settleMs = 40;

/** The server's legend. */
const marks = ["keyword", "function", "variable", "parameter", "class", "enumMember", "number", "string", "operator", "comment"].map(
  (kind) => Decoration.mark({ class: `token-${kind}` }),
);

class Hint extends WidgetType {
  constructor(private readonly label: string) {
    super();
  }

  override eq(other: Hint): boolean {
    return this.label === other.label;
  }

  toDOM(): HTMLElement {
    // Chromium may copy a hint when text around it is replaced. Drawn by the style sheet, it cannot become text.
    const hint = element("span", { className: "hint" });
    hint.dataset.label = this.label;
    return hint;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** Decorations that `fetch` renews a moment after each call of `refresh`. Until then they follow the edits. */
function layer(view: EditorView, fetch: () => Promise<Range<Decoration>[] | undefined>, dropsEdited: boolean) {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(old, { changes, effects, newDoc }) {
      let decorations = old.map(changes);
      if (dropsEdited) {
        changes.iterChangedRanges((_oldFrom, _oldTo, from, to) => {
          decorations = decorations.update({ filterFrom: newDoc.lineAt(from).from, filterTo: newDoc.lineAt(to).to, filter: () => false });
        });
      }
      return effects.find((effect) => effect.is(replace))?.value ?? decorations;
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  const show = (ranges: Range<Decoration>[] | undefined): void => {
    if (ranges) view.dispatch({ effects: replace.of(Decoration.set(ranges, true)) });
  };
  let timer: number | undefined;
  const refresh = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void fetch().then(show), settleMs);
  };
  return { field, refresh, show };
}

async function fetchColours(session: Session): Promise<Range<Decoration>[] | undefined> {
  const tokens = await session.ask<lsp.SemanticTokens>("textDocument/semanticTokens/full", {});
  if (!tokens) return undefined;
  const { doc } = session.view.state;
  const ranges: Range<Decoration>[] = [];
  for (let at = 0, line = 0, character = 0; at < tokens.data.length; at += 5) {
    const [down = 0, across = 0, length = 0, kind = 0] = tokens.data.slice(at, at + 4);
    line += down;
    character = across + (down === 0 ? character : 0);
    const from = offsetOf(doc, { line, character });
    const to = Math.min(from + length, doc.length);
    const mark = marks[kind];
    if (mark && from < to) ranges.push(mark.range(from, to));
  }
  return ranges;
}

async function fetchHints(session: Session): Promise<Range<Decoration>[] | undefined> {
  const { view } = session;
  const hints = await session.ask<{ position: lsp.Position; label: string }[]>("textDocument/inlayHint", session.over(view.viewport));
  return hints?.map(({ position, label }) => Decoration.widget({ widget: new Hint(label), side: 1 }).range(offsetOf(view.state.doc, position)));
}

export function decorations(session: Session): Extension {
  const colours = layer(session.view, () => fetchColours(session), false);
  // A tick must not stay beside a claim that has been changed.
  const hints = layer(session.view, () => fetchHints(session), true);
  session.on("text", colours.refresh);
  session.on("status", hints.refresh);
  session.on("failure", () => {
    hints.show([]);
  });
  const onScroll = EditorView.updateListener.of(({ viewportMoved }) => {
    if (viewportMoved) hints.refresh();
  });
  return [colours.field, hints.field, onScroll];
}
