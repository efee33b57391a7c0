from functools import cache


def after(xs: tuple[int, ...], i: int, k: int) -> tuple[int, ...]:
    return tuple(sorted(x for x in xs[:i] + xs[i + 1:] + (k, xs[i] - k) if x > 2))


@cache
def loses(xs: tuple[int, ...]) -> bool:
    return bool(xs) and all(not loses(after(xs, i, k)) for i, n in enumerate(xs) for k in range(1, (n + 1) // 2))


assert [n for n in range(3, 59) if loses((n,))] == [3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45, 50]
