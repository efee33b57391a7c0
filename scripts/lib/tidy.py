"""clang-tidy, made quick.

Most of its time goes to the library headers, so files are checked many to a translation unit. Those whose private
names clash wait for a later unit. A file that was clean is not checked again until it or one of its headers changes.
"""

import hashlib
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sources import ROOT, closure, text_of

CACHE = ROOT / "build" / "lint"
FLAGS = ["-std=c++20", "-w", "-ferror-limit=0", *(f"-I{ROOT / folder}" for folder in ("src", "", "tests"))]
FLAGS += [f'-DCGT_{name}=""' for name in ("VERSION", "SOURCE_DIR", "BINARY_DIR")]
MINGW = "/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++"
# A file in a folder of this name is checked as that system's compiler sees it.
SYSTEM_FLAGS = {
    "windows": ["--target=x86_64-w64-windows-gnu", f"-isystem{MINGW}", f"-isystem{MINGW}/x86_64-w64-mingw32",
                "-D_WIN32_WINNT=0x0A00", "-DWIN32_LEAN_AND_MEAN"],
    "web": ["--target=wasm32-unknown-emscripten", "--sysroot=/usr/share/emscripten/cache/sysroot",
            "-isystem/usr/share/emscripten/cache/sysroot/include/c++/v1", "-Xclang", "-iwithsysroot/include/compat",
            "-idirafter/usr/include"],
}
FILES_IN_A_UNIT = 40
PLACE = re.compile(r"^(?:In file included from )?(/[^:\n]+):\d+:(?:\d+: (?:fatal )?(error|note))?", re.MULTILINE)


def system_of(path: Path) -> str:
    return path.parent.name if path.parent.name in SYSTEM_FLAGS else ""


def run_on(files: list[Path], before: list[str], after: list[str]) -> tuple[bool, str]:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=CACHE) as unit:
        unit.writelines(f'#include "{ROOT / path}"  // NOLINT(bugprone-suspicious-include)\n' for path in files)
        unit.flush()
        flags = FLAGS + SYSTEM_FLAGS.get(system_of(files[0]), [])
        done = subprocess.run([*before, unit.name, *after, *flags], capture_output=True, text=True, errors="replace")
    return done.returncode == 0, done.stdout + re.sub(r"^\d+ warnings? generated.\n", "", done.stderr, flags=re.M)


def blamed(files: list[Path], errors: str) -> set[Path]:
    """The files in which the compiler found an error. The first is never among them, so each unit has one."""
    named = {str(ROOT / path): path for path in files[1:]}
    return {named[name] for name, kind in PLACE.findall(errors) if kind == "error" and name in named}


def compatible(files: list[Path]) -> list[Path]:
    """As many of the files as compile together."""
    while len(files) > 1:
        compiles, errors = run_on(files, ["clang++", "-fsyntax-only"], [])
        if compiles:
            break
        clashing = blamed(files, errors) or set(files[len(files) // 2 :])
        files = [path for path in files if path not in clashing]
    return files


def check_group(stamps: dict[Path, Path]) -> bool:
    waiting, all_clean = list(stamps), True
    while waiting:
        files = compatible(waiting)
        waiting = [path for path in waiting if path not in files]
        clean, output = run_on(files, ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"], ["--"])
        all_clean &= clean
        print(output.replace(f"{ROOT}/", ""), end="", flush=True)
        for path in files if clean else []:
            stamps[path].touch()
    return all_clean


def check(files: list[Path], jobs: int) -> bool:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = subprocess.check_output(["clang-tidy", "--version"], text=True) + text_of(Path(".clang-tidy")) + str(FLAGS)

    def stamp_of(path: Path) -> Path:
        content = setup + str(path) + "".join(text_of(part) for part in closure(path))
        return CACHE / hashlib.sha256(content.encode()).hexdigest()

    covered = {header for path in files if path.suffix == ".cpp" for header in closure(path) if header != path}
    stamps = {path: stamp_of(path) for path in files if path not in covered}
    stale = [path for path, stamp in stamps.items() if not stamp.exists()]
    groups = []
    for system in ["", *SYSTEM_FLAGS]:
        alike = [path for path in stale if system_of(path) == system]
        starts = range(0, len(alike), FILES_IN_A_UNIT)
        groups += [{path: stamps[path] for path in alike[start : start + FILES_IN_A_UNIT]} for start in starts]
    with ThreadPoolExecutor(jobs) as pool:
        return all(list(pool.map(check_group, groups)))
