"""Loopy games, misère play and transfinite numbers, against CGSuite's stated times."""

import math
import statistics
import sys

from workloads import measure, run

# CGSuite 2.2-beta2: processor time, less its start-up.
WORKLOADS = [
    ('fox_and_geese(".x.x.x.x|........|........|o.......")', "{4* | 7/2}", 12.0),
    ('backsliding_toads_and_frogs("TTTT..FFFF")', "dud", 6.7),
    ('backsliding_toads_and_frogs("TTT...FFF")', "dud", 6.0),
    ("degree(40·upon)", "{0 || 0 | 0, pass}", 4.3),
    ("genus(misere(kayles(56)))", '"1^13"', 11.9),
    ("genus(misere(cram(4, 5)))", '"2^03157"', 10.0),
    ("outcome(misere(domineering(4, 6)))", "N", 8.2),
    ("(ω^ω + ω + 1)^40 > (ω^ω + ω - 1)^40", "true", 5.6),
]


def main() -> None:
    print("| Beyond short games | ms | MB | Times faster |\n|---|--:|--:|--:|")
    ratios = []
    for subject, expected, peer_seconds in WORKLOADS:
        result = measure(5, "eval", "--jobs", "1", subject)
        if run("eval", f"({result.out.strip()}) = ({expected})").out != "true\n":
            sys.exit(f"{subject} is wrong")
        ratios.append(peer_seconds / result.seconds)
        name = subject.replace("|", "\\|")
        print(f"| `{name}` | {1000 * result.seconds:,.0f} | {result.megabytes:.0f} | {ratios[-1]:,.0f} |", flush=True)
    print(f"\nGeometric mean: {math.exp(statistics.fmean(map(math.log, ratios))):.0f} times faster.")


if __name__ == "__main__":
    main()
