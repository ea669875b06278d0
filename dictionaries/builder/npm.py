"""Reads files from npm packages, which are cached outside the source tree."""

import os
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Package:
    name: str
    version: str

    def read(self, member: str) -> bytes:
        with tarfile.open(self._archive()) as archive:
            file = archive.extractfile(f"package/{member}")
            if file is None:
                raise FileNotFoundError(f"{member} is not a file in {self.name}")
            return file.read()

    def _archive(self) -> Path:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "crossword-helper-sources"
        path = cache / f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"
        if not path.exists():
            cache.mkdir(parents=True, exist_ok=True)
            command = ["npm", "pack", "--loglevel=error", f"{self.name}@{self.version}"]
            subprocess.run(command, cwd=cache, check=True, stdout=subprocess.DEVNULL)
        return path


CUSS = Package("cuss", "2.2.0")
