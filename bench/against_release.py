"""Times the hard searches and the canonical forms with this build and with the first release, in the same run."""

import argparse
import math
import statistics
import subprocess
import sys
import time
from pathlib import Path

from workloads import CANONICAL_FORMS, CGT

FIRST_RELEASE = Path(__file__).resolve().parents[1] / "build/first-release/build/release/cgt"
PATIENCE = 90
SEARCHES = [
    "outcome(domineering(7, 8))",
    "outcome(domineering(4, 13))",
    "outcome(domineering(8, 8))",
    'outcome(nogo("."^27))',
    'outcome(clobber("xo"^30))',
    'outcome(clobber("xoxox|oxoxo|xoxox|oxoxo|xoxox"))',
    'outcome(konane("xoxoxo|oxoxox|xo..xo|oxoxox|xoxoxo|oxoxox"))',
    "grundy(cram(3, 12))",
    "grundy(cram(5, 7))",
]
FORMS = [
    "col(grid(5, 5))",
    "birthday(domineering(2, 24))",
    "birthday(domineering(6, 6))",
    'birthday(toppling_dominoes("L"^1000))',
    'hackenbush([[a, b, "BR"[(a+b) mod 2 + 1]] for a, b in 0..7 where a < b])',
    *(each.subject for each in CANONICAL_FORMS),
]


def timed(program: str | Path, subject: str) -> tuple[float, str]:
    """Seconds, as the median of five runs if it is quick, and what was printed: nothing if time ran out."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < 2:
        start = time.perf_counter()
        command = [str(program), "eval", "--jobs", "1", "--timeout", str(PATIENCE), subject]
        out = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        times.append(time.perf_counter() - start)
    return statistics.median(times), out


def table(title: str, subjects: list[str], least_seconds: float) -> None:
    print(f"\n| {title} | ms | First release, ms | Times faster |\n|---|--:|--:|--:|")
    ratios = []
    for subject in subjects:
        before, old_result = timed(FIRST_RELEASE, subject)
        if before < least_seconds:
            continue
        now, result = timed(CGT, subject)
        if not result or old_result not in ("", result):
            sys.exit(f"{subject} gives {result!r}, and gave {old_result!r}")
        ratios.append(before / now)
        over = "" if old_result else "over "
        name = subject.replace("|", "\\|")
        print(f"| `{name}` | {1000 * now:,.0f} | {over}{1000 * before:,.0f} | {over}{ratios[-1]:,.1f} |", flush=True)
    if ratios:
        print(f"\nGeometric mean: {math.exp(statistics.fmean(map(math.log, ratios))):.0f} times faster.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run only the workloads that hold this text")
    only = parser.parse_args().only
    table("Outcome or Grundy value", [each for each in SEARCHES if only in each], 0)
    table("Canonical form", [each for each in FORMS if only in each], 0.05)


if __name__ == "__main__":
    main()
