"""The formats for programs. A user's text stays text in each."""

import json
import re
from urllib.parse import unquote

from harness import CgtTest

NOTES = 'let 𝛾 = 1; 1/4 - 1/2 = -1/2\n{0 | 1} = ?\n{0 | 1} = 1/2\n{0 | 2}\n'


class Formats(CgtTest):
    def output(self, form, name="a.cgt", text=NOTES):
        self.write(name, text)
        return self.cgt("check", "--format", form, "--", name, status=1)

    def test_json(self):
        report = json.loads(self.output("json").out)
        self.assertEqual(report["version"], 1)
        self.assertEqual(report["summary"], {"claims": 2, "held": 1, "failed": 1, "undecided": 0, "proved": 0, "unproved": 0})
        self.assertEqual([d["severity"] for d in report["diagnostics"]], ["error", "warning", "info"])
        first = report["diagnostics"][0]
        edit = {"line": 1, "column": 24, "end_line": 1, "end_column": 28, "text": "-1/4"}
        self.assertEqual(first.pop("fixes")[0], {"title": "write -1/4", "edits": [edit]})
        self.assertEqual(first.pop("notes"), [])
        place = {"file": "a.cgt", "line": 1, "column": 12, "end_line": 1, "end_column": 28}
        words = {"severity": "error", "code": "false-claim", "message": "1/4 - 1/2 is -1/4, not -1/2"}
        self.assertEqual(first, place | words)

    def test_concise(self):
        lines = self.output("concise").out.splitlines()
        self.assertEqual(lines[0], "a.cgt:1:12: error[false-claim]: 1/4 - 1/2 is -1/4, not -1/2")
        self.assertEqual(len(lines), 3)

    def test_github(self):
        lines = self.output("github").out.splitlines()
        self.assertEqual([line.split()[0] for line in lines], ["::error", "::warning", "::notice"])
        start = "::error file=a.cgt,line=1,endLine=1,col=12,endColumn=27,title=false-claim::1/4 - 1/2 is -1/4, not -1/2%0A"
        self.assertEqual(lines[0][: len(start)], start)

    def test_sarif(self):
        log = json.loads(self.output("sarif", "my notes#1.cgt").out)
        self.assertEqual(log["version"], "2.1.0")
        (run,) = log["runs"]
        self.assertEqual(run["columnKind"], "unicodeCodePoints")
        self.assertEqual([result["level"] for result in run["results"]], ["error", "warning", "note"])
        for result in run["results"]:
            self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])
        first = run["results"][0]
        region = {"startLine": 1, "startColumn": 12, "endLine": 1, "endColumn": 28}
        place = {"artifactLocation": {"uri": "my%20notes%231.cgt"}, "region": region}
        self.assertEqual(first["locations"], [{"physicalLocation": place}])
        self.assertEqual(first["fixes"][0]["artifactChanges"][0]["replacements"][0]["insertedContent"]["text"], "-1/4")

    def test_sarif_records_a_path_that_could_not_be_read(self):
        (run,) = json.loads(self.cgt("check", "--format", "sarif", "none.cgt", status=2).out)["runs"]
        self.assertFalse(run["invocations"][0]["executionSuccessful"])

    def test_formulas_are_counted_and_listed(self):
        self.write("post.md", "$\\frac12 + \\frac12 = 1$ and $x = y$\n")
        report = self.report("--math", "--verbose", "post.md")
        self.assertEqual((report["summary"]["formulas_checked"], report["summary"]["formulas_passed_over"]), (1, 1))
        self.assertEqual([formula["line"] for formula in report["passed_over"]], [1])
        self.assertRegex(self.cgt("check", "--math", "--verbose", "post.md").out, r"post.md:1:\d+: passed over `.*x = y")

    def test_no_escape_sequence_gets_through(self):
        text = '"\x1b[2J\x07\x9b\u202e" = "a"  # \x1b]0;title\x07\n\x1b[31m = 1\n'
        for form in ["text", "concise", "json", "sarif", "github"]:
            run = self.output(form, "\x1b[1m.cgt", text)
            self.assertNotRegex(run.out + run.err, "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", form)

    def test_no_annotation_can_be_forged(self):
        name = "::warning::x\n::error::y,line=9%0A.cgt"
        text = '"%0A::error::z ##[error]z" = "a"\n'
        (line,) = self.output("github", name, text).out.splitlines()
        properties = re.fullmatch(r"::error ([^:]*)::.*", line)[1]
        self.assertEqual(unquote(dict(pair.split("=", 1) for pair in properties.split(","))["file"]), name)
        self.assertIn("%250A::error::z", line)
        for form in ["text", "concise"]:
            self.assertNotRegex(self.output(form, name, text).out, r"(?m)^\s*::")

    def test_no_link_can_be_made_in_sarif(self):
        (run,) = json.loads(self.output("sarif", text='"[here](target)" = "a"').out)["runs"]
        self.assertIn("\\[here\\](target)", run["results"][0]["message"]["text"])
