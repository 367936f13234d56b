"""Cages: which cells they hold, and the three ways in which publishers show them."""

from dataclasses import dataclass

import numpy as np

from .chance import Chance, Colour
from .page import Lattice, Page

NO_CAGE = -1
Box = tuple[float, float, float, float]  # Left, top, right and bottom.
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def cage_at(cages: np.ndarray, row: int, column: int) -> int:
    return int(cages[row, column]) if 0 <= row < len(cages) and 0 <= column < len(cages) else NO_CAGE


def random_cages(side: int, usual_size: float, chance: Chance, solution: np.ndarray | None = None) -> np.ndarray:
    """A cage's number for each cell. With a solution, no digit repeats in a cage."""
    digits = np.arange(side * side).reshape(side, side) if solution is None else solution
    cages, places = np.full((side, side), NO_CAGE), list(np.ndindex(side, side))
    for number, start in enumerate(chance.sample(places, len(places)) if chance.maybe(0.5) else places):
        if cages[start] != NO_CAGE:
            continue
        cells, cages[start] = [start], number
        for _ in range(min(8, 1 + int(chance.expovariate(1 / (usual_size - 1.5))))):
            used = {digits[cell] for cell in cells}
            near = [(row + down, column + across) for row, column in cells for down, across in STEPS]
            free = [each for each in near if each in places and cages[each] == NO_CAGE and digits[each] not in used]
            if free:
                cells.append(chance.choice(free))
                cages[cells[-1]] = number
    return cages


@dataclass
class Outline:
    """A line around each cage. Lengths are in pixels."""

    colour: Colour
    inset: float  # From the cell's edge. 0 puts a wall on the line between cells.
    width: float
    period: float = 0  # Of its dashes. 0 is a solid line.
    inked: float = 0.6  # The share of each period.


def _level_strokes(mask: np.ndarray, cages: np.ndarray, xs: np.ndarray, ys: np.ndarray, outline: Outline) -> None:
    thickness, level = max(1, round(outline.width)), 255 * min(1, outline.width)
    phases = np.arange(mask.shape[1]) / (outline.period or np.inf) % 1
    dashes = (level * (phases <= outline.inked)).astype(np.uint8)
    for (row, column), cage in np.ndenumerate(cages):
        for down in (-1, 1):
            if cage == NO_CAGE or cage_at(cages, row + down, column) == cage:
                continue
            ends = []
            for across in (-1, 1):
                # The line stops short at a corner of its cage, and runs on to meet one that turns outwards.
                turns_in = cage_at(cages, row, column + across) != cage
                turns_out = cage_at(cages, row + down, column + across) == cage
                beyond = -outline.inset if turns_in else outline.inset * turns_out
                ends.append(max(0, round(xs[column + (across > 0)] + across * (beyond + thickness / 2))))
            top = round(ys[row + (down > 0)] - down * outline.inset - thickness / 2)
            mask[max(0, top) : top + thickness, ends[0] : ends[1]] = dashes[ends[0] : ends[1]]


def draw_outlines(page: Page, lattice: Lattice, cages: np.ndarray, outline: Outline, gaps: list[Box]) -> None:
    """`gaps` are left clear, for the sums."""
    mask = np.zeros(page.pixels.shape[:2], np.uint8)
    xs, ys = lattice.crossings[0, :, 0], lattice.crossings[:, 0, 1]
    _level_strokes(mask, cages, xs, ys, outline)
    _level_strokes(mask.T, cages.T, ys, xs, outline)
    for left, top, right, bottom in gaps:
        mask[max(0, round(top)) : round(bottom), max(0, round(left)) : round(right)] = 0
    page.stamp(mask, mask.shape[1] / 2, mask.shape[0] / 2, outline.colour)


def cage_colours(cages: np.ndarray, is_dark: bool, chance: Chance) -> dict[int, Colour]:
    """Neighbours differ. Some publishers take the fewest colours that allow it, and others many."""
    count, first, strength = chance.randint(5, 9), chance.random(), chance.uniform(0.13, 0.55)
    value = (0.25, 0.45) if is_dark else (0.93, 1) if chance.maybe(0.55) else (0.6, 0.95)
    hues = chance.sample([first + (n + chance.around(0.2)) / count for n in range(count)], count)
    palette = [chance.colour((strength * 0.7, strength * 1.3), value, (hue, hue)) for hue in hues]
    if chance.maybe(0.25):
        palette[chance.randrange(4)] = chance.grey(30, 50) if is_dark else chance.grey(170, 255)
    takes_fewest, chosen = chance.maybe(0.6), dict[int, int]()
    for cage in np.unique(cages[cages != NO_CAGE]).tolist():
        places = np.argwhere(cages == cage)
        taken = {chosen.get(cage_at(cages, *(place + step))) for place in places for step in STEPS}
        free = [index for index in range(count) if index not in taken] or [0]
        chosen[cage] = free[0] if takes_fewest else chance.choice(free)
    return {cage: palette[index] for cage, index in chosen.items()}
