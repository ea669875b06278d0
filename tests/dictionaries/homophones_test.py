"""The rebuild's British sounds and its groups of homophones."""

import unittest

from builder.homophones import Homophones
from builder.pronunciation import british

AMERICAN = {
    "caught": "K AA T", "court": "K AO R T", "cot": "K AA T", "tuna": "T UW N AH", "tuner": "T UW N ER",
    "prophet": "P R AA F AH T", "profit": "P R AA F IH T", "dew": "D UW", "do": "D UW", "why": "W AY",
    "y": "W AY", "color": "K AH L ER", "colour": "K AH L ER", "gray": "G R EY", "grey": "G R EY",
    "ice": "AY S", "cream": "K R IY M", "i": "AY", "scream": "S K R IY M", "boxes": "B AA K S IH Z",
    "boxers": "B AA K S ER Z",
}


def groups(*spellings, hidden=(), score=50):
    sounds = {word: [british(word, sound)] for word, sound in AMERICAN.items()}
    senses = {("gray", "n"): [1], ("grey", "n"): [1]}
    scores = dict.fromkeys(spellings, score)
    found = Homophones(sounds, dict.fromkeys(spellings, 10), senses).groups(scores, hidden)
    return ["|".join(group) for group in found]


class HomophonesTest(unittest.TestCase):
    def test_the_speaker_is_british(self):
        self.assertEqual(groups("caught", "cot", "court", "dew", "do"), ["caught|court"])

    def test_unstressed_vowels_are_alike(self):
        found = groups("tuna", "tuner", "prophet", "profit", "boxes", "boxers")
        self.assertEqual(found, ["profit|prophet", "tuna|tuner"])

    def test_letters_have_names(self):
        self.assertEqual(groups("why"), ["why|Y"])

    def test_a_phrase_may_break_elsewhere(self):
        self.assertEqual(groups("ice cream", "ice", "cream", "scream"), ["ice cream|I scream"])

    def test_variant_spellings_are_left_out(self):
        self.assertEqual(groups("color", "colour", "gray", "grey"), [])

    def test_hidden_and_obscure_words_are_left_out(self):
        self.assertEqual(groups("tuna", "tuner", hidden={"TUNA"}), [])
        self.assertEqual(groups("tuna", "tuner", score=25), [])


if __name__ == "__main__":
    unittest.main()
