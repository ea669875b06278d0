"""Copies each source's licence notice out of its package."""

import re
import textwrap
from pathlib import Path

from . import npm, spacy, wordnet

_DEBIAN_DOCS = Path("/usr/share/doc")


def write(directory: Path) -> None:
    scowl = (_DEBIAN_DOCS / "scowl/copyright").read_text(encoding="utf-8")
    notices = {
        "SCOWL": scowl,
        "UKACD": "The UK Advanced Cryptics Dictionary (UKACD), included in SCOWL\n\n" + textwrap.dedent(
            _between(scowl, "  Copyright (c) J Ross Beresford", "\nThe 95 level")
        ),
        "WordNet": _wordnet_notice(),
        "PocketSphinx": _sphinx_notice(),
        "cuss": npm.CUSS.read("license").decode(),
        "cspell-companies": npm.COMPANIES.read("LICENSE").decode(),
        "Moby": "The Moby thesaurus, by Grady Ward\n\n" + _between(
            npm.MOBY.read("README.md").decode(), "The Moby lexicon project is complete", "\nSee also"
        ),
        "spaCy": _spacy_notice(),
    }
    directory.mkdir(exist_ok=True)
    for name, text in notices.items():
        (directory / f"{name}.txt").write_text(text.rstrip() + "\n", encoding="utf-8")


def _between(text: str, first: str, end: str) -> str:
    start = text.index(first)
    return text[start:text.index(end, start)]


def _wordnet_notice() -> str:
    """The licence is at the top of each data file, as indented and numbered lines."""
    text = (wordnet.DIRECTORY / "data.adv").read_text(encoding="utf-8")
    return "\n".join(line.strip() for line in re.findall(r"^  \d+ (.*)$", text, re.MULTILINE))


def _sphinx_notice() -> str:
    text = (_DEBIAN_DOCS / "pocketsphinx-en-us/copyright").read_text(encoding="utf-8")
    terms = re.sub(r"^ (\.$)?", "", _between(text, "Copyright:", "\nFiles:"), flags=re.MULTILINE)
    return "CMU PocketSphinx US English language model\n\n" + terms


def _spacy_notice() -> str:
    """Only the model's vocabulary and vectors are used, so the terms of its other sources are left out."""
    terms = (spacy.directory() / "LICENSE").read_text(encoding="utf-8")
    sources = (spacy.directory() / "LICENSES_SOURCES").read_text(encoding="utf-8")
    vectors = sources[sources.index("Explosion Vectors"):].replace("```", "")
    return f"spaCy's model en_core_web_lg\n\n{terms}\n{vectors}"
