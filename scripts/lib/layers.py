"""Each folder of src/ includes only the folders before it, and some libraries belong to one layer."""

from collections.abc import Iterator
from pathlib import Path

from sources import INCLUDE, included_by, text_of

LAYERS = ["base", "game", "rules", "loopy", "misere", "surreal", "notation", "syntax", "bind", "eval", "prove",
          "verdict", "explain", "paper", "workspace", "draw", "ide", "lsp", "cli"]
OWNERS = {"grammar/": ["syntax"], "tao/": ["syntax"], "nlohmann/": ["lsp", "cli"], "CLI/": ["cli"]}


def faults(path: Path) -> Iterator[str]:
    layer = "syntax" if path.parts[0] == "grammar" else path.parts[1]
    if layer not in LAYERS:
        yield f"src/{layer} is not in the list of layers"
        return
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
