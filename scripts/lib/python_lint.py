"""flake8 on the Python files, and mypy on those that are not tests."""

import subprocess
from pathlib import Path

from sources import ROOT

# These are older than the checks, and are left as they are.
UNCHECKED = {Path(line) for line in (ROOT / "scripts/lib/unchecked-python.txt").read_text().split()}
LINE_LENGTH = 120


def checked(files: list[Path]) -> list[Path]:
    return [path for path in files if path.suffix == ".py" and path not in UNCHECKED]


def passes_flake8(files: list[Path]) -> bool:
    paths = checked(files)
    return not paths or subprocess.run(["flake8", f"--max-line-length={LINE_LENGTH}", *paths], cwd=ROOT).returncode == 0


def passes_mypy(files: list[Path]) -> bool:
    """Each folder is checked by itself, since a script imports from its own."""
    sources = [path for path in checked(files) if path.parts[0] != "tests"]
    command = ["mypy", "--strict", "--allow-untyped-calls", "--follow-imports=silent", "--cache-dir=build/mypy",
               "--no-error-summary"]
    runs = [
        subprocess.run([*command, *(path for path in sources if path.parent == folder)], cwd=ROOT)
        for folder in sorted({path.parent for path in sources})
    ]
    return all(run.returncode == 0 for run in runs)
