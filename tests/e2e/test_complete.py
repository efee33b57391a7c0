"""Seeded properties of complete proofs. CGT_SEED=2 tries other games."""

import os
import random

from harness import SANITIZED, CgtTest

COUNT = 10 if SANITIZED else 60
POSITIONS = ["domineering(2, 3)", 'clobber("xox")', 'hackenbush("BRB")', "kayles(4)", "cutcake(2, 4)", "nim(3, 4, 5)",
             'toads_and_frogs("T.TF.")', "^ + *", "{3 | 1} + {2 | 0}", "-{2 | *}"]


def random_game(dice, depth):
    if depth == 0:
        return dice.choice(["0", "1", "-1", "2", "1/2", "-3/4", "*", "*2", "^", "v"])
    left, right = (", ".join(random_game(dice, dice.randrange(depth)) for _ in range(dice.randint(1, 3))) for _ in "LR")
    return f"{{{left} | {right}}}"


class Proofs(CgtTest):
    def setUp(self):
        super().setUp()
        self.dice = random.Random(int(os.environ.get("CGT_SEED", "1")))

    def gaps(self, theorem, steps):
        text = "".join([f"theorem: {theorem}\nproof\n", *steps, "qed\n"])
        report = self.report("--complete", "-", stdin=text)
        return [(each["code"], each["message"]) for each in report["diagnostics"]]

    def test_what_explain_writes_is_complete(self):
        for game in POSITIONS + [random_game(self.dice, 2) for _ in range(COUNT)]:
            value = self.cgt("eval", game).out.strip()
            for subject, theorem in [(game, f"{game} = {value}"), (f"{game} < 9", f"{game} < 9")]:
                with self.subTest(subject):
                    lines = self.cgt("explain", subject).out.splitlines(keepends=True)
                    self.assertEqual(self.gaps(theorem, ["  " + line for line in lines]), [])

    def test_no_step_of_a_tight_proof_can_go(self):
        """Each step drops one more option, and the last finds the number, so the theorem needs them all."""
        for _ in range(COUNT // 5):
            lefts = sorted(self.dice.sample(range(1, 40), self.dice.randint(2, 5)))
            forms = [f"{{{', '.join(map(str, lefts[i:]))} | 50}}" for i in range(len(lefts))]
            steps = [f"  {a} = {b} by domination\n" for a, b in zip(forms, forms[1:])]
            steps.append(f"  {forms[-1]} = {lefts[-1] + 1} by simplicity\n")
            self.dice.shuffle(steps)
            theorem = f"{forms[0]} = {lefts[-1] + 1}"
            self.assertEqual(self.gaps(theorem, steps), [])
            for step in steps:
                for spoiled in ("  1 = 1\n", step.partition(" by ")[0] + "\n"):
                    with self.subTest(f"{theorem}: {step} -> {spoiled}"):
                        found = self.gaps(theorem, [spoiled if each == step else each for each in steps])
                        self.assertEqual([code for code, _ in found], ["incomplete-proof"])
