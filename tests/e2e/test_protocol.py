"""What the server does for each kind of client, and as the files and folders around it change."""

import shutil
import subprocess
import sys

import test_lsp
from harness import CGT, ENDLESS, PATIENCE, CgtTest
from lsp_client import ACTION_LITERALS, edited, position, span
from test_lsp import codes


def declaring(path, value=True):
    """Capabilities with only this one: declaring("workspace.applyEdit")."""
    for name in reversed(path.split(".")):
        value = {name: value}
    return value


class Capabilities(test_lsp.ServerTest):
    def kinds(self, text):
        self.check(text)
        items = self.about("completion", position=position(0, len(text)))["items"]
        return {item["label"]: item["kind"] for item in items}

    def test_a_bare_client_gets_nothing_that_it_did_not_declare(self):
        offered = self.client.initialize()
        self.assertEqual((offered["renameProvider"], offered["codeActionProvider"]), (True, True))
        self.assertLessEqual(max([*self.kinds("1 = ").values(), *self.kinds("\\up").values()]), 18)
        self.assertNotIn("ruleset", self.kinds(""))
        self.check("{0 | 1} = 1")
        actions = self.about("codeAction", range=span(0, 0), context={})
        self.assertEqual({tuple(sorted(action)) for action in actions}, {("arguments", "command", "title")})
        self.assertIn("by hand", self.assert_refused(-32803, "workspace/executeCommand", **actions[0]))

    def test_a_fix_as_a_command(self):
        self.client.initialize(declaring("workspace.applyEdit"))
        self.check("{0 | 1} = 1")
        fix = self.about("codeAction", range=span(0, 0), context={})[0]
        self.client.request("workspace/executeCommand", **fix)
        edits = self.client.told("workspace/applyEdit")["params"]["edit"]["changes"][self.uri]
        self.assertEqual(edited("{0 | 1} = 1", edits), "{0 | 1} = 1/2")
        self.client.change(self.uri, "\n", span(0, 0))
        self.assertIn("has changed", self.assert_refused(-32803, "workspace/executeCommand", **fix))

    def test_what_is_declared_is_offered(self):
        offered = self.client.initialize({"textDocument": {
            **declaring("rename.prepareSupport"),
            **declaring("signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport"),
            **declaring("completion.completionItemKind.valueSet", list(range(1, 26))),
            **ACTION_LITERALS["textDocument"],
        }})
        self.assertEqual(offered["renameProvider"], {"prepareProvider": True})
        self.assertIn("quickfix", offered["codeActionProvider"]["codeActionKinds"])
        self.assertEqual((self.kinds("\\up")["\\up"], self.kinds("cool(")["P"]), (24, 21))
        (signature,) = self.about("signatureHelp", position=position(0, 5))["signatures"]
        self.assertEqual(signature["parameters"], [{"label": [5, 6]}, {"label": [8, 9]}])

    def test_a_blank_opens_a_list_only_after_by(self):
        self.assertIn(" ", self.client.initialize()["completionProvider"]["triggerCharacters"])
        self.check("1 = 1 by ")
        typed = {"triggerKind": 2, "triggerCharacter": " "}
        self.assertIsNone(self.about("completion", position=position(0, 4), context=typed))
        found = self.about("completion", position=position(0, 9), context=typed)
        self.assertIn("domination", [item["label"] for item in found["items"]])

    def test_formatting_follows_the_editors_indentation(self):
        self.client.initialize()
        text = "theorem: 1 = 1\nproof\nplay * = *\nLeft -> ...\nqed\n"
        for size, spaces, step in [(4, True, "    "), (3, True, "   "), (8, False, "\t"), (2, False, "\t")]:
            with self.subTest(step):
                options = {"tabSize": size, "insertSpaces": spaces}
                self.check(text)
                tidy = edited(text, self.about("formatting", options=options))
                self.assertEqual(tidy, f"theorem: 1 = 1\nproof\n{step}play * = *\n{step * 2}Left -> ...\nqed\n")
                self.check(tidy)
                self.assertEqual(self.about("formatting", options=options), [])

    def test_a_file_need_not_be_open(self):
        self.client.initialize(timeout=PATIENCE)
        self.write("a.cgt", "let half = {0 | 1}\nhalf + half = 1\n")
        self.assertIn("1/2", self.about("hover", position=position(1, 0))["contents"]["value"])
        self.assertEqual([symbol["name"] for symbol in self.about("documentSymbol")], ["half"])
        self.assertEqual([hint["label"] for hint in self.about("inlayHint", range=span(0, 0, 2, 0))], ["= 1/2", "✓"])
        self.assertEqual(len(self.about("rename", position=position(1, 0), newName="h")["changes"][self.uri]), 3)


class PosixClient(CgtTest):
    def test_the_server_ends_with_the_process_that_it_is_told_of(self):
        with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
            command = [CGT, "lsp", "--stdio", f"--clientProcessId={editor.pid}"]
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
                server.stdin.write(b"Content-Length: 2\r\n\r\n{}")
                server.stdin.flush()
                self.assertIn(b"Content-Length", server.stdout.readline())
                editor.communicate(b"\n")
                self.assertEqual(server.wait(PATIENCE), 1)


class Status(test_lsp.ServerTest):
    def status(self, text, language="cgt"):
        uri = f"untitled:{language}"
        self.client.open(uri, text, language)
        return self.client.told("cgt/status", lambda p: p["uri"] == uri and p["pending"] == 0)["params"]

    def test_it_counts_what_is_no_claim_and_is_not_settled(self):
        self.client.initialize(math=True)
        sheet = self.status("1 = 1\n{0 | 1} = ?\n* ? 0\n")
        self.assertEqual((sheet["held"], sheet["holes"], sheet["warnings"]), (1, 2, 2))
        paper = self.status("$\\frac12 = 1$, $\\frac12 < 1$ and $x = 1$\n\n```cgt\n1 = 1\n```\n", "markdown")
        self.assertEqual([paper[name] for name in ("warnings", "formulasChecked", "formulasPassedOver")], [1, 2, 1])


class Folders(test_lsp.ServerTest):
    IMPORTER = 'import "lib/halves.cgt"\nhalf + half = 1\n'

    def setUp(self):
        super().setUp()
        self.library = self.write("lib/halves.cgt", "let half = 1/2\n")

    def wait_for_codes(self, expected):
        self.client.told("textDocument/publishDiagnostics",
                         lambda p: p["uri"] == self.uri and codes(p["diagnostics"]) == expected)

    def test_an_editor_that_watches_is_asked_for_folders_too(self):
        self.client.initialize(declaring("workspace.didChangeWatchedFiles.dynamicRegistration"))
        (registration,) = self.client.told("client/registerCapability")["params"]["registrations"]
        self.assertIn({"globPattern": "**/*", "kind": 5}, registration["registerOptions"]["watchers"])
        self.assertEqual(self.check(self.IMPORTER), [])
        self.library.parent.rename(self.folder / "moved")
        self.client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": self.uri_of("lib"), "type": 3}])
        self.assertEqual(codes(self.client.settled(self.uri)), [(0, "import-error")])

    def test_an_editor_that_does_not_watch_is_told_all_the_same(self):
        self.client.initialize()
        self.assertEqual(self.check(self.IMPORTER), [])
        self.library.parent.rename(self.folder / "moved")
        self.wait_for_codes([(0, "import-error")])
        self.write("lib/halves.cgt", "let half = 1/4\n")
        self.wait_for_codes([(1, "false-claim")])

    def test_an_open_text_does_not_stand_for_a_file_that_has_gone(self):
        self.client.initialize()
        self.check("let half = 1/2\n", self.library.as_uri())
        self.assertEqual(self.check(self.IMPORTER), [])
        shutil.rmtree(self.library.parent)
        self.wait_for_codes([(0, "import-error")])
        self.write("lib/halves.cgt", "")
        self.wait_for_codes([])

    def add_folder(self, name):
        added = [{"uri": self.uri_of(name), "name": name}]
        self.client.notify("workspace/didChangeWorkspaceFolders", event={"added": added, "removed": []})

    def test_rename_reaches_a_folder_that_was_added(self):
        offered = self.client.initialize(root=self.uri_of("lib"))
        self.assertTrue(offered["workspace"]["workspaceFolders"]["changeNotifications"])
        user = self.write("other/b.cgt", 'import "../lib/halves.cgt"\nhalf > 0\n').as_uri()
        self.check(self.IMPORTER)
        self.assertNotIn(user, self.about("rename", position=position(1, 0), newName="h")["changes"])
        self.add_folder("other")
        self.assertIn(user, self.about("rename", position=position(1, 0), newName="h")["changes"])

    def test_an_untitled_file_stands_in_the_first_folder(self):
        self.client.initialize()
        self.uri = "untitled:Untitled-1"
        self.assertEqual(codes(self.check('import "halves.cgt"\nhalf > 0\n')), [(0, "import-error")])
        self.add_folder("lib")
        self.wait_for_codes([])
        self.assertEqual(self.about("definition", position=position(1, 0))["uri"], self.library.as_uri())

    def test_an_untitled_file_hides_no_real_one(self):
        self.client.initialize(root=self.uri_of("lib"))
        self.check("let half = 7", "untitled:halves.cgt")
        self.assertEqual(self.check(self.IMPORTER), [])


class MoreTime(test_lsp.ServerTest):
    def setUp(self):
        super().setUp()
        self.client.initialize({"window": {"workDoneProgress": True}, **ACTION_LITERALS}, timeout=0.02)

    def act(self, title, line=0):
        actions = self.about("codeAction", range=span(line, 3), context={"only": ["quickfix"]})
        (action,) = [each for each in actions if each["title"] == title]
        self.client.unread.clear()
        self.client.request("workspace/executeCommand", **action["command"])

    def wait_for_message(self, part):
        self.client.told("textDocument/publishDiagnostics", lambda p: (
            p["version"] == self.client.versions[self.uri] and any(part in d["message"] for d in p["diagnostics"])))

    def start_a_long_run(self):
        self.check(ENDLESS + "\n")
        for seconds in (0.2, 2):
            self.act("Check with more time")
            self.wait_for_message(f"after {seconds} s")
        self.act("Check with more time")

    def test_it_outlasts_a_line_that_joins_the_statement_for_a_moment(self):
        self.check(ENDLESS + "\n")
        self.act("Check with more time")
        for letter in "-1 < 0":
            self.client.change(self.uri, letter, span(1, 99))
        self.wait_for_message("after 0.2 s")

    def test_it_reaches_the_definition_that_ran_out(self):
        self.check("let t = [a for a, b, c in 1..100000 where a + b + c < 0]\nt = []\n")
        self.act("Check with more time")
        self.client.change(self.uri, "  ", span(0, 3))
        self.wait_for_message("after 0.2 s")

    def test_the_light_bulb_stops_it(self):
        self.start_a_long_run()
        self.act("Stop checking with more time")
        self.wait_for_message("after 2 s")

    def test_cancelling_its_progress_stops_it(self):
        self.start_a_long_run()
        while True:
            message = self.client.wait_for(lambda m: "rogress" in m.get("method", ""))
            if "id" in message:
                self.client.send(id=message["id"], result=None)
            elif message["params"]["value"].get("cancellable"):
                break
        self.client.unread.clear()
        self.client.notify("window/workDoneProgress/cancel", token=message["params"]["token"])
        self.wait_for_message("after 2 s")


class Progress(test_lsp.ServerTest):
    def test_it_never_falls(self):
        self.client.initialize({"window": {"workDoneProgress": True}}, timeout=3600)
        self.client.open(self.uri, f"{ENDLESS}\n1 = 1\n2 = 2\n3 = 3\n")
        self.client.send(id=self.client.told("window/workDoneProgress/create")["id"], result=None)
        self.client.told("$/progress", lambda p: p["value"]["percentage"] == 75)
        self.client.unread.clear()
        self.client.change(self.uri, "", span(1, 0, 4, 0))
        self.assertEqual(self.client.told("$/progress")["params"]["value"]["percentage"], 75)
