import * as vscode from "vscode";
import { panelHtml } from "./render";
import { languages, type Server } from "./server";

const settleMs = 120;

/** The side panel, which follows the cursor with the pictures and the derivation of what is under it. */
export class Panel {
  private view: vscode.WebviewPanel | undefined;
  private editor = vscode.window.activeTextEditor;
  private timer: NodeJS.Timeout | undefined;
  private request: vscode.CancellationTokenSource | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly server: Server) {
    const follow = (): void => {
      this.follow();
    };
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeTextEditorSelection(follow),
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.window.onDidChangeActiveColorTheme(follow),
      server.onStateChange(follow),
      server.onStatus((status) => {
        if (status.pending === 0) follow();
      }),
    );
  }

  show(): void {
    if (this.view) {
      this.view.reveal(undefined, true);
    } else {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      this.view = vscode.window.createWebviewPanel("cgt.panel", "cgt", place, { localResourceRoots: [] });
      this.view.webview.html = panelHtml(null);
      this.view.onDidDispose(() => {
        this.view = undefined;
        this.request?.cancel();
      });
    }
    this.follow();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.view?.dispose();
  }

  private follow(): void {
    const active = vscode.window.activeTextEditor;
    if (active && languages.includes(active.document.languageId)) this.editor = active;
    this.request?.cancel();
    clearTimeout(this.timer);
    if (this.view) this.timer = setTimeout(() => void this.update(), settleMs);
  }

  private async update(): Promise<void> {
    if (!this.editor) return;
    this.request = new vscode.CancellationTokenSource();
    const { token } = this.request;
    // A request fails when it is cancelled or the server stops. Either way another update follows.
    const inspection = await this.server.inspect(this.editor, token).catch(() => undefined);
    if (this.view && inspection !== undefined && !token.isCancellationRequested) {
      this.view.webview.html = panelHtml(inspection);
    }
  }
}
