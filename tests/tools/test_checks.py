"""The lint's own checks fail when they should."""
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
import init_order  # noqa: E402
import layers  # noqa: E402
import translations  # noqa: E402


class LayersTest(unittest.TestCase):
    def verdict(self, path, line):
        with tempfile.TemporaryDirectory() as root, redirect_stdout(StringIO()) as said:
            for name in ("core/games/chess/a.h", "core/games/go_fish/a.h", path):
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(line if name == path else "", encoding="utf-8")
            return said.getvalue() if layers.main(Path(root)) else None

    def test_what_is_allowed(self):
        for path, line in [("core/games/registry/a.cpp", '#include "core/games/chess/a.h"'),
                           ("core/games/chess/b.cpp", '#include "core/games/common/a.h"'),
                           ("widgets/forms/a.cpp", '#include "widgets/forms/editors/a.h"'),
                           ("core/model/a.cpp", "int a; // As chess has it.")]:
            self.assertIsNone(self.verdict(path, line))

    def test_what_is_not(self):
        for path, line, fault in [("core/json/a.h", '#include "core/pack/a.h"', "later layer"),
                                  ("core/games/common/a.h", '#include "core/games/chess/a.h"', "later layer"),
                                  ("core/games/chess/b.h", '#include "core/games/go_fish/a.h"', "game's own"),
                                  ("core/extra/a.h", '#include "core/base/a.h"', "no layer"),
                                  ("core/pack/a.h", "#include <QWidget>", "no widgets"),
                                  ("widgets/forms/a.cpp", 'if (id == "go-fish")', "names a game"),
                                  ("app/chess_menu.cpp", "", "named after a game")]:
            self.assertIn(fault, self.verdict(path, line))


class InitOrderTest(unittest.TestCase):
    def test_only_a_global_of_another_file_is_a_fault(self):
        header = 'inline const QString key = "a";\ninline const Pointer own{key};'
        for source, count in [("const Pointer at{key};", 1), ('const Pointer at = game::own /\n "b";', 1),
                              ('const Pointer at{"key"};', 0), ("void f() {\n    const Pointer at{key};", 0)]:
            self.assertEqual(len(list(init_order.faults_in({"a.h": header, "a.cpp": source}))), count, source)


class TranslationsTest(unittest.TestCase):
    def test_faults_of_one_message(self):
        forms = "<translation><numerusform>eins</numerusform><numerusform>{}</numerusform></translation>"
        for source, translation, faults in [
                ("%1 of %2", "<translation>%2: %1</translation>", []),
                ("%1 of %2", "<translation>%1</translation>", ["has other placeholders"]),
                ("Yes", '<translation type="unfinished">Ja</translation>', ["is unfinished"]),
                ("%n key(s)", forms.format("%n"), []),
                ("%n key(s)", forms.format(""), ["is unfinished"]),
                ("%n key(s)", forms.format("viele"), ["has lost its count"])]:
            found = translations.faults_of(source, ElementTree.fromstring(translation))
            self.assertEqual(list(found), faults)

    def test_a_stale_file(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "bestiary_fr.ts")
            file.write_text("<TS><context><name>Gone</name><message><source>Old</source>"
                            "<translation>Vieux</translation></message></context></TS>", encoding="utf-8")
            faults = translations.check([file])
        self.assertIn("bestiary_fr.ts: “Old” is no longer used", faults)
        self.assertIn("bestiary_fr.ts: “&File” is missing", faults)
        self.assertIn("bestiary_fr.ts: “Width” is missing", faults)


if __name__ == "__main__":
    unittest.main()
