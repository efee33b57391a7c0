// One window serves all the tests, in order, since it is slow to start.
import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { Editor } from "./editor";
import { Window } from "./window";

const files = {
  "post.md": "It is $\\frac12 + \\frac12 = 1$, and $\\{0 \\mid 1\\} = \\frac14$.\n\n```{.cgt}\n1 = 1\n```\n",
  "halves.cgt": `# Half a move, in Hackenbush.
let m = hackenbush("BR")
m + m - 1 = 0
{0 | 2^-k} = 2^(-k-1) for k in 0..50

let board = domineering(2, 3)
board = {2 | -1/2}

{1/4 | 1} = 5/8
`,
  "sheet.cgt": "1 = 1\n{0 | 1} = ?\n* ? 0\nlet q = {0 | 1/2}\n",
  "lib/values.cgt": "let half = 1/2\n",
  "importer.cgt": 'import "lib/values.cgt"\nhalf + half = 1\n',
  "slow.cgt": "a + b + c > 0 for a, b, c in 1..100000\n",
  "typed.cgt": "",
  "open.cgt": '1 = 1\nconjecture: birthday(hackenbush(w)) >= 0 for w in words("B") where len(w) < 4\n',
  "game.cgt": "let board = domineering(2, 3)\nboard + * || 0\n",
};
const light = { "workbench.colorTheme": "Light Modern" };

const editor = new Editor();
let window: Window;

before(async () => {
  editor.configure("User", light);
  editor.configure("Machine", {});
  for (const [name, text] of Object.entries(files)) editor.write(name, text);
  window = new Window(await editor.start("post.md"));
  await window.status("check", "1 of 1 claim holds");
});
afterEach((context) => window.screenshot(`after ${context.name}`));
after(() => editor.close());

async function showPicture(line: number, column: number): Promise<void> {
  await window.goTo(line, column);
  await window.command("Show or Focus Hover");
  const picture = window.hover.getByAltText("Position");
  assert.ok(await picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth > 0)));
}

test("the status bar has no tick beside a false formula, an unproved claim or an open hole", async () => {
  editor.configure("Machine", { "cgt.math": true });
  await window.status("warning", "1 of 1 claim holds, 2 of 2 formulas checked, 1 warning");
  await window.open("open.cgt");
  await window.status("warning", "1 of 2 claims hold, 1 unproved");
  await window.open("sheet.cgt");
  await window.status("warning", "1 of 1 claim holds, 2 open holes");
  await window.line(/=.1\/4/).waitFor();
  assert.equal(await window.line(/\?.is/).count(), 0);
});

test("an importer fails when its import's folder is renamed or deleted", async () => {
  await window.open("importer.cgt");
  await window.status("check", "1 of 1 claim holds");
  await window.page.locator(".explorer-item", { hasText: /^lib$/ }).click();
  await window.page.keyboard.press("F2");
  await window.page.locator(".explorer-item input").fill("moved");
  await window.page.keyboard.press("Enter");
  await window.status("error", "0 of 1 claim holds");
  renameSync(editor.path("moved"), editor.path("lib"));
  await window.status("check", "1 of 1 claim holds");
  rmSync(editor.path("lib"), { recursive: true });
  await window.status("error", "0 of 1 claim holds");
});

test("snippets come first, Tab moves on, and reasons open after by", async () => {
  const { keyboard } = window.page;
  await window.open("typed.cgt");
  await keyboard.type("let");
  await window.suggestion.filter({ hasText: /^let/, has: window.page.locator(".codicon-symbol-snippet") }).waitFor();
  await keyboard.press("Tab");
  await window.line(/^let.G.=.\{0.\|.1\}/).waitFor();
  await keyboard.type("c");
  // The hint shows that the server has answered since, so a list would have had time to open.
  await window.line(/^let.c.=.\{0.\|.1\}.*1\/2/).waitFor();
  await keyboard.press("Tab");
  await keyboard.type("-1");
  await window.line(/^let.c.=.\{-1.\|.1\}/).waitFor();
  await keyboard.press("Escape");
  await keyboard.press("End");
  await keyboard.type("\nc = 0 by ");
  await window.suggestion.filter({ hasText: "definition" }).waitFor();
  await keyboard.press("Escape");
  await window.command("File: Revert File");
});

test("more time can be stopped", async () => {
  editor.configure("Machine", { "cgt.timeout": 4 });
  await window.open("slow.cgt");
  await window.status("warning", "0 of 1 claim holds");
  await window.goTo(1, 3);
  await window.act("Check with more time");
  await window.page.locator(".statusbar").getByText("Checking with more time").first().waitFor();
  await window.command("cgt: Stop Checking with More Time");
  await window.status("warning", "0 of 1 claim holds");
  await window.command("Show or Focus Hover");
  await window.hover.getByText("after 4 s").waitFor();
  await window.command("View: Close All Editors");
});

test("a false claim is underlined and explained, and the panel outlives a reload", async () => {
  await window.open("halves.cgt");
  await window.command("View: Toggle Primary Side Bar Visibility");
  await window.status("error", "3 of 4 claims hold");
  await window.line(/51.cases/).waitFor();
  await showPicture(2, 22);
  await window.screenshot("hover");

  await window.goTo(2, 5);
  await window.command("cgt: Show the Game at the Cursor");
  await window.panel.getByText("by simplicity").first().waitFor();
  await window.command("View: Focus Problems");
  await window.page.locator(".markers-panel").getByText("is 1/2, not 5/8").waitFor();
  await window.screenshot("panel");

  await window.command("View: Toggle Panel Visibility");
  await window.goTo(6, 6);
  await window.panel.getByAltText("Thermograph").waitFor();
  await window.reload();
  await window.panel.getByAltText("Thermograph").waitFor();
  await window.goTo(2, 5);
  await window.panel.getByText("by simplicity").first().waitFor();
});

test("the quick fix mends it", async () => {
  await window.open("halves.cgt");
  await window.status("error", "3 of 4 claims hold");
  await window.goTo(9, 11);
  await window.act("Write 1/2");
  await window.status("check", "4 of 4 claims hold");
  await window.page.locator(".squiggly-error").waitFor({ state: "detached" });
});

test("a game is played to its end, by mouse and by keyboard, and the line is inserted", async () => {
  const { keyboard } = window.page;
  await window.open("game.cgt");
  await window.goTo(2, 7);
  await window.panel.locator("pre", { hasText: "board + *" }).first().waitFor();
  await window.panelButton("Play this game").click();
  await window.explorerSays("Left to move");
  await window.panel.getByLabel("Mark winning moves").check();
  await window.panelButton(/which wins/).waitFor();
  await window.screenshot("explorer");

  // A domino at the side throws the win away.
  await window.panelButton("row 1, column 1: empty").click();
  await window.explorerSays(/Right moved to .* Left to move/);
  await window.panelButton("Undo").click();
  await window.explorerSays(/^Left to move/);
  await window.panelButton("row 1, column 1: empty").focus();
  await keyboard.press("ArrowRight");
  await keyboard.press("Enter");
  await window.explorerSays("Right moved to domineering(\".#.|.#.\"). Left to move");

  await window.reload();
  await window.explorerSays("Right moved to domineering(\".#.|.#.\"). Left to move");
  await window.panelButton(/^Move to/).first().press("Enter");
  await window.explorerSays("Right has no move, and loses");
  await window.screenshot("explorer at the end");
  await window.panelButton("Insert as a play").click();
  await window.line(/^play.board.\+.\*.\|\|.0/).waitFor();
  await window.command("View: Focus First Editor Group");
  await window.status("check", "2 of 2 claims hold");
});

test("a board is edited, and a user's text stays text", async () => {
  const field = window.panel.getByLabel("Game", { exact: true });
  await field.fill("domineering(2, 2)");
  await window.panel.locator(".cgt-evaluation", { hasText: "+-1" }).waitFor();
  await window.panelButton("Edit cells").click();
  await window.panelButton("row 1, column 1: empty").click();
  await window.panel.locator(".cgt-evaluation", { hasText: "Value *" }).waitFor();
  assert.equal(await field.inputValue(), 'domineering("#.|..")');
  await field.fill('"<img src=x>"');
  await window.explorerSays('This cannot be played: the string "<img src=x>"');
  await window.panelButton("Close").click();
  await field.waitFor({ state: "detached" });
});

test("the walkthrough leads to an example and to the samples", async () => {
  await window.command("File: Save All Files");
  await window.command("View: Close All Editors");
  await window.page.keyboard.press("F1");
  await window.page.locator(".quick-input-widget input").fill(">Welcome: Open Walkthrough");
  await window.page.locator(".quick-input-list .monaco-list-row", { hasText: "Open Walkthrough" }).click();
  await window.page.getByPlaceholder("Select a walkthrough").waitFor();
  await window.choose("with cgt", "Get Started with cgt");
  await window.page.getByRole("button", { name: "Open the Example" }).click();
  await window.status("error", "2 of 3 claims hold");
  await window.screenshot("walkthrough");
  await window.page.getByText("Take the course").click();
  await window.page.getByRole("button", { name: "Choose a Sample" }).click();
  await window.choose("up-star", "up-star.cgt");
  await window.status("check", "claims hold");
  await window.open("halves.cgt");
});

test("a missing server is reported, and a found one is traced", async () => {
  editor.configure("Machine", { "cgt.server.path": "/no/such/cgt" });
  await window.status("debug-disconnect", "cgt is not running");
  await window.page.getByText("The cgt server was not found at /no/such/cgt.").first().waitFor({ state: "attached" });
  editor.configure("Machine", { "workbench.colorTheme": "Dark Modern", "cgt.trace.server": "messages" });
  await window.status("check", "claims hold");
  await showPicture(6, 6);
  await window.screenshot("dark");
  await window.command("cgt: Show the Server's Log");
  await window.line(/Received.response/).first().waitFor();
});
