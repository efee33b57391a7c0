// The script of the webview: the shared panel, whose requests go through the extension.
import { type Host, mountPanel } from "../../shared/panel";
import type { FromWebview, ToWebview } from "../src/messages";

declare function acquireVsCodeApi(): {
  postMessage(message: FromWebview): void;
  getState(): { saved?: unknown } | undefined;
  setState(state: { saved: unknown }): void;
};

const vscode = acquireVsCodeApi();
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
// An answer to the page that this one replaced must not be taken for its own.
let lastId = Date.now();

const host: Host = {
  request(method, params, signal) {
    const id = ++lastId;
    vscode.postMessage({ kind: "request", id, method, params });
    signal.addEventListener("abort", () => {
      if (waiting.has(id)) vscode.postMessage({ kind: "cancel", id });
    });
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  },
  edit(uri, edits) {
    vscode.postMessage({ kind: "edit", uri, edits });
  },
  remember(saved) {
    vscode.setState({ saved });
  },
};

const panel = mountPanel(document.body, host, vscode.getState()?.saved);

window.addEventListener("message", ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind === "show") {
    panel.show(data.place);
    return;
  }
  if (data.kind === "result") waiting.get(data.id)?.resolve(data.result);
  else waiting.get(data.id)?.reject(new Error(data.message));
  waiting.delete(data.id);
});
vscode.postMessage({ kind: "ready" });
