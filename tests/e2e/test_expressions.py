"""`cgt eval`, `explain` and `draw`."""

from xml.etree import ElementTree

from harness import ENDLESS, CgtTest


class Eval(CgtTest):
    def test_a_line_for_each_value(self):
        run = self.cgt("eval", "{-19 | 2}", "-1/2", "-^", "--1", "[1, 2]", "^ > 0", "* ? 0", "outcome(*); 1 + 1")
        self.assertEqual((run.out, run.err), ("0\n-1/2\nv\n1\n[1, 2]\ntrue\n||\nN\n2\n", ""))

    def test_down_is_not_an_option(self):
        self.assertEqual(self.cgt("eval", "-v").out, "^\n")

    def test_a_false_claim_says_why_and_fails(self):
        run = self.cgt("eval", "{0 | 1} = 1", "2", status=1)
        self.assertEqual(run.out, "false\n2\n")
        self.assertIn("is 1/2, not 1", run.err)

    def test_an_undecided_claim_is_neither_true_nor_false(self):
        run = self.cgt("eval", "--timeout", "0.2", ENDLESS, status=1)
        self.assertEqual(run.out, "")
        self.assertIn("undecided", run.err)

    def test_an_error_spoils_only_its_own_expression(self):
        run = self.cgt("eval", "{0 |", "1/0", "3", status=1)
        self.assertEqual(run.out, "3\n")
        self.assertEqual(run.err.count("error["), 2)

    def test_definitions_carry_on(self):
        self.assertEqual(self.cgt("eval", "let h = {0 | 1}", "let f(x) = x + h", "1", "f(h)").out, "1\n1\n")

    def test_statements_from_a_pipe(self):
        self.assertEqual(self.cgt("eval", stdin="let g = {0 |\n 1}\ng\ng + g\n  = 1\n").out, "1/2\ntrue\n")

    def test_load(self):
        self.write("a.cgt", "let one = 1\n1 = 2")
        self.write("b, c.md", "```cgt\nlet two = 2\n```")
        self.assertEqual(self.cgt("eval", "--load", "a.cgt", "--load=b, c.md", "one + two").out, "3\n")
        self.assertIn("cannot read none.cgt", self.cgt("eval", "--load", "none.cgt", "1", status=2).err)

    def test_a_broken_definition_in_a_loaded_file_is_never_silent(self):
        for definition in ["let x = 1/0", "let x = {1 |", "let x = y"]:
            self.write("a.cgt", definition)
            for command in ["eval", "explain", "draw"]:
                with self.subTest(definition=definition, command=command):
                    run = self.cgt(command, "--load", "a.cgt", "x", status=1)
                    self.assertEqual(run.out, "")
                    self.assertIn("a.cgt", run.err)

    def test_every_style_reads_back(self):
        for game in ["{0 | *}", "1/2^*", "{3 | 2 || -1/4}", "tiny(2)", "domineering(2, 7)", "heat(*12, 1)"]:
            for style in ["ascii", "unicode", "latex"]:
                with self.subTest(game=game, style=style):
                    text = self.cgt("eval", "--style", style, game).out.strip()
                    self.assertEqual(self.cgt("eval", stdin=f"{text} = {game}").out, "true\n")
        self.assertEqual(self.cgt("eval", "--style", "unicode", "{0 | *}").out, "↑\n")


class Explain(CgtTest):
    def explained(self, text, status=0):
        out = self.cgt("explain", text, status=status).out
        self.assertIn("hold", self.cgt("check", "--strict", "-", stdin=out).out)
        return out

    def test_a_value(self):
        self.assertIn("by domination", self.explained("{0, 1 | -1}"))

    def test_a_true_relation(self):
        self.assertIn("Right ->", self.explained("{1/4 | 1} = 1/2"))

    def test_a_false_relation_gives_the_true_one(self):
        self.assertRegex(self.explained("{1/4 | 1} = 5/8", status=1), "play .* < ")
        self.assertIn("\n1/3 > *", self.explained("1/3 = *", status=1))

    def test_the_result_of_a_built_in(self):
        self.assertIn("= 2", self.explained("temperature({3 | -1})"))

    def test_what_cannot_be_explained(self):
        for text, code in [("{0 |", "syntax"), ("nope", "undefined-name"), ("1/0", "type-error"), ("* = ? + 1", "syntax")]:
            run = self.cgt("explain", text, status=1)
            self.assertEqual(run.out, "")
            self.assertIn(f"error[{code}]", run.err)
        self.assertIn("no case", self.cgt("explain", "n = n for n in 1..0", status=None).err)
        self.assertIn("no case", self.cgt("explain", "1 = 1 for n in 1..0", status=1).err)
        self.assertIn("--timeout", self.cgt("explain", "--timeout", "0.2", "domineering(9, 9)", status=1).err)


class Draw(CgtTest):
    def test_each_kind_is_svg(self):
        pictures = set()
        for kind in ["position", "tree", "thermograph"]:
            self.cgt("draw", "domineering(2, 3)", "--as", kind, "-o", "a.svg")
            self.assertEqual(ElementTree.parse(self.folder / "a.svg").getroot().tag, "{http://www.w3.org/2000/svg}svg")
            pictures.add((self.folder / "a.svg").read_bytes())
        self.assertEqual(len(pictures), 3)

    def test_standard_output(self):
        self.assertIn("<svg", self.cgt("draw", "-1/2").out)

    def test_a_failure_keeps_the_old_picture(self):
        path = self.write("a.svg", "old")
        for text in ["{0 |", '"text"', "1/0", "let x = 1", ""]:
            self.assertTrue(self.cgt("draw", text, "-o", "a.svg", status=1).err)
        self.assertEqual(path.read_text(), "old")

    def test_a_place_that_cannot_be_written(self):
        self.assertIn("cannot write none/a.svg", self.cgt("draw", "1", "-o", "none/a.svg", status=2).err)
