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
MARKS_BELOW = "\u0323\u0327\u0328"
HORN, TONOS = "\u031b", "\u0301"
DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
LIGATURES = {"Ĳ": "IJ", "ĳ": "ij", "Ŀ": "L·", "ŀ": "l·", "ŉ": "’n"}
GREEK_CAPITALS = "ΑΕΗΙΟΥΩ"  # They wear their accent at the side.
VIETNAMESE = [*map(ord, "ƠơƯư"), *range(0x1EA0, 0x1EFA)]
COMPOSED = [*range(0xC0, 0x180), *range(0x386, 0x3CF), *range(0x400, 0x460), *VIETNAMESE]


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


def top_of(ink: Ink) -> int:
    return int(ink.any(axis=1).argmax())


def shortened(ink: Ink, top: int) -> Ink:
    """Lowers a letter's head to the row `top`, by leaving out rows that repeat the one above."""
    while top_of(ink) < top:
        repeats = [y for y in range(top_of(ink) + 1, BASELINE) if (ink[y] == ink[y - 1]).all()]
        spared = repeats[-1] if top_of(ink) == HEADROOM else repeats[0]  # The bar stays midway.
        ink = np.pad(np.delete(ink, spared, axis=0), ((1, 0), (0, 0)))
    return ink


def accented(base: Ink, mark: Ink, below: bool) -> Ink:
    if below and base[BASELINE:].any():  # A descender is in the way: the mark goes on top.
        below, mark = False, mark[::-1, ::-1]
    height, width = mark.shape
    spare = max(width - base.shape[1], 0)
    ink = np.pad(base, ((0, 0), (spare // 2, spare - spare // 2)))
    ink = ink if below else shortened(ink, height + 1)
    top = BASELINE if below else top_of(ink) - height - 1
    left = (ink.shape[1] - width + 1) // 2
    ink[top : top + height, left : left + width] |= mark
    return ink


def horned(ink: Ink) -> Ink:
    """The horn of ơ and ư rises from the shoulder, under whatever mark the letter has."""
    shoulder = max(y for y in range(BASELINE) if not ink[y].any()) + 1
    ink = np.pad(ink, ((0, 0), (0, 1)))
    ink[shoulder - 1 : shoulder + 1, -1] = True
    return ink


def composed(parts: str, glyphs: dict[str, Ink], marks: dict[str, Ink]) -> Ink:
    """A letter from its decomposed form: the base, and then its marks."""
    base = parts[0]
    below = "".join(mark for mark in parts[1:] if mark in MARKS_BELOW)
    above = "".join(mark for mark in parts[1:] if mark not in MARKS_BELOW + HORN)
    if base in GREEK_CAPITALS and above == TONOS:
        tonos = np.zeros((HEIGHT, 1), bool)
        tonos[HEADROOM - 1 : HEADROOM + 1] = True
        return side_by_side(tonos, glyphs[base])
    ink = glyphs[DOTLESS.get(base, base) if above else base]
    if below:
        ink = accented(ink, marks[below], below=True)
    if above:
        ink = accented(ink, marks[above], below=False)
    return horned(ink) if HORN in parts else ink


def read_glyphs() -> dict[str, Ink]:
    glyphs: dict[str, Ink] = dict.fromkeys(" \u00a0", np.zeros((HEIGHT, 2), bool))
    for name, ink in read_drawings(SOURCES / "font" / "glyphs.txt"):
        rows = (HEADROOM, HEIGHT - HEADROOM - ink.shape[0])
        glyphs |= dict.fromkeys(name[::2], np.pad(ink, (rows, (0, 0))))
    glyphs |= {both: side_by_side(glyphs[s[0]], glyphs[s[1]]) for both, s in LIGATURES.items()}
    marks = {
        "".join(chr(int(code, 16)) for code in name.split("+")): ink
        for name, ink in read_drawings(SOURCES / "font" / "marks.txt")
    }
    for letter in map(chr, COMPOSED):
        parts = unicodedata.normalize("NFD", letter)
        if letter not in glyphs and parts[0] in glyphs:
            glyphs[letter] = composed(parts, glyphs, marks)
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
    gained = row[:, :-2] & ~row[:, 2:]
    for gap in (HEADROOM, HEADROOM + 1):  # Stacked marks would run together, so they stay thin.
        if not ink[gap].any() and ink[gap - 3 : gap].any(axis=1).all():
            gained[:gap] = False
    return row[:, 1:-1] | gained


def sprites(library: Library) -> Iterator[Sprite]:
    for letter, small in read_glyphs().items():
        for prefix, ink in (("glyph", small), ("large-glyph", enlarged(small))):
            pixels = blank(ink.shape[1] + 1, ink.shape[0])
            pixels[:, :-1][ink] = library.colour("W")
            yield Sprite(f"{prefix}-{ord(letter):04x}", [pixels])
