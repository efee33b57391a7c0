"""The project's files, and what they include. Paths are relative to the root."""

import functools
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


def project_files(paths: list[Path]) -> list[Path]:
    """The files under these paths, or under the root, that Git does not ignore."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"]
    listing = subprocess.check_output([*command, *(path.resolve() for path in paths)], cwd=ROOT, text=True)
    return sorted({Path(name) for name in listing.split("\0") if (ROOT / name).is_file()})


@functools.cache
def text_of(path: Path) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


@functools.cache
def included_by(path: Path) -> list[Path]:
    """The project's own files that this one includes directly."""
    folders = [ROOT / path.parent, ROOT / "src", ROOT, ROOT / "tests"]
    candidates = [(folder / name).resolve() for name in INCLUDE.findall(text_of(path)) for folder in folders]
    return [found.relative_to(ROOT) for found in candidates if found.is_file() and found.is_relative_to(ROOT)]


def closure(path: Path) -> list[Path]:
    """The file and all of the project's that it reads."""
    found, waiting = {path}, [path]
    while waiting:
        new = set(included_by(waiting.pop())) - found
        found |= new
        waiting += new
    return sorted(found)
