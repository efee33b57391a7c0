"""Output does not depend on --jobs. ThreadSanitizer runs these too."""

from harness import ENDLESS, ROOT, CgtTest, problems


class Jobs(CgtTest):
    def assert_same_for_any_jobs(self, *arguments, status):
        alone = self.cgt(*arguments, "--jobs", "1", status=status).out
        for jobs in ["2", "5"]:
            self.assertEqual(self.cgt(*arguments, "--jobs", jobs, status=status).out, alone)
        return alone

    def test_many_files_with_one_import(self):
        self.write("lib.cgt", "let fall(n) = if n = 0 then * else {0 | fall(n - 1)}")
        for n in range(30):
            self.write(f"{n:02}.cgt", f'import "lib.cgt"\nfall({n}) = 1\ncutcake({n}, 3) = ?\n' + "1 < 2\n" * n)
        self.assertIn("31 files: 435 claims hold, 30 are false", self.assert_same_for_any_jobs("check", ".", status=1))

    def test_every_kind_of_statement(self):
        cases = ROOT / "tests/cases"
        # None of these recurses deeply: ThreadSanitizer can follow only 65,536 frames.
        self.assert_same_for_any_jobs("check", cases / "proofs", cases / "core/forms.cgt", cases / "core/imports.cgt", status=1)

    def test_one_hard_position(self):
        for expression in ["domineering(4, 5)", 'clobber("xoxo|oxox|xo..")', "outcome(domineering(5, 5))"]:
            self.assert_same_for_any_jobs("eval", expression, status=0)

    def test_statements_that_run_out_of_time_side_by_side(self):
        text = f"{ENDLESS}\ndomineering(9, 9)\noutcome(domineering(12, 12))\n"
        report = self.report("--jobs", "4", "--timeout", "0.5", "-", stdin=text)
        self.assertEqual(problems(report), [(line, "undecided") for line in (1, 2, 3)])
