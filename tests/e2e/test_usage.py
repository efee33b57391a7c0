"""Help, the version, and what a wrong command line is told."""

import re
import shlex

from harness import ROOT, CgtTest

COMMANDS = ["check", "grade", "eval", "explain", "draw", "fmt", "lsp"]


class Usage(CgtTest):
    def options_of(self, command):
        return set(re.findall(r"^  (?:-\w, ?)?(--[a-z-]+)", self.cgt(command, "--help").out, re.MULTILINE))

    def test_version(self):
        self.assertRegex(self.cgt("--version").out, r"\Acgt \d+\.\d+\.\d+\n\Z")

    def test_help_names_every_command_and_has_examples(self):
        text = self.cgt("--help").out
        self.assertEqual(self.cgt("help").out, text)
        for command in COMMANDS:
            self.assertRegex(text, rf"\n  {command} ")
            self.assertIn(f"Usage: cgt {command}", self.cgt("help", command).out)
        self.assertIn("Examples:", text)

    def test_the_examples_in_the_help_run(self):
        for name in ["notes.cgt", "exercises/a.cgt", "sheet.cgt", "paper.tex", "lemmas.cgt"]:
            self.write(name, "let f(n) = n\n")
        for command in [[], *([name] for name in COMMANDS)]:
            for name in ["questions.cgt", "ann.cgt", "bo.cgt", "handed-in/a.cgt"] if command == ["grade"] else []:
                self.write(name, "1 = ?\n")
            for example in re.findall(r"^  cgt (.*?)(?:  | <| > marks|$)", self.cgt(*command, "--help").out, re.MULTILINE):
                with self.subTest(example):
                    self.cgt(*shlex.split(example))

    def test_every_option_is_documented_and_completed(self):
        pages = [ROOT / "docs/command-line.md", *(ROOT / "packaging/completions").iterdir(), ROOT / "packaging/cgt.1.in"]
        options = set().union(*map(self.options_of, COMMANDS))
        self.assertIn("--timeout", options)
        for page in pages:
            text = page.read_text(encoding="utf-8").replace("\\-", "-").replace("-l ", "--")
            self.assertEqual([option for option in options if option not in text], [], page.name)

    def test_misuse_is_explained_with_status_2(self):
        for arguments, words in [
            ("", "name a command"),
            ("chekc", "not a command"),
            ("notes.cgt", "cgt check notes.cgt"),
            ("check", "name a file"),
            ("grade sheet.cgt", "name the sheet, and then"),
            ("check --colour a.cgt", "--colour"),
            ("check --format xml a.cgt", "text|concise|json|sarif|github"),
            ("check a.cgt --format", "--format"),
            ("check --jobs 0 a.cgt", "--jobs"),
            ("check --jobs 2x a.cgt", "--jobs"),
            ("check --timeout -1 a.cgt", "--timeout"),
            ("check --timeout nan a.cgt", "--timeout"),
            ("check --timeout '' a.cgt", "--timeout"),
            ("check --memory lots a.cgt", "--memory"),
            ("eval --style roman 1", "ascii|unicode|latex"),
            ("explain", "give an expression"),
            ("explain 1 + 1", "quotes"),
            ("draw 1 --as graph", "thermograph"),
            ("lsp a.cgt", "not expected"),
        ]:
            with self.subTest(arguments):
                run = self.cgt(*shlex.split(arguments), status=2)
                self.assertEqual(run.out, "")
                self.assertIn(words, run.err)
                self.assertIn("--help", run.err)
