"""No name has two definitions, which a linker would silently take for one.

The compiler finds those of the headers, read as one translation unit. A type or an inline function that a .cpp file
keeps to itself must be in an unnamed namespace. The linker itself refuses every other duplicate.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from layers import LAYERS
from sources import ROOT, closure, text_of

UNNAMED_NAMESPACE = re.compile(r"^namespace \{$.*?^\}  // namespace$", re.MULTILINE | re.DOTALL)
TYPE = re.compile(r"^(?:struct|class|union|enum(?: class)?) (\w+)(?: final)?(?: : [^;{]+)? \{", re.MULTILINE)
INLINE_FUNCTION = re.compile(r"^(?:template <.*>\n(?!struct|class)|inline |constexpr )[^=;({]* (\w+)\(", re.MULTILINE)


def headers_agree(headers: list[Path]) -> bool:
    in_order = [header for layer in LAYERS for header in headers if header.parts[:2] == ("src", layer)]
    unit = "".join(f'#include "{header}"\n' for header in in_order)
    command = ["clang++", "-std=c++20", "-fsyntax-only", "-w", "-Isrc", "-I.", "-x", "c++", "-"]
    return subprocess.run(command, input=unit, text=True, cwd=ROOT).returncode == 0


def exposed_names(path: Path) -> Iterator[str]:
    """What the file defines for other files to see, though no header declares it."""
    exposed = UNNAMED_NAMESPACE.sub("", text_of(path))
    declared = "".join(text_of(header) for header in closure(path) if header != path)
    for name in TYPE.findall(exposed):
        # A name with two underscores is a type that the C library's header declares.
        if not name.startswith("__") and not re.search(rf"\b(struct|class) {name};", declared):
            yield name
    for name in INLINE_FUNCTION.findall(exposed):
        if not re.search(rf"\b{name}\(", declared):
            yield name


def check(files: list[Path]) -> bool:
    ours = [path for path in files if path.parts[0] == "src"]
    exposed = [(path, name) for path in ours if path.suffix == ".cpp" for name in exposed_names(path)]
    for path, name in exposed:
        print(f"{path}: {name} belongs in an unnamed namespace, or in a header")
    # The headers within a system's folder of base/platform compile only for that system.
    portable = [path for path in ours if path.suffix == ".h" and path.parent.parent != Path("src/base/platform")]
    return headers_agree(portable) and not exposed
