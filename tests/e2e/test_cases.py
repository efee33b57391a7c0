"""Each file under tests/cases gives exactly the errors and warnings that it is marked with. See docs/development.md."""

import re
import shlex

from harness import PATIENCE, ROOT, SANITIZED, CgtTest, problems

CASES = ROOT / "tests/cases"


class Marks:
    def __init__(self, path):
        self.options = []
        self.holds = None
        self.expected = []  # (line, code, the texts that it must mention)
        data = path.read_bytes()
        text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8", errors="replace")
        for number, line in enumerate(re.split("\r\n?|\n", text), start=1):
            if found := re.search("[#%]! (.*)", line):
                self.add(number, found[1].rstrip().removesuffix("-->"))

    def add(self, line, mark):
        if mark.startswith("options "):
            self.options = shlex.split(mark)[1:]
        elif mark.startswith("holds "):
            self.holds = int(mark.split()[1])
        else:
            for code, quoted in re.findall(r'([a-z|-]+)((?:\s+"[^"]*")*)', mark):
                self.expected.append((line, code, quoted.split('"')[1::2]))


def everything_said(diagnostic):
    inserted = (edit["text"] for fix in diagnostic["fixes"] for edit in fix["edits"])
    return "\n".join((diagnostic["message"], *diagnostic["notes"], *inserted))


def choose(line, codes, found):
    """Of the codes in `a|b`, the one that was given."""
    return next((code for code in codes.split("|") if (line, code) in found), codes.split("|")[0])


def mentions(words, text):
    return text[4:] not in words if text.startswith("not:") else text in words


class Cases(CgtTest):
    def check_case(self, path):
        marks = Marks(path)
        report = self.report("--timeout", str(PATIENCE), *marks.options, path)
        found = problems(report)
        expected = [(line, choose(line, codes, found), texts) for line, codes, texts in marks.expected]
        expected = [mark for mark in expected if mark[1] != "none"]
        self.assertCountEqual(found, [(line, code) for line, code, _ in expected])
        for line, code, texts in expected:
            said = [everything_said(d) for d in report["diagnostics"] if (d["line"], d["code"]) == (line, code)]
            self.assertTrue(any(all(mentions(words, text) for text in texts) for words in said), (line, texts, said))
        if marks.holds is not None:
            self.assertEqual(report["summary"]["held"], marks.holds)

    def test_every_case(self):
        paths = sorted(path for path in CASES.glob("*/*") if path.is_file())
        self.assertTrue(paths)
        if SANITIZED:
            # Their searches for counterexamples would take ten minutes.
            paths = [path for path in paths if path.stem not in ("traps", "textbook", "positions", "for-all")]
        for path in paths:
            with self.subTest(str(path.relative_to(CASES))):
                self.check_case(path)
