"""Labelled boards with their surroundings. The network judges each cell by what is near, so it takes any size later."""

import numpy as np
from render.camera import Photo, View
from render.chance import Chance
from render.clutter import fill_margin
from render.corrections import circle, write_cancelled
from render.handwriting import Materials, Writer
from render.killer import KillerPage
from render.page import Mark
from vision.board import straighten
from vision.samples import (
    UNKNOWN,
    Sources,
    killer_page,
    marked_page,
    random_page,
    setters_page,
    shoot,
    shoot_legibly,
    window,
)
from vision.stream import Sample

from .labels import WIDTH, labels_of
from .network import CELL

OPERATORS = ("+", "+", "x", "x", "-", "/")
MARK_DETAIL = 0.24  # In cells.


def _add_operators(drawn: KillerPage, chance: Chance) -> None:
    """As in a KenKen."""
    for place, printed in drawn.sums.items():
        reach = printed.height * drawn.cell * 0.33
        middle = drawn.lattice.crossings[place] + np.array(printed.middle) * drawn.cell
        middle[0] += drawn.sum_type(printed.text).shape[1] / 2 + 1.4 * reach
        strokes = {"+": ((1, 0), (0, 1)), "x": ((0.8, 0.8), (0.8, -0.8)), "-": ((1, 0),), "/": ((0.6, -1.3),)}
        for way in np.array(strokes[chance.choice(OPERATORS)]) * reach:
            drawn.page.line(np.array([middle - way, middle + way]), drawn.ink, reach / 4)
        drawn.lattice.marks.append(Mark("operator", [place]))


def _add_captions(drawn: KillerPage, materials: Materials, chance: Chance) -> None:
    size, depth = len(drawn.page.pixels), drawn.cell * chance.uniform(0.5, 0.9)
    if all(0 <= along < len(drawn.killer.cages) for mark in drawn.killer.marks for along in mark.cells[0]):
        for box in ((0, 0, size, depth), (0, size - depth, size, size)):
            fill_margin(drawn.page, box, drawn.cell, materials, chance)


def _add_jottings(drawn: KillerPage, materials: Materials, chance: Chance) -> None:
    """A player's rings, cancelled digits and lone notes, which can pass for marks, entries and sums."""
    lattice, writer, cell = drawn.lattice, Writer(materials, chance), drawn.cell
    assert lattice.digits is not None
    rings, cancelled, notes = (chance.uniform(0, most) * chance.maybe(0.5) for most in (0.4, 0.12, 0.25))
    for place in np.ndindex(lattice.digits.shape):
        centre = lattice.centre(*place)
        if lattice.digits[place]:
            if chance.maybe(rings):
                circle(drawn.page, writer, centre, cell)
        elif chance.maybe(cancelled):
            write_cancelled(drawn.page, writer, centre, cell, correction=0)
        elif chance.maybe(notes):
            x, y = (along + chance.choice((-1, 1)) * chance.uniform(0.2, 0.33) * cell for along in centre)
            writer.write(drawn.page, chance.randint(1, 9), x, y, cell * chance.uniform(0.17, 0.3))


def _photo(sources: Sources, chance: Chance) -> Photo:
    kind, materials = chance.random(), sources.materials
    # Screenshots are often cut off at the grid's border, or just beyond what stands outside it.
    margin = chance.choice((chance.uniform(0, 0.4), chance.uniform(0.7, 1.3), 1.4))
    if kind < 0.48:
        side, cell = chance.choices((9, 6, 4), (80, 15, 5))[0], round(chance.spread(44, 84))
        if kind < 0.23:
            drawn = killer_page(side, cell, materials, chance)
            if chance.maybe(0.06):
                _add_operators(drawn, chance)
        else:
            drawn = setters_page(side, cell, materials, chance)
        if chance.maybe(0.1 if drawn.is_screen else 0.5):
            _add_jottings(drawn, materials, chance)
        if chance.maybe(0.4):
            _add_captions(drawn, materials, chance)
        page, detail = drawn.page, drawn.sum_type.height / drawn.cell if drawn.sums else MARK_DETAIL
    else:
        page, detail = marked_page(materials, chance) if kind < 0.83 else random_page(sources, chance), MARK_DETAIL
    lattice = page.lattices[0]
    is_outside = (min(mark.cells[0]) < 0 or max(mark.cells[0]) >= len(lattice.crossings) - 1 for mark in lattice.marks)
    margin = max(margin, 0.95) if any(is_outside) else margin
    if kind < 0.48 or chance.maybe(0.8 if kind < 0.83 else 0.2):
        return shoot_legibly(page, detail, chance, margin)
    cell = round(chance.uniform(16 if kind > 0.83 else 28, 48))
    return shoot(page, View((round(cell * (9.3 + 2 * margin)),) * 2, cell, chance.gauss(0, 0.03)), chance)


def samples(sources: Sources, chance: Chance) -> list[Sample]:
    photo = _photo(sources, chance)
    lattice = photo.lattices[0]
    # The finder may lie on a cage's outline instead of the line beside it.
    true = window(lattice.crossings, -1, -1, WIDTH + 1)
    astray = chance.arrays.normal(0, chance.spread(0.003, 0.035), true.shape) + chance.arrays.normal(0, 0.015, 2)
    board = straighten(photo.pixels, true + astray * lattice.cell_size(), cell=CELL)
    labels = labels_of(lattice, astray)
    cover = straighten(photo.covered, true, 255, cell=4)[1:-1, 1:-1].reshape(WIDTH, 4, WIDTH, 4).mean(axis=(1, 3))
    # A mark that cannot be seen teaches only noise.
    labels["sites"][(cover > 128) & (labels["sites"] > 0)] = UNKNOWN
    return [{"board": board} | labels]
