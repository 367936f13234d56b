"""Training samples: a page is made, photographed and cut as the product would cut it."""

import argparse
import copy
import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from render import optics, typefaces
from render.cages import NO_CAGE
from render.camera import Photo, View, photograph
from render.chance import Chance
from render.content import CELLS, Content, random_content
from render.corrections import write_cancelled
from render.hands import load_hands, load_mnist
from render.handwriting import Materials, Writer
from render.killer import LEAST_SUM, KillerPage, random_killer
from render.layout import decoy_page, paper_page, screen_page, spread_boxes, terminal_page
from render.marks import random_marks
from render.page import HIDDEN, Page
from render.paper import circle_digits, play
from render.regions import random_regions
from render.scripts import random_symbols
from render.wear import stain

from . import board
from .real import real_pages

SCENE = 320  # The side of a picture for the finder, in pixels,
STRIDE = 4  # which answers once for this many.
UNKNOWN = -1
SOME_SYMBOL = -2  # The label of a letter or another numeral, which is for Tesseract to read.
REAL_SHARE = 0.19  # Of the pages. A few hundred photos shown more often would be learnt by heart.
FEWEST_TO_COMPARE = 14
LEAST_DETAIL = 5  # Pixels.
HIDDEN_SHARE = 0.33  # With more of the middle of a cell covered, what shows of a digit may be part of another.


@dataclass
class Sources:
    materials: Materials
    real: list[Page]


def load_sources(arguments: argparse.Namespace, validation: bool) -> Sources:
    """Validation shares no print typeface, writer, MNIST digit or real puzzle with training."""
    atlas = typefaces.atlas(arguments.work)

    def faces(use: str) -> list[typefaces.Typeface]:
        return [face for face in atlas if face.use == use]

    materials = Materials(
        faces("held-out" if validation else "print"),
        faces("hand"),
        load_mnist(arguments.mnist, "t10k" if validation else "train") if arguments.mnist else {},
        load_hands(arguments.writers, "fitting" if validation else "training"),
        faces("held-out-numerals" if validation else "numerals"),
    )
    return Sources(materials, real_pages(arguments.pictures, arguments.work, validation))


def writer_on(photo: Page, materials: Materials, chance: Chance) -> Writer:
    """Its ink lies in the same light as the paper."""
    writer = Writer(materials, chance)
    paper = np.median(cv2.getRectSubPix(photo.pixels, (200, 200), photo.lattices[0].centre(4, 4)), axis=(0, 1))
    writer.colour = tuple(writer.colour * paper / chance.uniform(paper.max(), 255))
    return writer


def _write_in_another_pen(page: Page, writer: Writer) -> None:
    """A few entries, and digits that are crossed out, as when a puzzle is taken up again or passed on."""
    lattice, chance = page.lattices[0], writer.chance
    assert lattice.digits is not None and lattice.given is not None
    empty, cell = [place for place in CELLS if not lattice.digits[place]], lattice.cell_size()
    for place in chance.sample(empty, min(len(empty), chance.randint(1, 8))):
        if chance.maybe(0.5):
            write_cancelled(page, writer, lattice.centre(*place), cell, correction=0)
            continue
        lattice.digits[place], lattice.given[place], lattice.handwritten = chance.randint(1, 9), 0, True
        writer.write(page, int(lattice.digits[place]), *lattice.centre(*place), cell * chance.uniform(0.45, 0.75))


def written_on(photo: Page, materials: Materials, chance: Chance) -> Page:
    """A photo with entries, rings or stains added."""
    lattice = copy.deepcopy(photo.lattices[0])
    page = replace(photo, pixels=photo.pixels.copy(), lattices=[lattice])
    assert lattice.digits is not None
    if lattice.notes is not None and chance.maybe(0.7):
        written = (lattice.digits == 0) & (chance.arrays.random((9, 9)) < chance.choice((0.05, chance.random(), 1)))
        content = Content(lattice.digits, chance.arrays.integers(1, 10, (9, 9)) * written)
        content.label(lattice)
        play(page, lattice, content, writer_on(page, materials, chance), tidy=chance.maybe(0.5))
    elif chance.maybe(0.4):
        _write_in_another_pen(page, writer_on(page, materials, chance))
    if chance.maybe(0.15):
        circle_digits(page, lattice, materials, chance)
    if chance.maybe(0.15):
        stain(page, chance)
    return page


def killer_page(side: int, cell: int, materials: Materials, chance: Chance) -> KillerPage:
    share_caged = chance.choices((1, chance.uniform(0.35, 0.9), chance.uniform(0.03, 0.2)), (56, 18, 26))[0]
    killer = random_killer(side, chance.uniform(2.2, 5), chance, share_caged)
    if chance.maybe(0.04 if share_caged == 1 else 0.4):
        killer.marks = random_marks(side, chance)
    widening = chance.uniform(1.1, 1.7) if chance.maybe(0.15) else 1
    colour_on_colour = chance.maybe(0.35 if share_caged < 0.3 else 0.08)
    return KillerPage(killer, cell, materials, chance, LEAST_SUM, widening, colour_on_colour)


def setters_page(side: int, cell: int, materials: Materials, chance: Chance) -> KillerPage:
    """With marks, and sometimes a few cages."""
    killer = random_killer(side, 3, chance, share_caged=chance.uniform(0.2, 0.8) * chance.maybe(0.4))
    killer.marks = random_marks(side, chance)
    return KillerPage(killer, cell, materials, chance, LEAST_SUM)


def marked_page(materials: Materials, chance: Chance) -> Page:
    """Such puzzles have few givens, or none."""
    content = random_content(
        chance, played=0.35, clues=chance.choice((0, chance.randint(1, 10), chance.randint(8, 32)))
    )
    content.marks = random_marks(9, chance)
    # With no large digit beside them, lone notes could as well be small givens.
    if np.count_nonzero(content.givens + content.entries) < 5:
        content.notes = {}
    if chance.maybe(0.06):
        content.regions = random_regions(chance)
    if chance.maybe(0.5):
        return screen_page(content, materials, chance)
    return paper_page(content, materials, chance, alone=chance.maybe(0.6))


def random_page(sources: Sources, chance: Chance, other_scripts: float = 0) -> Page:
    materials = sources.materials
    if sources.real and chance.maybe(REAL_SHARE):
        return written_on(chance.choice(sources.real), materials, chance)
    kind = chance.random()
    if kind < 0.04:
        return decoy_page(materials, chance)
    if kind < 0.06:
        return terminal_page(random_content(chance, played=0.5), materials, chance)
    content = random_content(chance, played=0.85)
    if chance.maybe(other_scripts):
        content = random_content(chance, played=0.3)
        content.symbols, materials = random_symbols(materials, chance)
    if chance.maybe(0.1):
        content.regions = random_regions(chance)
    page = (screen_page if kind < 0.4 else paper_page)(content, materials, chance)
    if content.regions is None and len(page.lattices) == 1 and chance.maybe(0.07 if kind < 0.4 else 0.01):
        spread_boxes(page, round(page.lattices[0].cell_size() * chance.uniform(0.08, 0.65)))
    return page


def any_page(sources: Sources, chance: Chance) -> Page:
    """Also those with cages or marks, and in other scripts."""
    kind = chance.random()
    if kind < 0.05:
        return killer_page(9, 52, sources.materials, chance).page
    if kind < 0.12:
        return setters_page(9, 52, sources.materials, chance).page
    return marked_page(sources.materials, chance) if kind < 0.3 else random_page(sources, chance, other_scripts=0.07)


def _forwarded(pixels: np.ndarray, view: View, chance: Chance) -> np.ndarray:
    return optics.forward(pixels, min(1, chance.uniform(12, 30) / view.cell), chance.randint(8, 45))


def shoot(page: Page, view: View, chance: Chance) -> Photo:
    if page.medium == "screen" and chance.maybe(0.75):
        view.turn = round(view.turn / (math.pi / 2)) * math.pi / 2
        photo = photograph(page, view, chance)
        if chance.maybe(0.5):
            photo.pixels = optics.compress(photo.pixels, chance.randint(35, 95))
        elif chance.maybe(0.15):
            photo.pixels = _forwarded(photo.pixels, view, chance)
        return photo
    view.tilt = chance.uniform(0, 0.6) if chance.maybe(0.25) else chance.uniform(0, 0.15)
    view.stretch = chance.spread(0.55, 1.8) if chance.maybe(0.15) else 1
    view.bend = chance.uniform(0, 1.5) * (page.medium != "screen") * chance.maybe(0.6)
    photo = photograph(page, view, chance)
    if chance.maybe(0.13):
        tip = chance.choice(photo.lattices[0].crossings.reshape(-1, 2)) + chance.arrays.uniform(0, view.cell, 2)
        photo.covered |= optics.lay_pen(photo.pixels, tip, view.cell, chance)
    if chance.maybe(0.12):
        optics.obstruct(photo, view.cell, chance)
    if page.medium != "screen" and chance.maybe(0.12):
        optics.litter(photo, view.cell, chance)
    if page.medium == "screen" and chance.maybe(0.4):
        photo.pixels = optics.moire(photo.pixels, chance)
    if chance.maybe(0.14 if page.medium == "photo" else 0.07):
        photo.pixels = optics.shake(photo.pixels, view.cell * chance.uniform(0.08, 0.42), chance)
    elif chance.maybe(0.04):
        photo.pixels = cv2.GaussianBlur(photo.pixels, (0, 0), view.cell * chance.uniform(0.06, 0.16))
    harshness = chance.uniform(1, 3) if chance.maybe(0.1) else 1
    if page.medium == "photo":
        harshness *= 0.6
    is_developed = chance.maybe(0.6 if page.medium == "photo" else 0.94)
    if is_developed:
        photo.pixels = optics.light(photo.pixels, chance)
    if chance.maybe(0.11):
        optics.glare(photo, view.cell, chance)
    if is_developed:
        photo.pixels = optics.develop(photo.pixels, view.cell, harshness, chance)
    if harshness <= 1 and chance.maybe(0.12 if page.medium == "photo" else 0.06):
        photo.pixels = _forwarded(photo.pixels, view, chance)
    return photo


def shoot_legibly(page: Page, detail: float, chance: Chance, margin: float = 0.5) -> Photo:
    """The faults go by the size of the `detail`, in cells, which a person can still nearly always read."""
    drawn, least = page.lattices[0].cell_size(), LEAST_DETAIL / detail
    cell = max(least, drawn if chance.maybe(0.3) else drawn * chance.uniform(0.4, 1))
    view = View((round(cell * (len(page.lattices[0].crossings) - 1 + 2 * margin)),) * 2, cell)
    if chance.maybe(0.75 if page.medium == "screen" else 0.25):
        photo = photograph(page, view, chance)
        photo.pixels = optics.compress(photo.pixels, chance.randint(40, 95)) if chance.maybe(0.3) else photo.pixels
        return photo
    view.turn, view.tilt, view.bend = chance.gauss(0, 0.04), chance.uniform(0, 0.25), chance.uniform(0, 0.8)
    photo = photograph(page, view, chance)
    if chance.maybe(0.04):
        tip = chance.choice(photo.lattices[0].crossings.reshape(-1, 2))
        photo.covered |= optics.lay_pen(photo.pixels, tip, cell, chance)
    if page.medium == "screen" and chance.maybe(0.4):
        photo.pixels = optics.moire(photo.pixels, chance)
    photo.pixels = optics.light(photo.pixels, chance)
    photo.pixels = optics.develop(photo.pixels, 11 * detail * cell / 3, chance.uniform(0.4, 1), chance)
    return photo


def window(crossings: np.ndarray, top: int, left: int, lines: int = 10) -> np.ndarray:
    """A square of crossings from a given one on, continuing the lattice where it ends."""
    padded = np.pad(crossings, ((9, 9), (9, 9), (0, 0)), mode="reflect", reflect_type="odd")
    return padded[top + 9 : top + 9 + lines, left + 9 : left + 9 + lines]


def board_sample(page: Page, chance: Chance, board_cell: int = board.CELL) -> dict[str, np.ndarray]:
    cell = chance.spread(10, 24) if chance.maybe(0.2) else chance.uniform(24, 48)
    # A tight frame sometimes cuts off a border, or part of a row.
    side = round(cell * (chance.uniform(8.9, 10) if chance.maybe(0.12) else 12))
    turn = chance.around(math.pi / 4) if chance.maybe(0.1) else chance.gauss(0, 0.03)
    photo = shoot(page, View((side, side), cell, turn), chance)
    subject = photo.lattices[0]

    top = left = 0
    if subject.digits is None:
        top, left = (chance.randint(min(0, lines - 10), max(0, lines - 10)) for lines in subject.crossings.shape[:2])
    elif chance.maybe(0.04):
        top, left = chance.choice([(a * n, b * n) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)) for n in (1, 1, 3)])
    mesh = window(subject.crossings, top, left)
    # The finder sometimes takes a few large cells for the boxes of a grid without thin lines.
    whole = not chance.maybe(0.025)
    if not whole:
        span, first = chance.choice((3, 3, 3, 4, 4.5)), chance.randint(0, 4)
        places = np.meshgrid(*[np.linspace(first, first + span, 10, dtype=np.float32)] * 2)
        mesh = cv2.remap(mesh.astype(np.float32), places[0], places[1], cv2.INTER_LINEAR)
    mesh = mesh + chance.arrays.normal(0, cell * chance.spread(0.005, 0.045), mesh.shape)
    mesh += chance.arrays.normal(0, cell * 0.025, 2)

    proper = subject.digits is not None and top == left == 0 and whole
    digits, given, noted = (np.full((9, 9), UNKNOWN) for _ in range(3))
    if proper:
        cover = board.straighten(photo.covered, mesh, 255)[board.MARGIN : -board.MARGIN, board.MARGIN : -board.MARGIN]
        hidden = cover.reshape(9, board.CELL, 9, board.CELL)[:, 7:-7, :, 9:-9].mean(axis=(1, 3)) > 255 * HIDDEN_SHARE
        digits = np.where(hidden, HIDDEN, subject.digits)
        given = np.where((digits > 0) & (digits < HIDDEN), subject.given, UNKNOWN)
        # With hardly a given to compare them with, typed entries could as well be givens.
        if not subject.handwritten and (given > 0).sum() < FEWEST_TO_COMPARE:
            given = np.where(given > 0, given, UNKNOWN)
        if subject.notes is not None:
            places = {note.place for note in subject.notes}
            noted = np.where(digits == 0, np.reshape([place in places for place in CELLS], (9, 9)), UNKNOWN)
        if subject.other_script:
            digits = np.where((digits > 0) & (digits < HIDDEN), SOME_SYMBOL, digits)
    # Whether a jigsaw is a Sudoku is for its walls to show, so the reader is taught nothing about it.
    is_sudoku = UNKNOWN if proper and subject.regions is not None else proper
    handwritten = subject.handwritten if (given >= 0).any() else UNKNOWN
    marked = bool(subject.marks) or (subject.cages is not None and bool((subject.cages != NO_CAGE).any()))
    flags = (subject.diagonals, handwritten, subject.other_script, marked)
    return {
        "board": board.straighten(photo.pixels, mesh, cell=board_cell),
        "digits": digits.astype(np.int8),
        "given": given.astype(np.int8),
        "noted": noted.astype(np.int8),
        "reversible": np.array(subject.reversed_looks),
        "flags": np.int8([is_sudoku, *(flags if proper else (UNKNOWN,) * 4)]),
    }


def _crossing_targets(photo: Photo, scale: float, labelled_everywhere: bool) -> np.ndarray:
    """Maps of: nearness to a crossing, x and y to it, whether it is on a border and a box's corner, loss weight."""
    side = SCENE // STRIDE
    targets = np.zeros((6, side, side), np.float32)
    targets[5] = labelled_everywhere
    if not labelled_everywhere:
        hull = photo.lattices[0].crossings.reshape(-1, 2) * scale / STRIDE
        hull = hull.mean(axis=0) + (hull - hull.mean(axis=0)) * 1.1
        cv2.fillConvexPoly(targets[5], cv2.convexHull(hull.astype(np.int32)), 1)
    around = np.stack(np.meshgrid(np.arange(-2, 3), np.arange(-2, 3)), -1).reshape(-1, 2)
    for lattice, on_page in reversed(list(zip(photo.lattices, photo.on_page, strict=True))):
        rows, columns = np.indices(on_page.shape)
        border = (rows == 0) | (columns == 0) | (rows == rows.max()) | (columns == columns.max())
        corner = (rows % 3 == 0) & (columns % 3 == 0) & (lattice.box == 3 and lattice.regions is None)
        points = lattice.crossings[on_page] * scale / STRIDE
        pixels = np.floor(points).astype(int)[:, None] + around
        offsets = points[:, None] - pixels - 0.5
        sigma = np.clip(lattice.cell_size() * scale / STRIDE * 0.14, 0.6, 1.0)
        nearness = np.exp(-(offsets**2).sum(axis=-1) / (2 * sigma**2))
        nearness /= nearness.max(axis=1, keepdims=True, initial=1e-6)
        flags = [np.broadcast_to(flag[on_page][:, None], nearness.shape) for flag in (border, corner)]
        values = np.stack([nearness, offsets[..., 0], offsets[..., 1], *flags])
        inside = ((pixels >= 0) & (pixels < side)).all(axis=-1)
        values, (xs, ys) = values[:, inside], pixels[inside].T
        # Written in order of nearness, so that the nearest crossing has the last word.
        order = np.argsort(values[0])
        order = order[values[0, order] >= targets[0, ys[order], xs[order]] - 1e-3]
        targets[:5, ys[order], xs[order]] = values[:, order]
    return targets.astype(np.float16)


def scene_sample(page: Page, chance: Chance) -> dict[str, np.ndarray]:
    cell = chance.spread(8, 48) if chance.maybe(0.6) else chance.uniform(20, 37)
    scale = chance.choice((1, 1, 0.75))
    side = round(SCENE / scale)
    turn = chance.around(math.pi) if chance.maybe(0.35) else chance.randrange(4) * math.pi / 2 + chance.gauss(0, 0.05)
    reach = abs(side - 9 * cell / scale) / 2 + cell * chance.choice((0, 0.3, 2))
    photo = shoot(
        page, View((side, side), cell / scale, turn, shift=(chance.around(reach), chance.around(reach))), chance
    )
    grey = cv2.resize(cv2.cvtColor(photo.pixels, cv2.COLOR_BGR2GRAY), (SCENE, SCENE), interpolation=cv2.INTER_AREA)
    return {"scene": grey, "crossings": _crossing_targets(photo, SCENE / side, page.medium != "photo")}
