from functools import cache


@cache
def g(n: int) -> int:
    seen = {g(k) ^ g(n - 2 - k) for k in range(n - 1)}
    return next(m for m in range(n + 1) if m not in seen)


assert sum(g(n) == 0 for n in range(3001)) == 445
