"""A puzzle in an app: themes, highlights, candidates, and the ways in which entries are set apart."""

from dataclasses import dataclass

import cv2
import numpy as np

from .chance import BLUE, RED, Chance, Colour, legible, lightness, mix
from .clutter import texture
from .content import CELLS, DIAGONALS, Content
from .handwriting import Materials
from .mark_styles import MarkStyle
from .notes import random_notes, type_notes
from .page import Lattice, Note, Page, Place, Type
from .regions import tints_for
from .ruling import draw_diagonals, draw_frame, draw_ruling, random_ruling
from .unknown_marks import draw_marks

LEGIBLE = 55  # The least difference in lightness between a digit and its cell.
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


@dataclass
class Style:
    ground: Colour
    ink: Colour
    type: Type
    outlined: bool = False
    hollow: bool = False  # Only the digit's outline is inked.
    dim: bool = False  # Left as it is, however little it stands out.


def _accent(chance: Chance, dark: bool, hue: tuple[float, float]) -> Colour:
    return chance.colour((0.3, 0.75), (0.8, 1), hue) if dark else chance.colour((0.55, 1), (0.5, 0.92), hue)


def _given_and_entry(
    materials: Materials, chance: Chance, cell: float, tallest: float, dark: bool
) -> tuple[Style, Style]:
    if dark:
        ground = chance.colour((0, 0.45) if chance.maybe(0.5) else (0, 0), (0.03, 0.32))
        ink = chance.colour((0, 0.12), (0.68, 1))
    else:
        ground = WHITE if chance.maybe(0.6) else chance.colour((0, 0.28), (0.85, 1))
        ink = chance.grey(0, 70) if chance.maybe(0.65) else chance.colour((0.2, 0.55), (0.15, 0.42), BLUE)
    face, height = chance.choice(materials.print_faces), min(tallest, cell * chance.triangular(0.25, 0.8, 0.46))
    given = Style(ground, ink, Type(face, height, 1, chance.choices((0, 2), (0.85, 0.15))[0]))
    entry = Style(ground, ink, given.type)
    cues = chance.choices(("c", "s", "w", "cs", "cw", "sw", "csw", "g", "gw"), (30, 17, 10, 9, 11, 4, 3, 11, 5))[0]
    if "c" in cues:
        entry.ink = _accent(chance, dark, BLUE if chance.maybe(0.65) else (0, 1))
        entry.ink = mix(ink, entry.ink, 1 if chance.maybe(0.75) else chance.uniform(0.12, 0.7))
    if "g" in cues:
        entry.ink = mix(ink, ground, chance.uniform(0.2, 0.55))
        entry.type = Type(face, height * chance.choice((1, chance.uniform(0.8, 1))), 1, given.type.bolder)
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
        if chance.maybe(0.3):
            given.ground = mix(ground, chance.colour((0.4, 1), (0.5, 1)), chance.uniform(0.2, 0.7))
    if chance.maybe(0.12):
        given.ink = _accent(chance, dark, (0, 1))
        entry.ink = entry.ink if "c" in cues else mix(given.ink, ground, 0.35 * ("g" in cues))
    given.hollow = entry.hollow = chance.maybe(0.04)
    if "c" in cues and materials.hand_faces and chance.maybe(0.08):
        entry.type = Type(chance.choice(materials.hand_faces), height)
    return given, entry


def _highlight(styles: dict[Place, Style], content: Content, chance: Chance, dark: bool) -> Place:
    """Marks the selected cell, its units and its digit's twins, as apps do. Returns that cell."""
    digits = content.givens + content.entries
    selected = row, column = chance.choice(CELLS)
    tint = chance.colour((0.2, 1), (0.5, 1), BLUE if chance.maybe(0.5) else (0, 1))
    strength, with_box = chance.uniform(0.06, 0.3) * chance.maybe(0.65), chance.maybe(0.6)
    if chance.maybe(0.2):
        tint, strength = chance.grey(90, 170) if chance.maybe(0.5) else tint, chance.uniform(0.4, 1)
    twin_tint = tint if chance.maybe(0.6) else chance.colour((0.3, 1), (0.5, 1))
    twin_strength = chance.uniform(0.2, 1) * chance.maybe(0.55)
    twin_ink = chance.choices((None, WHITE, _accent(chance, dark, (0, 1))), (0.8, 0.12, 0.08))[0]
    for place, style in styles.items():
        in_box = with_box and (place[0] // 3, place[1] // 3) == (row // 3, column // 3)
        if place[0] == row or place[1] == column or in_box:
            style.ground = mix(style.ground, tint, strength)
        if digits[place] and digits[place] == digits[selected]:
            style.ground, style.ink = mix(style.ground, twin_tint, twin_strength), twin_ink or style.ink
    styles[selected].ground = mix(styles[selected].ground, twin_tint, chance.uniform(0.25, 1))
    styles[selected].dim = chance.maybe(0.3)
    return selected


def _flag_errors(styles: dict[Place, Style], content: Content, chance: Chance, dark: bool) -> None:
    """Shows a wrong entry in red, and in some apps the clues that it clashes with too."""
    entries = [place for place in CELLS if content.entries[place]]
    red, ground_share = _accent(chance, dark, RED), chance.choices((0, 0.22, 1), (0.5, 0.3, 0.2))[0]
    # Where colour is all that tells entries from clues, apps leave the clues' colour alone.
    shaded_givens = len({style.ground for style in styles.values()}) == 2 and not content.diagonals
    recolour, outlined, bold = ground_share < 1 and chance.maybe(0.8), chance.maybe(0.5), chance.maybe(0.3)
    for wrong in chance.sample(entries, min(len(entries), chance.choice((1, 1, 2, 3)))):
        twins = [place for place in CELLS if content.givens[place] == content.entries[wrong]]
        for place in [wrong, *twins[: chance.randint(0, 3)]]:
            style = styles[place]
            if not shaded_givens:
                style.ground = mix(style.ground, mix(red, BLACK, 0.3 * (ground_share == 1)), ground_share)
                style.outlined = ground_share == 1 and outlined
            if place == wrong and ground_share == 1 and not outlined and chance.maybe(0.4):
                style.ink, style.dim = mix(red, chance.choice((WHITE, BLACK)), 0.1), True
            if recolour and (place == wrong or shaded_givens):
                style.ink = red
                if bold and shaded_givens:
                    style.type = Type(style.type.face, style.type.height, 1, style.type.bolder + 2)


def _recolour_completed(styles: dict[Place, Style], content: Content, chance: Chance, dark: bool) -> None:
    """A third colour for digits that have all been placed, with or without their givens."""
    digits, plain = content.givens + content.entries, styles[0, 0]
    completed, with_givens = chance.sample(range(1, 10), chance.randint(1, 4)), chance.maybe(0.5)
    dimmed = mix(plain.ink, plain.ground, chance.uniform(0.3, 0.6))
    ink = _accent(chance, dark, (0, 1)) if chance.maybe(0.7) else dimmed
    for place, style in styles.items():
        if digits[place] in completed and (with_givens or content.entries[place]):
            style.ink = ink


def _draw_ghosts(page: Page, lattice: Lattice, given: Style, down: float, chance: Chance) -> None:
    """What an e-ink screen keeps of the last puzzle, under the digits of this one too."""
    strength, unevenness = chance.uniform(0.05, 0.24), chance.uniform(0, 0.6)
    for place in chance.sample(CELLS, chance.randint(14, 45)):
        x, y = lattice.centre(*place)
        opacity = strength * (1 - unevenness * chance.random())
        page.stamp(given.type(str(chance.randint(1, 9))), x, y + down, given.ink, opacity)


def _draw_strays(page: Page, lattice: Lattice, empty: list[Place], style: Style, chance: Chance) -> None:
    """What stands in the middle of a cell and is no entry: a lone note, or a cross that says no digit fits."""
    height, kind = style.type.height, chance.random()
    note = Type(style.type.face, min(lattice.cell_size() * 0.3, height * chance.uniform(0.4, 0.62)))
    cross = Type(style.type.face, height * chance.uniform(0.7, 1.1), 1, style.type.bolder)("X")
    ink = chance.choice((style.ink, mix(style.ink, style.ground, 0.4), _accent(chance, False, BLUE)))
    for place in chance.sample(empty, min(len(empty), chance.randint(1, 7))):
        if kind < 0.7:
            assert lattice.notes is not None
            lattice.notes.append(Note(place, chance.randint(1, 9), (0, 0)))
            page.stamp(note(str(lattice.notes[-1].digit)), *lattice.centre(*place), ink)
        else:
            page.stamp(cross, *lattice.centre(*place), _accent(chance, False, RED))


def _decorate(page: Page, lattice: Lattice, chance: Chance) -> None:
    """A picture behind the digits, or tiles that look raised."""
    (left, top), (right, bottom) = lattice.crossings[0, 0].astype(int), lattice.crossings[-1, -1].astype(int)
    if chance.maybe(0.5):
        area, share = page.pixels[top:bottom, left:right], chance.uniform(0.1, 0.45)
        area[:] = cv2.addWeighted(area, 1 - share, texture(chance, right - left, bottom - top), share, 0)
        return
    rim, strength = lattice.cell_size() * chance.uniform(0.04, 0.1), chance.uniform(0.2, 0.6)
    for place in CELLS:
        x, y, far_x, far_y = lattice.cell(*place)
        for edge, colour in (((x, y, far_x, y + rim), WHITE), ((x, y, x + rim, far_y), WHITE)):
            page.fill(edge, colour, strength)
        for edge, colour in (((x, far_y - rim, far_x, far_y), BLACK), ((far_x - rim, y, far_x, far_y), BLACK)):
            page.fill(edge, colour, strength)


def _draw_cells(
    page: Page, lattice: Lattice, styles: dict[Place, Style], plain: Style, has_marks: bool, chance: Chance
) -> None:
    cell = lattice.cell_size()
    if chance.maybe(0.22) and not has_marks:
        gap, box_gap = cell * chance.uniform(0.015, 0.07), cell * chance.uniform(0, 0.07)
        radius = cell * chance.choices((0, chance.uniform(0.05, 0.2), 0.5), (0.4, 0.52, 0.08))[0]
        between = mix(plain.ground, plain.ink, chance.spread(0.08, 0.9)) if chance.maybe(0.7) else page.paper
        if abs(lightness(between) - lightness(plain.ground)) < 12:
            between = mix(plain.ground, plain.ink, 0.15)
        page.fill((*lattice.crossings[0, 0] - gap, *lattice.crossings[-1, -1] + gap), between)
        for (row, column), style in styles.items():
            left, top, right, bottom = lattice.cell(row, column)
            left, right = left + gap + box_gap * (column % 3 == 0), right - gap - box_gap * (column % 3 == 2)
            top, bottom = top + gap + box_gap * (row % 3 == 0), bottom - gap - box_gap * (row % 3 == 2)
            page.tile((left, top, right, bottom), style.ground, radius)
        return
    # Some apps shade a disc in the cell, and leave their lines open at the crossings.
    inset = cell * chance.uniform(0.05, 0.12) * chance.maybe(0.12) * (not has_marks)
    page.fill((*lattice.crossings[0, 0], *lattice.crossings[-1, -1]), plain.ground)
    for place, style in styles.items():
        left, top, right, bottom = lattice.cell(*place)
        page.tile((left + inset, top + inset, right - inset, bottom - inset), style.ground, cell * bool(inset))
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


def _draw_digit(page: Page, style: Style, symbol: str, x: float, y: float) -> None:
    mask, ink = style.type(symbol), style.ink
    if style.hollow:
        page.stamp(cv2.dilate(np.pad(mask, 2), np.ones((5, 5), np.uint8)), x, y, ink)
        ink = WHITE if lightness(ink) < 128 else BLACK
    elif style.outlined:
        page.stamp(cv2.dilate(mask, np.ones((3, 3), np.uint8)), x, y, WHITE)
    else:
        ink = legible(ink, style.ground, LEGIBLE / 5 if style.dim else LEGIBLE)
    page.stamp(mask, x, y, ink)


def show_puzzle(page: Page, lattice: Lattice, content: Content, materials: Materials, chance: Chance) -> None:
    cell = lattice.cell_size()
    content.label(lattice)
    dark = chance.maybe(0.75 if lightness(page.paper) < 90 else 0.03)
    given, entry = _given_and_entry(materials, chance, cell, content.tallest_type(cell), dark)
    if not content.entries.any() and chance.maybe(0.2):
        given.ink = _accent(chance, dark, (0, 1))
    if content.entries.any() and chance.maybe(0.2):
        given.ink, entry.ink, lattice.reversed_looks = entry.ink, given.ink, given.ink != entry.ink
    if lattice.has_parity_marks():
        given.ground = entry.ground
    styles = {place: Style(**vars(given if content.givens[place] else entry)) for place in CELLS}
    entries = [place for place in CELLS if content.entries[place]]
    if entries and chance.maybe(0.45):
        _flag_errors(styles, content, chance, dark)
    if given.ground != entry.ground and given.ink != entry.ink and chance.maybe(0.2):
        # Entries from an earlier sitting, or from a hint.
        for place in chance.sample(entries, chance.randint(0, len(entries))):
            styles[place].ink = given.ink
    if len(entries) > 10 and chance.maybe(0.1):
        _recolour_completed(styles, content, chance, dark)
    has_ghosts = not lattice.other_script and chance.maybe(0.09)
    if len(entries) > 5 and not has_ghosts and chance.maybe(0.25):
        for place in chance.sample(entries, chance.randint(1, 4)):
            faint = mix(entry.ground, WHITE if dark else BLACK, chance.uniform(0.08, 0.3))
            styles[place].ink, styles[place].dim = faint, True

    drawn_diagonals = content.diagonals and chance.maybe(0.4)
    is_checkered = chance.maybe(0.15) and not lattice.has_parity_marks()
    checkered = [place for place in CELLS if (place[0] // 3 + place[1] // 3) % 2] if is_checkered else []
    tint, strength = chance.colour((0, 0.8), (0.4, 0.7)), chance.uniform(0.1, 0.35)
    for place in DIAGONALS if content.diagonals and not drawn_diagonals else checkered:
        styles[place].ground = mix(styles[place].ground, tint, strength)
    if content.regions is not None and chance.maybe(0.35):
        tints = tints_for(content.regions, chance)
        for place in CELLS:
            styles[place].ground = mix(styles[place].ground, tints[content.regions[place]], 0.3 if dark else 0.9)
    selected = _highlight(styles, content, chance, dark) if chance.maybe(0.25 if content.marks else 0.7) else None

    _draw_cells(page, lattice, styles, Style(entry.ground, given.ink, given.type), bool(content.marks), chance)
    if chance.maybe(0.12) and not content.marks:
        _decorate(page, lattice, chance)
    if content.marks:
        ink = chance.grey(190, 255) if dark else chance.grey(0, 60)
        draw_marks(MarkStyle(page, lattice, given.type.face, ink, entry.ground, chance))
    if drawn_diagonals:
        draw_diagonals(page, lattice, mix(given.ink, entry.ground, chance.uniform(0.4, 0.75)), 1.4, chance.maybe(0.3))
    if selected and chance.maybe(0.35):
        # Some apps frame every cell of its row and column.
        in_line = [place for place in CELLS if place[0] == selected[0] or place[1] == selected[1]]
        frame_ink, width = chance.choice((given.ink, _accent(chance, dark, (0, 1)))), cell * chance.uniform(0.03, 0.1)
        for row, column in in_line if chance.maybe(0.25) else [selected]:
            outline = Lattice(lattice.crossings[row : row + 2, column : column + 2])
            draw_frame(page, outline, -cell * 0.04, frame_ink, width)
    digits, down = content.givens + content.entries, cell * chance.gauss(0, 0.03)
    if has_ghosts:
        _draw_ghosts(page, lattice, given, down, chance)
    for place, style in styles.items():
        if digits[place]:
            x, y = lattice.centre(*place)
            _draw_digit(page, style, content.symbols[digits[place] - 1], x, y + down)
    notes = content.notes
    if notes is None and chance.maybe(0.35):
        notes = random_notes(content, chance, chance.uniform(0.05, 1.3), chance.choice((1, 2, 3, 5, 8)))
    if notes is not None:
        ink = mix(chance.choice((given.ink, entry.ink)), entry.ground, chance.uniform(0, 0.55))
        type_notes(page, lattice, notes, entry.type, ink, chance)
    elif chance.maybe(0.3):
        _draw_strays(page, lattice, [place for place in CELLS if not digits[place]], entry, chance)
