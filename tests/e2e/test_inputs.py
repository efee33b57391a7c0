"""Which files `cgt check` takes, what it says of those that it does not, and how it names them."""

import json
import os

from harness import ENDLESS, CgtTest, problems

FALSE_MARKDOWN = "```cgt\n1 = 2\n```\n"
FALSE_TEX = "\\begin{cgt}\n1 = 2\n\\end{cgt}\n"
DOCUMENTS = ["a.Rmd", "a.ltx", "a.markdown", "a.md", "a.qmd", "a.tex"]


class Folders(CgtTest):
    def write_documents(self):
        for name in DOCUMENTS:
            self.write(name, FALSE_TEX if name.endswith("x") else FALSE_MARKDOWN)
        self.write("README.md", "Run `cgt check`.\n")
        self.write("true.cgt", "1 = 1\n")

    def test_documents_with_blocks_are_named_when_they_are_left_out(self):
        self.write_documents()
        notes = self.cgt("check", "--strict", ".").err.splitlines()
        self.assertEqual([note.split()[2] for note in notes], DOCUMENTS)
        self.assertIn("--documents", notes[0])
        self.assertIn("::notice title=cgt::a.md has", self.cgt("check", "--format", "github", ".").out)
        self.assertNotIn("a.md has", self.cgt("check", ".", "a.md", status=1).err)

    def test_documents_are_taken_on_request(self):
        self.write_documents()
        report = self.report("--documents", ".")
        self.assertEqual([diagnostic["file"] for diagnostic in report["diagnostics"]], DOCUMENTS)
        self.write("a.md", "```cgt\n1=1\n```\n")
        self.cgt("fmt", "--check", ".")
        self.assertEqual(self.cgt("fmt", "--check", "--documents", ".", status=1).out, "a.md:2: not tidy\n")

    def test_no_file_is_a_warning(self):
        self.write("README.md", "Nothing here.\n")
        self.assertIn("warning: found no .cgt file", self.cgt("check", ".").err)
        run = self.cgt("check", "--strict", "--documents", "--format", "github", ".", status=1)
        self.assertIn("::warning title=cgt::found no", run.out)
        (remark,) = json.loads(self.cgt("check", "--format", "json", ".").out)["remarks"]
        self.assertEqual(remark["severity"], "warning")
        (log,) = json.loads(self.cgt("check", "--format", "sarif", ".").out)["runs"]
        self.assertEqual(log["invocations"][0]["toolExecutionNotifications"][0]["level"], "warning")

    def test_a_block_that_is_not_read_fails_a_strict_check(self):
        self.write("a.md", "Text:\n\n    ```cgt\n    1 = 2\n    ```\n")
        self.assertEqual(problems(self.report("--documents", ".")), [(3, "unread-block")])
        self.cgt("check", "--strict", "a.md", status=1)

    def test_typst_is_refused_once_and_never_rewritten(self):
        text = "= Games\n#set page(width: 5cm)\n$a+b$ is *bold*\n```cgt\n1=2\n```\n"
        path = self.write("a.typ", text)
        for arguments in [["a.typ"], ["--math", "a.typ"], ["--documents", "."]]:
            self.assertEqual(problems(self.report(*arguments)), [(1, "syntax")])
        self.assertIn("Typst", self.cgt("fmt", "a.typ", status=1).err)
        self.assertEqual(path.read_text(), text)

    def test_github_hears_of_an_unreadable_path(self):
        run = self.cgt("check", "--format", "github", "none\n::error::x.cgt", status=2)
        self.assertEqual(run.out, "::error title=cgt::cannot read none%0A::error::x.cgt: no such file\n")


class Links(CgtTest):
    def setUp(self):
        super().setUp()
        self.write("ch1/main.cgt", 'import "lib.cgt"\nh = 1\n')
        os.symlink("ch1/main.cgt", self.folder / "a.cgt")

    def test_imports_start_from_the_real_file(self):
        self.write("ch1/lib.cgt", "let h = 1\n")
        self.write("lib.cgt", "let h = 2\n")
        self.assertEqual(self.report(".")["summary"]["held"], 1)

    def test_an_import_may_lie_only_beside_the_link(self):
        self.write("lib.cgt", "let h = 1\n")
        self.assertEqual(self.report("a.cgt")["summary"]["held"], 1)

    def test_reports_for_a_repository_name_the_real_file(self):
        self.write("ch1/lib.cgt", "let h = 2\n")
        (log,) = json.loads(self.cgt("check", "--format", "sarif", "./a.cgt", status=1).out)["runs"]
        place = log["results"][0]["locations"][0]["physicalLocation"]
        self.assertEqual(place["artifactLocation"]["uri"], "ch1/main.cgt")
        self.assertIn("file=ch1/main.cgt,", self.cgt("check", "--format", "github", ".", status=1).out)


class Reports(CgtTest):
    def test_each_rule_of_sarif_has_the_manuals_text(self):
        (log,) = json.loads(self.cgt("check", "--format", "sarif", "-").out)["runs"]
        rules = {rule["id"]: rule for rule in log["tool"]["driver"]["rules"]}
        for name, rule in rules.items():
            self.assertTrue(0 < len(rule["fullDescription"]["text"]) <= 1024, name)
            self.assertNotRegex(rule["fullDescription"]["text"], r"\A\||\n", name)
            self.assertNotRegex(rule["help"]["text"], r"\]\(|(?m:^##)", name)
        self.assertIn("--timeout", rules["undecided"]["help"]["text"])

    def test_only_a_claim_that_ran_out_is_called_undecided(self):
        text = "1 = 1\n1 = 2 2\n1 = nonesuch\n1 = 1/0\n"
        out = self.cgt("check", "-", stdin=text, status=1).out
        self.assertIn("1 claim holds, 3 could not be checked; 3 errors", out)
        self.assertEqual(self.report("-", stdin=text)["summary"]["undecided"], 3)
        text = "1 = 2 2\n1 = 1\n" + ENDLESS
        out = self.cgt("check", "--timeout", "0.2", "-", stdin=text, status=1).out
        self.assertIn("1 is undecided, 1 could not be checked", out)

    def test_the_output_may_be_joined_to_its_option(self):
        for *arguments, name in [
            ["1/2", "-oa.svg", "a.svg"],
            ["-ob.svg", "-1/2", "b.svg"],
            ["1", "-o=c.svg", "c.svg"],
            ["1", "-od", "d"],
            ["--load", self.write("o.cgt", "let one = 1"), "-oe.svg", "-one", "e.svg"],
        ]:
            self.assertEqual(self.cgt("draw", *arguments).out, "")
            self.assertIn("<svg", (self.folder / name).read_text())
        self.assertIn("<svg", self.cgt("draw", "--load", "o.cgt", "-one").out)


class Marks(CgtTest):
    def test_a_flood_of_combining_marks_is_put_in_order(self):
        # To sort these by swapping neighbours would outlast the harness's patience.
        above, below = "\u0301" * 300_000, "\u0323" * 300_000
        text = f'"x{above}{below}" = "x{below}{above}"\n'
        self.assertEqual(self.report("-", stdin=text)["summary"]["held"], 1)
        self.assertTrue(self.cgt("fmt", "-", stdin=text).out == text)

    def test_marks_compose_as_unicode_says(self):
        text = '"a\u0302\u0323" = "\u1ead"; "\u1100\u1161" = "\uac00"; "\u212b" = "\u00c5"\n'
        text += '"a\u0301\u0300" != "a\u0300\u0301"'
        self.assertEqual(self.report("-", stdin=text)["summary"]["held"], 4)
