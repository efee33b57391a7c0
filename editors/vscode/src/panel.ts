import * as vscode from "vscode";
import { isOurs } from "./documents";
import { panelHtml } from "./render";
import type { Server } from "./server";

const viewType = "cgt.panel";
const settleMs = 120;

/** The side panel, which follows the cursor with the pictures and the derivation of what is under it. */
export class Panel {
  private view: vscode.WebviewPanel | undefined;
  private editor: vscode.TextEditor | undefined;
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
      vscode.window.onDidChangeVisibleTextEditors(follow),
      vscode.window.onDidChangeActiveColorTheme(follow),
      vscode.window.registerWebviewPanelSerializer(viewType, {
        deserializeWebviewPanel: (view) => {
          this.adopt(view);
          this.follow();
          return Promise.resolve();
        },
      }),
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
      this.adopt(vscode.window.createWebviewPanel(viewType, "cgt", place));
    }
    this.follow();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
    this.view?.dispose();
  }

  /** Takes a panel that was just made, or that was open before the window was reloaded. */
  private adopt(view: vscode.WebviewPanel): void {
    this.view?.dispose();
    this.view = view;
    view.webview.options = { localResourceRoots: [] };
    view.webview.html = panelHtml(null);
    view.onDidDispose(() => {
      this.view = undefined;
      this.request?.cancel();
    });
  }

  private follow(): void {
    // While the panel itself has the focus, no editor is active.
    const candidates = [vscode.window.activeTextEditor, this.editor, ...vscode.window.visibleTextEditors];
    this.editor = candidates.find((editor) => editor && !editor.document.isClosed && isOurs(editor.document));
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
