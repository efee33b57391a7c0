"""Claims for all values, as a user meets them: verdicts, lemmas, the solver's process, and the editor."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import test_lsp
from harness import CGT, PATIENCE, ROOT, CgtTest, problems
from lsp_client import ACTION_LITERALS, Client, edited, position, span

HALVING = "{0 | 2^-m} = 2^(-m-1) for all integers m >= 0\n"
# True, and with no rule in the prover. Its search is short, since it has few cases.
UNPROVABLE = "birthday(hackenbush(w)) >= 0 for w in words(\"B\") where len(w) < 4\n"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(pid):
    """A process that nobody has reaped yet has ended too."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


class FakeSolver:
    def use_solver(self, script):
        """Makes this shell script the only z3. It writes its process number to a file."""
        self.pids = self.write("pids", "")
        self.write("bin/z3", f"#!/bin/sh\necho $$ >>'{self.pids}'\n{script}\n").chmod(0o755)
        self.environment["PATH"] = str(self.folder / "bin")

    def use_silent_solver(self):
        self.use_solver(f"exec {shutil.which('sleep')} {2 * PATIENCE}")

    def solvers(self):
        return [int(pid) for pid in self.pids.read_text().split()]


class Verdicts(CgtTest):
    def check(self, text, *options):
        return self.report(*options, self.write("a.cgt", text))

    def test_the_summary_counts_each_kind(self):
        text = HALVING + "1 = 1\n" + UNPROVABLE + "n > 0 for n in naturals\n"
        summary = {"claims": 4, "held": 2, "failed": 1, "undecided": 1, "proved": 1, "unproved": 1}
        self.assertEqual(self.check(text)["summary"], summary)
        out = self.cgt("check", "--verbose", "a.cgt", status=1).out
        self.assertIn("a.cgt:1:1: holds, proved for all integers m >= 0, by unfolding\n", out)
        self.assertIn("2 claims hold (1 proved for all values), 1 is false, 1 is unproved", out)

    def test_unproved_fails_only_under_strict_and_never_as_a_conjecture(self):
        (said,) = self.check(UNPROVABLE)["diagnostics"]
        self.assertEqual((said["code"], said["severity"]), ("unproved", "warning"))
        self.assertIn("4 cases held", said["message"])
        self.cgt("check", "--strict", "a.cgt", status=1)
        report = self.check("conjecture: " + UNPROVABLE)
        self.assertEqual((problems(report), report["summary"]["held"]), ([], 0))
        self.cgt("check", "--strict", "a.cgt")

    def test_each_link_gets_its_own_smallest_case(self):
        said = self.check("5 > n >= n^2 - n for n in naturals\n")["diagnostics"]
        self.assertEqual([d["message"].rpartition("(for ")[2] for d in said], ["n = 5)", "n = 3)"])

    def test_counterexamples_are_shrunk(self):
        for claim, case in [
            ("n mod 1000 != 999 or n < 70000 for n in naturals", "n = 70999"),
            ("x^2 < 10^6 for all numbers x", "x = 1000"),
            ("x > 2^-40 for all numbers x > 0", "x = 1/1099511627776"),
            ("birthday(G) < 5 for G in impartial_games", "G = *5"),
            ('len(w) < 9 or w[9] = "a" for w in words("ab")', 'w = "aaaaaaaab"'),
        ]:
            with self.subTest(claim):
                (said,) = self.check(claim + "\n")["diagnostics"]
                self.assertTrue(said["message"].endswith(f"(for {case})"), said["message"])

    def test_a_domain_is_no_value(self):
        text = "2n for n in naturals\nlet N = integers\n3 in numbers\nw = w for w in words(3)\n"
        self.assertEqual(problems(self.check(text)), [(line, "type-error") for line in (1, 2, 3, 4)])

    def test_a_definition_hides_a_domain_but_not_a_kind(self):
        text = "let integers = [1, 2]\nn > 0 for n in integers\nn > 0 for all integers n\n"
        self.assertEqual(problems(self.check(text)), [(3, "false-claim")])

    def test_a_false_lemma_of_an_import_proves_nothing(self):
        self.write("lib.cgt", "lemma small: n < 10^9 for all integers n\n")
        report = self.check('import "lib.cgt"\nn < 10^9 + 1 by small for all integers n\n')
        self.assertEqual(problems(report), [(2, "false-claim")])

    def test_a_proved_formula_fills_its_hole(self):
        path = self.write("a.cgt", "cutcake(2, n) = ? for all integers n >= 2\n")
        self.assertIn("1 claim holds (proved for all values)", self.cgt("check", "--strict", "--fix", path).out)
        self.assertNotIn("?", path.read_text())

    def test_the_count_of_jobs_changes_no_word(self):
        path = ROOT / "tests/cases/for-all/guided.cgt"
        one, many = (self.cgt("check", "--verbose", "--jobs", jobs, path, status=1).out for jobs in ("1", "4"))
        self.assertEqual(one, many)


class Queries(CgtTest):
    def test_another_solver_confirms_the_proofs_of_the_samples(self):
        samples = [path for path in sorted(ROOT.glob("samples/*.cgt")) if " for all " in path.read_text()]
        proved = self.report("--proofs", "proofs", "--timeout", str(PATIENCE), *samples)["summary"]["proved"]
        queries = sorted(self.folder.glob("proofs/*.smt2"))
        self.assertGreater(proved, 15)
        self.assertGreater(len(queries), 15)
        for query in queries:
            with self.subTest(query.name):
                said = subprocess.run(["cvc5", query], capture_output=True, text=True, timeout=PATIENCE)
                self.assertEqual(said.stdout, "unsat\n", said.stderr)

    def test_a_users_text_stays_out_of_a_query(self):
        path = self.write('a\n(assert false).cgt', "γ' < {γ' | γ' + 1}\n  for all numbers γ'\n")
        self.report("--proofs", "proofs", path)
        queries = list(self.folder.glob("proofs/*.smt2"))
        self.assertTrue(queries)
        for query in queries:
            heading, _, body = query.read_text().partition("\n")
            self.assertTrue(heading.startswith("; ") and body.isascii() and "(assert false).cgt" not in body, body)

    def test_a_folder_that_cannot_be_made(self):
        self.write("a.cgt", HALVING)
        self.assertIn("cannot write in a.cgt/x", self.cgt("check", "--proofs", "a.cgt/x", "a.cgt", status=2).err)


class SolverProcess(CgtTest, FakeSolver):
    def test_without_a_solver_claims_are_still_refuted(self):
        self.environment["PATH"] = str(self.folder)
        report = self.report(self.write("a.cgt", HALVING + "n != 123456 for all integers n\n"))
        self.assertEqual(problems(report), [(1, "unproved"), (2, "false-claim")])
        self.assertIn("z3 is not installed", report["diagnostics"][0]["message"])

    def test_a_solver_that_crashes_or_babbles_proves_nothing(self):
        for script in ("kill -SEGV $$", "while read -r _; do echo nonsense; echo done; done"):
            with self.subTest(script):
                self.use_solver(script)
                report = self.report(self.write("a.cgt", HALVING))
                self.assertEqual(problems(report), [(1, "unproved")])
                self.assertIn("z3", report["diagnostics"][0]["message"])

    def test_it_is_not_started_without_need(self):
        self.use_silent_solver()
        self.report(self.write("a.cgt", "n >= 0 for n in 0..9\nn > 0 for n in naturals\n"))
        self.assertEqual(self.solvers(), [])

    def test_it_ends_with_a_timeout(self):
        self.use_silent_solver()
        report = self.report("--timeout", "10", self.write("a.cgt", HALVING))
        self.assertEqual(problems(report), [(1, "undecided")])
        self.assertTrue(self.solvers() and all(map(has_ended, self.solvers())))

    def test_it_does_not_outlive_a_killed_checker(self):
        self.use_silent_solver()
        process = self.start("check", "--timeout", str(PATIENCE), self.write("a.cgt", HALVING))
        wait_until(self.solvers)
        process.kill()
        wait_until(lambda: all(map(has_ended, self.solvers())))


class WithASolverThatNeverAnswers(CgtTest, FakeSolver):
    def test_nothing_waits_for_a_proof_and_an_edit_ends_it(self):
        self.use_silent_solver()
        client = Client(CGT, cwd=self.folder, env=self.environment)
        self.addCleanup(client.close)
        client.initialize(timeout=10 * PATIENCE)
        proofs = "".join(HALVING.replace(">= 0", f">= {n}") for n in range(os.cpu_count() + 1))
        others = "a + b > 0 for a, b in 1..300\n1 = 2\n"
        client.open("untitled:a", proofs + others)
        said = client.settled("untitled:a", pending=proofs.count("\n"))
        self.assertEqual([d["code"] for d in said], ["false-claim"])
        wait_until(self.solvers)
        client.change("untitled:a", others)
        wait_until(lambda: all(map(has_ended, self.solvers())))


class Editor(test_lsp.ServerTest):
    def setUp(self):
        super().setUp()
        self.client.initialize(ACTION_LITERALS, timeout=PATIENCE)

    def generalised(self, text):
        """The text after "Prove for all", or None if that is not offered."""
        self.client.change(self.uri, text)
        self.client.settled(self.uri)
        offered = [a for a in self.about("codeAction", range=span(0, 0, 0, 0), context={}) if "Prove" in a["title"]]
        return edited(text, offered[0]["edit"]["changes"][self.uri]) if offered else None

    def test_hints_and_hover_say_that_it_is_proved_and_how(self):
        self.check("let down(n) = if n = 0 then 0 else {down(n - 1) | }\ndown(n) = n for all integers n >= 0\n")
        self.assertEqual([hint["label"] for hint in self.about("inlayHint", range=span(1, 0, 2, 0))], ["✓ proved"])
        shown = self.about("hover", position=position(1, 1))["contents"]["value"]
        self.assertIn("Proved `for all integers n >= 0`, by induction on `n`", shown)
        self.assertIn("In the first case, `n = 0`", shown)

    def test_a_range_is_made_endless_only_if_that_is_proved(self):
        self.check("")
        self.assertEqual(self.generalised("{n | } = n + 1 for n in 0..9\n"), "{n | } = n + 1 for all integers n >= 0\n")
        self.assertEqual(
            self.generalised("k < n + p - p for p in -3..3, n in 1..9, k in 0..n-1\n"),
            "k < n + p - p for all integers p, integers n >= 1 for k in 0..n-1\n",
        )
        self.assertEqual(self.generalised("G - G = 0 for G in day(2)\n"), "G - G = 0 for all games G\n")
        self.assertIsNone(self.generalised("cutcake(m, m + 2) = 0 for m in 4..5\n"))

    def test_a_step_by_induction_follows_the_fate_of_its_theorem(self):
        text = (
            "let f(n) = if n = 0 then 0 else if n = 5 * 10^9 then 0 else f(n - 1) + 1\n"
            "theorem t: f(n) = n for all integers n >= 0 where n < BOUND\n"
            "proof\n  f(n - 1) = n - 1 by induction where n >= 1\nqed\n"
        )
        self.assertEqual(test_lsp.codes(self.check(text.replace("BOUND", "10^9"))), [(4, "incomplete-proof")])
        self.client.change(self.uri, text.replace("BOUND", "10^10"))
        self.assertEqual(test_lsp.codes(self.client.settled(self.uri)), [(1, "false-claim"), (3, "false-claim")])
