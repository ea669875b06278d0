"""Reads files from npm packages, which are cached outside the source tree."""

import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path

from . import cache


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
        path = cache.directory() / f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"
        if not path.exists():
            command = ["npm", "pack", "--loglevel=error", f"{self.name}@{self.version}"]
            subprocess.run(command, cwd=path.parent, check=True, stdout=subprocess.DEVNULL)
        return path


CUSS = Package("cuss", "2.2.0")
MOBY = Package("moby", "1.1.2")
COMPANIES = Package("@cspell/dict-companies", "3.2.14")
