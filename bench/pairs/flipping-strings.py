from functools import cache


@cache
def row(s: str) -> int:
    seen = {row(s[:i] + "--" + s[i + 2:]) for i in range(len(s) - 1) if s[i] == "+" and s[i + 1] == "+"}
    return next(g for g in range(len(seen) + 1) if g not in seen)


assert row("+" * 26) == 2
