"""The rebuild's reader of scores, entries, cues and lists."""

import random
import tempfile
import unittest
from pathlib import Path

from builder.editorial import Editorial

VALID = {
    "scores/a.tsv": "# A comment.\naloe\t50\nahem\t0\n",
    "entries/food.tsv": "food truck\t60\n",
    "cues/a.tsv": "aloe\t4\tsoothing plant|_ vera\n",
    "lists/caps.txt": "[30]\nwar_crime\n",
    "lists/offensive-allow.txt": "dope\n",
    "lists/offensive-deny.txt": "darn\n",
}


def read(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (VALID | files).items():
            path = Path(folder, name)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return Editorial(Path(folder))


class EditorialTest(unittest.TestCase):
    def test_the_shipped_files_are_valid(self):
        shipped = Editorial(Path(__file__).parents[2] / "dictionaries")
        self.assertGreaterEqual(len(shipped.cues), 15_000)
        self.assertGreaterEqual(shipped.scores["FOODTRUCK"].score, 50)

    def test_reads_every_kind_of_file(self):
        editorial = read({})
        self.assertEqual({grid: item.score for grid, item in editorial.scores.items()},
                         {"ALOE": 50, "AHEM": 0, "FOODTRUCK": 60})
        self.assertEqual(editorial.cues["ALOE"].cues, ("soothing plant", "_ vera"))
        self.assertEqual(editorial.caps["WARCRIME"].score, 30)

    def test_a_file_saved_on_windows_reads_the_same(self):
        saved = read({name: "\ufeff" + text.replace("\n", " \r\n\r\n") for name, text in VALID.items()})
        self.assertEqual(list(saved.scores), list(read({}).scores))
        self.assertEqual(saved.cues["ALOE"].cues, ("soothing plant", "_ vera"))

    def test_refuses_a_bad_line_and_names_its_place(self):
        cases = [
            ("scores/a.tsv", "apse 40", "expected 2 fields"),
            ("scores/a.tsv", "apse\tforty", "score 'forty'"),
            ("scores/a.tsv", "apse\t101", "from 0 to 100"),
            ("scores/a.tsv", "A1 sauce\t50", "cannot be an entry"),
            ("scores/a.tsv", "a  lot\t50", "cannot be an entry"),
            ("scores/a.tsv", "aloe\t50", "repeats 'aloe' at scores/a.tsv:2"),
            ("entries/food.tsv", "Al Oe\t45", "repeats 'aloe' at scores/a.tsv:2"),
            ("entries/food.tsv", "war crime\t50", "has a lower cap at lists/caps.txt:2"),
            ("cues/a.tsv", "apse\tchurch recess", "expected 3 fields"),
            ("cues/a.tsv", "apse\t5\tchurch recess", "favour '5'"),
            ("cues/a.tsv", "apse\t2\tchurch recess||niche", "cue 2 is not"),
            ("cues/a.tsv", "apse\t2\tchurch \x1b[0m recess", "cue 1 is not"),
            ("cues/a.tsv", "apse\t2\tniche|niche", "'niche' is repeated"),
            ("cues/a.tsv", "apse\t2\tApse", "the entry itself"),
            ("cues/a.tsv", "Aloe\t2\tsucculent", "repeats 'aloe' at cues/a.tsv:1"),
            ("cues/a.tsv", "ahem\t2\tthroat clearer", "is dropped at scores/a.tsv:3"),
            ("lists/caps.txt", "[thirty]", "cap 'thirty'"),
            ("lists/offensive-allow.txt", "darn", "is denied at lists/offensive-deny.txt:1"),
        ]
        for name, line, cause in cases:
            with self.subTest(line), self.assertRaises(ValueError) as raised:
                read({name: f"{VALID[name]}{line}\n"})
            number = VALID[name].count("\n") + 1
            self.assertTrue(str(raised.exception).startswith(f"{name}:{number}: "), raised.exception)
            self.assertIn(cause, str(raised.exception))

    def test_refuses_other_encodings(self):
        with self.assertRaisesRegex(ValueError, "^scores/a.tsv:2: this is not UTF-8"):
            read({"scores/a.tsv": "aloe\t50\nadiós\t45\n".encode("latin-1")})

    def test_any_damage_is_read_or_refused_with_a_place(self):
        chance = random.Random(1)
        refused = 0
        for _ in range(500):
            name = chance.choice(list(VALID))
            damaged = bytearray(VALID[name].encode())
            damaged[chance.randrange(len(damaged))] = chance.choice([*b"\t\n|[_ 0", chance.randrange(256)])
            try:
                read({name: bytes(damaged)})
            except ValueError as error:
                self.assertRegex(str(error), r"^\w+/[\w.-]+:\d+: ")
                refused += 1
        self.assertGreater(refused, 100)


if __name__ == "__main__":
    unittest.main()
