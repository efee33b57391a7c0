// The package for any system, whose server is WebAssembly under VS Code's own Node.js.
import { after, afterEach, before, test } from "node:test";
import { Editor } from "./editor";
import { Window } from "./window";

const editor = new Editor();
let window: Window;

before(async () => {
  editor.configure("User", {});
  editor.write("lib/values.cgt", "let half = {0 | 1}\n");
  editor.write("a.cgt", 'import "lib/values.cgt"\nhalf + half = 2\n{n | } = n + 1 for all integers n >= 0\n');
  window = new Window(await editor.start("a.cgt"));
});
afterEach((context) => window.screenshot(`after ${context.name}`));
after(() => editor.close());

test("it reads an import, proves a claim for all n, and mends a slip", async () => {
  await window.status("error", "1 of 2 claims hold");
  await window.goTo(2, 13);
  await window.act("Write 1");
  await window.status("check", "2 of 2 claims hold");
});

test("it follows an import on the disk", async () => {
  editor.write("lib/values.cgt", "let half = 1\n");
  await window.status("error", "1 of 2 claims hold");
});

test("it plays a game", async () => {
  await window.goTo(2, 2);
  await window.command("cgt: Show the Game at the Cursor");
  await window.panelButton("Play this game").click();
  await window.panelButton("Move to 0").click();
  await window.explorerSays("Right has no move, and loses");
});

test("it is the WebAssembly server that runs", async () => {
  await window.command("cgt: Show the Server's Log");
  await window.line(/Starting.*cgt\.mjs/).waitFor();
});
