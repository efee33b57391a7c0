"""Playing games through `cgt/inspect` and `cgt/explore`, as the panel does."""

import random
import re

import test_lsp
from harness import PATIENCE, ROOT
from lsp_client import edited, span

OTHER = {"Left": "Right", "Right": "Left"}
PRELUDE = """let toads(s) = board_game(s, ["T. -> .T", "TF. -> .FT"], [".F -> F.", ".TF -> FT."])
let strip(n) = {strip(k) + strip(n - k - 2) for k in 0..n-2 | strip(k) + strip(n - k - 3) for k in 0..n-3}
let heap(n) = {heap(n - k) for k in 1..min(n, 2)}
"""
RULESETS = [
    'hackenbush("B(R;GB)")', "cutcake(3, 4)", "maundy_cake(4, 6)", "domineering(3, 3)", "cram(2, 4)",
    'clobber("xox|oxo")', 'amazons("x..|..o")', 'konane("xo.o.|ox.xo")', 'nogo("...|...")', 'fission("...|.x.|...")',
    'toads_and_frogs("TT.FF")', 'toppling_dominoes("LRGL")', 'push(".LRL")', 'shove("R.LR")', "col(path(4))",
    "snort(cycle(4))", "node_kayles(path(5))", "arc_kayles(grid(2, 3))", "nim(1, 2, 4)", "kayles(6)",
    'octal("0.07", 7)', "subtraction([1, 3], 8)", "partizan_subtraction([1, 2], [1, 3], 7)", "wythoff(3, 4)",
]
OTHER_GAMES = [
    'toads("T.T.F")', 'board_game("xo.|.ox", turned("xo -> .x"), turned("ox -> .o"))', "strip(7)", "heap(5) + *2",
    "{1/4 | 1} - 1/2", "1 - 1", "^ + * + ^", 'domineering(2, 3) - domineering(2, 3) + hackenbush("BR")',
    "10 * * + 1", "impartial(domineering(2, 3))", "misere(nim(1, 2, 2))", "misere(* + *)",
    "misere(domineering(2, 3) + *)",
]


class ExplorerTest(test_lsp.ServerTest):
    def setUp(self):
        super().setUp()
        self.client.initialize(timeout=PATIENCE)

    def opening(self, marked):
        """That of the text, with the cursor at its `$`."""
        before = marked[: marked.index("$")].split("\n")
        self.text = marked.replace("$", "")
        self.check(self.text)
        place = span(len(before) - 1, len(before[-1]))
        return (self.client.request("cgt/inspect", textDocument={"uri": self.uri}, range=place) or {}).get("opening")

    def ask(self, scene, **changes):
        kept = {key: scene[key] for key in ("game", "anchor", "line", "turn") if key in scene}
        params = {"line": [], "turn": "Left", **kept}
        return self.client.request("cgt/explore", textDocument={"uri": self.uri}, **{**params, **changes})

    def start(self, game, **changes):
        return self.ask(self.opening(PRELUDE + "$0\n"), game=game, **changes)

    def move(self, scene, index, **changes):
        step = {"player": scene["turn"], "index": index, "text": scene["moves"][index]["text"]}
        return self.ask(scene, line=[*scene["line"], step], turn=OTHER[scene["turn"]], **changes)

    def inserted(self, scene):
        """The new text, which must check."""
        result = edited(self.text, self.ask(scene, write=True)["edits"])
        self.assertEqual([d for d in self.check(result, self.uri_of("b.cgt")) if d["severity"] < 3], [], result)
        return result


class Openings(ExplorerTest):
    def test_the_game_at_the_cursor(self):
        for marked, game in [
            ("let $m = {0 | 1}", "m"),
            ('hackenbush("B$R") = 1/2', 'hackenbush("BR")'),
            ("domineering($2, 3)", "domineering(2, 3)"),
            ("domi$neering(2, 3) + *", "domineering(2, 3)"),
            ("* $+ # and\n  ^", "* + ^"),
            ("{1/4 | 1} $= 5/8", "{1/4 | 1} = 5/8"),
            ("outcome(*2) $= N", "*2"),
            ("out$come(misere(*2)) = N", "misere(*2)"),
            ("cut$cake(n, 4) >= 0 for n in 2..3", "cutcake(2, 4)"),
            ("let x = *\nlet x = $x + 1", "*"),
            ('$"text"', None),
            ("$1/3 < [1]", None),
        ]:
            with self.subTest(marked):
                self.assertEqual((self.opening(marked) or {}).get("game"), game)

    def test_what_cannot_be_played_says_why(self):
        for game, why in [("nope", "nope"), ("[1]", "no list of moves"), ("", "one game"), ("1 +", "expected"),
                          ("*(10^18)", "too large"), ('nogo("xo")', "libert"), ("on = off", "short games"),
                          ("n for n in 1..2", "one game"), ('import "a.cgt"', "import")]:
            with self.subTest(game):
                self.assertIn(why, self.start(game)["error"])

    def test_malformed_requests_are_refused(self):
        params = {"textDocument": {"uri": self.uri}, **self.opening("$*"), "turn": "Left"}
        for change in [{"turn": "Up"}, {"game": 1}, {"anchor": 1}, {"line": [{"player": "Left", "index": -1}]},
                       {"edit": {}}]:
            self.assert_refused(-32602, "cgt/explore", **{**params, **change})


class Play(ExplorerTest):
    def test_every_ruleset_is_tried(self):
        section = (ROOT / "docs/builtins.md").read_text().split("## Rulesets")[1].split("\n## ")[0]
        listed = set(re.findall(r"^\| `(\w+)\(", section, re.MULTILINE))
        listed -= {"board_game", "turned", "impartial", "dicotic"}
        self.assertEqual(listed, {game.split("(")[0] for game in RULESETS})

    def test_cgt_keeps_every_win_and_the_line_checks(self):
        chance = random.Random(1)
        for game in RULESETS + OTHER_GAMES:
            for first in OTHER:
                with self.subTest(game=game, first=first):
                    self.play_out(self.start(game, turn=first, mark=True), chance)

    def play_out(self, scene, chance):
        """cgt takes the side that should win, against moves at random."""
        first_wins = any(move["result"] == "wins" for move in scene["moves"])
        first_wins |= scene["misere"] and not scene["moves"]
        winner = scene["turn"] if first_wins else OTHER[scene["turn"]]
        while scene["moves"]:
            if scene["turn"] == winner:
                scene = self.ask(scene, answer=True, mark=True)
            else:
                self.assertEqual({move["result"] for move in scene["moves"]}, {"loses"})
                scene = self.move(scene, chance.randrange(len(scene["moves"])))
            self.assertEqual(scene["note"], "")
        self.assertEqual(scene["turn"] == winner, scene["misere"])
        if scene["line"]:
            self.assertIn("\nplay ", self.inserted(scene))

    def test_every_ruleset_has_a_picture_and_so_have_its_moves(self):
        for game in RULESETS:
            with self.subTest(game):
                scene = self.start(game)
                self.assertTrue(all("board" in part or "<svg" in part["picture"] for part in scene["parts"]))
                self.assertTrue(any(move["changes"] or "<svg" in move["picture"] for move in scene["moves"]))

    def test_marks_value_and_cells(self):
        scene = self.start("domineering(2, 3)", mark=True, evaluate=True)
        self.assertEqual((scene["value"], scene["outcome"]), ("{2|-1/2}", "the first player wins"))
        moves = {tuple(change["cell"] for change in move["changes"]): move["result"] for move in scene["moves"]}
        self.assertEqual(moves, {(0, 3): "loses", (1, 4): "wins", (2, 5): "loses"})
        self.assertNotIn("result", self.start("*")["moves"][0])

    def test_parts_keep_their_places(self):
        scene = self.start("1/2 + cutcake(2, 2) + *")
        scene = self.move(scene, [move["part"] for move in scene["moves"]].index(1))
        self.assertEqual([part["text"] for part in scene["parts"]], ["1/2", "cutcake(2, 1)", "cutcake(2, 1)", "*"])

    def test_a_loopy_game_is_drawn_or_won_to_its_end(self):
        scene = self.start("dud + 1", mark=True)
        self.assertEqual({move["result"] for move in scene["moves"]}, {"draws"})
        self.assertIn("play outcome(dud + 1)", self.inserted(self.ask(self.move(scene, 0), answer=True)))
        self.play_out(self.start("over - 1/4", mark=True), random.Random(1))

    def test_a_position_that_is_not_solved_is_not_called_best(self):
        self.client.notify("workspace/didChangeConfiguration", settings={"timeout": 1})
        scene = self.start("domineering(12, 12)", answer=True, evaluate=True)
        self.assertEqual((len(scene["line"]), scene["value"], scene["outcome"]), (1, "", ""))
        self.assertIn("may not be the best", scene["note"])


class Inserting(ExplorerTest):
    def test_a_false_claim_gives_the_true_one(self):
        scene = self.ask(self.opening("let G = {1/4 | 1}\n$G\n1 = 1\n"), game="G = 5/8", turn="Right", answer=True)
        self.assertRegex(self.inserted(scene), r"\nG\nplay G < 5/8\n  Right -> .*\n  Left -> \.\.\.\n1 = 1\n$")

    def test_the_winners_slip_is_mended(self):
        scene = self.start("*2", mark=True)
        scene = self.move(scene, [move["result"] for move in scene["moves"]].index("loses"))
        self.assertRegex(self.inserted(scene), r"gave up the win\.\nplay \*2 \|\| 0\n  Left -> 0\n")

    def test_the_line_stops_where_a_player_moved_twice(self):
        scene = self.move(self.ask(self.move(self.start("2"), 0), turn="Left"), 0)
        self.assertIn("moved twice in a row.\nplay 2 > 0\n  Left -> 1\n", self.inserted(scene))

    def test_the_game_follows_its_statement(self):
        scene = self.move(self.ask(self.opening("let G = *2\n$G\nlet G = 1\n")), 0)
        self.client.change(self.uri, "let G = 7\n" * 5, span(0, 0))
        moved = self.ask(scene)
        self.assertEqual((moved["anchor"]["position"]["line"], moved["line"]), (6, scene["line"]))
        self.client.change(self.uri, "5", span(5, 8, 5, 10))
        changed = self.ask(moved)
        self.assertEqual((changed["line"], changed["turn"], changed["parts"][0]["text"]), ([], "Left", "5"))
        self.assertIn("has changed", changed["note"])


class Editing(ExplorerTest):
    def test_a_cell_gets_its_next_letter(self):
        for game, part, cell, expected in [
            ("domineering(2, 2)", 0, 1, 'domineering(".#|..")'),
            ('* + clobber("xo")', 1, 0, '* + clobber("oo")'),
            ('-push(".L")', 0, 1, '-push(".R")'),
            ('toppling_dominoes("LG")', 0, 1, 'toppling_dominoes("LL")'),
            ('toads("T.F")', 0, 1, 'toads("TTF")'),
            ('misere(cram(1, 3))', 0, 0, 'misere(cram("#.."))'),
            ('impartial(clobber("xo"))', 0, 0, 'impartial(clobber("oo"))'),
            ('nogo("x.")', 0, 0, 'nogo("o.")'),
            ('nogo("..o")', 0, 1, 'nogo(".oo")'),
            ("domineering(2, 2)", 0, 99, "domineering(2, 2)"),
            ("domineering(2, 2)", 9, 0, "domineering(2, 2)"),
        ]:
            with self.subTest(game):
                self.assertEqual(self.start(game, edit={"part": part, "cell": cell})["game"], expected)

    def test_the_value_follows_and_the_line_starts_again(self):
        scene = self.move(self.start("domineering(2, 2)"), 0, edit={"part": 0, "cell": 0}, evaluate=True)
        self.assertEqual((scene["game"], scene["line"], scene["value"]), ('domineering("..|#.")', [], "*"))
