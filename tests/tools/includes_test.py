"""The check of include direction must object to each kind of wrong include."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))

from check_includes import findings


def findings_in(file: str, text: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, file)
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8")
        return list(findings(Path(folder)))


class IncludesTest(unittest.TestCase):
    def test_a_folder_may_use_itself_and_those_below_it(self) -> None:
        text = '#include "asterion/core/grid.hpp"\n#include "asterion/world/level.hpp"\n'
        self.assertEqual(findings_in("src/world/hero.cpp", text), [])

    def test_a_finding_names_the_file_the_line_and_the_cause(self) -> None:
        text = '#pragma once\n#include "asterion/render/hud.hpp"\n'
        self.assertEqual(
            findings_in("include/asterion/world/a.hpp", text),
            ["include/asterion/world/a.hpp:2: asterion/render/hud.hpp: world may not use render"],
        )

    def test_each_way_round_the_layers_is_found(self) -> None:
        for folder, header in (
            ("render", '"../world/step_parts.hpp"'),
            ("render", '"world/step_parts.hpp"'),
            ("scenes", "<SDL.h>"),
            ("app", "<unistd.h>"),
            ("generate", "<random>"),
            ("unheard_of", "<vector>"),
        ):
            with self.subTest(header):
                self.assertEqual(len(findings_in(f"src/{folder}/a.cpp", f"#include {header}")), 1)


if __name__ == "__main__":
    unittest.main()
