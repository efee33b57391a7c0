// What the server adds to the Language Server Protocol; docs/editors.md describes it.

/** The notification `cgt/status`. */
export interface Status {
  uri: string;
  version: number;
  claims: number;
  held: number;
  failed: number;
  undecided: number;
  errors: number;
  /** With those on holes and on false formulas. */
  warnings: number;
  holes: number;
  formulasChecked: number;
  formulasPassedOver: number;
  /** Statements that are still being checked. */
  pending: number;
}

/** The answer to `cgt/inspect`. Every string but `svg` is plain text. */
export interface Inspection {
  source: string;
  value: string;
  facts: string[];
  pictures: { title: string; svg: string }[];
  derivation: string;
}
