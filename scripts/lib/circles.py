"""No folder includes another that leads back to it. A subfolder is a folder of its own."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from sources import included_by


def check(files: list[Path]) -> bool:
    # For each folder, the others that it includes, each with one file that does.
    uses: dict[Path, dict[Path, str]] = defaultdict(dict)
    for path in files:
        for header in included_by(path) if path.parts[0] in ("src", "grammar") else []:
            if header.parent != path.parent:
                uses[path.parent][header.parent] = f"{path} includes {header}"
    clean = True
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return clean
        except CycleError as error:
            circle = error.args[1]
            print("a circle of includes:", "; ".join(uses[user].pop(used) for used, user in zip(circle, circle[1:])))
            clean = False
