from functools import cache


@cache
def queen(a: int, b: int) -> int:
    seen = {queen(k, b) for k in range(a)} | {queen(a, j) for j in range(b)}
    seen |= {queen(a - i, b - i) for i in range(1, min(a, b) + 1)}
    return next(g for g in range(len(seen) + 1) if g not in seen)


assert sum(queen(a, b) == 0 for a in range(201) for b in range(201)) == 153
