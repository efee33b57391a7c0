"""How long the real `cgt check` takes to settle each claim for all values in tests/cases/for-all."""

import math
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests/cases/for-all"
TARGETS_MS = {"numbers": 200, "switches": 200, "games": 200, "induction": 2000}
RUNS = 3


def statements(path: Path) -> list[str]:
    """Without comments. An indented line goes on from the one above."""
    text = re.sub(r"#.*", "", path.read_text(encoding="utf-8"))
    return [part for part in re.split(r"\n(?![ \t])", text) if part.strip()]


def milliseconds(path: Path, text: str) -> float:
    """Infinite unless every claim is settled."""
    path.write_text(text, encoding="utf-8")
    start = time.perf_counter()
    run = subprocess.run([ROOT / "build/release/cgt", "check", "--jobs", "1", path], capture_output=True, text=True)
    took = 1000 * (time.perf_counter() - start)
    return math.inf if re.search("unproved|undecided", run.stdout) else took


def main() -> None:
    """Each claim is alone in a file with the definitions above it, so its time includes that of starting Z3.

    One that rests on the claim before it is timed together with that one.
    """
    print("| File | Claims | Median, ms | Slowest, ms | Target, ms | The slowest |\n|---|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "claim.cgt")
        for name, target in TARGETS_MS.items():
            definitions = previous = ""
            times: dict[str, float] = {}
            for statement in statements(CASES / f"{name}.cgt"):
                if statement.startswith("let "):
                    definitions += statement + "\n"
                    continue
                text = f"{definitions}{statement}\n"
                if math.isinf(milliseconds(path, text)):
                    text = f"{definitions}{previous}\n{statement}\n"
                times[statement] = statistics.median(milliseconds(path, text) for _ in range(RUNS))
                previous = statement
            slowest = max(times, key=times.__getitem__)
            shown = " ".join(slowest.split())[:60].replace("|", "\\|")
            median = statistics.median(times.values())
            print(f"| {name} | {len(times)} | {median:.0f} | {times[slowest]:.0f} | {target} | `{shown}` |", flush=True)


if __name__ == "__main__":
    main()
