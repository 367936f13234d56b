"""Killer puzzles as newspapers print them and apps show them."""

from dataclasses import dataclass, field

import numpy as np

from .cages import NO_CAGE, Box, Outline, cage_colours, draw_outlines, random_cages
from .chance import BLUE, RED, Chance, Colour, lightness, mix
from .handwriting import Materials, Writer
from .mark_styles import MarkStyle
from .page import Lattice, Mark, Note, Place, PrintedNumber, Type, blank_page, ruled
from .regions import boxes, random_regions
from .ruling import draw_ruling, random_ruling
from .unknown_marks import draw_marks

LEAST_SUM = 0.1  # Cells.


@dataclass
class Killer:
    cages: np.ndarray  # A number for each cell, or NO_CAGE.
    sums: dict[int, str]  # What is printed in each cage.
    regions: np.ndarray
    givens: np.ndarray  # 0 is empty.
    entries: np.ndarray
    noted: np.ndarray  # The cells that hold a player's notes.
    marks: list[Mark] = field(default_factory=list)
    finish: str = ""  # Of the marks.


class KillerPage:
    """One publisher's style, chosen by chance. `least_sum` is the least height of a sum, in cells.

    With `colour_on_colour`, the cages are filled, and outlined in a colour that may differ from theirs only in hue.
    """

    def __init__(
        self,
        killer: Killer,
        cell: int,
        materials: Materials,
        chance: Chance,
        least_sum: float,
        widening: float = 1,
        colour_on_colour: bool = False,
    ) -> None:
        self.killer, self.cell, self.materials, self.chance = killer, cell, materials, chance
        self.is_screen = chance.maybe(0.55)
        self.is_dark = self.is_screen and chance.maybe(0.13)
        self.style = chance.choices(("inset", "walls", "colours", "both"), (0.54, 0.2, 0.19, 0.07))[0]
        if (killer.cages == NO_CAGE).mean() > 0.7 or killer.marks:
            self.style = "inset" if self.style == "inset" else "both"
        paper = chance.colour((0, 0.4), (0.05, 0.35)) if self.is_dark else chance.colour((0, 0.12), (0.82, 1))
        paper = (255, 255, 255) if not self.is_dark and chance.maybe(0.45) else paper
        self.ink = chance.colour((0, 0.2), (0.7, 1)) if self.is_dark else chance.colour((0, 0.5), (0, 0.3))
        side = len(killer.cages)
        self.page = blank_page(cell * (side + 2), cell * (side + 2), paper, "screen" if self.is_screen else "paper")
        self.lattice: Lattice = ruled(*[(np.arange(side + 1) + 1.0) * cell] * 2)
        self.page.lattices.append(self.lattice)
        self.lattice.finish = killer.finish
        self.face, self.widening = chance.choice(materials.print_faces), widening
        self.accent = self._colour() if chance.maybe(0.2) else self.ink
        if colour_on_colour:
            self.style, self.accent = "both", chance.colour((0.5, 1), (0.55, 0.95))
        self.inset = cell * chance.uniform(0.045, 0.15) if self.style in ("inset", "both") else 0
        height = chance.uniform(least_sum, max(least_sum, 0.24 if self.inset else 0.3))
        self.sum_type = self._type(height)
        self.sums = self._place_sums(height)
        self._label()
        self._draw_grounds()
        self._draw_lines()
        if killer.marks:
            draw_marks(MarkStyle(self.page, self.lattice, self.face, self.ink, paper, chance))
        self._draw_play()
        self._draw_sums()

    def _label(self) -> None:
        lattice, killer = self.lattice, self.killer
        lattice.cages, lattice.marks, lattice.numbers = killer.cages, killer.marks, dict(self.sums)
        lattice.digits, lattice.given = killer.givens + killer.entries, killer.givens > 0
        lattice.handwritten = not self.is_screen and bool(killer.entries.any())

    def _colour(self, hue: tuple[float, float] = (0, 1)) -> Colour:
        saturation, value = ((0.2, 0.6), (0.8, 1)) if self.is_dark else ((0.5, 1), (0.35, 0.8))
        return self.chance.colour(saturation, value, hue)

    def _type(self, height: float) -> Type:
        return Type(
            self.face,
            self.cell * height,
            self.chance.uniform(0.85, 1.1) * self.widening,
            self.chance.choice((0, 0, 0, 1, 3)),
        )

    def _place_sums(self, height: float) -> dict[Place, PrintedNumber]:
        chance, cages = self.chance, self.killer.cages
        corner = chance.choices(((0, 0), (1, 1), (1, 0)), (0.95, 0.03, 0.02) if self.inset else (0.7, 0.25, 0.05))[0]
        gap = self.inset / self.cell + chance.uniform(-0.07, 0.06) if self.inset else chance.uniform(0.04, 0.13)
        gaps = np.maximum(-0.01, gap + chance.arrays.normal(0, 0.018, 2))
        by_columns, sums = chance.maybe(0.2), {}
        self.has_badges = chance.maybe({"inset": 0.04, "walls": 0.35}.get(self.style, 0.06))
        for cage, text in self.killer.sums.items():
            places = sorted(map(tuple, np.argwhere(cages == cage).tolist()), key=lambda p: p[:: 1 - 2 * by_columns])
            reach = gaps + (self.sum_type(text).shape[1] / self.cell / 2 - height / 16, height / 2)
            x, y = np.where(corner, 1 - reach, reach).tolist()
            sums[places[-corner[1]]] = PrintedNumber(text, (x, y), height, self.is_dark or self.has_badges)
        return sums

    def _box_of(self, place: Place, padding: float) -> Box:
        printed, (left, top, _, _) = self.sums[place], self.lattice.cell(*place)
        x, y = left + printed.middle[0] * self.cell, top + printed.middle[1] * self.cell
        across, down = self.sum_type(printed.text).shape[1] / 2 + padding, self.sum_type.height / 2 + padding + 1
        return x - across, y - down, x + across, y + down

    def _draw_grounds(self) -> None:
        chance, killer, side = self.chance, self.killer, len(self.killer.cages)
        colours = cage_colours(killer.cages, self.is_dark, chance) if self.style in ("colours", "both") else {}
        shaded = np.zeros((side, side), bool)
        row, column = chance.randrange(side), chance.randrange(side)
        if self.lattice.has_parity_marks():
            return
        if self.style != "colours" and self.is_screen and chance.maybe(0.2 if killer.marks else 0.5):
            shaded = killer.regions == killer.regions[row, column]
            shaded[row] = shaded[:, column] = True
        elif self.style != "colours" and chance.maybe(0.15):
            shaded = (killer.regions // 100 * 7 // side + killer.regions % 100) % 2 == 0
        tint, depth = self._colour(BLUE if chance.maybe(0.6) else (0, 1)), chance.uniform(0.08, 0.3)
        tint = self.ink if chance.maybe(0.25) else tint
        for place in np.ndindex(side, side):
            if killer.cages[place] in colours:
                self.page.fill(self.lattice.cell(*place), colours[killer.cages[place]])
            if shaded[place]:
                self.page.fill(self.lattice.cell(*place), tint, depth)
        if self.is_screen and self.style != "colours" and chance.maybe(0.5):
            self.page.fill(self.lattice.cell(row, column), self._colour(), chance.uniform(0.15, 0.4))

    def _draw_lines(self) -> None:
        chance, cell, paper = self.chance, self.cell, self.page.paper
        ruling = random_ruling(chance, cell, self.ink, paper)
        ruling.thin = cell * chance.spread(0.008, 0.03)
        ruling.heavy = max(1.3 * ruling.thin, min(ruling.heavy, 1.3 * self.inset or cell * 0.08))
        ruling.border = min(ruling.border, 1.4 * ruling.heavy)
        colour = mix(self.accent, paper, chance.uniform(0, 0.6) * chance.maybe(0.5))
        outline = Outline(colour, self.inset, max(0.7, cell * chance.spread(0.008, 0.036)))
        if chance.maybe(0.82):
            outline.period, outline.inked = max(2.0, cell * chance.spread(0.04, 0.24)), chance.uniform(0.35, 0.72)
        if self.style == "walls":
            # Walls must stand out from the boxes, which are then drawn lightly or not at all.
            outline = Outline(self.accent, 0, cell * chance.spread(0.018, 0.12))
            outline.period = cell * chance.uniform(0.12, 0.25) * chance.maybe(0.08)
            ruling.thin = min(ruling.thin, outline.width / 2)
            ruling.thin_ink = mix(self.ink, paper, chance.uniform(0.6 if outline.width < cell * 0.04 else 0, 0.85))
            ruling.ink, ruling.heavy = ruling.thin_ink, max(ruling.thin, outline.width * chance.uniform(0, 0.55))
            ruling.dash = cell * chance.uniform(0.08, 0.2) * chance.maybe(0.15) * (outline.period == 0)
        self.lattice.regions = self.killer.regions
        draw_ruling(self.page, self.lattice, ruling, chance)
        padding = cell * chance.uniform(0, 0.05)
        gaps = [self._box_of(place, padding) for place in self.sums if self.inset]
        runs_behind = min((min(each.middle) - each.height / 2 for each in self.sums.values()), default=0) * cell
        if self.style != "colours":
            is_broken = chance.maybe(0.5 if runs_behind > self.inset else 0.9)
            draw_outlines(self.page, self.lattice, self.killer.cages, outline, gaps if is_broken else [])

    def _draw_play(self) -> None:
        chance, cell, killer = self.chance, self.cell, self.killer
        height = chance.uniform(0.36, 0.58) if chance.maybe(0.75) else chance.uniform(0.55, 0.88)
        large, aside = self._type(height), chance.arrays.uniform(0, 0.12, 2) * cell * chance.maybe(0.4)
        writer = None if self.is_screen else Writer(self.materials, chance)
        typed = self._colour(chance.choices((BLUE, RED, (0, 1)), (0.6, 0.1, 0.3))[0])
        for place in np.ndindex(killer.cages.shape):
            x, y = self.lattice.centre(*place) + aside
            if killer.givens[place]:
                self.page.stamp(large(str(killer.givens[place])), x, y, self.ink)
            elif killer.entries[place] and writer:
                x, y = (x, y) + chance.arrays.normal(0.03, 0.04, 2) * cell
                writer.write(self.page, int(killer.entries[place]), x, y, cell * chance.uniform(0.42, 0.6))
            elif killer.entries[place]:
                self.page.stamp(large(str(killer.entries[place])), x, y, typed)
        self._draw_notes(writer, chance.choice((typed, mix(self.ink, self.page.paper, chance.uniform(0.1, 0.5)))))

    def _draw_notes(self, writer: Writer | None, colour: Colour) -> None:
        chance, cell = self.chance, self.cell
        small, pitch = self._type(chance.uniform(0.1, 0.2)), chance.uniform(0.2, 0.31)
        middle = np.array((chance.uniform(0.5, 0.82 - pitch), chance.uniform(0.5, 0.84 - pitch)))
        is_keypad, most, clearance = chance.maybe(0.65), chance.randint(3, 9), chance.choice((0.2, 0.2, 0.04))
        self.lattice.notes = []
        for place in map(tuple, np.argwhere(self.killer.noted).tolist()):
            digits = sorted(chance.sample(range(1, 10), chance.randint(1, most if is_keypad else 3)))
            for index, digit in enumerate(digits):
                steps = ((digit - 1) % 3 - 1, (digit - 1) // 3 - 1) if is_keypad else (index - len(digits) / 2 + 0.5, 0)
                within = middle + pitch * np.array(steps)
                if place in self.sums and np.abs(within - self.sums[place].middle).max() < clearance:
                    continue
                x, y = self.lattice.crossings[place] + within * cell
                self.lattice.notes.append(Note(place, digit, tuple(within - 0.5)))
                if writer:
                    writer.write(self.page, digit, x + chance.around(2), y + chance.around(2), small.height * 1.2)
                else:
                    self.page.stamp(small(str(digit)), x, y, colour)

    def _draw_sums(self) -> None:
        chance = self.chance
        colour = chance.choices((self.ink, self.accent, self._colour()), (0.6, 0.3, 0.1))[0]
        colour = mix(colour, self.page.paper, chance.uniform(0, 0.35) * chance.maybe(0.3))
        badge, padding = chance.colour((0, 0.5), (0.1, 0.55)), self.cell * chance.uniform(0.01, 0.04)
        if self.has_badges or (self.is_dark and lightness(colour) < 150):
            colour = chance.grey(225, 255)
        for place, printed in self.sums.items():
            left, top, right, bottom = self._box_of(place, padding)
            if self.has_badges:
                self.page.tile((left - 1, top, right + 1, bottom), badge, padding)
            self.page.stamp(self.sum_type(printed.text), (left + right) / 2, (top + bottom) / 2, colour)


def uncaged(cages: np.ndarray, share: float, chance: Chance) -> np.ndarray:
    """With this share of the cages taken away."""
    dropped = [cage for cage in np.unique(cages) if chance.maybe(share)]
    return np.where(np.isin(cages, dropped), NO_CAGE, cages)


def random_killer(side: int, usual_size: float, chance: Chance, share_caged: float = 1) -> Killer:
    """Its sums obey no rules, so that a reader's errors are independent of the check that follows."""
    cages = uncaged(random_cages(side, usual_size, chance), 1 - share_caged, chance)
    lone = np.bincount(cages.ravel() + 1)[cages + 1] == 1
    lone_are_givens = chance.maybe(0.12)
    cages = np.where(lone & lone_are_givens, NO_CAGE, cages)
    sums = {cage: str(chance.randint(1, chance.choice((19, 45)))) for cage in np.unique(cages[cages != NO_CAGE])}
    regions = boxes(side, *{4: (2, 2), 6: chance.choice(((2, 3), (2, 3), (3, 2)))}.get(side, (3, 3)))
    if chance.maybe(0.06):
        regions = random_regions(chance)[:side, :side]
    luck, digits = chance.arrays.random((side, side)), chance.arrays.integers(1, 10, (side, side))
    given = (luck < chance.uniform(0, 0.45) * chance.maybe(1 - 0.6 * share_caged**0.3)) | (lone & lone_are_givens)
    entered = ~given & (luck > 1 - chance.random() * chance.maybe(0.35))
    noted = ~given & ~entered & (chance.arrays.random((side, side)) < chance.random() * 1.3 * chance.maybe(0.3))
    return Killer(cages, sums, regions, digits * given, digits * entered, noted)
