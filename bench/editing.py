"""How quickly the real `cgt lsp` answers an edit or a hover in a 5,000-line file, and how its memory moves."""

import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/e2e"))
from lsp_client import Client, position, span  # noqa: E402

URI = "untitled:bench"
LINES = 5000
SHAPES = [
    "let g{n} = {{{n} | {{0 | -{n}}}}}",
    "g{m} + g{m} - g{m} = g{m}",
    "{{{n} | {n} + 1}} = {n} + 1/2 by simplicity",
    "{{k | -k}} + {{k | -k}} = 0 for k in 1..{r}",
    "cutcake(2, {r}) >= -1  # a comment",
]
TEXT = "\n".join(SHAPES[n % 5].format(n=n, m=n - 1, r=n % 9 + 1) for n in range(LINES)) + "\n"
ENDLESS = "a + b + c > 0 for a, b, c in 1..100000"


def start(first_line: str, pending: int) -> Client:
    client = Client(str(ROOT / "build/release/cgt"))
    client.initialize(timeout=3600, pictures=True)
    client.open(URI, f"{first_line}\n{TEXT}0 = 0\n")
    assert client.settled(URI, pending) == []
    return client


def edit(client: Client, number: int) -> None:
    """Makes the last line a new false claim, and waits to be told so."""
    client.change(URI, f"{{{number} | {number} + 1}} = 0", span(LINES + 1, 0, LINES + 1, 99))
    version = client.versions[URI]
    client.told("textDocument/publishDiagnostics", lambda params: params["version"] == version and params["diagnostics"])
    client.unread.clear()


def hover(client: Client, number: int) -> None:
    found = client.request("textDocument/hover", textDocument={"uri": URI}, position=position(1 + 5 * (number % 1000), 5))
    assert "Temperature" in found["contents"]["value"] or number == 0


def report(title: str, client: Client, step: Callable[[Client, int], None]) -> None:
    times = []
    for number in range(300):
        begin = time.perf_counter()
        step(client, number)
        times.append(1000 * (time.perf_counter() - begin))
    print(f"| {title} | {statistics.median(times):.1f} | {statistics.quantiles(times, n=20)[-1]:.1f} |", flush=True)


def megabytes(client: Client) -> int:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{client.process.pid}/status").read_text())[0]) >> 10


def main() -> None:
    print("| In a 5,000-line file | Median, ms | 95th percentile, ms |\n|---|--:|--:|")
    busy = start(ENDLESS, 1)
    report("an edit's diagnostics, below a claim that is still running", busy, edit)
    busy.close()
    client = start("", 0)
    report("an edit's diagnostics", client, edit)
    report("a hover, with its pictures", client, hover)
    sizes = []
    for number in range(10_000):
        edit(client, 1000 + number)
        if number % 2000 == 1999:
            sizes.append(megabytes(client))
    print(f"\nMB after each 2,000 of 10,000 edits: {sizes}")
    client.close()


if __name__ == "__main__":
    main()
