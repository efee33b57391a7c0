"""The samples, and the examples in the README and under docs/, do what they say."""

import re
import shlex

from harness import ROOT, CgtTest, problems

PAGES = [ROOT / "README.md", ROOT / "samples/README.md", *sorted((ROOT / "docs").glob("**/*.md"))]
SAMPLES = ROOT / "samples"


def fences(page):
    """The language, first line and text of each outermost code fence."""
    text = page.read_text(encoding="utf-8")
    for found in re.finditer(r"^ *(`{3,}|~{3,})(\w*)\n(.*?)^ *\1$", text, re.MULTILINE | re.DOTALL):
        yield found[2], text.count("\n", 0, found.start(3)) + 1, found[3]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Samples(CgtTest):
    def test_only_the_mistakes_and_the_unfinished_homework_fail(self):
        paths = sorted(path for path in SAMPLES.rglob("*") if path.suffix in (".cgt", ".md", ".tex"))
        self.assertIn(SAMPLES / "mistakes.cgt", paths)
        for path in paths:
            with self.subTest(path.name):
                is_faulty = path.name in ("mistakes.cgt", "slips.cgt", "short-cuts.cgt", "sheet.cgt")
                self.cgt("check", "--complete", path, status=int(is_faulty))

    def test_each_slip_is_shown_with_its_true_value(self):
        out = self.cgt("check", SAMPLES / "mistakes.cgt", status=1).out
        self.assertIn("1/4 - 1/2 is -1/4, not -1/2", out)
        self.assertIn("not -6", out)

    def test_the_readme_shows_a_real_message(self):
        (self.folder / "samples").symlink_to(SAMPLES)
        (shown,) = [text for language, _, text in fences(ROOT / "README.md") if language == "text"]
        self.assertIn(shown, self.cgt("check", "samples/mistakes.cgt", status=1).out)

    def test_they_are_tidy(self):
        self.cgt("fmt", "--check", SAMPLES)


class Pages(CgtTest):
    def test_examples_give_exactly_what_they_are_marked_with(self):
        examples = [(page, *fence[1:]) for page in PAGES for fence in fences(page) if fence[0] == "cgt"]
        self.assertTrue(examples)
        for page, first, text in examples:
            with self.subTest(f"{page.name}:{first}"):
                report = self.report("--stdin-filename", SAMPLES / "example.cgt", stdin="\n" * (first - 1) + text)
                marked = [
                    (number, severity, code)
                    for number, line in enumerate(text.splitlines(), first)
                    for severity, code in re.findall(r"\b(error|warning): ([a-z-]+)", line.partition("# ")[2])
                ]
                self.assertCountEqual(problems(report), [(line, code) for line, _, code in marked], report)
                self.assertLessEqual(set(marked), {(d["line"], d["severity"], d["code"]) for d in report["diagnostics"]})

    def test_commands_print_what_is_shown(self):
        sessions = [text for page in PAGES for language, _, text in fences(page) if language == "console"]
        commands = re.findall(r"^\$ (?:scripts/)?cgt (.*)\n((?:(?!\$ ).*\n)*)", "".join(sessions), re.MULTILINE)
        self.assertTrue(commands)
        (self.folder / "samples").symlink_to(SAMPLES)
        for command, shown in commands:
            with self.subTest(command):
                printed = self.cgt(*shlex.split(command), status=None).out
                self.assertEqual(printed.strip(), shown.strip())

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"(`+).*?\1", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
            for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(f"{page.name} -> {name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))
