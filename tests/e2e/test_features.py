"""What an editor offers besides diagnostics, against the real process."""

import base64
import re
from xml.etree import ElementTree

import test_lsp
from lsp_client import ACTION_LITERALS, edited, position, span


class Hover(test_lsp.ServerTest):
    def hover(self, line, character):
        return self.about("hover", position=position(line, character))["contents"]["value"]

    def assert_says(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)

    def test_values_outcomes_and_theory(self):
        self.client.initialize()
        self.check("# A hot game.\nlet G = {3 | 1}\n2*3 > ^^*\nkayles(5) = cool(G, 1) - 2* + *4\n")
        self.assert_says(self.hover(1, 4), "A hot game", "Left wins", "moving to `3`", "Birthday `4`", "Temperature `1`, mean `2`")
        self.assert_says(self.hover(2, 0), "Read as `2 + *3`")
        self.assert_says(self.hover(2, 4), "`true`", "true relation is `>`")
        self.assert_says(self.hover(2, 6), "atomic weight `2`")
        self.assert_says(self.hover(3, 2), "Kayles", "`*4`", "Grundy value `4`", "first player wins")
        self.assert_says(self.hover(3, 13), "cool(G, t)", "`2*`")
        self.assertNotIn("data:image", self.hover(1, 4))

    def test_ranges_and_parameters(self):
        self.client.initialize()
        self.check("let f(k) = k + 1\nf(n) > n for n in 4..9\n")
        self.assert_says(self.hover(0, 11), "depends on the function")
        self.assert_says(self.hover(1, 0), "`5`", "`n = 4`")

    def test_pictures_go_to_a_client_that_asks(self):
        self.client.initialize(pictures=True)
        self.check("domineering(2, 3)")
        pictures = re.findall(r"!\[(.*?)\]\(data:image/svg\+xml;base64,(.*?)\)", self.hover(0, 1))
        self.assertEqual([title for title, _ in pictures], ["Position", "Thermograph"])
        for _, data in pictures:
            self.assertTrue(ElementTree.fromstring(base64.b64decode(data)).tag.endswith("svg"))

    def test_a_users_text_stays_text(self):
        self.client.initialize()
        self.check('# [a](https://b.c) <img src=x>\nlet s = "``` [a](b)"\n')
        self.assert_says(self.hover(1, 4), "````cgt", '```` "``` [a](b)" ````', r"\[a\](https\://b\.c) \<img src=x\>")

    def test_plain_text_for_a_client_without_markdown(self):
        self.client.initialize({"textDocument": {"hover": {"contentFormat": ["plaintext"]}}})
        self.check("{0 | 1}")
        self.assertIn("Value: 1/2", self.hover(0, 0))

    def test_the_panel(self):
        self.client.initialize()
        self.check("^ + *")
        seen = self.client.request("cgt/inspect", textDocument={"uri": self.uri}, range=span(0, 0, 0, 5))
        self.assertEqual((seen["source"], seen["value"]), ("^ + *", "^*"))
        self.assertIn("by reversibility", seen["derivation"])


class Writing(test_lsp.ServerTest):
    def apply(self, text, place, title):
        self.check(text)
        (action,) = [a for a in self.about("codeAction", range=place, context={}) if a["title"].startswith(title)]
        result = edited(text, action["edit"]["changes"][self.uri])
        self.client.change(self.uri, result)
        self.assertEqual([d for d in self.client.settled(self.uri) if d["severity"] < 3], [], result)
        return result

    def test_inlay_hints(self):
        self.client.initialize()
        self.check("let h = {0 | 1}\nlet g = {0 | 1}\nh + h = 1\nn < 9 for n in 1..3\nh + 1\ng = ?\n1 = 2\n")
        hints = [(h["position"]["line"], h["label"]) for h in self.about("inlayHint", range=span(0, 0, 9, 0))]
        self.assertEqual(hints, [(0, "= 1/2"), (2, "✓"), (3, "✓ 3 cases"), (4, "= 3/2")])
        self.client.notify("workspace/didChangeConfiguration", settings={"inlayHints": {"holes": True}})
        self.assertEqual(self.about("inlayHint", range=span(5, 0))[0]["label"], "? is 1/2")

    def test_fixes(self):
        self.client.initialize(ACTION_LITERALS)
        for text, column, title, result in [
            ("{0 | 1} = 1", 0, "Write 1/2", "{0 | 1} = 1/2"),
            ("* >= 0", 0, "Write ||", "* || 0"),
            ("{0 | 1} = ?", 10, "Write 1/2", "{0 | 1} = 1/2"),
            ("2 *3 = 6", 2, "Write 2 * 3", "2 * 3 = 6"),
            ("G = {0 | 1}", 0, "Add `let`", "let G = {0 | 1}"),
            ("{-1, 0 | 6} > 0", 0, "Replace by its canonical form", "1 > 0"),
        ]:
            with self.subTest(text):
                self.assertEqual(self.apply(text, span(0, column), title), result)

    def test_a_missing_case_is_written(self):
        self.client.initialize(ACTION_LITERALS)
        self.assertIn("\r\n  Right -> *", self.apply("play * + * = 0\r\n  Left -> *\r\n", span(0, 0), "Add"))

    def test_explain_inside_a_proof(self):
        self.client.initialize(ACTION_LITERALS)
        result = self.apply("theorem: 1 = 1\nproof\n  {1/4 | 1} = 1/2  # why?\nqed\n", span(2, 2), "Explain")
        self.assertRegex(result, r"# why\?\n  # .*\n  play \{1/4 \| 1\} = 1/2\n    Left -> ")

    def complete(self, text):
        self.check(text)
        place = position(text.count("\n"), len(text.split("\n")[-1]))
        return {item["label"]: item["textEdit"] for item in self.about("completion", position=place)["items"]}

    def test_completion(self):
        self.client.initialize({"textDocument": {"completion": {"completionItem": {"snippetSupport": True}}}})
        names = self.complete("let half = 1/2\nlet f(depth) = cu")
        self.assertEqual(list(names)[0], "depth")
        self.assertIn("half", names)
        self.assertEqual(names["cutcake"], {"range": span(1, 15, 1, 17), "newText": "cutcake(${1:m}, ${2:n})"})
        reasons = self.complete("lemma easy: 1 = 1\n1 = 1 by ")
        self.assertLessEqual({"domination", "easy"}, set(reasons))
        self.assertNotIn("cutcake", reasons)
        self.assertEqual(self.complete("1 + \\up")["\\up"], {"range": span(0, 4, 0, 7), "newText": "↑"})
        self.assertEqual(self.complete("# cu"), {})

    def test_signature_help(self):
        self.client.initialize()
        self.check("cool({1, 2 | 0}, ")
        found = self.about("signatureHelp", position=position(0, 17))
        self.assertEqual((found["signatures"][0]["label"], found["activeParameter"]), ("cool(G, t)", 1))
        self.assertEqual(found["signatures"][0]["parameters"], [{"label": "G"}, {"label": "t"}])

    def test_formatting(self):
        self.client.initialize()
        text = "let  x={0|1}   # half\n   x=1/2"
        self.check(text)
        self.assertEqual(edited(text, self.about("formatting", options={})), "let x = {0 | 1}   # half\nx = 1/2\n")


class Names(test_lsp.ServerTest):
    def setUp(self):
        super().setUp()
        self.client.initialize({"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}, self.folder.as_uri())
        self.library = self.write("lib/halves.cgt", "let half = {0 | 1}\n").as_uri()
        self.closed = self.write("b.cgt", 'import "lib/halves.cgt"\nhalf < mean(1)\n').as_uri()
        self.check('import "lib/halves.cgt"\nhalf + half = 1\nhalf > -n for n in 0..3\n')

    def test_definition(self):
        self.assertEqual(self.about("definition", position=position(1, 8)), {"uri": self.library, "range": span(0, 4, 0, 8)})
        self.assertEqual(self.about("definition", position=position(2, 8))["range"], span(2, 14, 2, 15))
        self.assertEqual(self.about("definition", position=position(0, 10))["uri"], self.library)

    def test_references_and_highlights(self):
        places = self.about("references", position=position(1, 0), context={"includeDeclaration": False})
        self.assertCountEqual([place["uri"] for place in places], [self.uri] * 3 + [self.closed])
        self.assertEqual(len(self.about("documentHighlight", position=position(1, 0))), 3)

    def test_rename_reaches_files_that_are_not_open(self):
        changes = self.about("rename", position=position(1, 0), newName="h")["changes"]
        self.assertEqual({uri: len(edits) for uri, edits in changes.items()}, {self.uri: 3, self.closed: 1, self.library: 1})

    def test_rename_refuses_to_capture(self):
        for name, why in [("n", "line 3 of a.cgt"), ("mean", "line 2 of b.cgt"), ("v", "reserved"), ("a b", "not a name")]:
            with self.subTest(name):
                params = {"textDocument": {"uri": self.uri}, "position": position(1, 0), "newName": name}
                self.assertIn(why, self.assert_refused(-32803, "textDocument/rename", **params))

    def test_symbols_folds_and_colours(self):
        self.client.change(self.uri, "# a\n# b\ntheorem t: 1 = 1\nproof\n  let f(k) = abs(k)\n  f(1) = 1\nqed\n")
        (theorem,) = self.about("documentSymbol")
        self.assertEqual((theorem["name"], theorem["children"][0]["detail"]), ("t", "f(k)"))
        self.assertEqual([(f["startLine"], f["endLine"]) for f in self.about("foldingRange")], [(0, 1), (2, 6), (3, 6)])
        data = self.about("semanticTokens/full")["data"]
        tokens = [tuple(data[i : i + 5]) for i in range(0, len(data), 5)]
        self.assertEqual(tokens[:4], [(0, 0, 3, 9, 0), (1, 0, 3, 9, 0), (1, 0, 7, 0, 0), (0, 8, 1, 4, 1)])
        self.assertIn((0, 2, 3, 1, 2), tokens)
