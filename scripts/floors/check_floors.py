#!/usr/bin/env python3
"""Check the tree and its includes against the table of floors in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TREES = ("src", "ui")
TABLE_ROW = re.compile(r"^\| (\d+) \| `([\w/]+)` \|.*\| (\w+) \|$", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')
# The headers that uic and moc write into the build folder.
GENERATED = re.compile(r"ui_\w+\.h|\w+\.moc")


@dataclass(frozen=True)
class Folder:
    path: str
    floor: int
    uses_qt: bool


def documented_folders(root: Path) -> dict[str, Folder]:
    rows = TABLE_ROW.findall((root / "docs" / "architecture.md").read_text(encoding="utf-8"))
    return {path: Folder(path, int(floor), qt != "none") for floor, path, qt in rows}


def include_fault(owner: Folder, header: str, quoted: bool, folders: dict[str, Folder]) -> str | None:
    if ".." in header:
        return "name it from the top of its tree"
    name = header.split("/")[0]
    used = next((folders[path] for tree in TREES if (path := f"{tree}/{name}") in folders), None)
    if used is None:
        if quoted and not GENERATED.fullmatch(header):
            return "name it by its folder"
        return f"{owner.path} uses no Qt" if header.startswith("Q") and not owner.uses_qt else None
    if used != owner and used.floor >= owner.floor:
        return f"{used.path} is on floor {used.floor}, which is not below floor {owner.floor}"
    if used != owner and used.path == "src/cli":
        return "neither front end uses the other"
    return None


def faults(root: Path) -> Iterator[str]:
    folders = documented_folders(root)
    present = {f"{tree}/{path.name}" for tree in TREES for path in (root / tree).iterdir()}
    for path in sorted(present - folders.keys()):
        yield f"{path} is not in the table in docs/architecture.md"
    for path in sorted(folders.keys() - present):
        yield f"{path} is in the table in docs/architecture.md, but not in the tree"
    for path in sorted(present):
        if path.startswith("src/") and f"ui/{path.removeprefix('src/')}" in present:
            yield f"{path} has the name of a folder in ui/"
    for folder in folders.values():
        for file in sorted(file for kind in ("*.h", "*.cpp") for file in (root / folder.path).rglob(kind)):
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                include = INCLUDE.match(line)
                if include and (fault := include_fault(folder, include[2], include[1] == '"', folders)):
                    yield f"{file.relative_to(root)}:{number}: includes {include[2]}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parents[2])) or None)
