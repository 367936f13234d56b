"""What the network should say of a lattice. A smaller grid lies at the top left, and the rest is not judged."""

import numpy as np
from render.cages import NO_CAGE
from render.mark_styles import links_of
from render.page import HIDDEN, Lattice, Mark, Place
from vision.samples import UNKNOWN

from . import network as net

WIDTH = 11  # Cells: a 9×9, and one more on each side.
SHAPE_OF = {"odd": "disc", "even": "square", "thermo": "disc", "arrow": "ring", "between": "ring"}
# Lines are labelled by their looks. Whether one leads from a bulb is for the program to trace.
LINE_OF = {"thermo": "tube", "grey line": "tube", "arrow": "shaft", "between": "shaft"}
END_OF = {"arrow": "arrowhead", "between": "ring"}


def _at(place: Place) -> Place:
    return place[0] + 1, place[1] + 1


def _label_mark(mark: Mark, labels: np.ndarray, sites: np.ndarray) -> None:
    if mark.kind in SHAPE_OF:
        sites[0][_at(mark.cells[0])] = net.SHAPES.index(SHAPE_OF[mark.kind])
    if mark.kind in END_OF:
        sites[0][_at(mark.cells[-1])] = net.SHAPES.index(END_OF[mark.kind])
    if mark.kind in LINE_OF:
        for first, second in links_of(mark):
            link = net.LINKS.index((second[0] - first[0], second[1] - first[1]))
            sites[3 + link][_at(first)] = net.LINES.index(LINE_OF[mark.kind])
    elif mark.kind in net.SIGNS:
        ((first, second),) = links_of(mark)
        sign = "less" if mark.kind == "greater" and first != mark.cells[0] else mark.kind
        sites[1 + second[0] - first[0]][_at(first)] = net.SIGNS.index(sign)
    elif mark.kind == "shaded":
        sites[-1][_at(mark.cells[0])] = 1
    elif mark.kind not in (*SHAPE_OF, "sandwich", "skyscraper"):
        for place in mark.cells:
            labels[net.UNKNOWN_MARK][_at(place)] = 1


def labels_of(lattice: Lattice, astray: np.ndarray) -> dict[str, np.ndarray]:
    """`astray` is how far each of the board's crossings is from its true place, in cells."""
    labels = np.zeros((net.POSE.start, WIDTH, WIDTH), np.float32)
    sites, side = np.zeros((len(net.SITES), WIDTH, WIDTH), np.int8), min(9, len(lattice.crossings) - 1)
    inside = np.s_[1 : side + 1, 1 : side + 1]
    labels[[net.IS_LIGHT, net.HAS_DIGIT]] = UNKNOWN
    if lattice.digits is None:
        labels[net.UNKNOWN_MARK], sites[[0, -1]] = UNKNOWN, UNKNOWN
    else:
        labels[net.HAS_DIGIT][inside] = np.where(lattice.digits == HIDDEN, UNKNOWN, lattice.digits > 0)
    if lattice.cages is not None:
        cages = np.full((WIDTH + 1, WIDTH + 1), NO_CAGE)
        cages[inside] = lattice.cages
        labels[net.CAGED] = caged = cages[:-1, :-1] != NO_CAGE
        labels[net.JOINS_RIGHT] = caged & (cages[:-1, :-1] == cages[:-1, 1:])
        labels[net.JOINS_BELOW] = caged & (cages[:-1, :-1] == cages[1:, :-1])
    for mark in lattice.marks:
        _label_mark(mark, labels, sites)
    for place, printed in lattice.numbers.items():
        (row, column), (x, y) = _at(place), printed.middle
        corners = astray[row : row + 2, column : column + 2]
        x, y = np.array((x, y)) - np.einsum("i,j,ijk->k", (1 - y, y), (1 - x, x), corners)
        labels[net.PLACE, row, column] = x, y, printed.height
        labels[[net.HAS_NUMBER, net.IS_LIGHT], row, column] = 1, printed.is_light
    is_killer = labels[net.CAGED].any()
    for each in (labels, sites):
        each[:, side + 2 :] = each[:, :, side + 2 :] = UNKNOWN
    labels[net.KILLER] = is_killer
    return {"labels": labels, "sites": sites}
