// What a user does in the window. Each action waits for its own effect, so that no key arrives too early.
import * as path from "node:path";
import type { Locator, Page } from "playwright-core";

export class Window {
  constructor(readonly page: Page) {}

  /** Chooses from the quick-open box, where a command starts with `>` and a place with `:`. */
  private async pick(typed: string, row: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.choose(typed, row);
  }

  /** Chooses from a list that is opening. */
  async choose(typed: string, row: string): Promise<void> {
    const input = this.page.locator(".quick-input-widget input");
    await input.fill(typed);
    await this.page.locator(".quick-input-list .monaco-list-row.focused", { hasText: row }).waitFor();
    await input.press("Enter");
    await input.waitFor({ state: "hidden" });
  }

  command(title: string): Promise<void> {
    return this.pick(`>${title}`, title);
  }

  async open(name: string): Promise<void> {
    await this.pick(name, name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.pick(`:${line}:${column}`, `line ${line}`);
    await this.page.locator(".statusbar").getByText(`Ln ${line}, Col ${column}`, { exact: true }).waitFor();
    await this.page.locator(".monaco-editor.focused").waitFor();
  }

  async reload(): Promise<void> {
    // Unlike the browser's own reload, the command first saves the window's state.
    await Promise.all([this.page.waitForEvent("load"), this.command("Developer: Reload Window")]);
    await this.page.locator(".view-line").first().waitFor();
  }

  /** Waits until the status bar has this icon beside these words. */
  status(icon: string, words: string): Promise<void> {
    const has = this.page.locator(`.codicon-${icon}`);
    return this.page.locator(".statusbar-item", { has, hasText: words }).waitFor();
  }

  line(text: string | RegExp): Locator {
    return this.page.locator(".view-line", { hasText: text });
  }

  get hover(): Locator {
    return this.page.locator(".monaco-hover:not(.hidden)").filter({ visible: true });
  }

  get panel(): Locator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame").locator("body");
  }

  /** Waits until the explorer has nothing more to find, and its status has these words. */
  explorerSays(words: string | RegExp): Promise<void> {
    return this.panel.locator('.cgt-explorer[aria-busy="false"] [role="status"]', { hasText: words }).waitFor();
  }

  panelButton(name: string | RegExp): Locator {
    return this.panel.getByRole("button", { name });
  }

  /** The row that Tab would accept. */
  get suggestion(): Locator {
    return this.page.locator(".suggest-widget.visible .monaco-list-row.focused");
  }

  /** Takes the first of the light bulb's actions, which must have this title. */
  async act(title: string): Promise<void> {
    await this.page.locator(".lightBulbWidget, [class*='gutter-lightbulb']").first().waitFor();
    await this.page.keyboard.press("Control+Period");
    await this.page.locator(".action-widget .monaco-list-row.focused", { hasText: title }).waitFor();
    await this.page.keyboard.press("Enter");
    await this.page.locator(".action-widget").first().waitFor({ state: "hidden" });
  }

  async screenshot(name: string): Promise<void> {
    const folder = process.env.CGT_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`), animations: "disabled" });
  }
}
