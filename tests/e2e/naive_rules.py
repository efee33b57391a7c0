"""Every ruleset straight from its rules: no splitting, symmetry or theorem.

Each function draws a random position. It returns that position, a function from a position and a player ("L" or "R")
to the positions that the player can move to, the position as source, and the source of its negative.
"""

from itertools import combinations, product

ORTHOGONAL = [(0, 1), (1, 0), (0, -1), (-1, 0)]
QUEEN = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
PIECES = {"L": ("x", "o"), "R": ("o", "x")}


def board(random, letters, most_cells):
    """A frozenset of ((row, column), letter). Some boards are set in a wall that is too large for one or two words."""
    rows = random.randint(1, 4)
    columns = random.randint(1, max(1, most_cells // rows))
    if random.random() < 0.5:
        rows, columns = columns, rows
    cells = {(r, c): random.choice(letters) for r in range(rows) for c in range(columns)}
    extra = random.choice([0, 0, 0, 7, 12])
    walls = {(r, c): "#" for r in range(-extra // 2, rows + extra // 2) for c in range(-extra // 2, columns + extra // 2)}
    return frozenset({**walls, **cells}.items())


def text_of(position, transpose=False):
    rows = {}
    for (r, c), letter in position:
        rows.setdefault(c if transpose else r, {})[r if transpose else c] = letter
    return "|".join("".join(letter for _, letter in sorted(row.items())) for _, row in sorted(rows.items()))


def changed(cells, changes):
    return frozenset({**cells, **changes}.items())


def beyond(cell, step, count=1):
    return cell[0] + count * step[0], cell[1] + count * step[1]


def swapped(text, a, b):
    return text.translate({ord(a): b, ord(b): a})


def two_colours(name, position, moves):
    return position, moves, f'{name}("{text_of(position)}")', f'{name}("{swapped(text_of(position), "x", "o")}")'


def two_directions(name, position, moves):
    return position, moves, f'{name}("{text_of(position)}")', f'{name}("{text_of(position, True)}")'


def impartial(position, moves, source):
    return position, moves, source, source


def dominoes(steps):
    def moves(position, player):
        cells = dict(position)
        for cell, step in product(cells, steps[player]):
            if cells[cell] == cells.get(beyond(cell, step)) == ".":
                yield changed(cells, {cell: "#", beyond(cell, step): "#"})

    return moves


def domineering(random):
    return two_directions("domineering", board(random, ".....#", 14), dominoes({"L": [(1, 0)], "R": [(0, 1)]}))


def cram(random):
    position = board(random, ".....#", 12)
    return impartial(position, dominoes(dict.fromkeys("LR", [(1, 0), (0, 1)])), f'cram("{text_of(position)}")')


def clobber(random):
    def moves(position, player):
        cells, (own, other) = dict(position), PIECES[player]
        for cell, step in product(cells, ORTHOGONAL):
            if cells[cell] == own and cells.get(beyond(cell, step)) == other:
                yield changed(cells, {cell: ".", beyond(cell, step): own})

    return two_colours("clobber", board(random, "xoxoxo.", 9), moves)


def amazons(random):
    def reach(cells, cell):
        for step in QUEEN:
            to = beyond(cell, step)
            while cells.get(to) == ".":
                yield to
                to = beyond(to, step)

    def moves(position, player):
        cells, own = dict(position), PIECES[player][0]
        for cell in [cell for cell in cells if cells[cell] == own]:
            for to in reach(cells, cell):
                moved = {**cells, cell: ".", to: own}
                yield from (changed(moved, {arrow: "#"}) for arrow in reach(moved, to))

    return two_colours("amazons", board(random, "xo....#", 6), moves)


def konane(random):
    def moves(position, player):
        own, other = PIECES[player]
        for (cell, letter), step in product(position, ORTHOGONAL):
            cells = dict(position)
            while letter == own and cells.get(beyond(cell, step)) == other and cells.get(beyond(cell, step, 2)) == ".":
                cells.update({cell: ".", beyond(cell, step): ".", beyond(cell, step, 2): own})
                cell = beyond(cell, step, 2)
                yield frozenset(cells.items())

    return two_colours("konane", board(random, "xo..", 20), moves)


def nogo(random):
    def breathes(cells, cell, seen):
        seen.add(cell)
        around = [beyond(cell, step) for step in ORTHOGONAL]
        friends = (near for near in around if cells.get(near) == cells[cell] and near not in seen)
        return any(cells.get(near) == "." for near in around) or any(breathes(cells, near, seen) for near in friends)

    def is_legal(cells):
        return all(breathes(cells, cell, set()) for cell in cells if cells[cell] in "xo")

    def moves(position, player):
        after = ({**dict(position), cell: PIECES[player][0]} for cell, letter in position if letter == ".")
        return [frozenset(cells.items()) for cells in after if is_legal(cells)]

    position = board(random, "xo...#", 8)
    return two_colours("nogo", position, moves) if is_legal(dict(position)) else nogo(random)


def fission(random):
    def moves(position, player):
        cells, step = dict(position), (1, 0) if player == "L" else (0, 1)
        for cell in cells:
            ends = beyond(cell, step), beyond(cell, step, -1)
            if cells[cell] == "x" and all(cells.get(end) == "." for end in ends):
                yield changed(cells, {cell: ".", **dict.fromkeys(ends, "x")})

    return two_directions("fission", board(random, "x....", 24), moves)


def word(random, letters, longest):
    return "".join(random.choices(letters, k=random.randint(0, longest)))


def toads_and_frogs(random):
    def moves(strip, player):
        for old, new in [("T.", ".T"), ("TF.", ".FT")] if player == "L" else [(".F", "F."), (".TF", "FT.")]:
            yield from (strip[:i] + new + strip[i + len(old) :] for i in range(len(strip)) if strip.startswith(old, i))

    strip = word(random, "TF.", 10)
    return strip, moves, f'toads_and_frogs("{strip}")', f'toads_and_frogs("{swapped(strip[::-1], "T", "F")}")'


def strip_game(name, strip, moves):
    return strip, moves, f'{name}("{strip}")', f'{name}("{swapped(strip, "L", "R")}")'


def toppling_dominoes(random):
    def moves(strip, player):
        return [rest for i in range(len(strip)) if strip[i] in (player, "G") for rest in (strip[:i], strip[i + 1 :])]

    return strip_game("toppling_dominoes", word(random, "LRLRG", 8), moves)


def push(random):
    def moves(strip, player):
        for i in range(len(strip)):
            if strip[i] in (player, "G"):
                gap = max(strip.rfind(".", 0, i), 0)
                yield strip[:gap] + strip[gap + 1 : i + 1] + "." + strip[i + 1 :]

    return strip_game("push", word(random, "LRLR..G", 6), moves)


def shove(random):
    def moves(strip, player):
        return [strip[1 : i + 1] + "." + strip[i + 1 :] for i in range(len(strip)) if strip[i] in (player, "G")]

    return strip_game("shove", word(random, "LRLR..G", 6), moves)


def hackenbush(random):
    def grounded(edges):
        reached = {0}
        for _ in edges:
            reached.update(end for _, a, b, _ in edges if {a, b} & reached for end in (a, b))
        return frozenset(edge for edge in edges if edge[1] in reached)

    def moves(edges, player):
        return [grounded(edges - {edge}) for edge in edges if edge[3] in (player, "G")]

    colours, is_tree, edges, top = random.choice(["LR", "G", "LRG"]), random.random() < 0.3, [], 0
    for number in range(random.randint(1, 8)):
        start = random.randint(0, top)
        end = top + 1 if is_tree or random.random() < 0.5 else random.randint(0, top)
        top = max(top, end)
        edges.append((number, start, end, random.choice(colours)))
    source = "hackenbush([" + ", ".join(f'[{a}, {b}, "{colour}"]' for _, a, b, colour in edges) + "])"
    return frozenset(edges), moves, source, swapped(source, "L", "R")


def graph(random, most):
    vertices, density = range(1, random.randint(1, most) + 1), random.random()
    edges = [[a, b] for a, b in combinations(vertices, 2) if random.random() < density]
    near = {v: {a + b - v for a, b in edges if v in (a, b)} for v in vertices}
    return near, edges, f"graph({len(vertices)}, {edges})"


def colouring(name, random, barred):
    near, _, source = graph(random, 6)

    def moves(stones, player):
        taken = dict(stones)
        free = (v for v in near if v not in taken and all(taken.get(other) != barred[player] for other in near[v]))
        return [stones | {(v, player)} for v in free]

    stones = frozenset()
    for player in word(random, "LR", 2):
        stones = random.choice(moves(stones, player) or [stones])
    lefts, rights = (sorted(v for v, owner in stones if owner == player) for player in "LR")
    return stones, moves, f"{name}({source}, {lefts}, {rights})", f"{name}({source}, {rights}, {lefts})"


def col(random):
    return colouring("col", random, {"L": "L", "R": "R"})


def snort(random):
    return colouring("snort", random, {"L": "R", "R": "L"})


def node_kayles(random):
    near, _, source = graph(random, 9)
    return impartial(frozenset(near), lambda left, _: [left - near[v] - {v} for v in left], f"node_kayles({source})")


def arc_kayles(random):
    near, edges, source = graph(random, 8)
    return impartial(frozenset(near), lambda left, _: [left - set(e) for e in edges if set(e) <= left], f"arc_kayles({source})")


def in_one_piece(results):
    """Moves on a sorted tuple of pieces, from what a move makes of one piece."""

    def moves(pieces, player):
        for i, piece in enumerate(pieces):
            yield from (tuple(sorted(pieces[:i] + pieces[i + 1 :] + tuple(made))) for made in results(piece, player))

    return moves


def cake(name, random, most, cuts):
    def results(piece, player):
        m, n = piece
        return [[(m, k) for k in cut] for cut in cuts(n)] if player == "L" else [[(k, n) for k in cut] for cut in cuts(m)]

    m = random.randint(1, most)
    n = random.randint(1, max(1, most // m))
    return ((m, n),), in_one_piece(results), f"{name}({m}, {n})", f"{name}({n}, {m})"


def cutcake(random):
    return cake("cutcake", random, 12, lambda size: [(k, size - k) for k in range(1, size)])


def maundy_cake(random):
    return cake("maundy_cake", random, 18, lambda size: [[size // k] * k for k in range(2, size + 1) if size % k == 0])


def nim(random):
    heaps = tuple(random.choices(range(6), k=random.randint(1, 3)))
    return impartial(heaps, in_one_piece(lambda heap, _: [[k] for k in range(heap)]), f"nim({str(list(heaps))[1:-1]})")


def octal_moves(digits):
    def results(heap, _):
        for taken, digit in enumerate(map(int, digits), 1):
            rest = heap - taken
            yield from [[]] if digit & 1 and rest == 0 else []
            yield from [[rest]] if digit & 2 and rest > 0 else []
            yield from [[k, rest - k] for k in range(1, rest)] if digit & 4 else []

    return in_one_piece(results)


def kayles(random):
    n = random.randint(0, 12)
    return impartial((n,), octal_moves("77"), f"kayles({n})")


def octal(random):
    digits, n = word(random, "01234567", 2) + random.choice("1234567"), random.randint(0, 13)
    return impartial((n,), octal_moves(digits), f'octal("0.{digits}", {n})')


def taking(amounts):
    return lambda heap, player: [heap - amount for amount in amounts[player] if amount <= heap]


def subtraction(random):
    amounts, n = random.sample(range(1, 9), random.randint(1, 3)), random.randint(0, 120)
    return impartial(n, taking(dict.fromkeys("LR", amounts)), f"subtraction({amounts}, {n})")


def partizan_subtraction(random):
    (a, b), n = (random.sample(range(1, 6), random.randint(1, 2)) for _ in "LR"), random.randint(0, 30)
    return n, taking({"L": a, "R": b}), f"partizan_subtraction({a}, {b}, {n})", f"partizan_subtraction({b}, {a}, {n})"


def wythoff(random):
    def moves(heaps, _):
        a, b = heaps
        after = ((a - k * i, b - k * j) for k in range(1, a + b + 1) for i, j in [(1, 0), (0, 1), (1, 1)])
        return [heaps for heaps in after if min(heaps) >= 0]

    a, b = random.randint(0, 12), random.randint(0, 12)
    return impartial((a, b), moves, f"wythoff({a}, {b})")


RULESETS = [
    amazons, arc_kayles, clobber, col, cram, cutcake, domineering, fission, hackenbush, kayles, konane, maundy_cake, nim,
    node_kayles, nogo, octal, partizan_subtraction, push, shove, snort, subtraction, toads_and_frogs, toppling_dominoes,
    wythoff,
]  # fmt: skip
