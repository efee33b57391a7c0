"""Each folder of src/ includes only the folders before it, and some libraries belong to one layer."""

import re
from collections.abc import Iterator
from pathlib import Path

from sources import INCLUDE, included_by, text_of

LAYERS = ["base", "game", "rules", "loopy", "misere", "surreal", "notation", "syntax", "bind", "eval", "prove",
          "verdict", "explain", "paper", "workspace", "draw", "ide", "lsp", "cli"]
OWNERS = {"grammar/": ["syntax"], "tao/": ["syntax"], "nlohmann/": ["lsp", "cli"], "CLI/": ["cli"]}

# Outside base/platform, a header in angle brackets is of standard C++ or of one of these portable libraries.
LIBRARIES = ("boost/", "CLI/", "fmt/", "nlohmann/", "tao/", "cmark.h", "utf8proc.h", "xxhash.h")
SYSTEM_HEADER = re.compile(r"^\s*#\s*include\s*<([^>]*[./][^>]*|csignal)>", re.MULTILINE)
SYSTEM_WORD = re.compile(r'\b(__(?!VA_|FILE__|LINE__)[A-Za-z]\w*|_WIN32|getenv|popen)\b|"/(proc|sys|dev)/')


def system_faults(path: Path) -> Iterator[str]:
    """Only base/platform knows the operating system and the compiler, and only its subfolders know which system."""
    is_platform = path.parts[:3] == ("src", "base", "platform")
    if is_platform and (len(path.parts) > 4 or path.name in ("compiler.h", "turns.h")):
        return
    for name in SYSTEM_HEADER.findall(text_of(path)):
        if not name.startswith(LIBRARIES):
            yield f"only a system's folder of base/platform may include <{name}>"
    for header in included_by(path):
        if header.parts[:3] == ("src", "base", "platform") and len(header.parts) > 4:
            yield f"{header} belongs to one system"
    for word in sorted({found[0] for found in SYSTEM_WORD.finditer(text_of(path))}):
        yield f"only base/platform may use {word}"


def faults(path: Path) -> Iterator[str]:
    layer = "syntax" if path.parts[0] == "grammar" else path.parts[1]
    if layer not in LAYERS:
        yield f"src/{layer} is not in the list of layers"
        return
    yield from system_faults(path)
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for header in included_by(path):
        if path.parts[0] == "grammar" and header.parts[:2] == ("src", "syntax"):
            yield f"the grammar may not include {header}"
        if header.parts[0] != "grammar" and (header.parts[0] != "src" or header.parts[1] not in allowed):
            yield f"{layer} may not include {header}"
    for name in INCLUDE.findall(text_of(path)):
        for prefix, owners in OWNERS.items():
            if name.startswith(prefix) and layer not in owners:
                yield f"only {' and '.join(owners)} may include {name}"


def check(files: list[Path]) -> bool:
    found = [f"{path}: {fault}" for path in files if path.parts[0] in ("src", "grammar") for fault in faults(path)]
    for line in found:
        print(line)
    return not found
