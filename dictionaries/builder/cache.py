"""Locates the folder, outside the source tree, that keeps downloaded packages."""

import os
from pathlib import Path


def directory() -> Path:
    path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "crossword-helper-sources"
    path.mkdir(parents=True, exist_ok=True)
    return path
