"""Times each program in bench/pairs as a .cgt file and as plain Python, in turns. Each asserts its own result."""

import argparse
import math
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LEAST_RATIO = 4
LEAST_MEAN_RATIO = 8


@dataclass
class Cost:
    seconds: float
    megabytes: float


def cost_of(command: list[str]) -> Cost:
    """Processor time and peak memory of the whole process. GNU time keeps this script's own memory out of the peak."""
    done = subprocess.run(["time", "-f", "%U %S %M", *command], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    return Cost(max(user + system, 0.01), kilobytes / 1024)


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), statistics.median(cost.megabytes for cost in costs))


def compare(cgt: Path, source: Path, repeats: int) -> tuple[Cost, Cost]:
    ours = [str(cgt), "check", "--strict", "--jobs", "1", "--timeout", "600", str(source)]
    theirs = [sys.executable, "-B", str(source.with_suffix(".py"))]
    rounds = [(cost_of(ours), cost_of(theirs)) for _ in range(repeats)]
    return median([own for own, _ in rounds]), median([python for _, python in rounds])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a part of the names to run")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--cgt", type=Path, default=ROOT / "build/release/cgt")
    options = parser.parse_args()

    print(f"| Against Python {sys.version_info.major}.{sys.version_info.minor} "
          "| ms | MB | Python, ms | Python, MB | Times faster |\n|---|--:|--:|--:|--:|--:|")
    ratios: list[float] = []
    misses: list[str] = []
    for source in sorted(path for path in ROOT.glob("bench/pairs/*.cgt") if options.only in path.stem):
        own, python = compare(options.cgt, source, options.repeats)
        ratios.append(python.seconds / own.seconds)
        print(f"| `{source.stem}` | {own.seconds * 1000:,.0f} | {own.megabytes:.0f} | {python.seconds * 1000:,.0f} "
              f"| {python.megabytes:.0f} | {ratios[-1]:.1f} |", flush=True)
        if ratios[-1] < LEAST_RATIO or own.megabytes > python.megabytes:
            misses.append(source.stem)
    if not ratios:
        sys.exit(f"No pair has '{options.only}' in its name.")
    mean = math.exp(statistics.fmean(map(math.log, ratios)))
    print(f"\nGeometric mean: {mean:.1f} times faster; the target is {LEAST_MEAN_RATIO}.")
    if misses:
        print(f"Less than {LEAST_RATIO} times as fast, or in more memory: {', '.join(misses)}.")


if __name__ == "__main__":
    main()
