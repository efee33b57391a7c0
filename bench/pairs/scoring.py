from functools import cache


def coin(i: int) -> int:
    return (i * i * 7 + 3) % 101


@cache
def margin(i: int, j: int) -> int:
    return 0 if i > j else max(coin(i) - margin(i + 1, j), coin(j) - margin(i, j - 1))


assert sum(margin(i, i + d) for d in range(1200) for i in range(1, 1201 - d)) == 26895396
