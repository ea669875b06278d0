#!/usr/bin/env python3
"""Rebuild the shipped dictionary from its source packages. See docs/dictionary.md."""

import argparse
import subprocess
import sys
from pathlib import Path

from builder import entries, meaning, notices, offensive, scowl, search_tier, spacy, sphinx, tables, wordnet
from builder.frequency import Frequencies
from builder.inflection import Inflector
from builder.scoring import Scorer


def rebuild(directory: Path) -> None:
    words = list(scowl.read())
    sizes = scowl.sizes(words)
    lexicon = wordnet.read()
    inflections = list(Inflector(lexicon, sizes).inflections())
    frequencies = Frequencies(sphinx.LanguageModel(), spacy.vocabulary())
    scorer = Scorer(words, lexicon, frequencies)
    clean = entries.clean_tier(words, sizes, lexicon, inflections, scorer)
    doubtful = search_tier.build(clean, frequencies, lexicon, inflections)
    everything = entries.corrected(clean | doubtful, inflections)
    hidden = offensive.hidden(everything, lexicon, inflections)

    directory.mkdir(parents=True, exist_ok=True)
    tables.write(directory / "words.tsv.zst", tables.word_rows(everything, hidden))
    tables.write(directory / "senses.tsv.zst", tables.sense_rows(lexicon))
    tables.write(directory / "lemmas.tsv.zst", tables.lemma_rows(everything, lexicon, inflections))
    meaning.write(directory / "meanings", clean, lexicon, inflections)
    notices.write(directory / "licences")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path(__file__).parent, help="folder to write to")
    arguments = parser.parse_args()
    if not all(path.exists() for path in (scowl.DIRECTORY, wordnet.DIRECTORY, sphinx.MODEL)):
        sys.exit("Install the Debian packages scowl, wordnet-base and pocketsphinx-en-us first.")
    try:
        rebuild(arguments.output)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot rebuild the dictionary: {error}")


if __name__ == "__main__":
    main()
