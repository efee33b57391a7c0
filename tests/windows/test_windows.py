"""What is particular to Windows: drives, backslashes, letter case, wildcards, the console, and the solver's process."""

import contextlib
import json
import os
import re
import socket
import subprocess
from pathlib import Path

import test_lsp
import test_terminal
from harness import CGT, ENDLESS, PATIENCE, CgtTest, problems
from lsp_client import position


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


def processes():
    """The name of each process under Wine, by its number."""
    listing = subprocess.run(["wine", "wmic", "process", "get", "Name,ProcessId"], capture_output=True, check=True)
    text = listing.stdout.replace(b"\0", b"").decode(errors="ignore")
    return {int(number): name for name, number in re.findall(r"(\S+\.exe)\s+(\d+)", text)}


class Paths(CgtTest):
    def test_drives_backslashes_and_any_letters(self):
        self.write("Übung 一/lib/𝐺.cgt", "let half = {0 | 1}\r\n")
        main = self.write("Übung 一/é.cgt", 'import "lib/𝐺.cgt"\r\nhalf = 1/4\r\n')
        for path in [on_drive(main), on_drive(main).replace("\\", "/"), "Übung 一\\é.cgt"]:
            (found,) = self.report(path)["diagnostics"]
            self.assertEqual((found["file"], found["line"], found["code"]), (path, 2, "false-claim"))
        self.assertIn("Übung 一\\é.cgt:2:1", self.cgt("check", "Übung 一\\", status=1).out)

    def test_a_file_is_one_file_in_either_case(self):
        self.write("lib.cgt", "let x = 1\n")
        self.write("a.cgt", 'import "lib.cgt"\nimport "LIB.cgt"\nx = 2\n')
        self.assertEqual(problems(self.report("a.cgt", "A.CGT")), [(3, "false-claim")])
        self.write("b.cgt", 'import "B.cgt"\n')
        self.assertIn("circle", self.cgt("check", "b.cgt", status=1).out)

    def test_wildcards_name_files_and_leave_games_alone(self):
        for name in ["d/a.cgt", "d/b.cgt", "d/c.cgtx"]:
            self.write(name, "1 = 2")
        self.assertEqual([d["file"] for d in self.report("d\\*.cgt")["diagnostics"]], ["d\\a.cgt", "d\\b.cgt"])
        self.assertIn("*.tex", self.cgt("check", "*.tex", status=2).err)
        self.assertEqual(self.cgt("eval", "*").out, "*\n")

    def test_a_missing_file_is_named(self):
        self.assertIn("no such file", self.cgt("check", "Z:\\no\\such.cgt", status=2).err)

    def test_sarif_has_uris(self):
        path = self.write("é b.cgt", "1 = 2")
        for argument, uri in [(on_drive(path), path.as_uri().replace("///", "///Z:/")), ("é b.cgt", "%C3%A9%20b.cgt")]:
            (result,) = json.loads(self.cgt("check", "--format", "sarif", argument, status=1).out)["runs"][0]["results"]
            self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], uri)


class Bytes(CgtTest):
    def test_the_standard_streams_are_binary(self):
        text = "1 = 1  # \x1a ↑\r\n2 = 2\r\n".encode()
        self.assertEqual(self.cgt("fmt", "-", stdin=text).stdout, text)

    def test_rewriting_keeps_the_encoding_and_leaves_nothing_behind(self):
        for mark, encoding in [("", "cp1252"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]:
            path = self.write("é.cgt", f"{mark}{{0 | 1}} = ?  # ½ €\r\n".encode(encoding))
            self.cgt("check", "--fix", "é.cgt")
            self.assertEqual(path.read_bytes().decode(encoding), f"{mark}{{0 | 1}} = 1/2  # ½ €\r\n")
            self.assertEqual(os.listdir(self.folder), ["é.cgt"])

    def test_a_broken_character_is_placed(self):
        self.write("a.cgt", b"\xff\xfe1\x00\x00\xd81\x00")
        self.assertIn("at byte 4", self.cgt("check", "a.cgt", status=1).out)

    def test_a_read_only_file_stays(self):
        path = self.write("a.cgt", "1+1  =  2")
        path.chmod(0o444)
        self.assertIn("permission denied", self.cgt("fmt", "a.cgt", status=2).err)
        self.assertEqual((path.read_text(), os.listdir(self.folder)), ("1+1  =  2", ["a.cgt"]))

    def test_a_new_file_and_a_device(self):
        self.cgt("draw", "{1 | -1}", "-o", "é.svg")
        self.assertIn("<svg", (self.folder / "é.svg").read_text())
        self.cgt("draw", "{1 | -1}", "-o", "NUL")
        self.assertEqual(os.listdir(self.folder), ["é.svg"])


class Solver(CgtTest):
    CLAIM = "{0 | 1/2^n} = 1/2^(n + 1) for all integers n >= 0"

    def test_it_is_found_beside_the_program_and_then_on_the_path(self):
        self.write("a.cgt", self.CLAIM)
        self.assertEqual(problems(self.report("a.cgt")), [])
        beside = next(Path(CGT).parent.glob("*/bin/z3.exe"))
        moved = self.write("my tools/z3.exe", beside.read_bytes())
        beside.unlink()
        self.addCleanup(beside.write_bytes, moved.read_bytes())
        self.assertEqual(problems(self.report("a.cgt")), [(1, "unproved")])
        self.environment["WINEPATH"] = on_drive(moved.parent)
        self.assertEqual(problems(self.report("a.cgt")), [])

    def test_it_does_not_outlive_a_killed_checker(self):
        self.write("a.cgt", self.CLAIM)
        with socket.create_server(("127.0.0.1", 0)) as silent_solver:
            silent_solver.settimeout(PATIENCE)
            self.environment["CGT_RELAY_PORT"] = str(silent_solver.getsockname()[1])
            checker = self.start("check", "--timeout", "10000", "a.cgt", stdout=subprocess.DEVNULL)
            with silent_solver.accept()[0] as link:
                link.settimeout(PATIENCE)
                # The arguments come first. Once a query follows, z3.exe has started all its threads.
                with link.makefile("rb") as lines:
                    self.assertTrue(lines.readline() and lines.readline())
                checker.kill()
                # The link lasts as long as z3.exe does.
                with contextlib.suppress(ConnectionResetError):
                    while link.recv(1 << 16):
                        pass


class Server(test_lsp.ServerTest):
    def test_every_spelling_of_a_drive_is_one_file(self):
        self.client.initialize()
        library = self.write("é lib.cgt", "let h = 1/2")
        self.assertEqual(self.check('import "é lib.cgt"\nh + h = 1'), [])
        self.assertEqual(self.about("definition", position=position(1, 0))["uri"], library.as_uri())
        # The client of the tests adds `z%3A` after three slashes.
        for start in ["file:/Z:/", "file:/z:/", "file://localhost/Z%3a/"]:
            uri = library.as_uri().replace("file:///", start).replace("lib.cgt", "LIB.cgt")
            self.client.open(uri, "let h = 1/4")
            self.assertEqual(test_lsp.codes(self.client.settled(self.uri)), [(1, "false-claim")])
            self.client.notify("textDocument/didClose", textDocument={"uri": uri})
            self.assertEqual(self.client.settled(self.uri), [])

    def test_it_ends_with_the_process_that_it_is_told_of(self):
        with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as editor:
            editor.stdout.read(1)
            (number,) = [number for number, name in processes().items() if name == "cmd.exe"]
            server = self.start("lsp", f"--clientProcessId={number}", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            server.stdin.write(b"Content-Length: 2\r\n\r\n{}")
            server.stdin.flush()
            self.assertIn(b"Content-Length", server.stdout.readline())
            editor.communicate(b"exit\r\n")
            self.assertEqual(server.wait(PATIENCE), 1)


class Console(CgtTest):
    """Wine's console draws its screen again on the terminal, so only what is shown can be expected."""

    def test_the_prompt(self):
        terminal = test_terminal.Terminal(self, "eval", "--timeout", "10000")
        terminal.enter("↑ + ↑ - ⇑ + 40 + 1\r", "41", prompt="cgt>")
        terminal.enter("birthd\t", "ay", prompt="cgt>")
        terminal.enter("(1/64) + 100\r", "107", prompt="")
        terminal.enter(ENDLESS + "\r", prompt="cgt>")
        terminal.expect("checking")
        terminal.type("\x03")
        terminal.expect("stopped")
        terminal.enter("quit\r", prompt="cgt>")
        terminal.finish(0)

    def test_colour(self):
        self.write("a.cgt", "1 = 2")
        self.assertRegex(test_terminal.Terminal(self, "check", "a.cgt").finish(1), r"31m.{0,20}error")
