import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";
import { chooseProgram } from "../src/program";
import { panelHtml, statusText } from "../src/render";

test("an untrusted workspace cannot choose the program", () => {
  const base = { user: undefined, workspace: "./evil", trusted: false, folder: "/w", home: "/h", bundled: "/own" };
  assert.equal(chooseProgram(base), "/own");
  assert.equal(chooseProgram({ ...base, user: "build/cgt" }), "/own");
  assert.equal(chooseProgram({ ...base, user: "~/cgt" }), "/h/cgt");
  assert.equal(chooseProgram({ ...base, trusted: true }), "/w/evil");
});

test("the panel shows a user's text as text", () => {
  const text = '<img src=x onerror="a">';
  const html = panelHtml({ source: text, value: text, facts: [text], pictures: [], derivation: `${text} # ${text}` });
  assert.ok(!html.includes("<img"));
  assert.equal(html.split("&#60;img").length - 1, 5);
});

test("the status never shows a tick beside an undecided claim", () => {
  const status = { uri: "", claims: 3, held: 2, failed: 0, undecided: 1, errors: 0, pending: 0 };
  assert.equal(statusText(status), "$(warning) 2 of 3 claims hold");
  assert.equal(statusText({ ...status, held: 3, undecided: 0 }), "$(check) 3 of 3 claims hold");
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
  assert.match(await scopesOf("markdown.cgt.codeblock", ["```cgt", "let x = 1", "```"], "let"), /embedded.*cgt .*cgt/);
});
