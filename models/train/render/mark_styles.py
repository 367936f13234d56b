"""The many ways in which publishers draw thermometers, arrows, dots, signs and the numbers around a grid."""

from itertools import pairwise

import numpy as np

from .chance import Chance, Colour, lightness, mix
from .page import Lattice, Mark, Page, Place, PrintedNumber, Type
from .stencil import FINE, Stencil, centres
from .typefaces import Typeface

LEAST_DEPTH = 12  # Levels.
SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)


def _rounded(points: np.ndarray, reach: float) -> np.ndarray:
    """Each bend becomes a curve that starts this far from it."""
    curve, shares = [points[0]], np.linspace(0, 1, 5)[:, None]
    for before, bend, after in zip(points, points[1:], points[2:], strict=False):
        start, end = (bend + _unit(other - bend) * reach for other in (before, after))
        curve += list((1 - shares) ** 2 * start + 2 * shares * (1 - shares) * bend + shares**2 * end)
    return np.array([*curve, points[-1]])


def edge_of(mark: Mark) -> tuple[np.ndarray, np.ndarray]:
    """Its middle, and the axes there: towards the mark's second cell, and along the line."""
    first, second = centres(mark.cells)
    return (first + second) / 2, np.array([second - first, (second - first)[::-1]])


class MarkStyle:
    """One publisher's style, chosen by chance. It draws on a grid that has its lines, and as yet no digits."""

    def __init__(
        self, page: Page, lattice: Lattice, face: Typeface, ink: Colour, ground: Colour, chance: Chance
    ) -> None:
        self.page, self.lattice, self.face, self.chance = page, lattice, face, chance
        self.ink, self.ground, self.is_dark = ink, ground, lightness(ground) < lightness(ink)
        self.stencil = Stencil(page, lattice)

    def of_kind(self, *kinds: str) -> list[Mark]:
        return [mark for mark in self.lattice.marks if mark.kind in kinds]

    def type(self, height: float) -> Type:
        """For a stencil."""
        return Type(self.face, height * self.lattice.cell_size() * FINE, 1, self.chance.choice((0, 0, 2, 4)))

    def tint(self, palest: float, darkest: float, coloured: float) -> Colour:
        """Mostly a grey, between these shares of the ink."""
        chance = self.chance
        if chance.maybe(coloured):
            hue = chance.colour((0.5, 1), (0.55, 0.95))
            tint = mix(self.ground, hue, chance.uniform(palest + 0.1, min(1, 0.3 + darkest)))
            # On coloured paper it may be no darker than the ground, and then would not show under the lines.
            depth = (lightness(self.ground) - lightness(tint)) * (-1 if self.is_dark else 1)
            is_plain = depth > max(LEAST_DEPTH, 0.6 * palest * abs(lightness(self.ink) - lightness(self.ground)))
            return tint if is_plain else mix(tint, self.ink, palest)
        return mix(self.ground, self.ink, chance.uniform(palest, darkest))

    def draw(self) -> None:
        parts = (
            *((self._shading, "shaded"), (self._parities, "odd even"), (self._thermos, "thermo")),
            *((self._arrows, "arrow"), (self._dots, "white black"), (self._letters, "x v"), (self._signs, "greater")),
            (self._numbers, "sandwich skyscraper"),
        )
        for draw, kinds in parts:
            if marks := self.of_kind(*kinds.split()):
                draw(marks)

    def path(self, mark: Mark, beyond: float, rounding: float) -> np.ndarray:
        """It ends `beyond` the middle of its last cell."""
        points = centres(mark.cells)
        points[-1] += _unit(points[-1] - points[-2]) * beyond
        return _rounded(points, rounding) if rounding else points

    def _shading(self, marks: list[Mark]) -> None:
        for mark in marks:
            self.stencil.polygon(centres(mark.cells) + SQUARE * 0.495)
        self.stencil.ink(self.tint(0.11, 0.4, 0.25), is_under=True)

    def _parities(self, marks: list[Mark]) -> None:
        chance = self.chance
        radius, half, colour = chance.uniform(0.3, 0.45), chance.uniform(0.28, 0.43), self.tint(0.13, 0.45, 0.15)
        for mark in marks:
            if mark.kind == "odd":
                self.stencil.disc(centres(mark.cells)[0], radius)
            else:
                self.stencil.polygon(centres(mark.cells) + SQUARE * half)
        self.stencil.ink(colour, is_under=True)

    def _thermos(self, marks: list[Mark]) -> None:
        chance, colour = self.chance, self.tint(0.14, 0.5, 0.18)
        width = chance.triangular(0.09, 0.46, 0.28)
        radius, outline = chance.uniform(max(0.24, width / 2 + 0.1), 0.46), chance.uniform(0.015, 0.04)
        beyond, rounding = chance.uniform(-0.12, 0.25) * chance.maybe(0.35), chance.uniform(0, 0.4) * chance.maybe(0.2)
        is_under, is_cut, opacity = chance.maybe(0.55), chance.maybe(0.15), chance.choice((1, 1, 0.8))
        layers = [(colour, 0.0)]
        if chance.maybe(0.16):
            layers = [(self.tint(0.45, 1, 0.1), outline), (chance.choice((colour, self.ground)), 0)]
            is_under, is_cut, opacity = False, False, 1
        for layer, wider in layers:
            for mark in marks:
                points = self.path(mark, beyond, rounding)
                if is_cut:
                    way = _unit(points[-1] - points[-2])
                    aside, points[-1] = way[::-1] * (-width / 2, width / 2), points[-1] - way * 0.1
                    self.stencil.polygon(points[-1] + [aside, aside + way * width / 2, way * width / 2 - aside, -aside])
                self.stencil.line(points, width + 2 * wider)
                self.stencil.disc(points[0], radius + wider)
            self.stencil.ink(layer, opacity, is_under)

    def _arrows(self, marks: list[Mark]) -> None:
        chance, stencil, colour = self.chance, self.stencil, self.tint(0.28, 1, 0.18)
        width, radius = chance.spread(0.02, 0.1), chance.uniform(0.3, 0.46)
        head, spread, is_solid = chance.uniform(0.11, 0.3), chance.uniform(0.4, 1), chance.maybe(0.3)
        beyond, rounding = chance.uniform(-0.3, 0.3) * chance.maybe(0.6), chance.uniform(0, 0.4) * chance.maybe(0.2)
        wander = chance.uniform(0, 0.05) * chance.maybe(0.2)
        if chance.maybe(0.5):
            for mark in marks:
                stencil.disc(centres(mark.cells)[0], radius)
            stencil.ink(mix(self.ground, colour, chance.uniform(0, 0.25) * chance.maybe(0.25)))
        for mark in marks:
            points = self.path(mark, beyond, rounding)
            points[1:] += chance.arrays.normal(0, wander, 2)
            way = _unit(points[-1] - points[-2])
            aside = way[::-1] * (-1, 1) * spread
            barbs = points[-1] + np.array([aside - way, (0, 0), -aside - way]) * max(head, 2.2 * width)
            stencil.line(points, width)
            stencil.polygon(barbs) if is_solid else stencil.line(barbs, width)
        for mark in marks:
            stencil.ring(centres(mark.cells)[0], radius, width * chance.choice((1, 1, 0.7)))
        stencil.ink(colour, chance.choice((1, 1, 0.8)), is_under=chance.maybe(0.4))

    def _bars(self, marks: list[Mark]) -> None:
        chance = self.chance
        half = np.array((chance.uniform(0.035, 0.1), chance.uniform(0.17, 0.36)))
        colour, outline = self.tint(0.4, 1, 0.35), chance.uniform(0.015, 0.035)
        inner = mix(self.ground, colour, chance.choices((0, chance.uniform(0.1, 0.6), 1), (5, 3, 2))[0])
        for layer, wider in ((colour, outline / 2), (inner, -outline / 2)):
            for middle, axes in map(edge_of, marks):
                self.stencil.polygon(middle + SQUARE * (half + wider) @ axes)
            self.stencil.ink(layer)

    def _dots(self, marks: list[Mark]) -> None:
        chance = self.chance
        if not self.of_kind("black") and chance.maybe(0.6):
            return self._bars(marks)
        radius, outline = chance.triangular(0.065, 0.2, 0.12), chance.spread(0.012, 0.04)
        # On a dark screen, a white dot is still the light one.
        white, black = (self.ink, self.ground) if self.is_dark else (self.ground, self.ink)
        white = chance.choice((white, (255, 255, 255)))
        rims = {"white": self.tint(0.4, 1, 0.04) if chance.maybe(0.3) else self.ink, "black": self.ink}
        for kind, inner in (("white", white), ("black", black)):
            for layer, wider in ((rims[kind], outline / 2), (inner, -outline / 2)):
                for middle, _ in map(edge_of, self.of_kind(kind)):
                    self.stencil.disc(middle, radius + wider)
                self.stencil.ink(layer)

    def _clear(self, marks: list[Mark], reach: float) -> None:
        """Breaks the line behind each."""
        for middle, axes in map(edge_of, marks):
            self.stencil.polygon(middle + SQUARE * (min(reach, 0.09), reach) @ axes)
        self.stencil.ink(self.ground)

    def _letters(self, marks: list[Mark]) -> None:
        chance = self.chance
        height, width, is_typed = chance.triangular(0.15, 0.42, 0.24), chance.spread(0.015, 0.05), chance.maybe(0.7)
        case, size = (str.upper, 1) if chance.maybe(0.7) else (str.lower, 1.3)
        glyphs, half = self.type(height * size), np.array((chance.uniform(0.33, 0.55), 0.5)) * height * 1.15
        if chance.maybe(0.65):
            self._clear(marks, height * chance.uniform(0.4, 0.75))
        for mark in marks:
            middle, _ = edge_of(mark)
            if is_typed:
                self.stencil.text(glyphs(case(mark.kind)), middle - (0, (size - 1) * height / 2))
            elif mark.kind == "v":
                self.stencil.line(middle + half * [(-1, -1), (0, 1), (1, -1)], width)
            else:
                self.stencil.line(middle + half * SQUARE[::2], width)
                self.stencil.line(middle + half * SQUARE[1::2], width)
        self.stencil.ink(self.tint(0.6, 1, 0.3) if chance.maybe(0.3) else self.ink)

    def _signs(self, marks: list[Mark]) -> None:
        chance = self.chance
        half = np.array((chance.uniform(0.05, 0.19), chance.uniform(0.08, 0.21)))
        width, is_solid = chance.spread(0.014, 0.05), chance.maybe(0.04)
        # Some stand on the line, so that it seems to bend.
        forward = half[0] * chance.choice((0, 0, chance.random(), 1))
        if chance.maybe(0.6):
            # Some break the line only between their arms.
            self._clear(marks, half[1] * chance.choice((0.5, chance.uniform(0.6, 1.3))))
        for middle, axes in map(edge_of, marks):
            points = middle + (half * [(-1, -1), (1, 0), (-1, 1)] + (forward, 0)) @ axes
            self.stencil.polygon(points) if is_solid else self.stencil.line(points, width)
        self.stencil.ink(self.tint(0.5, 1, 0.3) if chance.maybe(0.35) else self.ink)

    def outside_ink(self) -> Colour:
        if abs(lightness(self.ink) - lightness(self.page.paper)) > 90:
            return self.ink
        return self.chance.grey(0, 40) if lightness(self.page.paper) > 125 else self.chance.grey(215, 255)

    def _numbers(self, marks: list[Mark]) -> None:
        chance, ink = self.chance, self.outside_ink()
        # Neighbours must not run together.
        tallest = 0.85 * 40 / Type(self.face, 40)("88").shape[1]
        height = min(tallest, chance.triangular(0.18, 0.56, 0.36))
        glyphs, gap, is_flush = self.type(height), chance.uniform(0.06, 0.3), chance.maybe(0.35)
        for mark in marks:
            place, text = mark.cells[0], str(mark.value)
            inwards = np.sign(centres(mark.cells[1:]).mean(0) - centres([place])[0]) * [
                all(cell[1 - axis] != place[1 - axis] for cell in mark.cells[1:]) for axis in (0, 1)
            ]
            width = glyphs(text if is_flush else "88").shape[1] / FINE / self.lattice.cell_size()
            middle = 0.5 + inwards * np.maximum(0.5 - gap - np.array((width, height)) / 2, -0.08)
            self.stencil.text(glyphs(text), middle + place[::-1])
            self.lattice.numbers[place] = PrintedNumber(text, tuple(middle), height, lightness(ink) > 128)
        self.stencil.ink(ink)


def links_of(mark: Mark) -> list[tuple[Place, Place]]:
    """Each with its cells in reading order."""
    return [(min(pair), max(pair)) for pair in pairwise(mark.cells)]
