"""Makes up cells of sudokus and crosswords, as a camera or a screen would show them."""

import random
import string
from dataclasses import dataclass
from random import gauss, uniform

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageOps  # type: ignore[import]

import shapes
from network import Floats

# These agree with src/vision/cell_ink.cpp.
SIDE = 32
PAPER = slice(3, 29)
MIDDLE = slice(8, 24)
INK_LIMIT = 1.5
REVERSAL = 3

# A cell is drawn at twice its size, with some of its neighbours, which blur into it.
CELL = 2 * SIDE
MARGIN = 8
CANVAS = CELL + 2 * MARGIN

DIGITS = " 123456789"
LETTERS = " " + string.ascii_uppercase


@dataclass
class Cell:
    ink: Floats
    alphabet: str
    character: str
    is_handwritten: bool


def chance(probability: float) -> bool:
    return random.random() < probability


def placed(shape: Image.Image, x: float, y: float, height: float) -> Image.Image:
    """The shape on a canvas, a little askew. Its centre and height are in cells."""
    down = shapes.HEIGHT / (height * CELL)
    across = down * uniform(0.87, 1.2)
    if down > 2:
        shape, down, across = shape.reduce(2), down / 2, across / 2
    shear, tilt = gauss(0, 0.025) * across, gauss(0, 0.02) * down
    x, y, middle = MARGIN + x * CELL, MARGIN + y * CELL, shape.width / 2
    matrix = (across, shear, middle - across * x - shear * y, tilt, down, middle - tilt * x - down * y)
    return shape.transform((CANVAS, CANVAS), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)


def ruling(in_crossword: bool) -> Image.Image:
    """The lines round a cell, and in a crossword the blocks beyond them and perhaps a circle."""
    canvas = Image.new("L", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(canvas)
    misfit = random.choice([0.5, 1.5, 2.5])
    left, top, right, bottom = (edge + gauss(0, misfit) for edge in (MARGIN, MARGIN, *[MARGIN + CELL] * 2))
    shade = random.randint(60, 255)
    if in_crossword and chance(0.2):
        inset = uniform(0, 4)
        draw.ellipse((left + inset, top + inset, right - inset, bottom - inset), None, shade, 2)
    for edge, outside in (left, 0), (top, 0), (right, CANVAS), (bottom, CANVAS):
        half = uniform(1, 4) if chance(0.3) else uniform(0, 1)
        ends = [edge - half, edge + half, outside if chance(0.3 if in_crossword else 0.03) else edge]
        draw.rectangle((min(ends), 0, max(ends), CANVAS), random.randint(shade, 255))
        canvas = canvas.transpose(Image.Transpose.TRANSPOSE)
        draw = ImageDraw.Draw(canvas)
    return canvas


def small_print(in_crossword: bool, is_blank: bool, font: str) -> list[Image.Image]:
    """A clue number, or a solver's notes."""
    if in_crossword and chance(0.7 if is_blank else 0.35):
        number, height = str(random.randint(1, random.choice([9, 69, 139]))), uniform(0.14, 0.3)
        x, y = uniform(0.04, 0.12) + 0.38 * height * len(number), uniform(0.04, 0.14) + height / 2
        return [placed(shapes.printed(number, font), x, y, height)]
    if not in_crossword and is_blank and chance(0.15):
        height, pitch = uniform(0.14, 0.22), uniform(0.26, 0.32)
        return [
            placed(shapes.printed(str(n + 5), font), 0.5 + pitch * (n - 3 * row), 0.5 + pitch * row, height)
            for n in random.sample(range(-4, 5), random.randint(1, 5))
            for row in [round(n / 3)]
        ]
    return []


def halved(canvas: Image.Image) -> Floats:
    return np.asarray(canvas.reduce(2), np.float32) / np.float32(255)


def blurred(picture: Floats, down: float, across: float) -> Floats:
    def spread(sigma: float) -> Floats:
        places = np.arange(len(picture), dtype=np.float32)
        weights: Floats = np.exp(np.maximum(-0.5 * ((places[:, None] - places) / sigma) ** 2, -30))
        weights /= weights.sum(1, keepdims=True)
        return weights

    return spread(down) @ picture @ spread(across).T


def show_through(font: str) -> Floats:
    """Print on the back of the page."""
    shape = ImageOps.mirror(shapes.printed(random.choice(DIGITS[1:] + LETTERS[1:]), font))
    canvas = placed(shape, uniform(0.1, 0.9), uniform(0.1, 0.9), uniform(0.25, 0.9))
    return blurred(halved(canvas), uniform(0.7, 2), uniform(0.7, 2))


def photographed(picture: Floats, blur: float, font: str, noise: np.random.Generator) -> Floats:
    """Blurred and scaled so that a typical stroke is about 1, then spoiled."""
    picture = blurred(picture, blur * uniform(0.75, 1.25), blur * uniform(0.75, 1.25))
    picture = picture ** uniform(0.7, 1.4) * (1 + 0.5 * blur**2)
    if chance(0.3):
        picture += uniform(0, 1) * (picture - blurred(picture, blur + 1, blur + 1))
    if chance(0.25):
        return picture
    if chance(0.3):
        picture += uniform(0, 0.3) * show_through(font)
    grain = uniform(0.3, 1.3)
    speckle = blurred(noise.standard_normal(picture.shape, np.float32), grain, grain)
    slope = np.linspace(-1, 1, len(picture), dtype=np.float32)
    picture += uniform(0, 0.2) * grain * speckle + gauss(0, 0.05) * slope + gauss(0, 0.05) * slope[:, None]
    return picture


def as_ink(picture: Floats, is_blank: bool) -> Floats:
    """What cellInks makes of a cell: 0 is paper, and 1 is this glyph's ink or, if stronger, the grid's."""
    cell = picture[MARGIN // 2:-MARGIN // 2, MARGIN // 2:-MARGIN // 2]
    cell = cell - np.sort(cell[PAPER, PAPER], None)[cell[PAPER, PAPER].size // 2]
    dark, light = float(cell[MIDDLE, MIDDLE].max()), -float(cell[MIDDLE, MIDDLE].min())
    typical = uniform(0.6, 1.3) if is_blank else dark * random.choice([1, uniform(1, 1.5), uniform(1, 2.5)])
    scale = max(dark, light, typical, 0.01)
    ink: Floats = cell / (-scale if light > REVERSAL * dark else scale)
    return ink.clip(-INK_LIMIT, INK_LIMIT)


def make_cell(noise: np.random.Generator) -> Cell:
    in_crossword = chance(0.5)
    alphabet = LETTERS if in_crossword else DIGITS
    is_blank = chance(0.12)
    character = " " if is_blank else random.choice(alphabet[1:])
    is_handwritten = not is_blank and chance(0.2)
    font, height = random.choice(shapes.FONT_NAMES), uniform(0.32, 0.74)

    canvas = ruling(in_crossword).point(list(range(256)) if chance(0.7) else [v // 3 for v in range(256)])
    marks = small_print(in_crossword, is_blank, font)
    if not is_blank:
        shape = shapes.handwritten(character) if is_handwritten else shapes.printed(character, font)
        play = min(0.07, (0.9 - height) / 5)
        marks.append(placed(shape, gauss(0.5, 0.05), gauss(0.55 if in_crossword else 0.5, play), height))
    for mark in marks:
        canvas = ImageChops.lighter(canvas, mark)

    most_blur = height * SIDE * (0.07 if is_handwritten else 0.09 if in_crossword else 0.135)
    picture = photographed(halved(canvas), uniform(0.25, most_blur), font, noise)
    return Cell(as_ink(picture, is_blank), alphabet, character, is_handwritten)
