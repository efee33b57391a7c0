from functools import cache


def bitten(rows: tuple[int, ...], r: int, c: int) -> tuple[int, ...]:
    return tuple(n if i < r else min(n, c) for i, n in enumerate(rows))


@cache
def wins(rows: tuple[int, ...]) -> bool:
    return any(not wins(bitten(rows, r, c)) for r, n in enumerate(rows) for c in range(n) if r + c > 0)


assert wins((9,) * 8)
