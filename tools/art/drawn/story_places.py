"""Pictures of the Magazines, the Garden, the Foundry, the Lair's heart and the stair down."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.paintings import painting
from art.drawn.story_cards import HEIGHT, WIDTH, ashlar, column
from art.easel import (
    BLUE,
    FIRE,
    GOLD,
    HIDE,
    MOSS,
    NIGHT,
    RED,
    ROCK,
    STONE,
    Easel,
    grown,
    moved,
    noise,
    relief,
    scatter,
)
from art.sprite import Library, Pixels, Sprite

FRAMES = 2  # Each costs the atlas fifteen rows.
MOONLIT = "kviltC"


def centred_easel(library: Library) -> Easel:
    easel = Easel(library, WIDTH, HEIGHT)
    easel.look(WIDTH / 2, 0)
    return easel


def pithos(easel: Easel, x: float, foot: float, tall: float, tone: float) -> None:
    """A store jar with bands of clay rope, lit from the aisle."""
    up, across = (foot - easel.y) / tall, (easel.x - x) / tall
    half = np.interp(up, (0, 0.2, 0.5, 0.68, 0.82, 0.9, 0.92, 1), (17, 28, 36, 35, 27, 19, 25, 25))
    turned = across / (half / 100)
    jar = (np.abs(turned) < 1) & (up > 0) & (up < 1)
    easel.paint(grown(jar), "k")
    shine = 2.2 - 2.7 * np.abs(turned + math.copysign(0.45, x))
    sag = up + 0.05 * np.sqrt(np.maximum(1 - turned**2, 0))
    rope = (sag * 4 + 0.1 * np.sin(turned * 11) * (sag > 0.4) * (sag < 0.6)) % 1
    bands = 0.9 * (rope < 4 / tall) - 1.1 * (rope > 1 - 4 / tall)
    easel.paint(jar, HIDE, tone + shine + bands * (up < 0.85) - 1.5 * (np.abs(up - 0.88) < 0.03))


def magazines(library: Library, frame: int) -> Pixels:
    """Jars down both sides of an aisle, and his shape in the far door."""
    easel = centred_easel(library)
    x, y = easel.x, easel.y
    easel.paint(easel.everywhere, HIDE, 1.9 + ashlar(easel, 12, 5))
    roof = y < 24 - np.abs(x) / 5
    easel.paint(roof, HIDE, 1 + 1.2 * (150 / np.maximum(33.2 - y, 1) % 1.6 < 0.7))
    floor = y > 45 + np.abs(x) / 5
    depth = np.maximum(y - 36, 1)
    slabs = (x / depth * 1.6 % 1 < 1.6 / depth) | np.isin(np.floor(y), (49, 53, 59, 67, 77))
    easel.paint(floor, STONE, 2 - slabs + 2 * easel.glow(0, 50, 50, 34))
    easel.paint(easel.box(-13, 23, 13, 46), HIDE, 3.4)
    easel.paint(easel.box(-11, 25, 11, 46), FIRE, 5 + 2 * easel.glow(0, 42, 18, 22))
    shape = easel.oval(0, 44, 9, 8) | easel.oval(0, 35, 4, 4.5)
    for side in (-1, 1):
        shape |= easel.stroke((2 * side, 32, 1), (6 * side, 31, 0.8), (6 * side, 27, 0))
    easel.paint(shape & (y < 46), "k")
    easel.paint(easel.box(-2, 34, -1, 35) | easel.box(1, 34, 2, 35), "XY", frame)
    spill = easel.distance(15, 70, 22, 5) + 0.5 * noise(x / 6, y / 2) < 1.2
    sheen = noise(x / 5 + frame / 3, y * 2, 2) > 0.72
    easel.paint(spill, "KpPf", moved(spill, 0, 1) * (1 + sheen * (1 + (np.abs(x) < 7))))
    for aside, foot, tall in ((19, 51, 16), (28, 56, 22), (41, 63, 30), (60, 73, 41), (87, 87, 56)):
        for side in (-1, 1):
            pithos(easel, side * aside, foot, tall, 4.2 - aside / 50)
    cels = [library["hero-idle-up"].cel(frame * 2).moved(84, 76)]
    for side in (-40, 40):
        lamp = easel.oval(side, 18, 5, 3) & (y > 18)
        chains = (np.abs(np.abs(x - side) - y / 4.5) < 0.5) & (y < 18)
        easel.paint(lamp | chains, GOLD, 1.2 + lamp)
        easel.light((2.2 + 0.2 * frame) * easel.glow(side, 18, 34, 30))
        cels.append(library["_hero-flame"].cel(frame + (side > 0) * 2).moved(96 + side, 18))
    return easel.pixels(*cels)


def garden(library: Library, frame: int) -> Pixels:
    """Horns go by above a hedge, against the moon."""
    easel = centred_easel(library)
    x, y = easel.x, easel.y
    stars = 3.5 * (scatter(x, y, 8) > 0.988)
    easel.paint(easel.everywhere, BLUE, 1 + y / 50 + 2.4 * easel.glow(36, 20, 64, 46) + stars)
    easel.paint(easel.oval(36, 20, 17), "tLCW", 2 - 1.0 * (noise(x / 5, y / 4, 3) > 0.6))
    wisps = (noise(x / 26, y / 2.2, 5) > 0.78) & (y < 26) & (np.abs(x - 36) > 14)
    easel.paint(wisps, MOONLIT, 2 + (wisps & ~moved(wisps, 0, 1)))
    for place, tall in ((-84, 34), (-73, 26), (-34, 22), (70, 24), (82, 33)):
        tree = np.abs(x - place) + noise(x, y / 2) < 1.2 * np.sqrt(np.maximum(y - 36 + tall, 0))
        easel.paint(tree, "kv1", 0.4 + 1.4 * noise(x / 2, y / 3))
    head = easel.oval(36, 30, 6.5, 7) | easel.oval(36, 28, 10.5, 1.6) | easel.oval(36, 40, 17, 7)
    for side in (-1, 1):
        knots = (5, 25, 2), (10, 22, 1.7), (12, 17, 1.2), (9, 11, 0)
        head |= easel.stroke(*((36 + side * out, down, radius) for out, down, radius in knots))
    easel.paint(head, "k")
    easel.paint((np.abs(np.abs(x - 36) - 3) < 1) & (np.floor(y) == 29), "XO", frame)
    easel.paint(y > 48, MOSS, 2 + noise(x / 2, y, 4) + easel.glow(-14, 68, 50, 18))
    path = np.abs(x + 16 - 7 * np.sin(y / 7)) < (y - 44) / 2.2
    easel.paint(path, MOONLIT, 2.3 + ashlar(easel, 9, 3))
    for top, foot, gap, half in ((35, 50, -12, 5), (43, 60, -10, 24), (55, 80, -6, 66)):
        crown = y - top - 2.5 * noise(x / 3, y * 0, top)
        hedge = (crown > 0) & (y < foot) & (np.abs(x - gap) > half + 3 * noise(x * 0, y / 2))
        leaves = noise(x / 2.2, y / 1.6, top) + 0.4 * scatter(x, y)
        easel.paint(hedge, "k1je45", 1.7 + 1.5 * leaves - 1.9 * crown / (foot - top))
        easel.light(1.5 * (hedge & ~moved(hedge, -1, 2)))
    for place, down in ((-58, 66), (-50, 70), (-42, 65), (18, 69), (27, 65), (37, 70), (48, 66)):
        easel.paint(easel.thread((place, down), (place + 1, down + 4), (place, down + 8)), "E")
        petals = (np.abs(np.abs(x - place - 0.5) - (down - y)) < 1.2) & (y > down - 3)
        easel.paint(petals | easel.box(place, down - 4, place + 1, down), "CW", y < down - 1)
    for fly in range(12):
        spot = 170 * float(scatter(fly, 1)) - 85, 40 + 28 * float(scatter(fly, 2))
        easel.light(2.4 * easel.glow(*spot, 4) * ((fly + frame) % 2))
        easel.paint(easel.box(*spot, spot[0] + 1, spot[1] + 1), "JY", (fly + frame) % 2)
    return easel.pixels(library["hero-idle-right"].cel(frame * 2).moved(74, 75))


def foundry(library: Library, frame: int) -> Pixels:
    """Talos on his round, before the furnace."""
    easel = centred_easel(library)
    x, y = easel.x, easel.y
    rivets = (np.floor(x) % 4 == 2) & (np.floor(y) % 12 == 2)
    easel.paint(easel.everywhere, "kK67qrR", 1.4 + ashlar(easel, 24, 12) + rivets)
    easel.light(3.6 * easel.glow(34, 50, 90, 64) + 3 * easel.glow(-58, 44, 34, 44))
    reach = np.hypot(x - 34, np.maximum(36 - y, 0))
    wedges = np.where(y < 36, np.arctan2(x - 34, 36 - y) * 4.5 % 1 < 0.14, y % 7 < 1)
    easel.paint(reach < 38, ROCK, 3.6 - (reach - 31) / 4 - 2 * wedges)
    flames = noise(x / 4, y / 13 + frame * 0.6, 2)
    easel.paint(reach < 31, FIRE, 1.3 + y / 17 + 1.7 * flames * y / 50)
    easel.paint(y > 62, NIGHT, 1.8 + ashlar(easel, 22, 5) + (y < 63))
    for place, length in ((-71, 12), (-49, 8), (-22, 30), (-12, 18), (84, 36)):
        links = (np.abs(x - place - 0.5) < 1 + (y % 4 < 2)) & (y < length)
        easel.paint(links, NIGHT, 2 + 1.5 * (x < place))
    pot = easel.blob((-79, 14), (-58, 5), (-58, 5), (-52, 20), (-52, 20), (-72, 31))
    easel.paint(grown(pot), "k")
    easel.paint(pot, NIGHT, 2.7 + 2 * relief(pot, 3, (0.8, 0.4)))
    lip = easel.stroke((-58, 6, 1), (-55, 13, 2.2), (-52, 20, 1.4))
    pour = easel.stroke((-53, 17, 1.6), (-48, 26, 1.6), (-47, 44, 1.3), (-47, 69, 1.8))
    easel.paint(grown(pour | lip), "R")
    easel.paint(pour | lip, FIRE, 6.2 + 2 * noise(x, y / 4 - frame * 0.7))
    river = (y > 69 + noise(x / 9, y * 0)) & (y < 77)
    easel.paint(grown(river), "q")
    crust = noise(x / 6 - frame / 4, y / 1.6, 7)
    easel.paint(river, FIRE, 6.2 + 3 * easel.glow(-47, 71, 30, 14) - 3.4 * (crust > 0.66) - crust)
    sparks = scatter(x, y, frame) < 0.16 * easel.glow(-47, 66, 20, 20) + 0.002
    easel.paint(sparks, "OY", scatter(x, y, 3))
    talos = library["talos-walk-left"].cel(2).moved(130, 66)
    return easel.pixels(talos, library["hero-idle-right"].cel(frame * 2).moved(76, 67))


def heart(library: Library, frame: int) -> Pixels:
    """He kneels in his ring, under the one shaft of light."""
    easel = centred_easel(library)
    x, y = easel.x, easel.y
    strata = noise(x / 10, (y - x * x / 700) / 2.5, 4) - 0.5
    easel.paint(easel.everywhere, ROCK, 2 + 1.2 * strata)
    for place in (-86, -60, -26, 26, 60, 86):
        foot, half = 41 + place**2 / 640, 7 - abs(place) / 30
        door = np.hypot(x - place, np.maximum(foot - 17 - y, 0)) < half
        easel.paint(grown(grown(door)), ROCK, 3.2 + strata)
        easel.paint(door, "k")
    rows = (y > 5 + x * x / 900) & (y < 10 + x * x / 900)
    tally = np.floor(x) % 11
    easel.light(1.7 * (rows & np.isin(tally, (0, 2, 4, 6))))
    reach = easel.distance(0, 62, 118, 22)
    courses = (reach * 7 % 1 < 0.16) | (np.arctan2((y - 62) * 5, x) * 3.82 % 1 < 0.05)
    easel.paint((reach < 1) | (y > 62), ROCK, 2.7 - courses + 0.6 * scatter(x / 2, y) - reach)
    easel.light(1.5 * (np.abs(x) < 13 + y / 5) * (y < 62) + 2.6 * easel.glow(0, 61, 40, 10))
    easel.light(-1.3 * (x / 96) ** 2)
    ring = np.abs(easel.distance(0, 62, 54, 13) - 1)
    easel.light(1.3 * np.maximum(1 - ring * 5, 0))
    easel.paint(ring < 0.04, FIRE, 4.4 + 2.2 * noise(x / 4 + frame, y / 2))
    motes = (scatter(x, y - frame, 6) > 0.985) & (np.abs(x) < 13 + y / 5) & (y < 56)
    easel.paint(motes, "F")
    skull = library["_skull"].cel()
    him = library["minotaur-raging-kneel-down"].cel(0).moved(96, 64)
    hero = library["hero-idle-right"].cel(frame * 2).moved(24, 76)
    return easel.pixels(him, hero, skull.moved(166, 72), skull.mirrored().moved(175, 76))


def descent(library: Library, frame: int) -> Pixels:
    """The stair, with the thread paid out behind and his shadow thrown up from below."""
    easel = centred_easel(library)
    x, y = easel.x, easel.y
    torch = (3.2 + 0.15 * frame) * easel.glow(-20, 26, 56, 44)
    easel.paint(easel.everywhere, STONE, 1.2 + ashlar(easel, 16, 7) + torch)
    below = (4.6 + 0.2 * frame) * easel.glow(66, 70, 72, 84)
    easel.paint(below > torch + scatter(x, y) / 4, RED, 1 + ashlar(easel, 16, 7) + below)
    shadow = easel.oval(60, 46, 12, 15) | easel.oval(60, 41, 19, 3) | easel.oval(61, 72, 32, 23)
    for side in (-1, 1):
        knots = (7, 36, 3.6), (18, 31, 3), (22, 21, 2), (17, 10, 0)
        shadow |= easel.stroke(*((60 + side * out, down, radius) for out, down, radius in knots))
    easel.light(-2.6 * shadow)
    column(easel, -78, -2, 25)
    tread = 20 + 4 * np.floor((x + 96) / 11)
    steps = y > tread
    easel.paint(grown(steps), "k")
    easel.paint(steps, STONE, 1.3 + 0.6 * ashlar(easel, 22, 4) - (y - tread) / 24 + torch / 2)
    easel.paint(steps & (y < tread + 2), STONE, 3 + torch - (y > tread + 1))
    easel.paint(easel.thread((-95, 13), (-78, 17), (-58, 29), (-44, 35), (-32, 34)), "X")
    hero = library["hero-idle-right"].cel(frame * 2).moved(70, 44)
    return easel.pixels(hero)


def sprites(library: Library) -> Iterator[Sprite]:
    for draw in (magazines, garden, foundry, heart, descent):
        yield from painting(library, f"card-{draw.__name__}", draw, FRAMES, delay=14)
