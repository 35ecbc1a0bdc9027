"""The art tools on small sources of their own, and the rules that the game's sprites must keep."""

import contextlib
import io
import re
import sys
import tempfile
import unicodedata
import unittest
from pathlib import Path
from unittest import mock

import numpy as np
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

import bake_atlas
import make_icons
from art.atlas import pack
from art.drawn.font import read_glyphs
from art.sources import ROOT, load_library, read_text_sources
from art.sprite import ArtError, Library, Sprite, blank, paste

PALETTE = "a ff0000\nb 00ff00\nc 0000ff80\n"


def read(source: str, palette: str = PALETTE) -> Library:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "palette.txt").write_text(palette)
        (Path(name) / "art.txt").write_text(source)
        return read_text_sources(Path(name))


def spelled(library: Library, name: str) -> list[list[str]]:
    letters = {bytes(colour): letter for letter, colour in library.palette.items()}
    frames = library[name].frames
    return [["".join(letters[bytes(pixel)] for pixel in row) for row in frame] for frame in frames]


def area(sprite: Sprite) -> float:
    return float(np.mean([np.count_nonzero(frame[..., 3]) for frame in sprite.frames]))


class Sources(unittest.TestCase):
    def test_frames_stand_side_by_side_with_the_feet_as_anchor(self) -> None:
        library = read("[x]\nab c.\n.a bb\n")
        self.assertEqual(spelled(library, "x"), [["ab", ".a"], ["c.", "bb"]])
        self.assertEqual((library["x"].anchor, library["x"].delay), ((1, 2), 10))

    def test_a_copy_can_be_mirrored_recoloured_and_reordered(self) -> None:
        library = read("[x] anchor=0,1\nab. ccc\n[y] from=x mirror swap=ab:ba order=0,1,0\n")
        self.assertEqual(spelled(library, "y"), [[".ab"], ["ccc"], [".ab"]])
        self.assertEqual(library["y"].anchor, (3, 1))

    def test_layers_meet_at_their_anchors(self) -> None:
        library = read("[*] anchor=0,0\n[_p]\nab c.\n[*]\n[x] compose\n_p _p:1@1,0\n!_p@0,1\n")
        self.assertEqual(spelled(library, "x"), [["..ac", "...."], ["....", "ba.."]])
        self.assertEqual(library["x"].anchor, (2, 0))

    def test_a_fault_names_its_line_and_cause(self) -> None:
        faults = {
            "\n[x]\naz\n": "art.txt:2: .*'z' is not in the palette",
            "[x]\naa\na\n": "art.txt:1: .*differ in width",
            "[x]\na a\na\n": "art.txt:1: .*same number of frames",
            "[x]\na aa\n": "art.txt:1: .*one size",
            "[x] speed=2\na\n": "art.txt:1: unknown option 'speed'",
            "[x] from=y\n": "art.txt:1: .*no sprite is named 'y'",
            "[x]\na\n[x]\nb\n": "art.txt:3: .*defined twice",
            "aa\n": r"art.txt:1: expected a \[name\]",
        }
        for source, message in faults.items():
            with self.subTest(source), self.assertRaisesRegex(ArtError, message):
                read(source)
        with self.assertRaisesRegex(ArtError, "palette.txt:1: expected"):
            read("", palette="a red\n")

    def test_equal_frames_are_stored_once_and_parts_not_at_all(self) -> None:
        atlas = pack(read("[_p]\nccc\n[x] delay=3 once\nab ba ab\n").sprites.values())
        self.assertEqual(atlas.index.splitlines()[2:], ["x 2 1 1 1 3 once 0,2,0 0"])
        self.assertEqual(np.count_nonzero(atlas.sheets["atlas.png"].pixels[..., 3]), 4)

    def test_a_place_has_a_sheet_of_its_own(self) -> None:
        atlas = pack(read("[cap-lair]\nab\n[x]\nab\n").sprites.values())
        names = [line.split()[0] for line in atlas.index.splitlines()[2:]]
        self.assertEqual(names, ["x", "@sheet", "cap-lair"])
        self.assertIn("@sheet sheets/place-lair.png 2 1\n", atlas.index)

    def test_a_figure_facing_left_takes_no_room(self) -> None:
        right = read("[x-right] anchor=0,1\nabb\n")["x-right"]
        atlas = pack([right, right.facing_left()])
        lines = ["x-left 3 1 3 1 10 loop 0 0 mirror", "x-right 3 1 0 1 10 loop 0 0"]
        self.assertEqual(atlas.index.splitlines()[2:], lines)

    def test_the_check_fails_once_a_pixel_of_a_source_changes(self) -> None:
        def bake(source: str, *flags: str) -> int:
            with (
                mock.patch.object(bake_atlas, "load_library", lambda: read(source)),
                mock.patch.object(sys, "argv", ["bake_atlas.py", "--out", folder, *flags]),
                contextlib.redirect_stdout(io.StringIO()),
                contextlib.redirect_stderr(io.StringIO()),
            ):
                return bake_atlas.main()

        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(bake("[x]\nab\n", "--check"), 1)
            self.assertEqual(bake("[x]\nab\n"), 0)
            self.assertEqual(bake("[x]\nab\n", "--check"), 0)
            self.assertEqual(bake("[x]\naa\n", "--check"), 1)


class GameArt(unittest.TestCase):
    library: Library

    @classmethod
    def setUpClass(cls) -> None:
        cls.library = load_library()

    def named(self, *parts: str) -> list[Sprite]:
        found = [s for name, s in self.library.sprites.items() if all(p in name for p in parts)]
        self.assertTrue(found, parts)
        return found

    def test_the_index_leads_back_to_every_frame(self) -> None:
        atlas = pack(self.library.sprites.values())
        sheets = atlas.sheets.values()
        self.assertLessEqual(max(len(s.pixels) for s in sheets), 4096, "too tall for a small GPU")
        for sheet, line in ((s, line) for s in sheets for line in s.index.splitlines()):
            name, *_, xs, ys = line.removesuffix(" mirror").split()
            (width, height), columns, rows = self.library[name].size, xs.split(","), ys.split(",")
            for i, frame in enumerate(self.library[name].frames):
                x, y = int(columns[i % len(columns)]), int(rows[i % len(rows)])
                stored = sheet.pixels[y : y + height, x : x + width]
                stored = stored[:, ::-1] if line.endswith(" mirror") else stored
                self.assertTrue(np.array_equal(stored, frame * (frame[..., 3:] > 0)), name)

    def test_every_gait_has_four_different_frames(self) -> None:
        for gait in ("-sneak-", "-walk-", "-sprint-", "-run-", "-charge-", "-limp-"):
            figures = (s for s in self.named(gait) if "-armour-" not in s.name)
            for sprite in (s for s in figures if not s.name.endswith("-glow")):
                self.assertGreaterEqual(len({f.tobytes() for f in sprite.frames}), 4, sprite.name)

    def test_a_glow_lies_exactly_on_its_figure(self) -> None:
        for glow in self.named("minotaur-", "-glow") + self.named("hero-", "-glow"):
            figure = self.library[glow.name.removesuffix("-glow")]
            self.assertEqual((len(glow.frames), glow.delay), (len(figure.frames), figure.delay))
            offset = np.subtract(figure.anchor, glow.anchor)
            for light, frame in zip(glow.frames, figure.frames, strict=True):
                lit = blank(*figure.size)
                paste(lit, frame, 0, 0)
                paste(lit, light, *offset)
                self.assertTrue(np.array_equal(lit, frame), glow.name)

    def test_armour_keeps_time_with_him_and_shows_in_every_frame(self) -> None:
        for body in (s for s in self.named("minotaur-proud-") if not s.name.endswith("-glow")):
            for harm in ("burn", "bite", "blade", "crush"):
                piece = self.library[body.name.replace("proud", f"armour-{harm}")]
                with self.subTest(piece.name):
                    self.assertEqual(len(piece.frames), len(body.frames))
                    self.assertEqual((piece.delay, piece.loops), (body.delay, body.loops))
                    for frame in piece.frames:
                        coloured = ~self.library.where(frame, ".k")
                        self.assertGreaterEqual(np.count_nonzero(coloured), 8)

    def test_armour_leaves_his_eyes_bare(self) -> None:
        for piece in self.named("minotaur-armour-"):
            eyes = self.library[f"minotaur-proud-{piece.name.split('-', 3)[3]}-glow"]
            offset = np.subtract(eyes.anchor, piece.anchor)
            for light, frame in zip(eyes.frames, piece.frames, strict=True):
                cover = blank(*eyes.size)
                paste(cover, frame, *offset)
                self.assertFalse(np.any((cover[..., 3] > 0) & (light[..., 3] > 0)), piece.name)

    def test_badges_are_one_size_and_no_two_are_alike(self) -> None:
        for kind, count in (("relic-", 30), ("omen-", 8)):
            badges = [s for s in self.named(kind) if s.name.startswith(kind)]
            self.assertEqual({badge.size for badge in badges}, {(16, 16)})
            self.assertEqual(len({badge.frames[0].tobytes() for badge in badges}), count)

    def test_each_place_has_a_card_an_emblem_and_an_ink_of_its_own(self) -> None:
        places = ("palace", "cisterns", "lair", "magazines", "garden", "foundry")
        for kind in ("card", "emblem", "ink-emblem"):
            pictures = {self.library[f"{kind}-{place}"].frames[0].tobytes() for place in places}
            self.assertEqual(len(pictures), len(places), kind)
        self.assertEqual({self.library[f"emblem-{place}"].size for place in places}, {(16, 16)})

    def test_a_captive_shows_through_the_bars_of_a_cell(self) -> None:
        bars = self.library["cell"]
        for number in range(14):
            captive = self.library[f"athenian-{number}-idle"]
            cover = blank(*captive.size)
            offset = np.subtract(captive.anchor, bars.anchor)
            paste(cover, bars.frames[0], offset[0], offset[1] + 1)
            seen = (captive.frames[0][..., 3] > 0) & (cover[..., 3] == 0)
            self.assertGreater(np.count_nonzero(seen), area(captive) / 2, captive.name)

    def test_oil_is_tiled_as_water_is(self) -> None:
        oil, water = self.library["oil"], self.library["water-puddle"]
        self.assertEqual(oil.anchor, water.anchor)
        for slick, puddle in zip(oil.frames, water.frames, strict=True):
            self.assertTrue(np.array_equal(slick[..., 3] > 0, puddle[..., 3] > 0))

    def test_a_portcullis_comes_to_rest_shut(self) -> None:
        for way in ("across", "along"):
            drop, shut = (self.library[f"portcullis-{state}-{way}"] for state in ("drop", "shut"))
            self.assertEqual(drop.anchor, shut.anchor)
            self.assertTrue(np.array_equal(drop.frames[-1], shut.frames[0]), way)

    def test_he_is_larger_charging_than_standing(self) -> None:
        for direction in ("down", "up", "left", "right"):
            charge = self.library[f"minotaur-proud-charge-{direction}"]
            idle = self.library[f"minotaur-proud-idle-{direction}"]
            self.assertGreater(area(charge), area(idle), direction)

    def test_both_fonts_cover_their_scripts_at_one_height(self) -> None:
        codes = {*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x400, 0x460)} - {0xAD}
        codes |= {code for code in range(0x386, 0x3CF) if chr(code).isalpha()}
        codes |= {*map(ord, "ƠơƯưẞ№„"), *range(0x1EA0, 0x1EFA)}
        codes |= set(map(ord, "←↑→↓…–—‘’“”\ufffd"))
        for prefix, height in (("glyph", 12), ("large-glyph", 14)):
            heights = {self.library[f"{prefix}-{code:04x}"].size[1] for code in codes}
            self.assertEqual(heights, {height})

    def test_no_two_vietnamese_or_greek_small_letters_look_alike(self) -> None:
        for codes in ([*range(0x1EA0, 0x1EFA), *map(ord, "ÂâĂăÊêÔôƠơƯư")], range(0x3AC, 0x3CF)):
            for prefix in ("glyph", "large-glyph"):
                looks = {self.library[f"{prefix}-{code:04x}"].frames[0].tobytes() for code in codes}
                self.assertEqual(len(looks), len(codes))

    def test_the_game_composes_every_marked_letter_of_the_font(self) -> None:
        source = (ROOT / "src" / "render" / "base" / "letters.cpp").read_text("utf-8")
        table = {
            (pair[0], chr(int(mark, 16)), pair[1])
            for mark, strings in re.findall(r"\{0x(\w+),(.*?)\}", source, re.DOTALL)
            for pair in "".join(re.findall(r'"(.*?)"', strings)).split(" ")
        }
        letters = {c for c in read_glyphs() if c.isalpha() and unicodedata.is_normalized("NFC", c)}
        unicode = {
            (letter, mark, marked)
            for letter in letters
            for mark in map(chr, range(0x300, 0x340))
            if (marked := unicodedata.normalize("NFC", letter + mark)) in letters
        }
        self.assertEqual(table, unicode)

    def test_the_packaged_icons_match_their_source(self) -> None:
        for size in make_icons.SIZES:
            with Image.open(ROOT / "packaging" / "icons" / f"asterion-{size}.png") as saved:
                self.assertEqual(saved.tobytes(), make_icons.icon(self.library, size).tobytes())


if __name__ == "__main__":
    unittest.main()
