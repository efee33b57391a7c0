// What the extension and its webview tell each other.
import type { Place } from "../../shared/host";
import type { TextEdit } from "../../shared/protocol";

export type ToWebview =
  | { kind: "show"; place: Place | null }
  | { kind: "result"; id: number; result: unknown }
  | { kind: "failure"; id: number; message: string };

export type FromWebview =
  | { kind: "ready" }
  | { kind: "request"; id: number; method: string; params: object }
  | { kind: "cancel"; id: number }
  | { kind: "edit"; uri: string; edits: TextEdit[] };
