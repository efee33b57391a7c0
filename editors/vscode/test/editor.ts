// Real VS Code with the built extension installed: code-server on loopback, seen through Chromium.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";

const tools = process.env.CGT_TOOLS ?? "";
const node = path.join(tools, "bin/node");
const entry = path.join(tools, "share/code-server/out/node/entry.js");

const quietSettings = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.fontFamily": "DejaVu Sans Mono",
  "editor.hover.above": false,
  "explorer.confirmDelete": false,
  "breadcrumbs.enabled": false,
  "extensions.autoCheckUpdates": false,
  "telemetry.telemetryLevel": "off",
};

export class Editor {
  private readonly home = mkdtempSync(path.join(tmpdir(), "cgt-"));
  private server: ChildProcess | undefined;
  private browser: Browser | undefined;

  configure(scope: "User" | "Machine", settings: object): void {
    const all = scope === "User" ? { ...quietSettings, ...settings } : settings;
    mkdirSync(path.join(this.home, "data", scope), { recursive: true });
    writeFileSync(path.join(this.home, "data", scope, "settings.json"), JSON.stringify(all));
  }

  /** The path of a file or folder in the workspace. */
  path(name: string): string {
    return path.join(this.home, "notes", name);
  }

  write(name: string, text: string): void {
    mkdirSync(path.dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Starts with one file open. */
  async start(name: string): Promise<Page> {
    const env = { PATH: process.env.PATH, HOME: this.home, EXTENSIONS_GALLERY: "{}" };
    const folders = ["--user-data-dir", path.join(this.home, "data"), "--extensions-dir", path.join(this.home, "added")];
    execFileSync(node, [entry, ...folders, "--install-extension", process.env.CGT_VSIX ?? ""], { env });

    const options = ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-workspace-trust", "--disable-telemetry"];
    const server = spawn(node, [entry, ...folders, ...options, "--disable-update-check"], { env, detached: true });
    this.server = server;
    const host = await new Promise<string>((resolve, reject) => {
      server.on("exit", () => {
        reject(new Error("code-server ended"));
      });
      server.stdout.on("data", (chunk) => {
        const address = /listening on http:\/\/([\d.:]+)/.exec(String(chunk))?.[1];
        if (address) resolve(address);
      });
    });

    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({ executablePath });
    const page = await this.browser.newPage({ viewport: { width: 1600, height: 620 } });
    page.setDefaultTimeout(Number(process.env.CGT_PATIENCE ?? 120) * 1000);
    const payload = JSON.stringify([["openFile", `vscode-remote://${host}${this.path(name)}`]]);
    await page.goto(`http://${host}/?${new URLSearchParams({ folder: this.path(""), payload }).toString()}`);
    // With the file still in its address, a reload would open that alone, and restore nothing.
    await page.locator(".monaco-workbench").waitFor();
    await page.evaluate(`history.replaceState(null, "", "?${new URLSearchParams({ folder: this.path("") }).toString()}")`);
    return page;
  }

  async close(): Promise<void> {
    await this.browser?.close();
    if (this.server?.pid !== undefined && this.server.exitCode === null) {
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
