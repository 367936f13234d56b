"""Regions other than 3×3 boxes, and the marks of rules that are not the classic ones."""

import cv2
import numpy as np

from .chance import Chance, Colour, mix
from .page import Lattice, Page, Type
from .ruling import rule


def boxes(side: int, rows: int, columns: int, cells: int = 0) -> np.ndarray:
    """The boxes of a grid, repeated to fill `cells` each way if that is more."""
    places = np.arange(cells or side)
    down, across = (places // side * side + places % side // length for length in (rows, columns))
    return down[:, None] * 100 + across


def random_regions(chance: Chance) -> np.ndarray:
    """For 9×9 cells: jigsaw pieces, or a smaller grid that has been repeated, as the program shows it to a reader."""
    if chance.maybe(0.4):
        return boxes(*chance.choice(((4, 2, 2), (6, 2, 3), (6, 3, 2), (8, 2, 4), (8, 4, 2))), cells=9)
    regions = np.full((9, 9), -1)
    regions.flat[chance.sample(range(81), 9)] = range(9)
    while (regions < 0).any():
        row, column = chance.randrange(9), chance.randrange(9)
        down, across = chance.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        if regions[row, column] < 0 and 0 <= row + down < 9 and 0 <= column + across < 9:
            regions[row, column] = regions[row + down, column + across]
    return regions


def tints_for(regions: np.ndarray, chance: Chance) -> dict[int, Colour]:
    """A hue of its own for each region."""
    numbers = chance.sample(np.unique(regions).tolist(), len(np.unique(regions)))
    strength = chance.uniform(0.25, 0.5)
    return {
        number: chance.colour((strength, strength), (0.85, 1), (place / len(numbers),) * 2)
        for place, number in enumerate(numbers)
    }


def _walk(lattice: Lattice, chance: Chance) -> np.ndarray:
    last = len(lattice.crossings) - 2
    steps = np.cumsum(chance.arrays.integers(-1, 2, (chance.randint(3, 6), 2)), axis=0)
    return np.array([lattice.centre(*place) for place in np.clip(steps + chance.sample(range(last), 2), 0, last)])


def _cages(page: Page, lattice: Lattice, small: Type, ink: Colour, chance: Chance) -> None:
    cell, side = lattice.cell_size(), len(lattice.crossings) - 1
    inset, dash = cell * chance.uniform(0.06, 0.12), cell * chance.uniform(0.05, 0.1)
    for row in range(side):
        for column in range(row % 2, side - 1, 2):
            left, top, _, bottom = lattice.cell(row, column)
            corners = np.array([(left, top), (left + 2 * cell, bottom)]) + ((inset,), (-inset,))
            for axis in (0, 1):
                for start in np.arange(corners[0, axis], corners[1, axis] - dash, 2 * dash):
                    for line in corners[:, 1 - axis]:
                        ends = np.array([(start, line), (start + dash - 1, line)])[:, :: 1 - 2 * axis]
                        rule(page, ends[0], ends[1], ink, 1)
            page.stamp(small(str(chance.randint(3, 17))), left + cell * 0.22, top + cell * 0.2, ink)


MARKS = ("thermometers", "dots", "cages", "outside")


def draw_marks(page: Page, lattice: Lattice, kind: str, small: Type, ink: Colour, chance: Chance) -> None:
    cell, side = lattice.cell_size(), len(lattice.crossings) - 1
    if kind == "cages":
        _cages(page, lattice, small, ink, chance)
    grey, width = mix(ink, page.paper, chance.uniform(0.5, 0.75)), cell * chance.spread(0.05, 0.3)
    for _ in range(chance.randint(4, 8) * (kind == "thermometers")):
        path = _walk(lattice, chance)
        page.line(path, grey, width)
        cv2.circle(page.pixels, path[0].astype(int).tolist(), round(cell * 0.36), grey, -1, cv2.LINE_AA)
    for _ in range(chance.randint(8, 30) * (kind == "dots")):
        row, column, shift = chance.randrange(side - 1), chance.randrange(side - 1), chance.choice(((1, 0), (0, 1)))
        centre = (lattice.centre(row, column) + np.array(shift) * cell / 2).astype(int).tolist()
        cv2.circle(page.pixels, centre, round(cell * 0.12), ink, chance.choice((-1, 2)), cv2.LINE_AA)
    hue = chance.colour((0.3, 0.8), (0.6, 1)) if kind == "lines" and chance.maybe(0.6) else grey
    for _ in range(chance.randint(3, 6) if kind == "lines" else 0):
        path = _walk(lattice, chance)
        page.line(path, hue, width / 2)
        if width < cell * 0.1:  # An arrow's ring.
            cv2.circle(page.pixels, path[0].astype(int).tolist(), round(cell * 0.36), hue, 2, cv2.LINE_AA)
    for _ in range(chance.randint(5, 20) if kind == "signs" else 0):
        row, column, shift = chance.randrange(side - 1), chance.randrange(side - 1), chance.choice(((1, 0), (0, 1)))
        axes = np.array([shift, shift[::-1]]) * cell * chance.choice((-0.1, 0.1))
        centre = lattice.centre(row, column) + np.array(shift) * cell / 2
        page.line(centre + np.array([(-0.7, -1), (0.7, 0), (-0.7, 1)]) @ axes, ink, cell * 0.03)
    for line in range(side * (kind == "outside")):
        (x, top), (left, y) = lattice.centre(0, line), lattice.centre(line, 0)
        for place in ((x, top - cell), (left - cell, y)):
            if chance.maybe(0.75):
                page.stamp(small(str(chance.randint(2, 35))), *place, ink)
