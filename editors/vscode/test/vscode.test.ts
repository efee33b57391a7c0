import assert from "node:assert/strict";
import * as path from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Editor } from "./editor";

const notes = `# Half a move, in Hackenbush.
let m = hackenbush("BR")
m + m - 1 = 0
{0 | 2^-k} = 2^(-k-1) for k in 0..50

let board = domineering(2, 3)
board = {2 | -1/2}

{1/4 | 1} = 5/8
`;

async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.CGT_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`), animations: "disabled" });
}

async function command(page: Page, title: string): Promise<void> {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-widget input").fill(`>${title}`);
  await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
}

async function goTo(page: Page, line: number, column: number): Promise<void> {
  await page.locator(".view-lines").first().click({ position: { x: 300, y: 10 } });
  await page.keyboard.press("Control+Home");
  for (let i = 1; i < line; i++) await page.keyboard.press("ArrowDown");
  for (let i = 1; i < column; i++) await page.keyboard.press("ArrowRight");
}

test("a false claim is underlined, explained and fixed in VS Code", async (context) => {
  const editor = new Editor();
  context.after(() => editor.close());
  editor.configure("User", { "workbench.colorTheme": "Default Light Modern" });
  editor.configure("Machine", {});
  const page = await editor.open("halves.cgt", notes);
  const squiggle = page.locator(".squiggly-error");
  await squiggle.waitFor({ state: "attached" });
  await page.getByText("3 of 4 claims hold").waitFor();
  await page.locator(".view-line", { hasText: /51.cases/ }).waitFor();
  await command(page, "View: Toggle Primary Side Bar Visibility");

  await goTo(page, 6, 6);
  await command(page, "Show or Focus Hover");
  const picture = page.locator(".monaco-hover:not(.hidden) img").first();
  await picture.waitFor();
  assert.ok(await picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth > 0)));
  await screenshot(page, "hover");
  await page.keyboard.press("Escape");

  await goTo(page, 2, 5);
  await command(page, "Show the Game at the Cursor");
  await page.frameLocator("iframe.webview").frameLocator("#active-frame").getByText("by simplicity").first().waitFor();
  await page.locator(".view-line", { hasText: "5/8" }).hover({ position: { x: 85, y: 9 } });
  await page.locator(".monaco-hover:not(.hidden)", { hasText: "is 1/2, not 5/8" }).waitFor();
  await screenshot(page, "panel");

  await goTo(page, 9, 11);
  await page.keyboard.press("Control+Period");
  await page.locator(".action-widget", { hasText: "Write 1/2" }).waitFor();
  await page.keyboard.press("Enter");
  await squiggle.waitFor({ state: "detached" });
  await page.getByText("4 of 4 claims hold").waitFor();

  editor.configure("Machine", { "cgt.server.path": "/no/such/cgt" });
  await page.getByText("The cgt server was not found at /no/such/cgt.").first().waitFor({ state: "attached" });
  await page.getByText("cgt is not running").waitFor();
  editor.configure("Machine", { "workbench.colorTheme": "Default Dark Modern" });
  await page.getByText("4 of 4 claims hold").waitFor();
  await command(page, "Clear All Notifications");
  await goTo(page, 6, 6);
  await command(page, "Show or Focus Hover");
  await picture.waitFor();
  await screenshot(page, "dark");
});
