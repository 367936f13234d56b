"""The lines of a grid."""

from dataclasses import dataclass

import numpy as np

from .chance import Chance, Colour, mix
from .page import Lattice, Page


@dataclass
class Ruling:
    ink: Colour
    thin_ink: Colour
    thin: float  # Widths in pixels.
    heavy: float
    border: float
    dash: float = 0  # The period of broken thin lines, in pixels.
    wobble: float = 0  # Pixels by which lines drawn by hand stray.


def random_ruling(chance: Chance, cell: float, ink: Colour, paper: Colour) -> Ruling:
    thin = cell * chance.spread(0.012, 0.045)
    heavy = thin if chance.maybe(0.06) else max(thin * 1.3, cell * chance.spread(0.03, 0.11))
    border = heavy * chance.choices((1, chance.uniform(1, 2.2), thin / heavy, 0), (0.6, 0.3, 0.06, 0.04))[0]
    thin_ink = mix(ink, paper, chance.choices((0, chance.uniform(0.2, 0.8), 1), (0.55, 0.42, 0.03))[0])
    return Ruling(ink, thin_ink, thin, heavy, border, cell * chance.uniform(0.08, 0.25) * chance.maybe(0.06))


def rule(page: Page, start: np.ndarray, end: np.ndarray, colour: Colour, width: float) -> None:
    """A level or upright line. One finer than a pixel is paler instead."""
    pixels = max(1, round(width))
    left, top = round(start[0] - pixels / 2), round(start[1] - pixels / 2)
    right, bottom = round(end[0] - pixels / 2) + pixels, round(end[1] - pixels / 2) + pixels
    page.fill((left, top, right, bottom), colour, min(1, width))


def _draw(page: Page, line: np.ndarray, colour: Colour, width: float, ruling: Ruling, chance: Chance) -> None:
    if ruling.wobble:
        page.line(line + chance.arrays.normal(0, ruling.wobble, line.shape), colour, width)
    elif ruling.dash and width == ruling.thin:
        level = line[0, 1] == line[-1, 1]
        phases = np.arange(round(float(np.abs(line[-1] - line[0]).max()))) / ruling.dash % 1
        dashes = np.tile((abs(phases - 0.5) < 0.3).astype(np.uint8) * 255, (max(1, round(width)), 1))
        x, y = (line[0] + line[-1]) / 2
        page.stamp(dashes if level else dashes.T, x, y, colour)
    else:
        rule(page, line[0], line[-1], colour, width)


def draw_ruling(page: Page, lattice: Lattice, ruling: Ruling, chance: Chance) -> None:
    strokes = []
    for lines in (lattice.crossings, lattice.crossings.swapaxes(0, 1)):
        for index, line in enumerate(lines):
            if index in (0, len(lines) - 1):
                strokes.append((2, line, ruling.ink, ruling.border))
            elif lattice.regions is None and lattice.box and index % lattice.box == 0:
                strokes.append((1, line, ruling.ink, ruling.heavy))
            elif ruling.thin_ink != page.paper:
                strokes.append((0, line, ruling.thin_ink, ruling.thin))
    if lattice.regions is not None:
        for regions, lines in (
            (lattice.regions, lattice.crossings),
            (lattice.regions.T, lattice.crossings.swapaxes(0, 1)),
        ):
            for row, column in np.argwhere(regions[1:] != regions[:-1]):
                strokes.append((1, lines[row + 1, column : column + 2], ruling.ink, ruling.heavy))
    for _, line, colour, width in sorted(strokes, key=lambda stroke: stroke[0]):
        if width:
            _draw(page, line, colour, width, ruling, chance)


def draw_frame(page: Page, lattice: Lattice, gap: float, colour: Colour, width: float) -> None:
    (left, top), (right, bottom) = lattice.crossings[0, 0] - gap, lattice.crossings[-1, -1] + gap
    for edge in ((left, top, right, top), (left, bottom, right, bottom), (left, top, left, bottom)):
        rule(page, np.array(edge[:2]), np.array(edge[2:]), colour, width)
    rule(page, np.array((right, top)), np.array((right, bottom)), colour, width)


def draw_diagonals(page: Page, lattice: Lattice, colour: Colour, width: float, dashed: bool) -> None:
    corners = lattice.crossings
    for start, end in ((corners[0, 0], corners[-1, -1]), (corners[0, -1], corners[-1, 0])):
        for piece in np.linspace(start, end, 90 if dashed else 2).reshape(-1, 2, 2):
            page.line(piece, colour, width)
