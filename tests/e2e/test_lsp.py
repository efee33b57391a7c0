"""The protocol, against the real process: life cycle, diagnostics, scheduling and bad input."""

import subprocess

from harness import CGT, ENDLESS, PATIENCE, ROOT, SANITIZED, CgtTest
from lsp_client import ACTION_LITERALS, Client, Refused, position, span


def codes(diagnostics):
    return [(d["range"]["start"]["line"], d["code"]) for d in diagnostics]


class ServerTest(CgtTest):
    def setUp(self):
        super().setUp()
        self.client = Client(CGT, cwd=self.folder)
        self.addCleanup(lambda: self.assertIn(self.client.close(), (0, 1)))
        self.uri = self.uri_of("a.cgt")

    def uri_of(self, name):
        return (self.folder / name).as_uri()

    def check(self, text, uri=None, language="cgt"):
        self.client.open(uri or self.uri, text, language)
        return self.client.settled(uri or self.uri)

    def about(self, method, uri=None, **params):
        return self.client.request("textDocument/" + method, textDocument={"uri": uri or self.uri}, **params)

    def assert_refused(self, code, method, **params):
        with self.assertRaises(Refused) as caught:
            self.client.request(method, **params)
        self.assertEqual(caught.exception.code, code)
        return str(caught.exception)


class LifeCycle(ServerTest):
    def test_requests_come_between_initialize_and_shutdown(self):
        self.assert_refused(-32002, "textDocument/hover")
        self.assertEqual(self.client.initialize()["textDocumentSync"]["change"], 2)
        self.assert_refused(-32600, "initialize")
        self.assert_refused(-32601, "no/such")
        self.assert_refused(-32602, "textDocument/hover")
        self.client.notify("no/such")
        self.assertIsNone(self.client.request("shutdown"))
        self.assert_refused(-32600, "textDocument/hover")
        self.client.notify("exit")
        self.assertEqual(self.client.process.wait(PATIENCE), 0)

    def test_exit_without_shutdown_fails(self):
        self.client.initialize()
        self.client.notify("exit")
        self.assertEqual(self.client.process.wait(PATIENCE), 1)

    def test_a_client_that_vanishes_ends_a_busy_server(self):
        self.client.initialize(timeout=3600)
        self.client.open(self.uri, ENDLESS)
        self.client.settled(self.uri, pending=1)
        self.assertEqual(self.client.close(), 1)

    def test_stdio_flag_and_empty_input(self):
        self.cgt("lsp", "--stdio", status=1)


class BadInput(ServerTest):
    def test_bad_frames_get_an_answer_and_the_server_goes_on(self):
        self.client.initialize()
        frames = {
            b"Content-Length: 5\r\n\r\n{nope": -32700,
            b"Content-Length: 2\r\n\r\n[]": -32600,
            b"Content-Length: 2\r\n\r\n{}": -32600,
            b"Content-Length: -4\r\n\r\n": -32700,
            b"Content-Length: 99999999999999999999\r\n\r\n": -32700,
            b"Content-Length: 4000\r\n\r\n" + b"[" * 4000: -32700,
        }
        for frame, code in frames.items():
            with self.subTest(frame[:40]):
                self.client.send_bytes(frame)
                self.assertEqual(self.client.wait_for(lambda m: "error" in m)["error"]["code"], code)
                self.assert_refused(-32601, "still/there")

    def test_a_length_that_is_too_long_ends_with_the_input(self):
        self.cgt("lsp", stdin="Content-Length: 200000000\r\n\r\n{}", status=1, stdout=subprocess.DEVNULL)

    def test_edits_out_of_range_stop_at_the_end(self):
        self.client.initialize()
        self.check("1 = 1\n")
        self.client.change(self.uri, " + 1", span(0, 99))
        self.client.change(self.uri, "2 = 3", span(7, 0, 9, 9))
        self.assertEqual(codes(self.client.settled(self.uri)), [(0, "false-claim"), (1, "false-claim")])
        self.assertIsNone(self.about("hover", self.uri_of("closed.cgt"), position=position(0, 0)))

    def test_every_prefix_of_every_sample(self):
        self.client.initialize(timeout=0.2, pictures=True)
        methods = ["hover", "completion", "signatureHelp", "codeAction", "inlayHint", "definition", "documentHighlight",
                   "documentSymbol", "foldingRange", "semanticTokens/full", "formatting"]
        for path in sorted((ROOT / "samples").glob("*.cgt")):
            text = path.read_text(encoding="utf-8")
            self.client.open(self.uri, "")
            step = 37 if SANITIZED else 1
            for end in range(0, len(text), step):
                self.client.change(self.uri, text[end : end + step], span(10**6, 0))
                line = text.count("\n", 0, end + 1)
                self.about(methods[end % len(methods)], position=position(line, 10**6), range=span(line, 0, line, 10**6))
                self.client.unread.clear()
            self.client.change(self.uri, "\n", span(10**6, 0))
            errors = [d for d in self.client.settled(self.uri) if d["severity"] == 1]
            self.assertEqual(bool(errors), path.name == "mistakes.cgt", path.name)


class Diagnostics(ServerTest):
    def test_a_false_claim_comes_and_goes(self):
        self.client.initialize()
        (found,) = self.check("1 = 1\n{-19 | 2} = -17/2\n")
        self.assertEqual((found["code"], found["severity"], found["range"]), ("false-claim", 1, span(1, 0, 1, 17)))
        self.assertIn("is 0, not -17/2", found["message"])
        self.assertTrue(found["codeDescription"]["href"].endswith("diagnostics.md#false-claim"))
        self.client.change(self.uri, "# new\n\n", span(0, 0))
        self.assertEqual(codes(self.client.settled(self.uri)), [(3, "false-claim")])
        self.client.change(self.uri, "0", span(3, 12, 3, 17))
        self.assertEqual(self.client.settled(self.uri), [])

    def test_closing_clears(self):
        self.client.initialize()
        self.check("1 = 2")
        self.client.notify("textDocument/didClose", textDocument={"uri": self.uri})
        self.assertEqual(self.client.told("textDocument/publishDiagnostics")["params"]["diagnostics"], [])

    def test_positions_are_utf16(self):
        self.client.initialize()
        self.assertEqual(self.check("let 𝐺 = ↑; 𝐺 = 0")[0]["range"], span(0, 12, 0, 18))
        self.client.change(self.uri, "^", span(0, 17, 0, 18))
        self.assertEqual(self.client.settled(self.uri), [])

    def test_positions_are_bytes_if_the_client_offers(self):
        offered = self.client.initialize({"general": {"positionEncodings": ["utf-8", "utf-16"]}})
        self.assertEqual(offered["positionEncoding"], "utf-8")
        self.assertEqual(self.check("↑ = ↑; ↑ = 0")[0]["range"], span(0, 11, 0, 18))

    def test_related_places(self):
        self.client.initialize()
        (found,) = self.check("let f(n) = 1/n\nf(0) = 1")
        self.assertEqual(found["relatedInformation"][0]["location"], {"uri": self.uri, "range": span(0, 11, 0, 14)})

    def test_importers_follow_unsaved_edits_and_the_disk(self):
        self.client.initialize()
        library = self.write("my lib.cgt", "let h = 1/2")
        self.assertEqual(self.check('import "my lib.cgt"\nh + h = 1'), [])
        self.client.open(library.as_uri(), "let h = 1/4")
        self.assertEqual(codes(self.client.settled(self.uri)), [(1, "false-claim")])
        self.client.notify("textDocument/didClose", textDocument={"uri": library.as_uri()})
        self.assertEqual(self.client.settled(self.uri), [])
        library.unlink()
        self.client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": library.as_uri(), "type": 3}])
        self.assertEqual(codes(self.client.settled(self.uri)), [(0, "import-error")])

    def test_markdown_and_the_math_setting(self):
        self.client.initialize()
        uri = "untitled:notes"
        self.assertEqual(codes(self.check("So $\\frac12 = 1$.\n\n```cgt\n1 = 2\n```\n", uri, "markdown")), [(3, "false-claim")])
        self.client.notify("workspace/didChangeConfiguration", settings={"cgt": {"math": True}})
        self.assertEqual([d["severity"] for d in self.client.settled(uri)], [2, 1])

    def test_a_paper_follows_unsaved_edits_to_its_macros(self):
        self.client.initialize(math=True)
        macros, paper = self.write("macros.tex", "\\def\\x{\\frac12}"), self.uri_of("paper.tex")
        self.assertEqual(self.check("\\input{macros}\n$\\x = \\frac12$", paper, "latex"), [])
        self.client.open(macros.as_uri(), "\\def\\x{\\frac14}", "latex")
        self.assertEqual(codes(self.client.settled(paper)), [(1, "false-claim")])

    def test_settings_are_asked_for(self):
        self.client.initialize({"workspace": {"configuration": True}})
        self.client.send(id=self.client.told("workspace/configuration")["id"], result=[{"style": "unicode"}])
        self.assertIn("↑", self.check("{0 | *} = 0")[0]["message"])


class SlowClaims(ServerTest):
    def test_one_holds_up_nothing_and_shows_progress(self):
        self.client.initialize({"window": {"workDoneProgress": True}}, timeout=3600)
        self.client.open(self.uri, f"{ENDLESS}\n1 = 2\n")
        self.assertEqual(codes(self.client.settled(self.uri, pending=1)), [(1, "false-claim")])
        self.assertIn("`1`", self.about("hover", position=position(1, 0))["contents"]["value"])
        self.client.send(id=self.client.told("window/workDoneProgress/create")["id"], result=None)
        self.assertEqual(self.client.told("$/progress")["params"]["value"]["message"], "line 1")
        self.client.change(self.uri, "1 = 1\n")
        self.assertEqual(self.client.settled(self.uri), [])
        self.client.told("$/progress", lambda p: p["value"]["kind"] == "end")

    def test_more_time(self):
        self.client.initialize(ACTION_LITERALS, timeout=0.02)
        (found,) = self.check(ENDLESS)
        self.assertIn("after 0.02 s", found["message"])
        actions = self.about("codeAction", range=span(0, 3), context={"only": ["quickfix"]})
        self.assertEqual([action["title"] for action in actions], ["Check with more time"])
        self.client.request("workspace/executeCommand", **actions[0]["command"])
        self.assertIn("after 0.2 s", self.client.settled(self.uri)[0]["message"])

    def test_a_request_can_be_cancelled(self):
        self.client.initialize({"textDocument": {"codeAction": {"resolveSupport": {"properties": ["edit"]}}}}, timeout=3600)
        self.check("let G = amazons([\"x.......\", \"........\", \"........\", \".......o\"])")
        (action,) = self.about("codeAction", range=span(0, 0), context={})
        number = self.client.ask("codeAction/resolve", **action)
        self.client.notify("$/cancelRequest", id=number)
        with self.assertRaises(Refused) as caught:
            self.client.answer(number)
        self.assertEqual(caught.exception.code, -32800)
