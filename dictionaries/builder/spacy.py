"""Reads the vocabulary and word vectors of spaCy's large English model, without spaCy itself.

The vocabulary is in order of frequency on the web. "Paris", "paris" and "PARIS" each have a rank of
their own but share one row of the vector table, whose rows are in no useful order.
"""

import json
import os
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import cache

_PACKAGE = "spacy-model-en_core_web_lg"
_VERSION = "3.8.0"
_PREFIX_VARIABLE = "CWH_SPACY_PREFIX"

_MASK = (1 << 64) - 1
_MURMUR_FACTOR = 0xC6A4A7935BD1E995
_MURMUR_SHIFT = 47
_MESSAGEPACK_MAP32 = 0xDF
_MESSAGEPACK_WIDTHS = {0xCC: 1, 0xCD: 2, 0xCE: 4, 0xCF: 8}


def directory() -> Path:
    """Return the model's folder, fetching the package unless CWH_SPACY_PREFIX names a copy."""
    override = os.environ.get(_PREFIX_VARIABLE)
    prefix = Path(override) if override else cache.directory() / f"{_PACKAGE}-{_VERSION}"
    if not override and not prefix.exists():
        options = ["--yes", "--quiet", "--no-deps", "--channel", "conda-forge", "--prefix", str(prefix)]
        subprocess.run(["micromamba", "create", *options, f"{_PACKAGE}={_VERSION}"], check=True)
    for path in sorted(prefix.glob(f"**/en_core_web_lg-{_VERSION}/vocab")):
        return path.parent
    raise FileNotFoundError(f"{prefix} does not hold {_PACKAGE} {_VERSION}")


def vectors() -> NDArray[np.float32]:
    """Return the table of vectors, mapped from disk."""
    table: NDArray[np.float32] = np.load(directory() / "vocab/vectors", mmap_mode="r")
    return table


def key2row() -> dict[int, int]:
    """Map the key() of each word to its row of vectors()."""
    numbers = _messagepack_numbers((directory() / "vocab/key2row").read_bytes())
    return dict(zip(numbers, numbers))


def rows() -> dict[str, int]:
    """Map each word to its row of vectors(), commonest word first."""
    strings: list[str] = json.loads((directory() / "vocab/strings.json").read_bytes())
    words = {key(text): text for text in strings}
    return {words[hashed]: row for hashed, row in key2row().items() if hashed in words}


def vocabulary() -> list[str]:
    """Return the words, commonest first."""
    return list(rows())


def key(word: str) -> int:
    """MurmurHash64A of the word's UTF-8 bytes, with seed 1."""
    data = word.encode(errors="surrogatepass")
    whole = len(data) // 8
    state = 1 ^ (len(data) * _MURMUR_FACTOR & _MASK)
    for block in struct.unpack_from(f"<{whole}Q", data):
        block = block * _MURMUR_FACTOR & _MASK
        block = (block ^ block >> _MURMUR_SHIFT) * _MURMUR_FACTOR & _MASK
        state = (state ^ block) * _MURMUR_FACTOR & _MASK
    if tail := data[8 * whole:]:
        state = (state ^ int.from_bytes(tail, "little")) * _MURMUR_FACTOR & _MASK
    state = (state ^ state >> _MURMUR_SHIFT) * _MURMUR_FACTOR & _MASK
    return state ^ state >> _MURMUR_SHIFT


def _messagepack_numbers(data: bytes) -> Iterator[int]:
    """Yield the keys and values, in turn, of a large MessagePack map of unsigned integers."""
    if data[0] != _MESSAGEPACK_MAP32:
        raise ValueError("spaCy's key2row is not a MessagePack map")
    at = 5
    while at < len(data):
        width = _MESSAGEPACK_WIDTHS.get(data[at], 0)
        yield int.from_bytes(data[at + 1:at + 1 + width], "big") if width else data[at]
        at += 1 + width
