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

/** On a busy machine a key can arrive while a menu is closing, and be lost. So a step is repeated until it shows. */
async function step(page: Page, work: () => Promise<void>): Promise<void> {
  page.setDefaultTimeout(15_000);
  for (let attempt = 1; ; attempt++) {
    try {
      await page.keyboard.press("Escape");
      await work();
      return;
    } catch (error) {
      if (attempt === 8) throw error;
    }
  }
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
  await step(page, () => command(page, "View: Toggle Primary Side Bar Visibility"));

  const showPicture = async (): Promise<void> => {
    await goTo(page, 6, 6);
    await command(page, "Show or Focus Hover");
    const picture = page.locator(".monaco-hover:not(.hidden) img").first();
    await picture.waitFor();
    assert.ok(await picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth > 0)));
  };
  await step(page, showPicture);
  await screenshot(page, "hover");

  await step(page, async () => {
    await goTo(page, 2, 5);
    await command(page, "Show the Game at the Cursor");
    await page.frameLocator("iframe.webview").frameLocator("#active-frame").getByText("by simplicity").first().waitFor();
  });
  await step(page, async () => {
    await page.mouse.move(0, 0);
    await page.locator(".view-line", { hasText: "5/8" }).hover({ position: { x: 85, y: 9 } });
    await page.locator(".monaco-hover:not(.hidden)", { hasText: "is 1/2, not 5/8" }).waitFor();
  });
  await screenshot(page, "panel");

  await step(page, async () => {
    if ((await squiggle.count()) === 0) return;
    await goTo(page, 9, 11);
    await page.locator(".lightBulbWidget, [class*='gutter-lightbulb']").first().waitFor();
    await page.keyboard.press("Control+Period");
    await page.locator(".action-widget", { hasText: "Write 1/2" }).waitFor();
    await page.keyboard.press("Enter");
    await squiggle.waitFor({ state: "detached" });
  });
  await step(page, () => page.getByText("4 of 4 claims hold").waitFor());

  await step(page, async () => {
    editor.configure("Machine", { "cgt.server.path": "/no/such/cgt" });
    await page.getByText("cgt is not running").waitFor();
  });
  await page.getByText("The cgt server was not found at /no/such/cgt.").first().waitFor({ state: "attached" });
  await step(page, async () => {
    editor.configure("Machine", { "workbench.colorTheme": "Default Dark Modern" });
    await page.getByText("4 of 4 claims hold").waitFor();
  });
  await step(page, showPicture);
  await screenshot(page, "dark");
});
