"""`cgt check`: what it reads, what it says to a person, and how it ends."""

import json
import os
import signal
import subprocess

from harness import ENDLESS, PATIENCE, CgtTest, problems
from lsp_client import edited, span


class Text(CgtTest):
    def excerpt(self, text):
        """The source line of the first diagnostic, and its underline."""
        return [line[5:] for line in self.cgt("check", "-", stdin=text, status=1).out.split("\n")[3:5]]

    def test_a_false_claim(self):
        self.write("halves.cgt", "{0 | 1} = 1/2\n  1/4 - 1/2 = -1/2 < 0\n")
        self.assertRegex(
            self.cgt("check", "halves.cgt", status=1).out,
            r"""\Aerror\[false-claim\]: 1/4 - 1/2 is -1/4, not -1/2
  --> halves.cgt:2:3
   \|
 2 \|   1/4 - 1/2 = -1/2 < 0
   \|   \^{16}
   = help: write -1/4
(   = .*\n)*
halves.cgt: 1 claim holds, 1 is false
\Z""",
        )

    def test_the_underline_allows_for_wide_characters_marks_and_tabs(self):
        for before, cells in [("let 漢字 = 1; ", 14), ("let x\u0304\u0301 = 1; ", 11), ("\t", 4)]:
            with self.subTest(before):
                self.assertEqual(self.excerpt(before + "1 = 2")[1], " " * cells + "^^^^^")

    def test_a_long_line_is_cut_around_the_mistake(self):
        line, underline = self.excerpt("0 = 0; " * 5000 + "1 = 2" + "; 0 = 0" * 5000)
        self.assertLess(len(line), 200)
        self.assertEqual(line[underline.index("^") :][:5], "1 = 2")

    def test_ranges_are_checked_and_never_proved(self):
        out = self.cgt("check", "--verbose", "-", stdin="n + 1 > n for n in 1..153").out
        self.assertIn("<stdin>:1:1: holds, checked for 153 cases", out)
        self.assertNotIn("proved", out)

    def test_colour_is_not_sent_to_a_pipe_unless_asked_for(self):
        self.assertNotIn("\x1b", self.cgt("check", "-", stdin="1 = 2", status=1).out)
        self.assertIn("\x1b[1;31m", self.cgt("check", "--color", "always", "-", stdin="1 = 2", status=1).out)

    def test_the_fix_for_a_missing_case_checks_wherever_the_play_stands(self):
        for name, text in [
            ("comma.cgt", "play {{2|1} | -1} || 0\n  Left -> {2|1},\n  Right -> 1\n"),
            ("quote.md", "> ```cgt\n> play * || 0\n>   Left -> 0\n> ```\n"),
            ("hidden.cgt", "let n = 7\nplay n - n = 0 for n in 1..2\n"),
            ("games.cgt", "play G - G = 0 for G in [1, {0, -1 |}, *]\n"),
        ]:
            with self.subTest(name):
                (found,) = (d for d in self.report(self.write(name, text))["diagnostics"] if d["severity"] == "error")
                self.assertEqual(found["code"], "missing-case")
                edits = [
                    {"range": span(e["line"] - 1, e["column"] - 1, e["end_line"] - 1, e["end_column"] - 1), "newText": e["text"]}
                    for e in found["fixes"][0]["edits"]
                ]
                fixed = self.report(self.write(name, edited(text, edits)))
                self.assertEqual([d for d in fixed["diagnostics"] if d["severity"] == "error"], [])


class Status(CgtTest):
    def test_warnings_fail_only_when_strict(self):
        self.cgt("check", "-", stdin="1 + 1 = ?")
        self.cgt("check", "--strict", "-", stdin="1 + 1 = ?", status=1)
        self.cgt("check", "--strict", "-", stdin="1 + 1")

    def test_an_undecided_claim_fails(self):
        report = self.report("--timeout", "0.2", "-", stdin=ENDLESS)
        self.assertEqual(problems(report), [(1, "undecided")])
        counts = {"claims": 1, "held": 0, "failed": 0, "undecided": 1, "proved": 0, "unproved": 0}
        self.assertEqual(report["summary"], counts)
        self.assertRegex(report["diagnostics"][0]["notes"][0], r"^\d+ cases were done, and it had reached a = 1, b = \d+, c = \d+$")

    def test_other_paths_are_checked_after_an_unreadable_one(self):
        self.write("b.cgt", "1 = 2")
        run = self.cgt("check", "--format", "json", "a.cgt", "b.cgt", status=2)
        self.assertEqual(run.err, "cgt: cannot read a.cgt: no such file\n")
        self.assertEqual(problems(json.loads(run.out)), [(1, "false-claim")])

    def test_stats(self):
        self.assertRegex(self.cgt("check", "--stats", "-", stdin="domineering(3, 3) = +-1").err, r"visited: [1-9]")

    def test_a_closed_pipe_ends_it_quietly(self):
        self.write("many.cgt", "1 = 2\n" * 2000)
        process = self.start("check", "many.cgt", stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process.stdout.close()
        self.assertEqual(process.stderr.read(), b"")
        self.assertEqual(process.wait(PATIENCE), 128 + signal.SIGPIPE)

    def test_a_full_disk_under_the_output_is_reported(self):
        with open("/dev/full", "wb") as full:
            self.assertIn("no space", self.cgt("check", "-", stdin="1 = 1", stdout=full, status=2).err)


class Paths(CgtTest):
    def files_checked(self, *arguments):
        return [d["file"] for d in self.report(*arguments)["diagnostics"]]

    def test_a_folder_gives_its_cgt_files_in_order(self):
        for name in ["b.cgt", "a/z.cgt", "C.CGT", "notes.txt", ".git/x.cgt"]:
            self.write(name, "1 = 2")
        self.write("post.md", "$\\frac12 = \\frac14$")
        self.assertEqual(self.files_checked("."), ["C.CGT", "a/z.cgt", "b.cgt"])
        self.assertEqual(self.files_checked("--math", "."), ["C.CGT", "a/z.cgt", "b.cgt", "post.md"])

    def test_loops_of_links_end_and_each_file_is_checked_once(self):
        self.write("a/x.cgt", "1 = 2")
        os.symlink("..", self.folder / "a/up")
        os.symlink("self", self.folder / "a/self")
        self.assertEqual(self.files_checked("a", "a/x.cgt"), ["a/x.cgt"])

    def test_odd_names(self):
        for name in ["a b.cgt", "-x.cgt", "é↑'\"[1,2]%41.cgt", "two\nlines.cgt"]:
            self.write(name, "1 = 2")
            self.assertEqual(self.files_checked("--", name), [name])
        self.write(os.fsdecode(b"caf\xe9.cgt"), "1 = 2")
        self.assertEqual(self.files_checked(b"caf\xe9.cgt"), ["caf\ufffd.cgt"])

    def test_pipes_and_devices_cannot_hang_it(self):
        os.mkfifo(self.folder / "pipe.cgt")
        os.symlink("/dev/zero", self.folder / "zero.cgt")
        self.assertEqual(self.cgt("check", ".", status=2).err.count("not a regular file"), 2)
        report = self.report("-", stdin='import "pipe.cgt"\nimport "zero.cgt"')
        self.assertEqual(problems(report), [(1, "import-error"), (2, "import-error")])
        os.mkfifo(self.folder / "pipe.tex")
        self.write("paper.tex", "\\input{pipe}\n$\\frac12 = \\frac14$")
        self.assertEqual(problems(self.report("--math", "paper.tex")), [(2, "false-claim")])

    def test_the_name_of_standard_input_gives_its_kind_and_its_imports(self):
        self.write("notes/lib.cgt", "let half = {0 | 1}")
        report = self.report("--stdin-filename", "notes/a.md", "-", stdin='Text\n```cgt\nimport "lib.cgt"\nhalf = 1\n```')
        self.assertEqual(problems(report), [(4, "false-claim")])
        self.assertEqual(report["diagnostics"][0]["file"], "notes/a.md")

    def test_encodings_line_ends_and_locales_change_nothing(self):
        text = "let é = {0 | 1}\né ± 1 = 0\né = 1/2"
        self.write("a.cgt", text)
        clean = self.cgt("check", "a.cgt", status=1).out
        for encoding, end, locale in [("utf-8-sig", "\r\n", "C"), ("utf-16", "\r", "POSIX"), ("cp1252", "\n", "xx_XX")]:
            self.write("a.cgt", text.replace("\n", end).encode(encoding))
            self.environment["LC_ALL"] = locale
            self.assertEqual(self.cgt("check", "a.cgt", status=1).out, clean)

    def test_signs_garbled_by_one_stray_byte_name_the_cause(self):
        (found,) = self.report("-", stdin=b"# caf\xe9\n" + "↑ > 0".encode())["diagnostics"]
        self.assertIn("read as Windows-1252", found["notes"][-1])

    def test_a_file_that_is_not_text(self):
        self.assertEqual(problems(self.report("-", stdin=b"\x7fELF\x02\x01\x01\0\0\0")), [(1, "encoding")])
