"""The font in two sizes: `glyph-XXXX` and `large-glyph-XXXX`, by code point.

A glyph is white, a whole line high, and as wide as its advance.
"""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art.sources import SOURCES, content_lines
from art.sprite import ArtError, Library, Sprite, blank

Ink = NDArray[np.bool_]

HEADROOM, HEIGHT = 3, 12  # Rows above a capital, for its accent; rows in all.
X_HEIGHT_TOP, BASELINE = 5, 10
MARKS_BELOW = {"\u0327", "\u0328"}
DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
LIGATURES = {"Ĳ": "IJ", "ĳ": "ij", "Ŀ": "L·", "ŀ": "l·", "ŉ": "’n"}
COMPOSED = [*range(0xC0, 0x180), *range(0x400, 0x460)]


def read_drawings(path: Path) -> Iterator[tuple[str, Ink]]:
    groups: list[tuple[str, list[str], list[list[str]]]] = []
    for place, line in content_lines(path):
        if line.startswith("> "):
            groups.append((place, line.split()[1:], []))
        elif groups:
            groups[-1][2].append(line.split())
    for place, names, rows in groups:
        try:
            for name, *drawing in zip(names, *rows, strict=True):
                yield name, np.array([list(row) for row in zip(*drawing, strict=True)]).T == "W"
        except ValueError as error:
            raise ArtError(f"{place}: the rows do not match the names or each other") from error


def side_by_side(left: Ink, right: Ink) -> Ink:
    return np.hstack([left, np.zeros((HEIGHT, 1), bool), right])


def accented(base: Ink, mark: Ink, below: bool) -> Ink:
    spare = max(mark.shape[1] - base.shape[1], 0)
    ink = np.pad(base, ((0, 0), (spare // 2, spare - spare // 2)))
    if below and ink[BASELINE:].any():  # A descender is in the way: the mark goes on top.
        below, mark = False, mark[::-1, ::-1]
    top = BASELINE if below else int(ink.any(axis=1).argmax()) - HEADROOM
    left = (ink.shape[1] - mark.shape[1] + 1) // 2
    ink[top : top + mark.shape[0], left : left + mark.shape[1]] |= mark
    return ink


def read_glyphs() -> dict[str, Ink]:
    glyphs: dict[str, Ink] = dict.fromkeys(" \u00a0", np.zeros((HEIGHT, 2), bool))
    for name, ink in read_drawings(SOURCES / "font" / "glyphs.txt"):
        rows = (HEADROOM, HEIGHT - HEADROOM - ink.shape[0])
        glyphs |= dict.fromkeys(name[::2], np.pad(ink, (rows, (0, 0))))
    glyphs |= {both: side_by_side(glyphs[s[0]], glyphs[s[1]]) for both, s in LIGATURES.items()}
    marks = {chr(int(code, 16)): ink for code, ink in read_drawings(SOURCES / "font" / "marks.txt")}
    for letter in map(chr, COMPOSED):
        parts = unicodedata.normalize("NFD", letter)
        base, mark = parts[0], parts[1:]
        if letter not in glyphs and base in glyphs and mark in marks:
            below = mark in MARKS_BELOW
            body = glyphs[base if below else DOTLESS.get(base, base)]
            glyphs[letter] = accented(body, marks[mark], below)
    return glyphs


def doubling_cost(ink: Ink, row: int) -> int:
    """How much drawing a row twice shows: it thickens bars and puts kinks in diagonals."""
    line = ink[row]
    bars = int((line[1:] & line[:-1]).sum())
    above, below = ink[max(row - 1, 0)], ink[min(row + 1, len(ink) - 1)]
    return 4 * bars + min(int((line ^ above).sum()), int((line ^ below).sum()))


def doubled(ink: Ink, *choices: tuple[int, ...]) -> Ink:
    """Draws twice, from each group of rows, the one where it shows least."""
    rows = [min(group, key=lambda row: doubling_cost(ink, row)) for group in choices]
    return ink[sorted([*range(len(ink)), *rows])]


def enlarged(ink: Ink) -> Ink:
    """Two rows taller, and bold: each upright gains a pixel, unless that closes a gap."""
    lower_case = not ink[X_HEIGHT_TOP - 1].any() or ink[X_HEIGHT_TOP].sum() > 2
    tall = doubled(ink, (6, 7) if lower_case else (5, 4), (8, 7))
    # A gap of one pixel would keep its stroke thin, so a column of them is drawn twice.
    gaps = (tall[:, :-2] & ~tall[:, 1:-1] & tall[:, 2:]).sum(axis=0)
    width = tall.shape[1]
    twice = [int(column) + 1 for column in np.flatnonzero(gaps > 2)]
    if not twice and width >= 4:
        middle = tuple(sorted(range(1, width - 1), key=lambda x: abs(2 * x - width + 1)))
        twice = [min(middle, key=lambda column: doubling_cost(tall.T, column))]
    wide = tall[:, sorted([*range(width), *twice])]
    row = np.pad(wide, ((0, 0), (1, 2)))
    return row[:, 1:-1] | (row[:, :-2] & ~row[:, 2:])


def sprites(library: Library) -> Iterator[Sprite]:
    for letter, small in read_glyphs().items():
        for prefix, ink in (("glyph", small), ("large-glyph", enlarged(small))):
            pixels = blank(ink.shape[1] + 1, ink.shape[0])
            pixels[:, :-1][ink] = library.colour("W")
            yield Sprite(f"{prefix}-{ord(letter):04x}", [pixels])
