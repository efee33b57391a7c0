"""Seeded properties of every ruleset: the solver against the bare rules, and explanations against the checker."""

import os
import random
import re
from xml.etree import ElementTree

from harness import ROOT, SANITIZED, CgtTest, problems
from naive_rules import RULESETS

SEED = os.environ.get("CGT_SEED", "1")
COUNT = 6 if SANITIZED else 40


class GameTrees:
    """Writes the whole game tree of a position as definitions."""

    def __init__(self):
        self.lines = []

    def define(self, start, moves):
        names = {}

        def name_of(position):
            if position not in names:
                left, right = (", ".join(sorted({name_of(after) for after in moves(position, p)})) for p in "LR")
                names[position] = f"p{len(self.lines)}"
                self.lines.append(f"let {names[position]} = {{{left} | {right}}}")
            return names[position]

        return name_of(start)


class Rulesets(CgtTest):
    def assert_holds(self, lines, *options):
        report = self.report(*options, "-", stdin="\n".join(lines))
        self.assertEqual([(lines[line - 1], code) for line, code in problems(report)], [])
        self.assertGreater(report["summary"]["held"], 0)

    def test_none_is_left_out(self):
        page = (ROOT / "docs/builtins.md").read_text(encoding="utf-8").split("## Rulesets")[1].split("\n## ")[0]
        self.assertCountEqual(re.findall(r"^\| `(\w+)", page, re.MULTILINE), [ruleset.__name__ for ruleset in RULESETS])

    def test_values_moves_and_negatives(self):
        for ruleset in RULESETS:
            with self.subTest(ruleset.__name__):
                draw, trees = random.Random(SEED), GameTrees()
                for _ in range(COUNT):
                    start, moves, source, negative = ruleset(draw)
                    tree = trees.define(start, moves)
                    trees.lines += [
                        f"outcome({source}) = outcome({tree})",
                        f"canonical({source}) === canonical({tree})",
                        f"{source} === {tree}",
                        f"canonical({negative}) === -canonical({tree})",
                    ]
                self.assert_holds(trees.lines)

    def test_explanations_are_accepted_and_pictures_drawn(self):
        for ruleset in RULESETS:
            draw = random.Random(SEED)
            for _ in range(1 if SANITIZED else 5):
                source = ruleset(draw)[2]
                with self.subTest(source):
                    value = self.cgt("eval", source).out.strip()
                    text = "".join(self.cgt("explain", subject).out for subject in (source, f"outcome({source})", f"{source} = {value}"))
                    self.assert_holds(text.splitlines(), "--strict")
                    self.assertTrue(ElementTree.fromstring(self.cgt("draw", source, "-o", "-").out).tag.endswith("svg"))
