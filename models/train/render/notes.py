"""Pencil notes, by hand and in apps. Each digit that is drawn is recorded on its lattice."""

import cv2
import numpy as np

from .chance import RED, Chance, Colour, legible, mix
from .content import CELLS, Content
from .corrections import cross_out
from .handwriting import Writer
from .page import Lattice, Note, Page, Place, Type

Spot = tuple[float, float]  # From a cell's middle, in cells.
LEGIBLE = 33  # The least difference in lightness between a typed note and its ground.
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))


def random_notes(content: Content, chance: Chance, share: float, most: int) -> dict[Place, list[int]]:
    empty = [place for place in CELLS if not content.givens[place] and not content.entries[place]]
    counts = (chance.choice((min(2, most), chance.randint(1, most), chance.randint(1, most))) for _ in empty)
    noted = zip(empty, counts, strict=True)
    return {place: sorted(chance.sample(range(1, 10), count)) for place, count in noted if chance.maybe(share)}


def _keypad(digit: int, reach: float) -> Spot:
    return ((digit - 1) % 3 - 1) * reach, ((digit - 1) // 3 - 1) * reach


def _point(lattice: Lattice, place: Place, spot: Spot) -> tuple[float, float]:
    left, top, right, bottom = lattice.cell(*place)
    return left + (right - left) * (0.5 + spot[0]), top + (bottom - top) * (0.5 + spot[1])


class NotingHand:
    """One player's way with notes."""

    def __init__(self, writer: Writer, entry_height: float) -> None:
        self.writer, self.chance = writer, writer.chance
        chance = self.chance
        self.layout = chance.choices(("row", "corners", "keypad"), (0.76, 0.12, 0.12))[0]
        self.height = chance.uniform(0.19, 0.5 if self.layout == "row" else 0.3)  # In cells.
        self.lone_height = min(self.height, 0.42, 0.68 * entry_height)
        self.spacing, self.in_row = chance.uniform(0.52, 0.9), chance.choice((3, 3, 4, 5, 6))
        self.across = chance.choices((-1, 0, 1), (0.7, 0.25, 0.05))[0]
        self.down = chance.choices((-1, 0, 1), (0.78, 0.14, 0.08))[0]
        # A pen's line stays as wide when the digits shrink.
        self.bolder = chance.randint(0, 4) if writer.nib < 6 else 0
        self.striking, self.rubbing = (chance.uniform(0, 0.2) * chance.maybe(0.3) for _ in range(2))

    def _in_rows(self, digits: list[int]) -> tuple[list[Spot], float, float]:
        """Where each digit goes, their height, and how far they are squeezed to fit."""
        chance, lone = self.chance, len(digits) == 1
        rows = [digits[first : first + self.in_row] for first in range(0, len(digits), self.in_row)]
        height = min(self.lone_height if lone else self.height, 0.8 / len(rows), 1.5 / len(rows[0]))
        height *= chance.uniform(0.9, 1.1)
        # A lone digit in the middle would be an entry.
        down = -1 if lone and not self.down else self.down
        top = down * (0.43 - height * 0.55 * len(rows)) * chance.uniform(0.8, 1.05) - height * 0.55 * (len(rows) - 1)
        spots, squeeze = [], min(1.0, 0.92 / (height * self.spacing * len(rows[0])))
        for number, row in enumerate(rows):
            steps = [height * self.spacing * squeeze * chance.uniform(0.9, 1.12) * (0.75 if d == 1 else 1) for d in row]
            left = self.across * max(0, 0.44 - sum(steps) / 2) * chance.uniform(0.6, 1) - sum(steps) / 2
            slope = chance.gauss(0, 0.06)
            for x in left + np.cumsum(steps) - np.array(steps) / 2:
                spots.append((x, top + number * height * 1.1 + slope * x + chance.gauss(0, 0.012)))
        return spots, height, min(1.0, squeeze * (0.35 + self.spacing))

    def write(self, page: Page, lattice: Lattice, place: Place, digits: list[int]) -> list[Note]:
        """Some other digits may stand among them, struck or rubbed out."""
        chance, cell = self.chance, lattice.cell_size()
        gone = [d for d in range(1, 10) if d not in digits and chance.maybe((self.striking + self.rubbing) / 2)][:2]
        shown = sorted(digits + gone) if chance.maybe(0.9) else chance.sample(digits + gone, len(digits + gone))
        if self.layout == "row":
            spots, height, squeeze = self._in_rows(shown)
        else:
            reach, height, squeeze = chance.uniform(0.25, 0.33), min(self.height, self.lone_height), 1
            corners = [(x * reach, y * reach) for x, y in CORNERS]
            spots = [_keypad(d, reach) for d in shown] if self.layout == "keypad" else corners[: len(shown)]
            spots = [(x + chance.gauss(0, 0.025), y + chance.gauss(0, 0.025)) for x, y in spots]
        for digit, spot in zip(shown, spots, strict=True):
            point = _point(lattice, place, spot)
            if digit in gone and chance.maybe(self.rubbing / (self.rubbing + self.striking)):
                self.writer.rub_out(page, digit, *point, height * cell)
                continue
            self.writer.write(page, digit, *point, height * cell, squeeze=squeeze, bolder=self.bolder)
            if digit in gone:
                cross_out(page, self.writer, point, height * cell * 0.85, bolder=self.bolder + 1, may_be_level=False)
        return [Note(place, digit, spot) for digit, spot in zip(shown, spots, strict=True) if digit not in gone]


def _typed_spots(layout: str, digits: list[int], reach: float, step: float) -> list[Spot]:
    """`step` is a digit's width, in cells."""
    if layout in ("keypad", "calculator"):
        return [(x, y if layout == "keypad" else -y) for x, y in (_keypad(digit, reach) for digit in digits)]
    if layout == "corners":
        in_reading_order = sorted(CORNERS[: len(digits)], key=lambda corner: corner[::-1])
        return [(x * reach, y * reach) for x, y in in_reading_order]
    if layout == "packed":
        return [_keypad(number + 1, reach) for number in range(len(digits))]
    in_row = min(len(digits), int(0.9 / step))
    rows, line = -(-len(digits) // in_row), min(1.9 * step, 0.3)
    left, top = (-step * (in_row - 1) / 2, -line * (rows - 1) / 2) if layout == "centre" else (step / 2 - 0.42, -reach)
    return [(left + number % in_row * step, top + number // in_row * line) for number in range(len(digits))]


def type_notes(
    page: Page, lattice: Lattice, notes: dict[Place, list[int]], large: Type, ink: Colour, chance: Chance
) -> None:
    cell = lattice.cell_size()
    layouts = ("keypad", "calculator", "corners", "packed", "centre", "top")
    layout = chance.choices(layouts, (50, 6, 10, 8, 18, 8))[0]
    height = min(cell * chance.uniform(0.12, 0.26), 0.6 * large.height)
    small = Type(large.face, height, 1, chance.choice((0, 0, 0, 2)))
    reach = chance.uniform(max(0.23, 1.15 * height / cell), 0.35)
    step = (small("8").shape[1] - height / 8) / cell * chance.uniform(0.95, 1.3)
    shift = chance.arrays.normal(0, 0.015, 2)
    # Apps pick out the notes of the selected digit, or those that clash.
    picked, accent = (
        chance.randint(1, 9) * chance.maybe(0.3),
        chance.colour((0.5, 1), (0.6, 1), chance.choice((RED, (0, 1)))),
    )
    has_ground, radius = chance.maybe(0.6), chance.choice((0, cell))
    assert lattice.notes is not None
    for place, digits in notes.items():
        for digit, (across, down) in zip(digits, _typed_spots(layout, digits, reach, step), strict=True):
            spot = (across + shift[0], down + shift[1])
            (x, y), half = _point(lattice, place, spot), height * 0.7
            if digit == picked and has_ground and layout not in ("centre", "top"):
                page.tile((x - half, y - half, x + half, y + half), mix(accent, page.paper, 0.4), radius)
            ground = cv2.mean(cv2.getRectSubPix(page.pixels, (5, 5), (x, y)))[:3]
            colour = legible(accent if digit == picked and not has_ground else ink, ground, LEGIBLE)
            page.stamp(small(str(digit)), x, y, colour)
            lattice.notes.append(Note(place, digit, spot))
