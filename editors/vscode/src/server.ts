import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod } from "node:fs/promises";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import type { Status } from "../../shared/protocol";
import { languages, plainTextPattern } from "./documents";
import { bundledProgram, chooseProgram, invocationOf } from "./program";
import { traceChannel } from "./trace";

const crashesAllowed = 3;
const crashMemoryMs = 3 * 60 * 1000;

function settings(): object {
  const { kind } = vscode.window.activeColorTheme;
  const light = kind === vscode.ColorThemeKind.Light || kind === vscode.ColorThemeKind.HighContrastLight;
  const all = vscode.workspace.getConfiguration("cgt");
  const names = ["timeout", "memory", "style", "math", "answers", "inlayHints"];
  return { ...Object.fromEntries(names.map((name) => [name, all.get(name)])), theme: light ? "light" : "dark" };
}

/** Markdown and LaTeX have their own formatters, outlines and folding, which ours must not displace. */
function keepToCgtFiles(client: lsp.LanguageClient): void {
  const registerOptions = { documentSelector: [{ language: "cgt" }] };
  for (const feature of [
    client.getFeature(lsp.DocumentFormattingRequest.method),
    client.getFeature(lsp.DocumentSymbolRequest.method),
    client.getFeature(lsp.FoldingRangeRequest.method),
  ]) {
    feature.clear();
    feature.register({ id: "cgt-files", registerOptions });
  }
}

/** The server process: finding it, starting it, and starting it again. */
export class Server {
  readonly log = vscode.window.createOutputChannel("cgt", { log: true });
  private readonly statusEmitter = new vscode.EventEmitter<Status>();
  private readonly stateEmitter = new vscode.EventEmitter<void>();
  readonly onStatus = this.statusEmitter.event;
  readonly onStateChange = this.stateEmitter.event;
  state: "idle" | "running" | "failed" = "idle";

  private client: lsp.LanguageClient | undefined;
  private crashes: number[] = [];
  private turn = Promise.resolve();

  constructor(private readonly context: vscode.ExtensionContext) {}

  /** Starts it, unless that has been tried. */
  start(): Promise<void> {
    return this.inTurn(async () => {
      if (this.state === "idle") await this.launch();
    });
  }

  restart(): Promise<void> {
    return this.inTurn(async () => {
      await this.end();
      await this.launch();
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.end());
  }

  async sendSettings(): Promise<void> {
    if (!this.client?.isRunning()) return;
    await this.client.sendNotification(lsp.DidChangeConfigurationNotification.type, { settings: { cgt: settings() } });
  }

  /** Waits for a server that is starting. */
  async request(method: string, params: object, token: vscode.CancellationToken): Promise<unknown> {
    await this.start();
    if (!this.client?.isRunning()) throw new Error("the server is not running");
    return this.client.sendRequest(method, params, token);
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    this.turn = this.turn.then(step, step);
    return this.turn;
  }

  private setState(state: Server["state"]): void {
    this.state = state;
    void vscode.commands.executeCommand("setContext", "cgt.isRunning", state === "running");
    this.stateEmitter.fire();
  }

  private async program(): Promise<string> {
    const setting = vscode.workspace.getConfiguration("cgt").inspect<string>("server.path");
    const bundled = bundledProgram(this.context.extensionPath, process.platform, existsSync);
    // Some ways of unpacking an extension drop the permission to run.
    await Promise.allSettled([bundled, this.context.asAbsolutePath("server/bin/z3")].map((each) => chmod(each, 0o755)));
    const choices = {
      user: setting?.globalValue,
      workspace: setting?.workspaceValue,
      trusted: vscode.workspace.isTrusted,
      folder: vscode.workspace.workspaceFolders?.[0]?.uri.fsPath,
      home: homedir(),
      bundled,
    };
    return chooseProgram(choices, process.platform);
  }

  private async launch(): Promise<void> {
    const program = await this.program();
    const { command, args, env } = invocationOf(program);
    const options = { cwd: this.context.extensionPath, env };
    this.log.info(`Starting ${program}`);
    try {
      await promisify(execFile)(command, [...args, "--version"], { ...options, timeout: 30_000, windowsHide: true });
      this.client = this.makeClient({ command, args: [...args, "lsp"], options });
      await this.client.start();
      keepToCgtFiles(this.client);
      this.setState("running");
    } catch (error) {
      this.log.error(String(error));
      const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
      this.giveUp(`The cgt server ${missing ? "was not found at" : "could not be started from"} ${program}.`);
    }
  }

  private makeClient(executable: lsp.Executable): lsp.LanguageClient {
    const client = new lsp.LanguageClient("cgt", "cgt", executable, {
      documentSelector: [
        ...["file", "untitled"].flatMap((scheme) => languages.map((language) => ({ scheme, language }))),
        { scheme: "file", language: "plaintext", pattern: plainTextPattern },
      ],
      initializationOptions: { ...settings(), pictures: true, status: true },
      initializationFailedHandler: () => false,
      outputChannel: this.log,
      traceOutputChannel: traceChannel(this.log),
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
        closed: () => {
          if (this.client === client && this.state === "running") this.crashed();
          return { action: lsp.CloseAction.DoNotRestart, handled: true };
        },
      },
    });
    client.onNotification("cgt/status", (status: Status) => {
      this.statusEmitter.fire(status);
    });
    return client;
  }

  private async end(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // A client whose server has died refuses to stop, and has nothing left to stop.
    await client?.dispose().catch(() => undefined);
    this.setState("idle");
  }

  private crashed(): void {
    const now = Date.now();
    this.crashes = [...this.crashes.filter((time) => now - time < crashMemoryMs), now];
    if (this.crashes.length > crashesAllowed) {
      this.crashes = [];
      this.giveUp("The cgt server keeps stopping, so nothing is being checked.");
      return;
    }
    void vscode.window.showWarningMessage("The cgt server stopped unexpectedly, and is being restarted.");
    setTimeout(() => void this.restart(), 0);
  }

  private giveUp(message: string): void {
    this.setState("failed");
    // A notification reads [text](address) as a link, and the message may quote a path.
    const plain = message.replaceAll("](", "] (");
    void vscode.window.showErrorMessage(plain, "Restart", "Open Settings", "Show Log").then(async (choice) => {
      if (choice === "Restart") await this.restart();
      if (choice === "Show Log") this.log.show();
      if (choice === "Open Settings") await vscode.commands.executeCommand("workbench.action.openSettings", "cgt.server");
    });
  }
}
