"""The shapes of digits and capitals: printed ones from fonts, and handwritten ones from shaken strokes."""

import functools
import math
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont  # type: ignore[import]

# Debian packages, all under permissive licences, and the files used from each.
FONTS = {
    "fonts-cabin": "Cabin-Regular Cabin-Bold",
    "fonts-crosextra-caladea": "Caladea-Regular Caladea-Bold",
    "fonts-crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "fonts-dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold DejaVuSerif "
    "DejaVuSerif-Bold",
    "fonts-inter": "Inter-Light Inter-Regular Inter-SemiBold",
    "fonts-lato": "Lato-Regular Lato-Bold",
    "fonts-league-spartan": "LeagueSpartan-Regular LeagueSpartan-SemiBold",
    "fonts-liberation2": "LiberationSans-Regular LiberationSans-Bold LiberationSerif-Regular "
    "LiberationSerif-Bold LiberationMono-Regular LiberationMono-Bold",
    "fonts-open-sans": "OpenSans-Light OpenSans-Regular OpenSans-Semibold OpenSans-CondBold",
    "fonts-oxygen": "Oxygen-Sans OxygenMono-Regular",
    "fonts-roboto-unhinted": "Roboto-Light Roboto-Regular Roboto-Bold RobotoCondensed-Regular",
    "fonts-texgyre": "texgyreheros-regular texgyreheros-bold texgyreheroscn-regular texgyreheroscn-bold "
    "texgyreadventor-regular texgyrebonum-regular texgyreschola-regular texgyreschola-bold "
    "texgyrepagella-regular texgyretermes-regular texgyrecursor-regular texgyrecursor-bold",
}
FONT_NAMES = " ".join(FONTS.values()).split()
# From fonts-breip.
HAND_FONT = "Breip"
FONT_FOLDERS = [Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts")]
# From hershey-fonts-data: the strokes drawn by Dr. A. V. Hershey at the U.S. National Bureau of Standards.
STROKE_FONT = Path("/usr/share/hershey-fonts/futural.jhf")

# A shape is white on black, in the middle of a square, and its capitals are HEIGHT pixels high.
SIDE = 80
HEIGHT = 40

Point = tuple[float, float]
Stroke = list[Point]

# Other ways in which people write, where a capital runs from -0.5 at its top to 0.5.
HABITS: dict[str, list[Stroke]] = {
    "1": [[(0, -0.5), (0, 0.5)]],
    "4": [[(-0.2, -0.5), (-0.3, 0.15), (0.35, 0.15)], [(0.15, -0.3), (0.1, 0.5)]],
    "7": [[(-0.3, -0.5), (0.3, -0.5), (-0.1, 0.5)], [(-0.2, 0), (0.35, 0)]],
    "I": [[(0, -0.5), (0, 0.5)], [(-0.3, -0.5), (0.3, -0.5)], [(-0.3, 0.5), (0.3, 0.5)]],
    "J": [[(0.1, -0.5), (0.1, 0.3), (-0.1, 0.5), (-0.3, 0.35)], [(-0.3, -0.5), (0.4, -0.5)]],
}


@functools.cache
def load_font(name: str) -> ImageFont.FreeTypeFont:
    path = str(min(path for folder in FONT_FOLDERS for path in folder.rglob(f"{name}.[ot]tf")))
    trial_size = 200
    capital = -ImageFont.truetype(path, trial_size).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(path, round(trial_size * HEIGHT / capital))


@functools.cache
def printed(text: str, font: str) -> Image.Image:
    shape = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(shape).text((SIDE / 2, (SIDE + HEIGHT) / 2), text, 255, load_font(font), anchor="ms")
    return shape


@functools.cache
def pen_strokes(character: str) -> list[Stroke]:
    """A line of the file is ten bytes of header, then points as pairs of letters; " R" lifts the pen."""
    line = STROKE_FONT.read_text().splitlines()[ord(character) - ord(" ")]
    middle, height = ord("R") - 1.5, 21
    return [
        [((ord(x) - ord("R")) / height, (ord(y) - middle) / height) for x, y in zip(run[::2], run[1::2])]
        for run in line[10:].split(" R")
    ]


def subdivided(stroke: Stroke) -> Stroke:
    points = stroke[:1]
    for (x0, y0), (x1, y1) in zip(stroke, stroke[1:]):
        steps = math.ceil(math.hypot(x1 - x0, y1 - y0) * 5)
        points += [(x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps) for i in range(1, steps + 1)]
    return points


def shaken(stroke: Stroke, tremor: float) -> Stroke:
    a, b, c, d, e, f, g, h = (random.gauss(0, tremor) for _ in range(8))
    phase = random.uniform(0, math.tau)
    return [
        (
            x + 0.6 * a + b * x + c * y + 0.7 * d * math.sin(5 * y + phase),
            y + 0.6 * e + 2 * f * x + g * y + 0.7 * h * math.sin(6 * x + phase),
        )
        for x, y in subdivided(stroke)
    ]


def penned(character: str) -> Image.Image:
    has_habit = character in HABITS and random.random() < 0.5
    tremor = random.uniform(0.05, 0.11)
    slant, breadth = random.gauss(0.05, 0.13), random.uniform(0.75, 1.25)
    pen = random.randint(5, 14)
    shape = Image.new("L", (2 * SIDE, 2 * SIDE))
    draw = ImageDraw.Draw(shape)
    for stroke in HABITS[character] if has_habit else pen_strokes(character):
        points = [
            (SIDE + 2 * HEIGHT * (x * breadth - y * slant), SIDE + 2 * HEIGHT * y)
            for x, y in shaken(stroke, tremor)
        ]
        draw.line(points, random.randint(190, 255), pen)
    return shape.reduce(2)


def handwritten(character: str) -> Image.Image:
    if random.random() < 0.85:
        return penned(character)
    corners = [place + random.gauss(0, 6) for place in (0, 0, 0, SIDE, SIDE, SIDE, SIDE, 0)]
    shape = printed(character, HAND_FONT)
    return shape.transform(shape.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
