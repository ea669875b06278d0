import tempfile
import unittest
from pathlib import Path

from check_floors import faults

TABLE = """
| 3 | `ui/app` | the window | Widgets |
| 2 | `src/cli` | commands | Core |
| 1 | `src/words` | lists | none |
| 1 | `src/board` | grids | none |
| 0 | `src/base` | errors | none |
"""


def faults_with(files):
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        folders = ("ui/app", "src/cli", "src/words", "src/board", "src/base")
        tree = {f"{path}/a.h": "" for path in folders} | {"docs/architecture.md": TABLE}
        for name, text in (tree | files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        return list(faults(root))


class FloorsTest(unittest.TestCase):
    def test_the_project_keeps_to_its_floors(self):
        self.assertEqual(list(faults(Path(__file__).resolve().parents[2])), [])

    def test_lower_floors_and_own_headers_are_allowed(self):
        text = '#include "app/a.h"\n#include "base/a.h"\n#include "ui_form.h"\n#include <QWidget>\n'
        self.assertEqual(faults_with({"ui/app/a.cpp": text}), [])

    def test_wrong_includes_are_named(self):
        for file, header, cause in (("src/base/deep/a.cpp", '"words/a.h"', "not below floor 0"),
                                    ("src/words/a.h", "<board/a.h>", "not below floor 1"),
                                    ("src/words/a.h", '"../board/a.h"', "from the top"),
                                    ("src/words/a.h", "<QString>", "uses no Qt"),
                                    ("ui/app/a.h", '"cli/a.h"', "front end")):
            with self.subTest(header):
                [fault] = faults_with({file: f"\n#include {header}\n"})
                self.assertIn(f"{file}:2:", fault)
                self.assertIn(cause, fault)

    def test_a_folder_must_be_in_the_table(self):
        [fault] = faults_with({"src/new/a.h": ""})
        self.assertIn("src/new is not in the table", fault)


if __name__ == "__main__":
    unittest.main()
