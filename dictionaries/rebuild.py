#!/usr/bin/env python3
"""Rebuild the shipped dictionary from its source packages. See docs/dictionary.md."""

import argparse
import subprocess
import sys
from pathlib import Path

from builder import cues, entries, homophones, meaning, notices, offensive, pronunciation, scowl, search_tier
from builder import spacy, sphinx, tables, wordnet
from builder.editorial import Editorial
from builder.frequency import Frequencies
from builder.inflection import Inflector
from builder.scoring import Scorer

HERE = Path(__file__).parent


def rebuild(editorial: Editorial, directory: Path, with_meanings: bool) -> None:
    words = list(scowl.read())
    sizes = scowl.sizes(words)
    lexicon = wordnet.read()
    inflections = list(Inflector(lexicon, sizes).inflections())
    frequencies = Frequencies(sphinx.LanguageModel(), spacy.vocabulary())
    scorer = Scorer(words, lexicon, frequencies)
    clean = entries.rescored(entries.clean_tier(words, sizes, lexicon, inflections, scorer), editorial.scores)
    doubtful = search_tier.build(clean, frequencies, lexicon, inflections)
    # Scored again, since the search tier may bring back what was dropped.
    everything = entries.rescored(clean | doubtful, editorial.scores)
    everything = entries.capped(everything, editorial.caps, inflections)
    cue_rows = list(cues.rows(editorial.cues, everything))
    inflections += list(cues.further_inflections(editorial.cues, everything, inflections))
    hidden = offensive.hidden(everything, editorial, lexicon, inflections)

    directory.mkdir(parents=True, exist_ok=True)
    tables.write(directory / "words.tsv.zst", tables.word_rows(everything, hidden))
    tables.write(directory / "senses.tsv.zst", tables.sense_rows(lexicon))
    tables.write(directory / "lemmas.tsv.zst", tables.lemma_rows(everything, lexicon, inflections))
    tables.write(directory / "cues.tsv.zst", cue_rows)
    alike = homophones.Homophones(pronunciation.read(), sizes, lexicon.senses)
    scores = {entry.display: entry.score for entry in everything.values()}
    homophones.write(directory / "cryptic" / "homophones.tsv", alike.groups(scores, hidden))
    if with_meanings:
        meaning.write(directory / "meanings", clean, lexicon, inflections, editorial.cues)
    notices.write(directory / "licences")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=HERE, help="folder to write to")
    parser.add_argument("--check", action="store_true", help="only check the text files")
    parser.add_argument("--keep-meanings", action="store_true", help="leave meanings/ as it is")
    arguments = parser.parse_args()
    try:
        editorial = Editorial(HERE)
        if arguments.check:
            return
        if not all(path.exists() for path in (scowl.DIRECTORY, wordnet.DIRECTORY, sphinx.MODEL)):
            sys.exit("Install the Debian packages scowl, wordnet-base and pocketsphinx-en-us first.")
        rebuild(editorial, arguments.output, with_meanings=not arguments.keep_meanings)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot rebuild the dictionary: {error}")


if __name__ == "__main__":
    main()
