import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";
import type { Status } from "../../shared/protocol";
import { summarise } from "../../shared/status";
import { lessonsIn } from "../src/course";
import { needsServer } from "../src/documents";
import { bundledProgram, chooseProgram, invocationOf } from "../src/program";

test("an untrusted workspace cannot choose the program", () => {
  const base = { user: undefined, workspace: "./evil", trusted: false, folder: "/w", home: "/h", bundled: "/own" };
  assert.equal(chooseProgram(base, "linux"), "/own");
  assert.equal(chooseProgram({ ...base, user: "build/cgt" }, "linux"), "/own");
  assert.equal(chooseProgram({ ...base, user: "~/cgt" }, "linux"), "/h/cgt");
  assert.equal(chooseProgram({ ...base, trusted: true }, "linux"), "/w/evil");
});

test("the program is found on Windows", () => {
  const bundled = bundledProgram("C:\\ext", "win32", () => false);
  assert.equal(bundled, "C:\\ext\\server\\bin\\cgt.exe");
  const base = { workspace: undefined, trusted: false, folder: "D:\\w", home: "C:\\h", bundled };
  assert.equal(chooseProgram({ ...base, user: '"C:\\My Tools\\cgt.exe"' }, "win32"), "C:\\My Tools\\cgt.exe");
  assert.equal(chooseProgram({ ...base, user: "~\\cgt.exe" }, "win32"), "C:\\h\\cgt.exe");
  assert.equal(chooseProgram({ ...base, user: "build\\cgt.exe" }, "win32"), bundled);
  assert.equal(chooseProgram({ ...base, user: "build\\cgt.exe", trusted: true }, "win32"), "D:\\w\\build\\cgt.exe");
});

test("the WebAssembly server runs under the editor's own Node.js", () => {
  const { command, args, env } = invocationOf(bundledProgram("/ext", "darwin", (path) => path.endsWith(".mjs")));
  assert.deepEqual([command, args, env.ELECTRON_RUN_AS_NODE], [process.execPath, ["/ext/server/wasm/cgt.mjs"], "1"]);
});

test("the walkthrough offers every sample", () => {
  for (const folder of ["../../samples", "../../samples/rulesets"]) {
    const offered = lessonsIn(readFileSync(`${folder}/README.md`, "utf8")).map(({ file }) => file);
    assert.deepEqual(offered.sort(), readdirSync(folder).filter((name) => name.endsWith(".cgt")).sort());
  }
});

test("the status shows a tick only when everything was checked and held", () => {
  const counts = { failed: 0, undecided: 0, unproved: 0, errors: 0, warnings: 0, holes: 0, pending: 0 };
  const good = { uri: "", version: 1, claims: 3, held: 3, formulasChecked: 0, formulasPassedOver: 0, ...counts };
  const cases: [Partial<Status>, string][] = [
    [{}, "$(check) 3 of 3 claims hold"],
    [{ formulasChecked: 1 }, "$(check) 3 of 3 claims hold, 1 of 1 formula checked"],
    [{ held: 2, undecided: 1 }, "$(warning) 2 of 3 claims hold"],
    [{ held: 2, undecided: 1, unproved: 1 }, "$(warning) 2 of 3 claims hold, 1 unproved"],
    [{ held: 2, failed: 1, errors: 1 }, "$(error) 2 of 3 claims hold"],
    [{ errors: 1 }, "$(error) 3 of 3 claims hold, 1 error"],
    [{ holes: 15, warnings: 15 }, "$(warning) 3 of 3 claims hold, 15 open holes"],
    [{ formulasChecked: 2, warnings: 1 }, "$(warning) 3 of 3 claims hold, 2 of 2 formulas checked, 1 warning"],
    [{ formulasChecked: 2, formulasPassedOver: 5 }, "$(info) 3 of 3 claims hold, 2 of 7 formulas checked"],
    [{ pending: 1 }, "$(sync~spin) 3 of 3 claims hold"],
    [{ claims: 0, held: 0 }, "$(info) cgt: no claims"],
  ];
  for (const [change, text] of cases) {
    const { icon, words } = summarise({ ...good, ...change });
    assert.equal(`$(${icon}) ${words}`, text);
  }
});

const fences = ["```cgt", "```{.cgt}", "```{cgt}", "~~~ CGT", "```{cgt, echo=FALSE}"];

test("whatever may be a cgt block starts the server", () => {
  const needs = (languageId: string, fileName: string, text: string, math = false): boolean =>
    needsServer({ languageId, fileName, getText: () => text }, math);
  for (const fence of fences) assert.ok(needs("markdown", "a.md", `${fence}\n1 = 2\n`), fence);
  assert.ok(needs("latex", "a.tex", "\\begin {cgt}"));
  assert.ok(needs("plaintext", "a.qmd", "```{cgt}"));
  assert.ok(needs("markdown", "a.md", "$1 = 2$", true));
  assert.ok(!needs("markdown", "a.md", "$1 = 2$"));
  assert.ok(!needs("plaintext", "a.txt", "```cgt", true));
});

test("the grammar colours a proof, also inside a Markdown fence", async () => {
  await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: (scope) => {
      const path = `syntaxes/${scope === "source.cgt" ? "cgt" : "markdown"}.json`;
      return Promise.resolve(textmate.parseRawGrammar(readFileSync(path, "utf8"), path));
    },
  });
  const scopesOf = async (scope: string, lines: string[], word: string): Promise<string> => {
    const grammar = await registry.loadGrammar(scope);
    assert.ok(grammar);
    let state = textmate.INITIAL;
    for (const line of lines) {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      const token = tokens.find(({ startIndex, endIndex }) => line.slice(startIndex, endIndex) === word);
      if (token) return token.scopes.join(" ");
      state = ruleStack;
    }
    return "";
  };
  assert.match(await scopesOf("source.cgt", ["lemma easy: 1 = 1"], "easy"), /entity\.name\.type/);
  assert.match(await scopesOf("source.cgt", ['f("#") # why'], "# why"), /comment/);
  for (const fence of fences) {
    assert.match(await scopesOf("markdown.cgt.codeblock", [fence, "let x = 1"], "let"), /embedded.*cgt .*cgt/, fence);
  }
});
