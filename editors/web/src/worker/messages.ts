// What the page and its worker say to each other.

/** Names of statements that must not be attempted, with a `Leave` for each. */
export type Refusals = Map<bigint, number>;

export type Order =
  | { kind: "start"; module: WebAssembly.Module; refusals: Refusals }
  | { kind: "file"; path: string; text: string | undefined }
  | { kind: "message"; json: string }
  /** Refuse slow work, until `resume`. */
  | { kind: "stop" }
  | { kind: "resume"; forgets: boolean };

export interface Envelope {
  orders: Order[];
  /** A blob's address, which the page revokes when it posts again. A busy worker can see that, but not a message. */
  token: string;
}

export type Report =
  | { kind: "received" }
  | { kind: "message"; json: string }
  | { kind: "solver"; isLoading: boolean }
  /** It is about to call Z3, which may not return for long, or has finished with it. */
  | { kind: "solving"; work: bigint }
  | { kind: "broken"; work: bigint; isTooDeep: boolean; message: string };
