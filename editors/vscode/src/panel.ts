import * as vscode from "vscode";
import type { Position, TextEdit } from "../../shared/protocol";
import { isOurs } from "./documents";
import type { FromWebview, ToWebview } from "./messages";
import type { Server } from "./server";

const viewType = "cgt.panel";

function pageFor(webview: vscode.Webview, folder: vscode.Uri): string {
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="${address("main.css")}">
</head>
<body><script src="${address("main.js")}"></script></body>
</html>`;
}

async function applyEdits(uri: string, edits: TextEdit[]): Promise<void> {
  const position = ({ line, character }: Position): vscode.Position => new vscode.Position(line, character);
  const all = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) {
    all.replace(vscode.Uri.parse(uri), new vscode.Range(position(range.start), position(range.end)), newText);
  }
  if (!(await vscode.workspace.applyEdit(all))) void vscode.window.showErrorMessage("The play could not be inserted.");
}

/** The webview that holds the shared panel. It is told where the cursor is, and its requests are passed on. */
export class Panel {
  private view: vscode.WebviewPanel | undefined;
  private editor: vscode.TextEditor | undefined;
  private readonly requests = new Map<number, vscode.CancellationTokenSource>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {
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
      this.adopt(vscode.window.createWebviewPanel(viewType, "cgt", place, { retainContextWhenHidden: true }));
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** Takes a panel that was just made, or that was open before the window was reloaded. */
  private adopt(view: vscode.WebviewPanel): void {
    this.view?.dispose();
    this.view = view;
    const folder = vscode.Uri.joinPath(this.extension, "dist", "webview");
    view.iconPath = vscode.Uri.joinPath(this.extension, "media", "icon.png");
    view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    view.webview.onDidReceiveMessage((message: FromWebview) => this.take(message));
    view.webview.html = pageFor(view.webview, folder);
    view.onDidDispose(() => {
      this.view = undefined;
      for (const request of this.requests.values()) request.cancel();
    });
  }

  private post(message: ToWebview): void {
    void this.view?.webview.postMessage(message);
  }

  private async take(message: FromWebview): Promise<void> {
    if (message.kind === "ready") this.follow();
    if (message.kind === "cancel") this.requests.get(message.id)?.cancel();
    if (message.kind === "edit") await applyEdits(message.uri, message.edits);
    if (message.kind === "request") await this.forward(message.id, message.method, message.params);
  }

  private async forward(id: number, method: string, params: object): Promise<void> {
    const request = new vscode.CancellationTokenSource();
    this.requests.set(id, request);
    try {
      this.post({ kind: "result", id, result: await this.server.request(method, params, request.token) });
    } catch (error) {
      this.post({ kind: "failure", id, message: error instanceof Error ? error.message : String(error) });
    } finally {
      this.requests.delete(id);
      request.dispose();
    }
  }

  private follow(): void {
    // While the panel itself has the focus, no editor is active.
    const candidates = [vscode.window.activeTextEditor, this.editor, ...vscode.window.visibleTextEditors];
    this.editor = candidates.find((editor) => editor && !editor.document.isClosed && isOurs(editor.document));
    if (!this.editor) {
      this.post({ kind: "show", place: null });
      return;
    }
    const plain = ({ line, character }: vscode.Position): Position => ({ line, character });
    const { document, selection } = this.editor;
    const range = { start: plain(selection.start), end: plain(selection.end) };
    this.post({ kind: "show", place: { uri: document.uri.toString(), range } });
  }
}
