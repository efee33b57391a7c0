// CodeMirror's offsets and LSP's positions. Both count UTF-16 units.
import { ChangeSet, type Text } from "@codemirror/state";
import type * as lsp from "vscode-languageserver-types";

export interface Span {
  from: number;
  to: number;
}

export function positionOf(doc: Text, offset: number): lsp.Position {
  const line = doc.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function offsetOf(doc: Text, { line, character }: lsp.Position): number {
  if (line >= doc.lines) return doc.length;
  const { from, to } = doc.line(line + 1);
  return Math.min(from + character, to);
}

export const rangeOf = (doc: Text, { from, to }: Span): lsp.Range => ({ start: positionOf(doc, from), end: positionOf(doc, to) });
export const spanOf = (doc: Text, { start, end }: lsp.Range): Span => ({ from: offsetOf(doc, start), to: offsetOf(doc, end) });

export function changesOf(doc: Text, edits: lsp.TextEdit[]): ChangeSet {
  return ChangeSet.of(edits.map(({ range, newText }) => ({ ...spanOf(doc, range), insert: newText })), doc.length);
}
