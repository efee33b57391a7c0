from functools import cache


@cache
def heap(n: int) -> int:
    seen = {heap(k) ^ heap(n - k) for k in range(1, n) if 2 * k < n}
    return next(g for g in range(n + 1) if g not in seen)


assert sum(heap(n) == 0 for n in range(1, 4001)) == 41
