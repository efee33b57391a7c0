import type { Range, TextEdit } from "./protocol";

/** A selection in a document. */
export interface Place {
  uri: string;
  range: Range;
}

/** What the panel needs of the editor that holds it. */
export interface Host {
  /** Asks the language server. The signal cancels the request. */
  request(method: string, params: object, signal: AbortSignal): Promise<unknown>;
  edit(uri: string, edits: TextEdit[]): void;
  /** Keeps plain data across a reload, to be given to `mountPanel` again. */
  remember?(saved: unknown): void;
}
