"""Cells, most of them with a handwritten digit, cut from rendered and real pages."""

import copy
from dataclasses import replace

import cv2
import numpy as np
from notes.network import CELL
from notes.samples import bare_page, crop_of
from render import optics
from render.chance import Chance
from render.content import CELLS, Content
from render.corrections import write_cancelled
from render.handwriting import Materials, Writer
from render.page import HIDDEN, Page
from vision.board import straighten
from vision.samples import UNKNOWN, Sources, board_sample, shoot_legibly, writer_on, written_on
from vision.stream import Sample

from .network import FORMS_ON_A_PAGE
from .occlusion import partly_lost

SCREEN_SHARE = 0.15
NEAR_THE_LIMIT_SHARE = 0.24  # Of the rest. Most doubtful digits are of this kind, which the camera seldom makes.
PARTLY_LOST_SHARE = 0.42  # Of the rest again.
STRUCK_OUT_SHARE = 0.3  # Of what is then left. Without these, a stroke through a digit passes for a pen on it.
REAL_SHARE = 0.25  # Of each kind.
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


def _half_struck_out(sources: Sources, chance: Chance) -> Page:
    """Entries and cancelled digits, all in one pen."""
    if sources.real and chance.maybe(2 * REAL_SHARE):
        photo = chance.choice(sources.real)
        page = replace(photo, pixels=photo.pixels.copy(), lattices=copy.deepcopy(photo.lattices[:1]))
    else:
        givens = chance.arrays.integers(1, 10, (9, 9)) * (chance.arrays.random((9, 9)) < 0.15)
        page = bare_page(Content(givens, 0 * givens, notes={}), False, sources.materials, chance)
    lattice, writer = page.lattices[0], writer_on(page, sources.materials, chance)
    assert lattice.digits is not None and lattice.given is not None
    cell, size = lattice.cell_size(), chance.uniform(0.45, 0.75)
    for place in [place for place in CELLS if not lattice.digits[place]]:
        if chance.maybe(0.5):
            write_cancelled(page, writer, lattice.centre(*place), cell, correction=0)
        else:
            lattice.digits[place], lattice.given[place] = chance.randint(1, 9), 0
            writer.write(page, int(lattice.digits[place]), *lattice.centre(*place), cell * size)
    return page


def _with_one_fault(board: np.ndarray, chance: Chance) -> np.ndarray:
    def resampled(cell: float, noise: float = 0) -> np.ndarray:
        small = cv2.resize(board, None, fx=cell / CELL, fy=cell / CELL, interpolation=cv2.INTER_AREA)
        return cv2.resize(optics.add_noise(small, noise, chance), board.shape[1::-1])

    faults = (
        lambda: optics.add_noise(cv2.GaussianBlur(board, (0, 0), CELL * chance.uniform(0.06, 0.16)), 0.7, chance),
        lambda: optics.shake(board, CELL * chance.uniform(0.15, 0.42), chance),
        lambda: optics.forward(board, chance.uniform(14, 26) / CELL, chance.randint(8, 25)),
        lambda: resampled(chance.uniform(28, CELL), noise=chance.spread(25, 160)),
        lambda: resampled(chance.uniform(6, 12)),
    )
    return chance.choice(faults)()


def _clear_board(sources: Sources, chance: Chance, filled: float) -> tuple[np.ndarray, np.ndarray]:
    """And its digits. On a rendered one, about that share of the cells have one."""
    if sources.real and chance.maybe(REAL_SHARE):
        page = written_on(chance.choice(sources.real), sources.materials, chance)
        pixels, lattice = page.pixels, page.lattices[0]
    else:
        luck, digits = chance.arrays.random((9, 9)), chance.arrays.integers(1, 10, (9, 9))
        content = Content(digits * (luck < 0.45), digits * (luck > 1.45 - filled))
        page = bare_page(content, False, sources.materials, chance)
        pixels, lattice = optics.light(page.pixels, chance), page.lattices[0]
    assert lattice.digits is not None
    return straighten(pixels, lattice.crossings, cell=CELL), lattice.digits


def _kept(board: np.ndarray, labels: np.ndarray, forms: np.ndarray, shares: np.ndarray, chance: Chance) -> list[Sample]:
    return [
        {"crop": crop_of(board, place), "digit": np.array(labels[place] - 1, np.int64), "form": np.array(forms[place])}
        for place in CELLS
        if 0 <= labels[place] < HIDDEN and chance.maybe(shares[place])
    ]


def _with_dark_ink(crop: np.ndarray) -> np.ndarray:
    """The program reverses a screen's cell if its ink seems lighter than its ground."""
    inset = (len(crop) - CELL) // 2 + CELL // 6
    middle = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)[inset:-inset, inset:-inset]
    ground = np.median([middle[0], middle[-1], middle[:, 0], middle[:, -1]])
    return 255 - crop if np.quantile(middle, (0.025, 0.975)).mean() > ground else crop


def _spoilt_screen(materials: Materials, chance: Chance) -> list[Sample]:
    """With most of its highlighted cells, where compression smears the digits soonest."""
    luck, digits = chance.arrays.random((9, 9)), chance.arrays.integers(1, 10, (9, 9))
    page = bare_page(Content(digits * (luck < 0.4), digits * (luck > 0.6)), True, materials, chance)
    lattice = page.lattices[0]
    assert lattice.digits is not None
    board = straighten(page.pixels, lattice.crossings, cell=CELL)
    grounds = np.array([np.median(crop_of(board, place), axis=(0, 1)) for place in CELLS]).reshape(9, 9, 3)
    is_highlighted = np.abs(grounds - np.median(grounds, axis=(0, 1))).max(2) > 50
    shares = np.where(is_highlighted, 1, 0.4) * np.where(lattice.digits == 0, EMPTY_KEPT, 1)
    if chance.maybe(0.5):
        board = optics.forward(board, chance.uniform(14, 34) / CELL, chance.randint(8, 45))
    else:
        board = _with_one_fault(board, chance)
    kept = _kept(board, lattice.digits, np.full((9, 9), UNKNOWN), shares, chance)
    return [sample | {"crop": _with_dark_ink(sample["crop"])} for sample in kept]


def samples(sources: Sources, chance: Chance) -> list[Sample]:
    if chance.maybe(SCREEN_SHARE):
        return _spoilt_screen(sources.materials, chance)
    forms = np.full((9, 9), UNKNOWN)
    if chance.maybe(NEAR_THE_LIMIT_SHARE):
        board, digits = _clear_board(sources, chance, filled=0.8)
        return _kept(_with_one_fault(board, chance), digits, forms, np.where(digits == 0, EMPTY_KEPT, 1), chance)
    if chance.maybe(PARTLY_LOST_SHARE):
        board, digits = _clear_board(sources, chance, filled=0.6)
        board, lost = partly_lost(board, chance)
        shares = np.select([lost < 0.01, lost > 0.85], [0.1, 0.25], 1) * np.where(digits == 0, EMPTY_KEPT, 1)
        return _kept(board, digits, forms, shares, chance)
    if is_struck_out := chance.maybe(STRUCK_OUT_SHARE):
        page = _half_struck_out(sources, chance)
    elif sources.real and chance.maybe(REAL_SHARE):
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
    shares = np.where(labels == 0, 1 if is_struck_out else EMPTY_KEPT, np.where(given > 0, GIVENS_KEPT, 1))
    return _kept(board, labels, forms, np.maximum(shares, (forms >= 0).any()), chance)
