// The commands that the walkthrough leads through.
import { cp, readFile } from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { lessonsIn } from "./course";

export async function openExample(context: vscode.ExtensionContext): Promise<void> {
  const content = await readFile(context.asAbsolutePath("media/first.cgt"), "utf8");
  const document = await vscode.workspace.openTextDocument({ language: "cgt", content });
  const onTheBoard = document.positionAt(content.indexOf("domineering"));
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(onTheBoard, onTheBoard) });
}

/** Opens the user's own copy, which can be changed and saved, and which an update of the extension leaves alone. */
export async function openSample(context: vscode.ExtensionContext): Promise<void> {
  const originals = context.asAbsolutePath("samples");
  const items: (vscode.QuickPickItem & { file?: string })[] = [];
  for (const [folder, label] of [["", "A short course"], ["rulesets", "More games"]] as const) {
    items.push({ label, kind: vscode.QuickPickItemKind.Separator });
    for (const { title, file, teaches } of lessonsIn(await readFile(path.join(originals, folder, "README.md"), "utf8"))) {
      items.push({ label: title, description: teaches, file: path.join(folder, file) });
    }
  }
  const chosen = await vscode.window.showQuickPick(items, { placeHolder: "Read them in order", matchOnDescription: true });
  if (chosen?.file === undefined) return;
  const copies = path.join(context.globalStorageUri.fsPath, "samples");
  await cp(originals, copies, { recursive: true, force: false });
  await vscode.window.showTextDocument(vscode.Uri.file(path.join(copies, chosen.file)), { preview: false });
}
