"""The web editor's targets: its size, its delays in Chromium, and its speed beside the native program's."""

import gzip
import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NATIVE = ROOT / "build/release/cgt"
WEB_ASSEMBLY = ROOT / "build/web/node/cgt.mjs"
SUBJECTS = ["domineering(5, 6)", "birthday(domineering(2, 24))", "birthday(domineering(6, 6))", "col(grid(5, 5))",
            'toads_and_frogs("TTTTTT....FFFFFF")']
REPEATS = 3


def compressed_megabytes(is_z3: bool) -> float:
    site = ROOT / "build/web/site"
    paths = [path for path in site.rglob("*") if path.is_file() and path.name.startswith("z3") == is_z3]
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


def seconds_used() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def evaluate(program: Path, subject: str) -> tuple[float, bytes]:
    """The least processor time of some runs, and the value."""
    runs = []
    for _ in range(REPEATS):
        before = seconds_used()
        value = subprocess.check_output([program, "eval", "--jobs", "1", "--timeout", "600", subject])
        runs.append((seconds_used() - before, value))
    return min(runs)


def main() -> None:
    page, z3 = compressed_megabytes(False), compressed_megabytes(True)
    print(f"With gzip: the page is {page:.2f} MB, and Z3 {z3:.1f} MB.\n", flush=True)
    subprocess.run(["npm", "--prefix", ROOT / "editors/web", "run", "--silent", "bench"], check=True)
    print("\n| Canonical form | Native, ms | WebAssembly, ms | Ratio |\n|---|--:|--:|--:|")
    native_start, web_start = evaluate(NATIVE, "0")[0], evaluate(WEB_ASSEMBLY, "0")[0]
    for subject in SUBJECTS:
        (native, value), (web, web_value) = evaluate(NATIVE, subject), evaluate(WEB_ASSEMBLY, subject)
        if value != web_value:
            raise SystemExit(f"the two programs differ on {subject}")
        native, web = native - native_start, web - web_start
        name = subject.replace("|", "\\|")
        print(f"| `{name}` | {1000 * native:,.0f} | {1000 * web:,.0f} | {web / native:.1f} |", flush=True)


if __name__ == "__main__":
    main()
