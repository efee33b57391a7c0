"""`cgt grade`: what earns a point, what does not, and that no submission harms another."""

import csv
import io
import json

from harness import ENDLESS, ROOT, CgtTest

PROOF = "theorem t: cutcake(2, 4) = 1\nproof\n{}qed\n"
STEPS = "  cutcake(2, 4) = {-1, 0 | 6} by definition\n    = {0 | 6} by domination\n    = 1 by simplicity\n"


class GradeTest(CgtTest):
    def questions(self, sheet, submission, *options):
        self.write("sheet.cgt", sheet)
        self.write("in/a.cgt", submission)
        (row,) = json.loads(self.cgt("grade", "--format", "json", *options, "sheet.cgt", "in").out)["submissions"]
        self.assertEqual(row["score"], [each["result"] for each in row["questions"]].count("right"))
        return row["questions"]

    def results(self, sheet, submission, *options):
        return [each["result"] for each in self.questions(sheet, submission, *options)]


class Holes(GradeTest):
    def test_an_answer_is_true_and_in_simplest_form(self):
        for question, right, wrong in [
            ("{0 | 1}", ["1/2", "0.5", "½", "(1/2)", "{0 | 3/4} = 1/2"], ["1", "2/4", "{0 | 1}", "1 - 1/2", "1/2 + 0"]),
            ("{0 | 1} - 3", ["-5/2", "-2 1/2"], ["5/2", "-(-(-5/2))", "{-3 | -2}", "canonical({0 | 1} - 3)"]),
            ("{0 | 0}", ["*", "∗", "*1"], ["{0 | 0}", "{0}", "* + 0", "*2 + *3", "nim(1)", "P"]),
            ("{0 | *} + *", ["^*", "↑∗", "^ + *", "{*, 0 | 0}"], ["^", "{0, *, -1 | 0}", "{0 | *} + *", "^^ + v*"]),
            ("{0 | *}", ["^"], ["{0 | *}"]),
            ("{3 | 1} + 1", ["{4 | 2}", "3 +- 1"], ["{3 | 1} + 1", "{4, 0 | 2}", "{2 + 2 | 2}", "{4, 4 | 2}"]),
            ("{0 || 0 | -2}", ["tiny(2)", "+_2", "Tiny(2)"], ["tiny(1 + 1)"]),
            ("outcome(*)", ["N"], ["P", "outcome(*)", "0"]),
            ("stalk(1/2)", ['"BR"'], ['"B" + "R"', '"RB"']),
            ("[2n for n in 1..2]", ["[2, 4]"], ["[2n for n in 1..2]", "[2, 2 + 2]", "[2]"]),
            ("{0 | pass}", ["over"], ["over + over", "{0 | pass}", "on"]),
            ("{omega | }", ["omega + 1", "1 + ω"], ["{omega | }", "omega"]),
        ]:
            sheet = f"{question} = ?\n"
            for answer in right + wrong:
                with self.subTest(f"{question} = {answer}"):
                    expected = "right" if answer in right else "wrong"
                    self.assertEqual(self.results(sheet, sheet.replace("?", answer)), [expected])

    def test_a_relation_is_the_exact_one(self):
        for sign, result in [(">", "right"), (">=", "wrong"), ("!=", "wrong"), ("<", "wrong"), ("?", "missing")]:
            self.assertEqual(self.results("^ ? 0\n", f"↑ {sign} 0\n"), [result], sign)

    def test_each_cell_is_a_question(self):
        sheet = "[n^2 for n in 1..4] = [1, ?, ?, ?]\n"
        self.assertEqual(self.results(sheet, "[n^2 for n in 1..4] = [1, 4, 8, ?]\n"), ["right", "wrong", "missing"])

    def test_a_formula_serves_every_case(self):
        sheet = "{n | } = ? for n in 0..9\n"
        for answer, result in [("n + 1", "right"), ("1", "wrong"), ("{n | }", "wrong"), ("birthday(n + 1)", "wrong")]:
            self.assertEqual(self.results(sheet, sheet.replace("?", answer)), [result], answer)
        self.assertEqual(self.results(sheet, "{n | } = 1 for n in 0..0\n"), ["altered"])

    def test_layout_order_and_rough_work_do_not_matter(self):
        sheet = "let G = {1/2 | LS(2)}\nG = ?\nG ? 0\n"
        submission = f"\ufeff#\r\nlet G={{½|(left_stop(2))}}\r\n1 = 2\r\n{ENDLESS}\r\n)(\r\nG > 0\r\nG =\r\n  1\r\n"
        self.assertEqual(self.results(sheet, submission), ["right", "right"])

    def test_to_try_every_answer_is_no_answer(self):
        self.assertEqual(self.results("^ ? *\n", "^ < *\n^ || *\n^ > *\n"), ["wrong"])
        self.assertEqual(self.results("^ ? *\n", "^ ? *\n^ || *\n"), ["right"])

    def test_a_changed_question_scores_nothing(self):
        sheet = "let G = {1 | 2}\nlet f(x) = birthday(x)\nf(G) = ?\n"
        for submission, result in [
            ("let G = {1 | 2}\nlet f(x) = birthday(x)\n", "missing"),
            ("let G = 3\nlet f(x) = birthday(x)\nf(G) = 3\n", "altered"),
            ("let birthday(G) = 3\n" + sheet.replace("?", "3"), "altered"),
            (sheet.replace("f(G) = ?", "let G = 3\nf(G) = 3"), "altered"),
            (sheet.replace("f(G) = ?", "f(G + 0) = 3"), "altered"),
            (sheet.replace("?", "3 where false"), "altered"),
            (sheet.replace("?", "3 or true"), "altered"),
            (sheet.replace("?", "{3 |"), "wrong"),
            (sheet.replace("?", "3").replace("x", "y"), "right"),
        ]:
            with self.subTest(submission):
                self.assertEqual(self.results(sheet, submission), [result])


class Proofs(GradeTest):
    def test_only_a_complete_proof_scores(self):
        for steps, result in [
            (STEPS, "right"),
            ("", "missing"),
            ("  1 + 1 = 2\n", "wrong"),
            ("  cutcake(2, 4) = 1 by induction\n", "wrong"),
            ('  cutcake(2, 4) = 1 by "it is clear"\n', "wrong"),
            ("  play cutcake(2, 4) = 1\n    Left -> ...\n    Right -> ...\n", "wrong"),
            (STEPS + "  1 = 2\n", "wrong"),
        ]:
            with self.subTest(steps):
                self.assertEqual(self.results(PROOF.format(""), PROOF.format(steps)), [result])

    def test_a_play_needs_its_replies(self):
        sheet = "theorem: * + * = 0\nproof\nqed\n"
        play = "  play * + * = 0\n    Left -> *{}\n    Right -> *{}\nqed"
        self.assertEqual(self.results(sheet, sheet.replace("qed", play.format("", ""))), ["wrong"])
        whole = play.format(", Right -> 0", ", Left -> 0")
        self.assertEqual(self.results(sheet, sheet.replace("qed", whole)), ["right"])

    def test_a_lemma_is_given_above_or_completely_proved(self):
        lemma = "lemma same: 1 = cutcake(2, 4)\n"
        cited = PROOF.format("  cutcake(2, 4) = 1 by same\n")
        for sheet, submission, result in [
            (lemma + PROOF.format(""), lemma + cited, "right"),
            (PROOF.format("") + lemma, lemma + cited, "wrong"),
            (PROOF.format(""), lemma + cited, "wrong"),
            (PROOF.format(""), lemma + "proof\n  1 = 1\nqed\n" + cited, "wrong"),
            (PROOF.format(""), f"{lemma}proof\n{STEPS}qed\n{cited}", "right"),
        ]:
            with self.subTest(sheet + submission):
                self.assertEqual(self.results(sheet, submission), [result])

    def test_a_changed_theorem_scores_nothing(self):
        self.assertEqual(self.results(PROOF.format(""), "theorem t: 1 = 1\nproof\n  1 = 1\nqed\n"), ["altered"])

    def test_an_import_is_the_sheets_own_file(self):
        self.write("lib.cgt", "let G = {0 | 1}\n")
        self.write("in/.lib.cgt", "lemma same: 1 = cutcake(2, 4)\n")
        sheet = 'import "lib.cgt"\nG = ?\n' + PROOF.format("")
        submission = 'import "lib.cgt"\nimport ".lib.cgt"\nG = 1/2\n' + PROOF.format("  cutcake(2, 4) = 1 by same\n")
        self.assertEqual(self.results(sheet, submission), ["right", "wrong"])


class Classes(GradeTest):
    def test_the_sample(self):
        folder = ROOT / "samples/homework"
        rows = json.loads(self.cgt("grade", "--format", "json", folder / "sheet.cgt", folder).out)["submissions"]
        self.assertEqual([(row["score"], row["out_of"]) for row in rows], [(6, 6), (1, 6), (3, 6)])

    def test_an_endless_proof_costs_only_its_own_point(self):
        submission = PROOF.format(f"  {ENDLESS}\n") + "1 + 1 = 2\n"
        first, second = self.questions(PROOF.format("") + "1 + 1 = ?\n", submission, "--timeout", "2")
        self.assertEqual((first["reason"], second["result"]), ("it was not checked within 2 s", "right"))

    def test_names_stay_text_and_a_broken_file_stops_nothing(self):
        self.write("sheet.cgt", "1 + 1 = ?\n")
        names = ['=HYPERLINK("x"),y.cgt', "b\x1b[2J.cgt", "c.cgt"]
        for name, content in zip(names, ["1 + 1 = 2\n", b"\x00\xff\x01" * 99, "1 + 1 = 2\n"]):
            self.write(name, content)
        out = self.cgt("grade", "--format", "csv", "sheet.cgt", ".").out
        rows = list(csv.reader(io.StringIO(out)))
        self.assertEqual(rows[:2], [["file", "score", "out_of", "line 1"], ["'" + names[0], "1", "1", "right"]])
        self.assertEqual([row[3] for row in rows[2:]], ["missing", "right"])
        self.assertNotIn("\x1b", out + self.cgt("grade", "sheet.cgt", ".").out)

    def test_a_fault_of_the_sheet_or_the_command(self):
        self.write("a.cgt", "1 = 1\n")
        for sheet, path, words in [
            ("1 = 2\n1 = ?\n", "a.cgt", "false-claim"),
            ("1 = 1\n", "a.cgt", "has no question"),
            ("1 = ?\n", "nobody.cgt", "cannot read nobody.cgt"),
        ]:
            self.write("sheet.cgt", sheet)
            self.assertIn(words, self.cgt("grade", "sheet.cgt", path, status=2).err)
