"""Turns a spelling into the letters that go in a grid."""

import re
import unicodedata

_IGNORED = re.compile(r"[\u0300-\u036f '.\-]")
_UNSPOKEN = re.compile(r"[\u0300-\u036f.]")
_ENTRY = re.compile(r"[A-Z]{2,25}|[AIO]")


def grid_form(text: str) -> str | None:
    """Return "ICECREAM" for "ice cream", or None if the text cannot be an entry."""
    letters = _IGNORED.sub("", unicodedata.normalize("NFD", text)).upper()
    return letters if _ENTRY.fullmatch(letters) else None


def tokens(text: str) -> list[str]:
    """Split a spelling into unaccented lower-case words."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFD", text))
    return plain.lower().replace("-", " ").split()


def is_contraction(text: str) -> bool:
    return re.fullmatch(r"\w+('(d|ll|re|ve)|n't)", text) is not None
