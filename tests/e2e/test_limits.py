"""Past a limit the answer is a refusal, within a cap on memory and processor time; and --memory is kept."""

import os
import subprocess

from harness import CGT, PATIENCE, SANITIZED, CgtTest, capped, problems

CAPS = None if SANITIZED else capped(RLIMIT_AS=2 << 30, RLIMIT_CPU=20, RLIMIT_STACK=1 << 20)


class Limits(CgtTest):
    def assert_gives(self, text, codes):
        """The claim after `text` is still checked."""
        report = self.report("--jobs", "2", "-", stdin=text + "\n1 = 2\n", preexec_fn=CAPS)
        self.assertEqual([code for _, code in problems(report)], [*codes, "false-claim"])

    def test_the_size_of_a_file(self):
        os.truncate(self.write("huge.cgt", ""), 1 << 36)
        self.assertEqual(problems(self.report("huge.cgt", preexec_fn=CAPS)), [(1, "limit")])
        self.assertEqual(problems(self.report("-", stdin=b" " * ((64 << 20) + 1), preexec_fn=CAPS)), [(1, "limit")])
        self.assert_gives('import "huge.cgt"', ["import-error"])

    def test_brackets(self):
        for opening, closing in [("(", ")"), ("[", "]"), ("{0|", "}"), ("abs(", ")")]:
            with self.subTest(opening):
                self.assert_gives("let x = " + opening * 1000 + "0" + closing * 1000, [])
                self.assert_gives("let x = " + opening * 1001 + "0" + closing * 1001, ["limit"])
                self.assert_gives("let x = " + opening * 100_000 + "0" + closing * 100_000, ["limit"])

    def test_calls(self):
        self.assert_gives("let f(n) = if n = 0 then 0 else f(n - 1)\nf(99000) = 0", [])
        self.assert_gives("let f(n) = f(n + 1)\nf(0) = 0", ["limit"])

    def test_numbers(self):
        self.assert_gives("2^999990 > 0", [])
        for number in ["2^1000001", "2^-1000001", "2^600000 * 2^600000", "9^9^9^9", "7" * 400_000, "*(10^10^10)"]:
            with self.subTest(number[:20]):
                self.assert_gives(f"{number} > 0", ["limit"])

    def test_collections(self):
        for collection in ["[0]^10000001", '"BR"^5000001', "day(4)", 'words("BR", 24)', "sorted(1..10^12)"]:
            with self.subTest(collection):
                self.assert_gives(f"len({collection}) > 0", ["limit"])

    def test_a_range_that_is_only_walked_has_no_limit(self):
        self.assert_gives("any(n = 5 for n in 1..10^30)", [])

    def test_long_and_flat_text_is_no_trouble(self):
        count = 20_000
        self.assert_gives("1 + " * count + f"0 = {count}", [])
        self.assert_gives("0 = " * count + "0", [])
        self.assert_gives("-" * count + "1 = 1", [])
        self.assert_gives("let x = 0\n" + "let x = x + 1\n" * count + f"x = {count}", [])
        self.assert_gives("{0 |\n" * 2000 + "0 = 0", ["syntax"] * 2000)

    def test_macros_that_never_end(self):
        self.write("a.tex", "\\def\\a{\\a\\a}\\def\\b#1{\\b{#1#1}}\n$\\a = \\frac12$ $\\b1 = \\frac12$\n$\\frac12 = 1$\n")
        self.assertEqual(problems(self.report("--math", "a.tex", preexec_fn=CAPS)), [(3, "false-claim")])


class Memory(CgtTest):
    def test_the_cap_is_kept_and_the_claim_is_undecided(self):
        megabytes = 48
        for claim in [
            "len([n^2 for n in 1..9000000]) = 0",
            "len([2^900000 + n for n in 1..100000]) = 0",
            "len({f(n) for n in 1..9000000}) = 0",
            "birthday(domineering(9, 9)) = 0",
            'hackenbush("BR"^2000000) = 0',
            "let g(n) = if n = 0 then 0 else {n | g(n - 1)}; temperature(g(15000)) = 0",
            "outcome(domineering(12, 12)) = N",
        ]:
            with self.subTest(claim):
                self.write("a.cgt", f"let f(n) = {{n | -n}}\n{claim}\n")
                arguments = ["check", "--format", "concise", "--memory", str(megabytes), "--timeout", "3", "a.cgt"]
                # A child of this process would start with this process's own peak.
                command = ["time", "-f", "%M", CGT, *arguments]
                run = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=PATIENCE)
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stdout, r"a.cgt:2:\d+: warning\[undecided]")
                if not SANITIZED:
                    self.assertLessEqual(int(run.stderr.split()[-1]), megabytes << 10)

    def test_a_long_run_of_quick_cases_needs_little(self):
        # A sanitizer holds on to what is freed.
        cases, megabytes = (5000, "2000") if SANITIZED else (400_000, "48")
        self.write("a.cgt", f"{{n | -n}} + {{n | n + 1}} = {{2n + 1/2 | 1/2}} for n in 1..{cases}\n")
        self.assertEqual(problems(self.report("--memory", megabytes, "a.cgt")), [])

    def test_a_file_that_would_not_fit_is_undecided(self):
        self.write("a.cgt", "1 = 1\n" * 200_000)
        self.assertEqual(problems(self.report("--memory", "48", "a.cgt")), [(1, "undecided")])
        self.write("a.cgt", "# 1 = 1\n" * 200_000)
        self.assertEqual(problems(self.report("--memory", "48", "a.cgt")), [])
