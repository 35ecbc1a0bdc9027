"""The voyage home, under a sail that tells how many were saved: none, some or all."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from art.drawn.paintings import painting
from art.drawn.story_endings import HEIGHT, WIDTH
from art.easel import HIDE, Easel, grown, moved, noise, relief, scatter
from art.sprite import Cel, Library, Pixels, Sprite

FRAMES, HORIZON, DECK = 2, 46, 56


@dataclass(frozen=True)
class Voyage:
    cloth: str
    device: str  # The horns on the sail.
    sky: str
    sea: str
    sun: int  # Its height in the picture.
    aboard: tuple[int, ...]  # Athenians, by number.


VOYAGES = {
    "black": Voyage("kkKnN", "nNg", "KnNNggGw", "kKnNG", 26, ()),
    "white": Voyage("lCwWW", "uUV", "uuUUVVcLw", "vuUVC", 12, (9,)),
    "scarlet": Voyage("qrRXo", "oOY", "vupPfFYw", "vuUPY", 43, (7, 1, 11)),
}


def seascape(easel: Easel, voyage: Voyage, frame: int) -> None:
    x, y = easel.x, easel.y
    easel.paint(easel.everywhere, voyage.sky, 1 + y / 15 + 3 * easel.glow(112, voyage.sun, 56, 40))
    easel.paint(easel.oval(112, voyage.sun, 7), voyage.sky[-1])
    clouds = (noise(x / 20, y / 3, voyage.sun) > 0.7) & (y < 36)
    easel.light(-0.8 * clouds + 2 * (clouds & ~moved(clouds, 0, 1)))
    crete = y > HORIZON - 13 * easel.glow(0, HORIZON, 30, 99) - 2 * noise(x / 3, y * 0) * (x < 22)
    easel.paint(crete, voyage.sky, 1.6)
    waves = noise(x / 6 + frame / 2, y * 0.9, 2)
    easel.paint(y > HORIZON, voyage.sea, 2.2 - (y - HORIZON) / 24 + (waves > 0.7))
    glitter = waves * (1.1 - np.abs(x - 112) / 20) > 0.5
    easel.paint((y > HORIZON) & glitter, voyage.sea, 4)


def rigging(easel: Easel, voyage: Voyage, frame: int) -> None:
    x, y = easel.x, easel.y
    for end in ((20, 47), (106, 50)):
        easel.paint(easel.thread((63, 3), end), "K")
    easel.paint(easel.box(62, 1, 64, DECK), HIDE, 3 - (x > 63))
    belly = 4 + frame
    edges = (89, 6), (89, 6), (89 + belly, 20), (88, 35), (88, 35), (66, 32 - frame)
    sail = easel.blob(*edges, (42, 35), (42, 35), (39 + belly, 20), (38, 6), (38, 6))
    easel.paint(grown(sail), "k")
    across = x - belly * np.sin((y - 6) / 9.5)
    tone = 1.9 + 1.1 * relief(sail, 4, (0.8, -0.3)) + (across - 50) / 50 - 0.8 * (across % 10 < 1)
    easel.paint(sail, voyage.cloth, tone)
    aside = np.abs(across - 63)
    horns = (aside < 9 - np.maximum(19 - y, 0) / 6) & (y > 11) & (y < 27)
    easel.paint(horns & (np.hypot(aside / 6, (y - 13) / 9) > 1), voyage.device, tone - 1)
    easel.paint(easel.box(35, 5, 92, 7), HIDE, 4 - 2 * (y > 6))


def hull(easel: Easel, voyage: Voyage, frame: int) -> None:
    x, y = easel.x, easel.y
    body = easel.blob((22, 51), (36, DECK), (90, DECK), (105, 53), (101, 65), (64, 67), (32, 64))
    body |= easel.stroke((30, 60, 3.5), (20, 51, 2.4), (18, 41, 1.6), (24, 37, 1))
    body |= easel.stroke((100, 60, 3), (106, 52, 2), (108, 43, 1))
    easel.paint(grown(body), "k")
    easel.paint(body, HIDE, 2.2 + 1.6 * relief(body, 1) - (np.floor(y) % 3 == 0) * (y > 59))
    easel.paint(body & easel.box(28, DECK + 2, 96, DECK + 4), "rRy", 1 + (np.floor(x) % 8 == 0))
    easel.paint(easel.oval(100, 59, 2.6, 1.6), "w")
    easel.paint(easel.box(100, 58, 101, 60), "k")
    for place in range(41, 41 + 8 * (1 + 2 * len(voyage.aboard)), 8):
        easel.paint(easel.thread((place, 60), (place - 6 - frame, 69)), "s")
    wash = (np.abs(y - 66 - np.sin(x / 3 + frame * 2)) < 1) & (x > 8) & (x < 108)
    easel.paint(wash & (scatter(x / 2, y, frame) < x / 90), voyage.sea, 4)


def picture(voyage: Voyage, library: Library, frame: int) -> Pixels:
    back = Easel(library, WIDTH, HEIGHT)
    seascape(back, voyage, frame)
    rigging(back, voyage, frame)
    crew = []
    for number, place in zip(voyage.aboard, (52, 72, 37), strict=False):
        act = "call" if len(voyage.aboard) > 1 else "idle"
        crew.append(library[f"athenian-{number}-{act}"].cel(frame + number).moved(place, DECK + 3))
    hero = library["hero-idle-right"].cel(frame * 3)
    # Whoever sails alone looks back at Crete.
    crew.append(hero.moved(90, DECK + 3) if crew else hero.mirrored().moved(40, DECK + 3))
    front = Easel(library, WIDTH, HEIGHT)
    hull(front, voyage, frame)
    return back.pixels(*crew, Cel(front.pixels()), dither=0.5)


def sprites(library: Library) -> Iterator[Sprite]:
    for sail, voyage in VOYAGES.items():
        yield from painting(library, f"ending-sail-{sail}", partial(picture, voyage), FRAMES, 20)
