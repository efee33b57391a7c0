"""The formatter, the layering check and the linters, on some files or on all."""

import argparse
import subprocess
import sys
from pathlib import Path

import circles
import definitions
import layers
import python_lint
import tidy
from sources import ROOT, project_files


def is_shell_script(path: Path) -> bool:
    return path.suffix in (".sh", ".bash") or (not path.suffix and (ROOT / path).read_bytes().startswith(b"#!/usr/bin/env bash"))


def passes(command: list[str], files: list[Path]) -> bool:
    return not files or subprocess.run([*command, *files], cwd=ROOT).returncode == 0


def passes_web_lint(files: list[Path]) -> bool:
    """Types cross files, so the web editor is checked as a whole."""
    is_touched = any(path.parts[:2] in (("editors", "web"), ("editors", "shared")) for path in files)
    return not is_touched or subprocess.run(["npm", "run", "--silent", "lint"], cwd=ROOT / "editors/web").returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders (default: the whole project)")
    parser.add_argument("--fix", action="store_true", help="let clang-format rewrite the files")
    parser.add_argument("--no-tidy", action="store_true", help="leave out clang-tidy, which takes the longest")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()

    files = project_files(arguments.paths)
    if not files:
        parser.error("these paths name no file of the project")
    cpp = [path for path in files if path.suffix in (".cpp", ".h")]
    results = {
        "clang-format": passes(["clang-format", *(["-i"] if arguments.fix else ["--dry-run", "--Werror"])], cpp),
        "layering": layers.check(cpp),
        "circles": circles.check(cpp),
        "definitions": definitions.check(cpp),
        "flake8": python_lint.passes_flake8(files),
        "mypy": python_lint.passes_mypy(files),
        "shellcheck": passes(["shellcheck", "--external-sources"], [path for path in files if is_shell_script(path)]),
        "tsc and ESLint": passes_web_lint(files),
    }
    if not arguments.no_tidy:
        results["clang-tidy"] = tidy.check(cpp, arguments.jobs)
    print("; ".join(f"{name}: {'clean' if clean else 'FAILED'}" for name, clean in results.items()))
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
