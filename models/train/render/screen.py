"""A puzzle in an app: themes, highlights, candidates, and the ways in which entries are set apart."""

from dataclasses import dataclass

import cv2
import numpy as np

from .chance import BLUE, RED, Chance, Colour, lightness, mix
from .content import CELLS, DIAGONALS, Content
from .handwriting import Materials
from .page import Lattice, Page, Type
from .ruling import draw_diagonals, draw_frame, draw_ruling, random_ruling

Place = tuple[int, int]
LEGIBLE = 55  # The least difference in lightness between a digit and its cell.
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


@dataclass
class Look:
    ground: Colour
    ink: Colour
    type: Type
    outlined: bool = False


def _accent(chance: Chance, dark: bool, hue: tuple[float, float]) -> Colour:
    return chance.colour((0.3, 0.75), (0.8, 1), hue) if dark else chance.colour((0.55, 1), (0.5, 0.92), hue)


def _given_and_entry(materials: Materials, chance: Chance, cell: float, dark: bool) -> tuple[Look, Look]:
    if dark:
        ground = chance.colour((0, 0.45) if chance.maybe(0.5) else (0, 0), (0.03, 0.32))
        ink = chance.colour((0, 0.12), (0.68, 1))
    else:
        ground = WHITE if chance.maybe(0.6) else chance.colour((0, 0.28), (0.85, 1))
        ink = chance.grey(0, 70) if chance.maybe(0.65) else chance.colour((0.2, 0.55), (0.15, 0.42), BLUE)
    face, height = chance.choice(materials.print_faces), cell * chance.triangular(0.25, 0.8, 0.46)
    given = Look(ground, ink, Type(face, height, 1, chance.choices((0, 2), (0.85, 0.15))[0]))
    entry = Look(ground, ink, given.type)
    cues = chance.choices(("c", "s", "w", "cs", "cw", "sw", "csw", "g", "gw"), (36, 19, 10, 12, 12, 3, 3, 2, 3))[0]
    if "c" in cues:
        entry.ink = _accent(chance, dark, BLUE if chance.maybe(0.65) else (0, 1))
    if "g" in cues:
        entry.ink = mix(ink, ground, chance.uniform(0.35, 0.5))
    if "w" in cues:
        given.type, entry.type = (
            Type(face, height, 1, chance.randint(2, 4)),
            Type(face, height * chance.uniform(0.92, 1)),
        )
    if "s" in cues:
        darker = dark and lightness(ground) > 45 and chance.maybe(0.6)
        given.ground = (
            mix(ground, BLACK, chance.uniform(0.2, 0.5)) if darker else mix(ground, ink, chance.uniform(0.06, 0.22))
        )
    if "c" in cues and chance.maybe(0.08):
        entry.type = Type(chance.choice(materials.hand_faces or materials.print_faces), height)
    return given, entry


def _highlight(looks: dict[Place, Look], content: Content, chance: Chance, dark: bool) -> Place:
    """Marks the selected cell, its units and its digit's twins, as apps do. Returns that cell."""
    digits = content.givens + content.entries
    selected = row, column = chance.choice(CELLS)
    tint = chance.colour((0.2, 1), (0.5, 1), BLUE if chance.maybe(0.5) else (0, 1))
    strength, with_box = chance.uniform(0.06, 0.3) * chance.maybe(0.65), chance.maybe(0.6)
    twin_tint = tint if chance.maybe(0.6) else chance.colour((0.3, 1), (0.5, 1))
    twin_strength = chance.uniform(0.2, 1) * chance.maybe(0.55)
    twin_ink = chance.choices((None, WHITE, _accent(chance, dark, (0, 1))), (0.92, 0.05, 0.03))[0]
    for place, look in looks.items():
        in_box = with_box and (place[0] // 3, place[1] // 3) == (row // 3, column // 3)
        if place[0] == row or place[1] == column or in_box:
            look.ground = mix(look.ground, tint, strength)
        if digits[place] and digits[place] == digits[selected]:
            look.ground, look.ink = mix(look.ground, twin_tint, twin_strength), twin_ink or look.ink
    looks[selected].ground = mix(looks[selected].ground, twin_tint, chance.uniform(0.25, 1))
    return selected


def _flag_errors(looks: dict[Place, Look], content: Content, chance: Chance, dark: bool) -> None:
    """Shows a wrong entry in red, and in some apps the clues that it clashes with too."""
    entries = [place for place in CELLS if content.entries[place]]
    red, ground_share = _accent(chance, dark, RED), chance.choices((0, 0.22, 1), (0.5, 0.3, 0.2))[0]
    # Where colour is all that tells entries from clues, apps leave the clues' colour alone.
    shaded_givens = len({look.ground for look in looks.values()}) == 2 and not content.diagonals
    recolour, outlined, bold = ground_share < 1 and chance.maybe(0.8), chance.maybe(0.5), chance.maybe(0.3)
    for wrong in chance.sample(entries, min(len(entries), chance.choice((1, 1, 2, 3)))):
        twins = [place for place in CELLS if content.givens[place] == content.entries[wrong]]
        for place in [wrong, *twins[: chance.randint(0, 3)]]:
            look = looks[place]
            if not shaded_givens:
                look.ground = mix(look.ground, mix(red, BLACK, 0.3 * (ground_share == 1)), ground_share)
                look.outlined = ground_share == 1 and outlined
            if recolour and (place == wrong or shaded_givens):
                look.ink = red
                if bold and shaded_givens:
                    look.type = Type(look.type.face, look.type.height, 1, look.type.bolder + 2)


def _draw_candidates(page: Page, lattice: Lattice, empty: list[Place], look: Look, chance: Chance) -> None:
    cell = lattice.cell_size()
    small = Type(
        look.type.face, min(cell * chance.uniform(0.14, 0.26), 0.6 * look.type.height), 1, chance.choice((0, 0, 2))
    )
    ink, reach = mix(look.ink, look.ground, chance.uniform(0, 0.5)), cell * chance.uniform(0.26, 0.33)
    share, most, layout = chance.uniform(0.1, 1.3), chance.choice((2, 3, 5, 8)), chance.random()
    for place in empty:
        if not chance.maybe(share):
            continue
        x, y = lattice.centre(*place)
        digits = sorted(chance.sample(range(9), chance.randint(1, most)))
        if layout < 0.18:
            page.stamp(small("".join(str(d + 1) for d in digits[:4])), x, y - reach * (layout < 0.07), ink)
            continue
        for digit in digits:
            down = (digit // 3 - 1) * (-1 if layout > 0.9 else 1)
            page.stamp(small(str(digit + 1)), x + (digit % 3 - 1) * reach, y + down * reach, ink)


def _draw_cells(page: Page, lattice: Lattice, looks: dict[Place, Look], plain: Look, chance: Chance) -> None:
    cell = lattice.cell_size()
    if chance.maybe(0.22):
        gap, box_gap = cell * chance.uniform(0.015, 0.07), cell * chance.uniform(0, 0.07)
        radius = cell * chance.choices((0, chance.uniform(0.05, 0.2), 0.5), (0.4, 0.52, 0.08))[0]
        between = mix(plain.ground, plain.ink, chance.spread(0.08, 0.9)) if chance.maybe(0.7) else page.paper
        if abs(lightness(between) - lightness(plain.ground)) < 12:
            between = mix(plain.ground, plain.ink, 0.15)
        page.fill((*lattice.crossings[0, 0] - gap, *lattice.crossings[-1, -1] + gap), between)
        for (row, column), look in looks.items():
            left, top, right, bottom = lattice.cell(row, column)
            left, right = left + gap + box_gap * (column % 3 == 0), right - gap - box_gap * (column % 3 == 2)
            top, bottom = top + gap + box_gap * (row % 3 == 0), bottom - gap - box_gap * (row % 3 == 2)
            page.tile((left, top, right, bottom), look.ground, radius)
        return
    # Some apps shade a disc in the cell, and leave their lines open at the crossings.
    inset = cell * chance.uniform(0.05, 0.12) * chance.maybe(0.12)
    page.fill((*lattice.crossings[0, 0], *lattice.crossings[-1, -1]), plain.ground)
    for place, look in looks.items():
        left, top, right, bottom = lattice.cell(*place)
        page.tile((left + inset, top + inset, right - inset, bottom - inset), look.ground, cell * bool(inset))
    ink = plain.ink if chance.maybe(0.8) else chance.colour((0.3, 1), (0.4, 0.9))
    ruling = random_ruling(chance, cell * 0.85, mix(ink, plain.ground, chance.uniform(0, 0.7)), plain.ground)
    if lightness(plain.ground) > 45 and lightness(plain.ink) > 128 and chance.maybe(0.5):
        ruling.thin_ink = mix(plain.ground, BLACK, chance.uniform(0.3, 0.9))
    if chance.maybe(0.5 if inset else 0.02):
        ruling.dash = cell
    draw_ruling(page, lattice, ruling, chance)
    if chance.maybe(0.2):
        width = cell * chance.uniform(0.05, 0.2)
        draw_frame(page, lattice, width / 2, plain.ink, width)


def _draw_digit(page: Page, look: Look, digit: int, x: float, y: float) -> None:
    mask, ink = look.type(str(digit)), look.ink
    if look.outlined:
        page.stamp(cv2.dilate(mask, np.ones((3, 3), np.uint8)), x, y, WHITE)
    elif abs(lightness(ink) - lightness(look.ground)) < LEGIBLE:
        ink = WHITE if lightness(look.ground) < 190 else mix(ink, BLACK, 0.5)
    page.stamp(mask, x, y, ink)


def show_puzzle(page: Page, lattice: Lattice, content: Content, materials: Materials, chance: Chance) -> None:
    cell = lattice.cell_size()
    content.label(lattice)
    dark = chance.maybe(0.75 if lightness(page.paper) < 90 else 0.03)
    given, entry = _given_and_entry(materials, chance, cell, dark)
    if not content.entries.any() and chance.maybe(0.2):
        given.ink = _accent(chance, dark, (0, 1))
    looks = {place: Look(**vars(given if content.givens[place] else entry)) for place in CELLS}
    if content.entries.any() and chance.maybe(0.5):
        _flag_errors(looks, content, chance, dark)

    drawn_diagonals = content.diagonals and chance.maybe(0.4)
    checkered = [place for place in CELLS if (place[0] // 3 + place[1] // 3) % 2] if chance.maybe(0.15) else []
    tint, strength = chance.colour((0, 0.8), (0.4, 0.7)), chance.uniform(0.1, 0.35)
    for place in DIAGONALS if content.diagonals and not drawn_diagonals else checkered:
        looks[place].ground = mix(looks[place].ground, tint, strength)
    selected = _highlight(looks, content, chance, dark) if chance.maybe(0.7) else None

    _draw_cells(page, lattice, looks, Look(entry.ground, given.ink, given.type), chance)
    if drawn_diagonals:
        draw_diagonals(page, lattice, mix(given.ink, entry.ground, chance.uniform(0.4, 0.75)), 1.4, chance.maybe(0.3))
    if selected and chance.maybe(0.35):
        row, column = selected
        outline = Lattice(lattice.crossings[row : row + 2, column : column + 2])
        draw_frame(page, outline, -cell * 0.04, _accent(chance, dark, (0, 1)), cell * chance.uniform(0.03, 0.1))
    digits, down = content.givens + content.entries, cell * chance.gauss(0, 0.03)
    for place, look in looks.items():
        if digits[place]:
            x, y = lattice.centre(*place)
            _draw_digit(page, look, digits[place], x, y + down)
    if chance.maybe(0.45):
        _draw_candidates(page, lattice, [place for place in CELLS if not digits[place]], entry, chance)
