"""Runs each workload as a whole `cgt` process, checks its result, and compares it with the peers' stated figures."""

import argparse
import math
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CGT = str(Path(__file__).resolve().parents[1] / "build/release/cgt")
CAKE = "let cake(m, n) = {cake(m, k) + cake(m, n-k) for k in 1..n-1 | cake(k, n) + cake(m-k, n) for k in 1..m-1}; "
# The numbers at the leaves of a canonical form, counted as a tree.
STOPS = "let stops(G) = if is_number(G) then 1 else sum(stops(X) for X in left(G)) + sum(stops(X) for X in right(G)); "


@dataclass
class Workload:
    subject: str
    check: str  # A claim about its value, G.
    peer_seconds: float | None = None
    peer_megabytes: int | None = None
    prelude: str = ""


DOMINEERING_2_16 = "{3/2Miny({9/2Miny(2)|5/2||2|1/2})|||1|-1/2||-1|-5/2||||{-1|-5/2},{1|-1/2||-1|-5/2}}"
AMAZONS = "+-{7,{8|4,{5|{3/4,{2|0,{0,*|-1}}||*|-1},+-2,+-{3,{4|0,{1|0,*}},{4|{0,{1/2|0}|v},+-1,+-{1,{2|0}}}}}}}"
CLOBBER_4_4 = 'clobber("xoxo|oxox|xoxo|oxox")'

# CGSuite 2.2-beta2: evaluation alone, without its start-up.
CANONICAL_FORMS = [
    Workload("domineering(4, 5)", "G = 1", 2.3, 266),
    Workload("domineering(5, 5)", "G = 0", 9.4, 662),
    Workload("domineering(4, 6)", "birthday(G) = 10 and stops(G) = 132", 7.4, 456),
    Workload("domineering(2, 16)", f"G = {DOMINEERING_2_16}", 9.9, 784),
    Workload("domineering(3, 10)", "G = {0|-5/2||-11/4|-5|||-21/4}", 38.4, 1721),
    Workload("domineering(4, 7)", "G = 1", 36.4, 1481),
    Workload("domineering(5, 6)", "G = -3/2", 108.6, 1867),
    Workload('clobber("xoxoxoxo|oxoxoxox")', "stops(G) = 144310", 14.5, 990),
    Workload('amazons("x.....|o.....")', f"G = {AMAZONS}", 14.4, 879),
    Workload('toads_and_frogs("TTTTTT....FFFFFF")', "G = *", 44.3, 3547),
    Workload("snort(path(14))", "stops(G) = 7200", 6.2, 735),
    Workload("heat(*14, 1)", "birthday(G) = 28 and stops(G) = 3188646", 9.9, 244),
    Workload("kayles(40000)", "G = *", 14.0, 113),
    Workload("cutcake(100, 100)", "G = 0", 3.0, 461),
]
OWN_RULESET = [Workload("cake(100, 100)", "G = 0", 3.0, 461, CAKE)]
# MCGS 1.5 without its database: search alone, for one player moving first. cgt answers for both.
OUTCOMES = [
    Workload("outcome(domineering(6, 6))", "G = N", 7.7),
    Workload('outcome(clobber("xoxox|oxoxo|xoxox|oxoxo"))', "G = N", 1.7),
    Workload('outcome(clobber("xo"^14))', "G = N", 0.13),
    Workload("outcome(domineering(7, 7))", "G = N"),
]


@dataclass
class Run:
    seconds: float
    megabytes: float
    positions: int
    out: str


def run(*arguments: str) -> Run:
    start = time.perf_counter()
    done = subprocess.run([CGT, *arguments, "--stats", "--timeout", "600"], capture_output=True, text=True, check=True)
    return Run(time.perf_counter() - start, 0, int(done.stderr.split()[-1]), done.stdout)


def measure(repeats: int, *arguments: str) -> Run:
    """The median time. Memory is taken in a run of its own, under GNU time, unless a run is slow."""
    start = time.perf_counter()
    command = ["time", "-f", "%M", CGT, *arguments, "--stats", "--timeout", "600"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    *_, positions, kilobytes = done.stderr.split()
    seconds = time.perf_counter() - start
    if seconds < 10:
        seconds = statistics.median(run(*arguments).seconds for _ in range(repeats))
    return Run(seconds, int(kilobytes) / 1024, int(positions), done.stdout)


def table(title: str, workloads: list[Workload], only: str, repeats: int) -> list[float]:
    print(f"\n| {title} | ms | MB | Positions | Times faster | Times less memory |\n|---|--:|--:|--:|--:|--:|")
    ratios = []
    for each in (each for each in workloads if only in each.subject):
        result = measure(repeats, "eval", "--jobs", "1", each.prelude + each.subject)
        *definitions, value = result.out.strip().split("; ")
        if run("eval", STOPS + "; ".join([*definitions, f"let G = canonical({value})" if value != "N" else "let G = N", each.check])).out != "true\n":
            sys.exit(f"{each.subject} is wrong")
        # A closed form visits no position, and would flatter the mean.
        ratios += [each.peer_seconds / result.seconds] if each.peer_seconds and result.positions else []
        faster = f"{each.peer_seconds / result.seconds:,.0f}" if each.peer_seconds else ""
        smaller = f"{each.peer_megabytes / result.megabytes:.0f}" if each.peer_megabytes else ""
        name = each.subject.replace("|", "\\|")
        print(f"| `{name}` | {1000 * result.seconds:,.0f} | {result.megabytes:.0f} | {result.positions:,} | {faster} | {smaller} |", flush=True)
    return ratios


def seconds_for_two_processes(*arguments: str) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: run(*arguments), range(2)))
    return time.perf_counter() - start


def threads(repeats: int) -> None:
    print("\n| Two threads | One, ms | Two, ms | Times faster | Two processes |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        claims = [f"{{a | b}} + {{{n} | -a}} - {{a | b}} = {{{n} | -a}} for a, b in 1..100\n" for n in range(64)]
        Path(folder, "all.txt").write_text("".join(claims))
        for n, claim in enumerate(claims):
            Path(folder, f"{n}.cgt").write_text(claim)
        for name, *command in [
            ("`domineering(6, 6)`", "eval", "birthday(domineering(6, 6))"),
            ("who wins Clobber, 4 by 6", "eval", 'outcome(clobber("xoxoxo|oxoxox|xoxoxo|oxoxox"))'),
            ("Clobber, 4 by 4", "eval", CLOBBER_4_4),
            ("64 claims in one file", "check", f"{folder}/all.txt"),
            ("64 files", "check", folder),
        ]:
            # In turns, so that a slow minute of the machine falls on all alike.
            rounds = []
            for _ in range(2 * repeats + 1):
                alone, shared = (run(*command, "--jobs", jobs) for jobs in "12")
                if alone.out != shared.out:
                    sys.exit(f"{name} depends on --jobs")
                rounds.append((alone.seconds, shared.seconds, seconds_for_two_processes(*command, "--jobs", "1")))
            one, two, apart = (statistics.median(times) for times in zip(*rounds))
            print(f"| {name} | {1000 * one:,.0f} | {1000 * two:,.0f} | {one / two:.2f} | {2 * one / apart:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run only the workloads that hold this text, or `threads`")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    if ratios := table("Canonical form", CANONICAL_FORMS, options.only, options.repeats):
        print(f"\nGeometric mean, without closed forms: {math.exp(statistics.fmean(map(math.log, ratios))):.0f} times faster.")
    table("A ruleset in .cgt", OWN_RULESET, options.only, options.repeats)
    table("Who wins", OUTCOMES, options.only, options.repeats)
    if options.only in ("", "threads"):
        threads(options.repeats)


if __name__ == "__main__":
    main()
