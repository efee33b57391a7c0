// The built folder, served on loopback as by the plainest static host, and seen through Chromium.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import * as path from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const folder = path.resolve("../../build/web/site");
const base = "/some/one's%20course/";
const types: Partial<Record<string, string>> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export class Site {
  private constructor(
    private readonly server: Server,
    private readonly browser: Browser,
    /** Names of files that the host has lost. */
    readonly missing: Set<string>,
    readonly served: string[],
  ) {}

  static async start(): Promise<Site> {
    const missing = new Set<string>();
    const served: string[] = [];
    const server = createServer(({ url = "" }, response) => {
      const name = url.slice(base.length) || "index.html";
      served.push(name);
      const content = url.startsWith(base) && !missing.has(name) ? readFile(path.join(folder, name)) : Promise.reject(new Error());
      content.then(
        (bytes) => response.writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(bytes),
        () => response.writeHead(404).end(),
      );
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return new Site(server, await chromium.launch({ executablePath: "/usr/bin/chromium" }), missing, served);
  }

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${base}`;
  }

  /** A blank page, of a user who has never been here. */
  async newUser(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    context.setDefaultTimeout(120_000);
    return context.newPage();
  }

  async stop(): Promise<void> {
    await this.browser.close();
    this.server.close();
  }
}

export async function replaceText(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

/** Waits until the latest text is wholly checked, and gives the status line. */
export async function settled(page: Page): Promise<string> {
  return page.locator('#status:not([data-state="pending"])').innerText();
}
