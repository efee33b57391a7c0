from functools import cache


@cache
def take(a: int, b: int, n: int) -> int:
    seen = {take(a, b, n - s) for s in (a, b, a + b) if s <= n}
    return next(g for g in range(4) if g not in seen)


assert all(take(a, b, n) <= 3 for b in range(2, 61) for a in range(1, b) for n in range(401))
