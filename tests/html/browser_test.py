"""Exports pages with the cwh that CWH names, and solves them in headless Chromium."""

import html
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from chromium import SHIFT, Chromium

SOLVED = "Solved. Well done!"
RING = ["CAT", "O#O", "WEB"]
RING_CLUES = {"Across": [[1, "Pet"], [3, "Net, like 1-Across's"]], "Down": [[1, "Milker"], [2, "Tobias"]]}


def ipuz(rows: list[Any], **fields: object) -> dict[str, Any]:
    """A row is a string of letters, or a list of cells. None is a void."""
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": len(rows[0]), "height": len(rows)},
        "puzzle": [[letter if letter in ("#", None) else 0 for letter in row] for row in rows],
        "solution": [list(row) for row in rows],
        **fields,
    }


def cell(row: int, column: int) -> str:
    return f"[role=row]:nth-child({row + 1}) > :nth-child({column + 1})"


class BrowserTest(unittest.TestCase):
    folder: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = Chromium(cls.folder)
        cls.addClassCleanup(cls.browser.close)

    def show(self, puzzle: dict[str, Any], *, is_phone: bool = False) -> None:
        self.page = self.folder / f"{self.id()}.html"
        subprocess.run([os.environ["CWH"], "convert", "-", self.page], input=json.dumps(puzzle).encode(),
                       check=True)
        self.browser.be_device(*((360, 640) if is_phone else (1200, 800)), is_phone=is_phone)
        self.browser.open(self.page)

    def tearDown(self) -> None:
        self.browser.value("localStorage.clear()")
        requests = self.browser.heard("Network.requestWillBeSent")
        self.assertEqual([request["request"]["url"] for request in requests], [self.page.as_uri()])
        self.assertEqual(self.browser.heard("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.heard("Log.entryAdded"), [])

    def texts(self, selector: str) -> list[str]:
        """Of the elements that are on show."""
        found: list[str] = self.browser.value(f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter(node => node.checkVisibility()).map(node => node.textContent)""")
        return found

    def letters(self) -> str:
        return " ".join(text or "." for text in self.texts(".letter"))

    def status(self) -> str:
        return self.texts("#status")[0]

    def clue(self) -> str:
        return self.texts("#current")[0]

    def choose(self, menu: str, item: str) -> None:
        self.browser.click(f"#{menu} summary")
        self.browser.click(f"#{menu}-{item}")

    def test_solves_with_the_keyboard_alone(self) -> None:
        self.show(ipuz(RING, clues=RING_CLUES))
        self.browser.press(*"c.at", "Tab")
        self.assertEqual(self.clue(), "3 Across Net, like 1-Across's")
        self.assertEqual(self.texts(".mentioned .letter"), ["C", "A", "T"])
        self.browser.press(*"wx", "Backspace", *"eb", "ArrowUp")
        self.assertEqual(self.clue(), "2 Down Tobias")
        self.browser.press("ArrowUp", "o")
        self.browser.press("Tab", modifiers=SHIFT)
        self.browser.press("x")
        self.assertEqual(self.letters(), "C A T X O W E B")
        self.assertIn("not right yet", self.status())
        self.browser.press("Escape", "Enter", "Tab", "Tab", "Tab", "Enter")
        self.assertEqual((self.status(), self.texts(".wrong .letter")), ("1 letter is wrong.", ["X"]))
        self.browser.press("Home", " ")
        self.assertEqual(self.clue(), "1 Across Pet")
        self.browser.press("ArrowDown", "ArrowDown", "Delete", "o")
        self.assertEqual((self.status(), self.texts(".wrong")), (SOLVED, []))

    def test_checks_and_reveals_with_the_mouse_and_keeps_progress(self) -> None:
        self.show(ipuz(RING, clues=RING_CLUES))
        self.browser.click(cell(0, 0))
        self.browser.press("c")
        self.browser.click("h1")
        self.browser.press(*"up")
        self.choose("check", "word")
        self.assertEqual((self.status(), self.texts(".wrong .letter")), ("2 letters are wrong.", ["U", "P"]))
        self.choose("reveal", "letter")
        self.browser.press("z")
        self.browser.click("section:last-child li:last-child")
        self.choose("reveal", "word")
        self.browser.open(self.page)
        self.assertEqual(self.letters(), "C . T U O W . B")
        self.assertEqual(self.texts(".wrong .letter"), ["U"])
        self.choose("reveal", "puzzle")
        self.assertEqual(self.status(), SOLVED)
        self.browser.click("#restart")
        self.browser.open(self.page)
        self.assertEqual(self.letters(), ". . . . . . . .")

    def test_solves_by_touch_with_an_on_screen_keyboard(self) -> None:
        self.show(ipuz(RING, clues=RING_CLUES), is_phone=True)
        self.browser.tap(cell(0, 0))
        self.browser.compose("c", "cu", "c", "ca", "cat")
        self.browser.commit("cat")
        self.browser.tap(cell(0, 2))
        self.assertEqual(self.clue(), "2 Down Tobias")
        for letter in "tob":
            self.browser.commit(letter)
        self.browser.tap("#next")
        self.browser.tap("#next")
        self.browser.compose("w", "wx")
        self.browser.tap(cell(2, 1))
        self.assertEqual(self.letters(), "C A T . O W X B")
        self.browser.delete_backwards()
        self.browser.delete_backwards()
        self.assertEqual(self.letters(), "C A T . O . . B")
        self.browser.compose("w", "we")
        self.browser.tap(cell(1, 0))
        self.browser.commit("o")
        self.assertEqual(self.status(), SOLVED)

    def test_a_daily_fits_a_phone_in_either_scheme(self) -> None:
        self.show(ipuz(["A" * 15] * 15, title="W" * 90), is_phone=True)
        self.assertEqual(self.browser.value("[innerWidth, document.documentElement.scrollWidth]"), [360, 360])
        self.assertTrue(self.browser.value("scroller.scrollWidth === scroller.clientWidth"))
        background = "getComputedStyle(document.body).backgroundColor"
        light = self.browser.value(background)
        self.browser.be_device(360, 640, is_phone=True, scheme="dark")
        self.assertNotEqual(self.browser.value(background), light)

    def test_special_cells(self) -> None:
        puzzle = ipuz([["HEART", "A", "B", "C"], ["&", None, "#", "D"]], clues={"Across": [[1, "Top (1,2)"]]})
        puzzle["puzzle"][0] = [{"cell": 1, "style": {"shapebg": "circle"}}, {"cell": 0, "value": "A"},
                               {"cell": 0, "style": {"color": "FFCC00", "barred": "R"}}, 2]
        self.show(puzzle)
        tree = self.browser.call("Accessibility.getFullAXTree")["nodes"]
        self.assertCountEqual(
            [node["name"]["value"] for node in tree if node.get("role", {}).get("value") == "gridcell"],
            ["Row 1, column 1, number 1, empty, circled", "Row 1, column 2, A, given",
             "Row 1, column 3, empty, shaded", "Row 1, column 4, number 2, empty",
             "Row 2, column 1, empty", "No cell", "Block", "Row 2, column 4, empty"])
        self.assertEqual(len(self.texts(f"{cell(0, 0)} .space.right, {cell(0, 2)} .bar.right")), 2)
        self.browser.click("#rebus")
        self.browser.press(*"hearx", "Backspace", "t", "Enter", *"zb", "Tab", "&", "Tab", *"cd")
        self.assertEqual((self.letters(), self.status()), ("HEART A B C & D", SOLVED))
        self.browser.click(cell(0, 0))
        self.browser.press("h")
        self.assertEqual((self.letters(), self.status()), ("H A B C & D", SOLVED))

    def test_typing_runs_through_a_linked_clue(self) -> None:
        head = {"number": 1, "clue": "Pet site", "enumeration": "3,3",
                "continued": [{"direction": "Across", "number": 3}]}
        self.show(ipuz(RING, clues={"Across": [head, [3, "See 1"]]}))
        self.browser.click("li:nth-child(2)")
        self.assertEqual(self.clue(), "1/3 Across Pet site (3,3)")
        self.browser.press(*"catweb", "Tab")
        self.assertEqual((self.letters(), self.clue()), ("C A T . . W E B", "1 Down (3)"))

    def test_a_language_keeps_its_own_letters_apart(self) -> None:
        self.show(ipuz(["ÑÚ"], **{"org.libipuz:locale": "es"}))
        self.browser.press(*"nu")
        self.choose("check", "puzzle")
        self.assertEqual(self.texts(".wrong .letter"), ["N"])
        self.browser.press("Home")
        self.browser.compose("~")
        self.browser.commit("ñ")
        self.assertEqual((self.letters(), self.status()), ("Ñ U", SOLVED))

    def test_an_input_method_rewrites_its_letters(self) -> None:
        self.show(ipuz(["ネコ"], **{"org.libipuz:locale": "ja"}))
        self.browser.compose("n", "ね", "ねk", "ねこ")
        self.browser.commit("ねこ")
        self.assertEqual((self.letters(), self.status()), ("ね こ", SOLVED))

    def test_with_no_answers_it_claims_nothing(self) -> None:
        puzzle = ipuz(["AB"], clues={"Across": [[1, "Muscle"]]})
        del puzzle["solution"]
        self.show(puzzle)
        self.assertEqual(self.texts("summary"), [])
        self.browser.press(*"ab")
        self.assertIn("without the answers", self.status())

    def test_with_no_clues_it_has_a_word_bank(self) -> None:
        self.show(ipuz(RING))
        self.browser.press(*"cat")
        self.assertEqual((self.texts("li"), self.texts(".placed")), (["CAT", "COW", "TOB", "WEB"], ["CAT"]))

    def test_damaged_progress_is_ignored(self) -> None:
        self.show(ipuz(["AB"]))
        self.browser.press("a")
        self.browser.value("localStorage.setItem(localStorage.key(0), '[7')")
        self.browser.open(self.page)
        self.browser.press(*"ab")
        self.assertEqual(self.status(), SOLVED)

    def test_text_stays_text(self) -> None:
        text = "</title></script><!--<script>alert(1)</script><img src=x onerror=alert(2)>{{script}}%1&lt;\"'"
        markup = html.escape(text)
        tags = '<i onclick="alert(3)">slanted</i><img src="x.png" onerror="alert(4)"><a href="x">link</a>'
        puzzle = ipuz([["<IMG SRC=X>", "B"]], clues={
            "Across": [{"number": 1, "clue": markup, "enumeration": "<img src=x>"}],
            "Zones:<img src=x>": [{"label": "<!--", "clue": tags}],
        }, copyright=text, **dict.fromkeys(["title", "author", "intro", "notes"], markup))
        puzzle["puzzle"][0] = [1, "<hr>"]
        self.show(puzzle)
        self.choose("reveal", "word")
        self.assertEqual(self.texts("#title, #author, #copyright, #intro, #notes"), [text] * 5)
        self.assertEqual(self.browser.value("document.title"), text)
        self.assertEqual(self.clue(), f"1 Across {text} (<img src=x>)")
        self.assertEqual((self.letters(), self.texts(".label")), ("<IMG SRC=X> B", ["1", "<hr>"]))
        self.assertEqual(self.texts("h2"), ["Across", "<img src=x>"])
        self.assertEqual(self.browser.value("document.querySelector('section:last-child button').innerHTML"),
                         '<b class="">&lt;!--</b><span class=""><i>slanted</i>link</span>')
        self.assertEqual(self.browser.value("document.querySelectorAll('img, a, hr, script').length"), 2)
        self.assertEqual(self.browser.heard("Page.javascriptDialogOpening"), [])


if __name__ == "__main__":
    unittest.main()
