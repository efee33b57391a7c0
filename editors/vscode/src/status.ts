import * as vscode from "vscode";
import type { Status } from "../../shared/protocol";
import { summarise } from "../../shared/status";
import type { Server } from "./server";

/** Whether a Markdown or LaTeX file has anything of ours to report. */
function hasNews({ claims, errors, warnings, formulasChecked }: Status): boolean {
  return claims + errors + warnings + formulasChecked > 0;
}

/** The count of claims that hold in the active file. */
export function showStatus(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("cgt.status", vscode.StatusBarAlignment.Left);
  item.name = "cgt";
  const statuses = new Map<string, Status>();

  const update = (): void => {
    const document = vscode.window.activeTextEditor?.document;
    const status = statuses.get(document?.uri.toString() ?? "");
    const isCgt = document?.languageId === "cgt";
    if (server.state === "failed" && isCgt) {
      item.text = "$(debug-disconnect) cgt is not running";
      item.tooltip = "Restart the server";
      item.command = "cgt.restartServer";
      item.show();
    } else if (status && (isCgt || hasNews(status))) {
      // Until the server has seen the latest edit, it is still to be checked.
      const { icon, words } = summarise(status.version === document?.version ? status : { ...status, pending: 1 });
      item.text = `$(${icon}) ${words}`;
      item.tooltip = `cgt: ${status.held} held, ${status.failed} failed, ${status.undecided} undecided`;
      item.command = "workbench.actions.view.problems";
      item.show();
    } else {
      item.hide();
    }
  };

  return vscode.Disposable.from(
    item,
    server.onStatus((status) => {
      statuses.set(status.uri, status);
      update();
    }),
    server.onStateChange(() => {
      if (server.state !== "running") statuses.clear();
      update();
    }),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.workspace.onDidChangeTextDocument(update),
    vscode.workspace.onDidCloseTextDocument((document) => statuses.delete(document.uri.toString())),
  );
}
