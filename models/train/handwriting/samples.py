"""Cells, most of them with a handwritten digit, cut from rendered and real pages."""

from dataclasses import replace

import numpy as np
from notes.network import CELL
from notes.samples import bare_page, crop_of
from render.chance import Chance
from render.content import CELLS, Content
from render.corrections import write_cancelled
from render.handwriting import Materials, Writer
from render.page import HIDDEN, Page
from vision.board import straighten
from vision.samples import UNKNOWN, Sources, board_sample, shoot_legibly, written_on
from vision.stream import Sample

from .network import FORMS_ON_A_PAGE

REAL_SHARE = 0.25
TWO_HANDS_SHARE = 0.5  # Of the rest.
# The other pages go through the readers' camera, which spoils some past reading, so that doubt is learnt too.
LEGIBLE_SHARE = 0.7
GIVENS_KEPT, EMPTY_KEPT = 0.25, 0.45
DETAIL = 0.22  # In cells: what a gentle camera's faults go by.


def _in_two_hands(materials: Materials, chance: Chance) -> tuple[Page, np.ndarray]:
    """And each cell's form. Both hold one pen, so that only its shape tells one hand's 7 from the other's."""
    luck, digits = chance.arrays.random((9, 9)), chance.arrays.integers(1, 10, (9, 9))
    page = bare_page(Content(digits * (luck < 0.15), 0 * digits, notes={}), False, materials, chance)
    lattice, hands = page.lattices[0], np.digitize(luck, (0.15, 0.57))
    # No two of MNIST's digits are known to be in one hand.
    first, second = (Writer(replace(materials, mnist={}), chance) for _ in range(2))
    for quality in ("colour", "opacity", "nib", "pressure"):
        setattr(second, quality, getattr(first, quality))
    assert lattice.digits is not None
    cell, size = lattice.cell_size(), chance.uniform(0.38, 0.8)
    for place in CELLS:
        if hands[place] and not lattice.digits[place] and chance.maybe(0.13):
            write_cancelled(page, first, lattice.centre(*place), cell, correction=0)
        elif hands[place] and not lattice.digits[place]:
            x, y = lattice.centre(*place) + chance.arrays.normal(0, 0.05 * cell, 2)
            height, lattice.digits[place] = cell * size * chance.uniform(0.88, 1.15), digits[place]
            (first, second)[hands[place] - 1].write(page, int(digits[place]), x, y, height)
    forms = FORMS_ON_A_PAGE * chance.randrange(1 << 40) + 10 * hands + digits
    return page, np.where(lattice.digits > 0, forms, UNKNOWN)


def samples(sources: Sources, chance: Chance) -> list[Sample]:
    forms = np.full((9, 9), UNKNOWN)
    if sources.real and chance.maybe(REAL_SHARE):
        page = written_on(chance.choice(sources.real), sources.materials, chance)
    elif chance.maybe(TWO_HANDS_SHARE):
        page, forms = _in_two_hands(sources.materials, chance)
    else:
        luck, digits = chance.arrays.random((9, 9)), chance.arrays.integers(1, 10, (9, 9))
        content = Content(digits * (luck < 0.15), digits * (luck > 0.45))
        page = bare_page(content, False, sources.materials, chance)
    labels, given = page.lattices[0].digits, page.lattices[0].given
    assert labels is not None and given is not None
    photo = shoot_legibly(page, DETAIL, chance) if page.medium != "photo" and chance.maybe(LEGIBLE_SHARE) else None
    if photo and not straighten(photo.covered, photo.lattices[0].crossings)[16:-16, 16:-16].any():
        board = straighten(photo.pixels, photo.lattices[0].crossings, cell=CELL)
    else:
        sample = board_sample(page, chance, CELL)
        board, labels = sample["board"], sample["digits"]
    shares = np.where(labels == 0, EMPTY_KEPT, np.where(given > 0, GIVENS_KEPT, 1))
    shares = np.maximum(shares, (forms >= 0).any()) * (labels >= 0) * (labels < HIDDEN)
    return [
        {"crop": crop_of(board, place), "digit": np.array(labels[place] - 1, np.int64), "form": np.array(forms[place])}
        for place in CELLS
        if chance.maybe(shares[place])
    ]
