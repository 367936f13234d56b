"""A printed puzzle, and what a player does to it."""

import cv2
import numpy as np

from .chance import RED, Chance, Colour, mix
from .content import CELLS, DIAGONALS, Content
from .corrections import circle, write_cancelled
from .handwriting import Materials, Writer
from .mark_styles import MarkStyle
from .notes import NotingHand, random_notes
from .page import HIDDEN, Lattice, Mark, Page, Type
from .regions import tints_for
from .ruling import draw_diagonals, draw_frame, draw_ruling, random_ruling
from .unknown_marks import draw_marks


def random_type(materials: Materials, chance: Chance, height: float) -> Type:
    bolder = chance.choices((0, 1, 2), (0.75, 0.15, 0.1))[0]
    faces = materials.hand_faces if materials.hand_faces and chance.maybe(0.02) else materials.print_faces
    return Type(chance.choice(faces), height, chance.uniform(0.85, 1.12), bolder)


def _shaded_cells(content: Content, chance: Chance) -> list[tuple[int, int]]:
    patterns: tuple[list[tuple[int, int]], ...] = (
        [],
        [(row, column) for row, column in CELLS if (row // 3 + column // 3) % 2 == 0],
        [(row, column) for row, column in CELLS if (row // 3 + column // 3) % 2 == 1],
        [cell for cell in CELLS if content.givens[cell]],
        chance.sample(CELLS, chance.randint(2, 14)),
        CELLS,
    )
    return chance.choices(patterns, (0.62, 0.06, 0.06, 0.08, 0.1, 0.08))[0]


def _shade(page: Page, lattice: Lattice, content: Content, ink: Colour, chance: Chance) -> None:
    tint = chance.grey(60, 120) if chance.maybe(0.5) else chance.colour((0.4, 1), (0.6, 1))
    if content.diagonals and chance.maybe(0.35):
        draw_diagonals(
            page, lattice, mix(ink, page.paper, chance.uniform(0, 0.7)), chance.uniform(1, 2), chance.maybe(0.4)
        )
        return
    opacity = chance.spread(0.09, 0.6)
    shaded = DIAGONALS if content.diagonals else _shaded_cells(content, chance)
    if content.marks and not content.diagonals and (opacity > 0.2 or len(shaded) < 15 or lattice.has_parity_marks()):
        return
    if not content.diagonals and len(shaded) < 15 and not all(content.givens[cell] for cell in shaded):
        lattice.marks = [Mark("shaded", [cell]) for cell in shaded]
    for cell in shaded:
        page.fill(lattice.cell(*cell), tint, opacity)


def _overwrite(page: Page, writer: Writer, digit: int, centre: tuple[float, float], height: float) -> None:
    """A first thought, with the digit that replaced it gone over again and again."""
    chance, (x, y) = writer.chance, centre
    writer.write(page, chance.randint(1, 9), x, y, height * chance.uniform(0.6, 1), chance.uniform(0.3, 0.7))
    for _ in range(2):
        writer.write(page, digit, x + chance.around(1), y + chance.around(1), height)


def _fade(page: Page, cell: float, chance: Chance) -> None:
    """Cheap print is soft and grey, and a pen stands out from it."""
    soft = cv2.GaussianBlur(page.pixels, (0, 0), cell * chance.uniform(0.01, 0.075))
    kept = chance.uniform(0.3, 0.9)
    page.pixels = cv2.add(cv2.convertScaleAbs(soft, alpha=kept), (*(level * (1 - kept) for level in page.paper), 0))


def play(page: Page, lattice: Lattice, content: Content, writer: Writer, tidy: bool) -> None:
    """Writes the entries and the notes, with a player's second thoughts."""
    chance, cell = writer.chance, lattice.cell_size()
    size = chance.spread(0.32, 0.88)
    scatter, rubbing = chance.uniform(0.02, 0.08), chance.uniform(0, 0.3) * chance.maybe(0.35)
    cancelling = 0 if tidy else chance.uniform(0.03, 0.25) * chance.maybe(0.35)
    # Some entries are pencilled in lightly or small, until the player is sure.
    tentative = 0 if tidy else chance.uniform(0.02, 0.15) * chance.maybe(0.25)
    noting, noter = chance.random() * chance.maybe(0.4), NotingHand(writer, size)
    notes = content.notes
    if notes is None:
        notes = random_notes(content, chance, noting, chance.choice((1, 2, 3, 4, 5)))
    assert lattice.digits is not None and lattice.notes is not None
    lattice.handwritten = bool(content.entries.any())
    for place in CELLS:
        if content.givens[place]:
            continue
        x, y = lattice.centre(*place)
        if chance.maybe(rubbing):
            writer.rub_out(page, chance.randint(1, 9), x, y, cell * size * chance.uniform(0.6, 1.1))
        digit = int(content.entries[place])
        if place in notes:
            lattice.notes += noter.write(page, lattice, place, notes[place])
        elif cancelling and chance.maybe(cancelling):
            write_cancelled(page, writer, (x, y), cell, digit)
        elif digit:
            if noter.down and noter.height < 0.6 * size and chance.maybe(noting * 0.3):
                noter.write(page, lattice, place, sorted(chance.sample(range(1, 10), chance.randint(1, 2))))
            if chance.maybe(rubbing * 0.3):
                writer.scribble(page, x + chance.choice((-0.3, 0.3)) * cell, y - 0.3 * cell, cell * 0.35, 12)
            x, y = x + cell * chance.gauss(0, scatter), y + cell * chance.gauss(0, scatter)
            height, opacity, bolder = cell * size * chance.uniform(0.88, 1.15), 1.0, 0
            if chance.maybe(tentative):
                opacity, bolder = min(1, chance.uniform(0.18, 0.4) / writer.opacity), max(0, round(5 - writer.nib))
            elif chance.maybe(tentative / 2):
                height, bolder = cell * chance.uniform(0.28, 0.4), 1
            elif chance.maybe(rubbing * 0.15):
                _overwrite(page, writer, digit, (x, y), height)
            writer.write(page, digit, x, y, height, opacity, bolder=bolder)
        elif not tidy and chance.maybe(0.012):
            writer.scribble(page, x, y, cell * chance.uniform(0.7, 1), chance.randint(14, 40))
            lattice.digits[place] = HIDDEN
        elif chance.maybe(0.03):
            writer.scribble(page, x + chance.around(0.4 * cell), y + chance.around(0.4 * cell), cell * 0.15, 3)


def _type_entries(page: Page, lattice: Lattice, content: Content, givens: Type, ink: Colour, chance: Chance) -> None:
    """As on an e-reader, or a form that was filled in before it was printed. A few may be very faint."""
    digits = Type(givens.face, givens.height * chance.uniform(0.75, 1), givens.width, givens.bolder)
    entries = [place for place in CELLS if content.entries[place]]
    opacity, faint = chance.uniform(0.35, 0.7), chance.sample(entries, chance.randint(0, min(5, len(entries) // 4)))
    for place in entries:
        mask = digits(content.symbols[content.entries[place] - 1])
        page.stamp(mask, *lattice.centre(*place), ink, chance.uniform(0.09, 0.28) if place in faint else opacity)


def circle_digits(page: Page, lattice: Lattice, materials: Materials, chance: Chance) -> None:
    """Rings around some givens and entries, and now and then around nothing."""
    assert lattice.digits is not None
    writer, share = Writer(materials, chance), chance.uniform(0.05, 0.35)
    for place in CELLS:
        if chance.maybe(share if lattice.digits[place] else share / 8):
            circle(page, writer, lattice.centre(*place), lattice.cell_size())


def print_puzzle(
    page: Page, lattice: Lattice, content: Content, materials: Materials, chance: Chance, tidy: bool = False
) -> None:
    """A tidy puzzle is printed rather than copied out, and has no cell scribbled over."""
    cell = lattice.cell_size()
    content.label(lattice)
    ink = chance.grey(0, 70) if chance.maybe(0.85) else chance.colour((0.5, 1), (0.25, 0.7))
    ruling = random_ruling(chance, cell, ink, page.paper)
    _shade(page, lattice, content, ink, chance)
    if content.regions is not None and chance.maybe(0.35):
        tints = tints_for(content.regions, chance)
        for place in CELLS:
            page.fill(lattice.cell(*place), tints[content.regions[place]])

    if not tidy and not lattice.other_script and not content.marks and chance.maybe(0.05):
        writer = Writer(materials, chance)
        ruling.ink, ruling.thin_ink, ruling.wobble = writer.colour, writer.colour, cell * chance.uniform(0.002, 0.03)
        draw_ruling(page, lattice, ruling, chance)
        copied = Content(content.givens * 0, content.givens + content.entries, notes=content.notes)
        play(page, lattice, copied, writer, tidy)
        lattice.given = content.givens + content.entries > 0
        return

    draw_ruling(page, lattice, ruling, chance)
    if content.marks:
        # The whole grid may be shaded.
        ground = np.median(cv2.getRectSubPix(page.pixels, (round(8 * cell),) * 2, lattice.centre(4, 4)), axis=(0, 1))
        draw_marks(MarkStyle(page, lattice, chance.choice(materials.print_faces), ink, tuple(ground.tolist()), chance))
    if chance.maybe(0.15) and not content.has_clues_around():
        frame_ink = ink if chance.maybe(0.6) else chance.colour((0.5, 1), (0.4, 0.9))
        draw_frame(page, lattice, cell * chance.spread(0.08, 1.1), frame_ink, cell * chance.spread(0.02, 0.2))
    if chance.maybe(0.12):
        ink = chance.colour((0.55, 1), (0.4, 0.9), RED if chance.maybe(0.5) else (0.3, 1))
    digits = random_type(materials, chance, min(cell * chance.triangular(0.26, 0.8, 0.55), content.tallest_type(cell)))
    across, down = cell * chance.gauss(0, 0.025), cell * chance.gauss(0, 0.05)
    reversed_out = chance.choice((0.3, 1)) * chance.maybe(0.025)
    for place in CELLS:
        if content.givens[place]:
            (x, y), colour = lattice.centre(*place), ink
            if chance.maybe(reversed_out):
                page.fill(lattice.cell(*place), ink)
                colour = page.paper
            page.stamp(
                digits(content.symbols[content.givens[place] - 1]),
                x + across,
                y + down,
                colour,
                chance.uniform(0.88, 1),
            )
    if not tidy and lattice is page.lattices[0] and chance.maybe(0.14):
        _fade(page, cell, chance)
    if not tidy and content.entries.any() and not content.notes and chance.maybe(0.13):
        _type_entries(page, lattice, content, digits, ink, chance)
    elif content.entries.any() or content.notes or chance.maybe(0.08):
        play(page, lattice, content, Writer(materials, chance), tidy)
    if not tidy and chance.maybe(0.15):
        circle_digits(page, lattice, materials, chance)
