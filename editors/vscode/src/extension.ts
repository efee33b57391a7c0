import * as vscode from "vscode";
import { needsServer } from "./documents";
import { Panel } from "./panel";
import { openExample, openSample } from "./samples";
import { Server } from "./server";
import { showStatus } from "./status";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context);
  const panel = new Panel(server, context.extensionUri);
  running = server;

  const startIfNeeded = (): void => {
    if (server.state !== "idle") return;
    const math = vscode.workspace.getConfiguration("cgt").get<boolean>("math", false);
    if (vscode.workspace.textDocuments.some((document) => needsServer(document, math))) void server.start();
  };
  const chooseProgramAgain = (): void => {
    if (server.state !== "idle") void server.restart();
  };
  const settingsListener = vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("cgt.server.path")) chooseProgramAgain();
    else if (change.affectsConfiguration("cgt")) void server.sendSettings();
    startIfNeeded();
  });

  context.subscriptions.push(
    server.log,
    panel,
    showStatus(server),
    settingsListener,
    vscode.commands.registerCommand("cgt.restartServer", () => server.restart()),
    vscode.commands.registerCommand("cgt.showPanel", () => {
      panel.show();
    }),
    vscode.commands.registerCommand("cgt.openExample", () => openExample(context)),
    vscode.commands.registerCommand("cgt.openSample", () => openSample(context)),
    vscode.commands.registerCommand("cgt.showLog", () => {
      server.log.show();
    }),
    vscode.workspace.onDidOpenTextDocument(startIfNeeded),
    vscode.workspace.onDidChangeTextDocument(startIfNeeded),
    vscode.workspace.onDidGrantWorkspaceTrust(chooseProgramAgain),
    vscode.window.onDidChangeActiveColorTheme(() => server.sendSettings()),
  );
  startIfNeeded();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
