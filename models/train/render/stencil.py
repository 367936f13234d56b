"""Smooth shapes over a grid, measured in cells, that are inked together."""

import cv2
import numpy as np

from .chance import Colour, lightness
from .page import Lattice, Page, Place

FINE = 2  # A stencil has this many pixels to each of the page's.
MARGIN = 1.25  # Cells around the grid.
FRACTION_BITS = 3
LEAST_LINE_DEPTH = 6  # Levels.
# No model is trained on these, so they measure how it copes with a style that it has never seen.
HELD_OUT_FINISHES = ("sketched", "shadowed", "graded")


def centres(places: list[Place]) -> np.ndarray:
    """Across and down, in cells."""
    return np.array(places, float)[:, ::-1] + 0.5


class Stencil:
    def __init__(self, page: Page, lattice: Lattice) -> None:
        self.page, self.finish, self.cell = page, lattice.finish, lattice.cell_size()
        self.pitch = lattice.crossings[1, 1] - lattice.crossings[0, 0]
        self.corner = np.round(lattice.crossings[0, 0] - MARGIN * self.pitch)
        self.origin = lattice.crossings[0, 0] - self.corner
        width, height = np.ceil((len(lattice.crossings) - 1 + 2 * MARGIN) * self.pitch).astype(int)
        self.mask = np.zeros((FINE * height, FINE * width), np.uint8)

    def _fixed(self, points: np.ndarray) -> np.ndarray:
        return np.round(((self.origin + points * self.pitch) * FINE - 0.5) * 2**FRACTION_BITS).astype(np.int32)

    def _pixels(self, width: float) -> int:
        return max(1, round(width * self.cell * FINE) - 1)

    def line(self, points: np.ndarray, width: float, is_closed: bool = False) -> None:
        cv2.polylines(self.mask, [self._fixed(points)], is_closed, 255, self._pixels(width), cv2.LINE_AA, FRACTION_BITS)

    def polygon(self, points: np.ndarray) -> None:
        cv2.fillConvexPoly(self.mask, self._fixed(points), 255, cv2.LINE_AA, FRACTION_BITS)

    def disc(self, middle: np.ndarray, radius: float, level: int = 255) -> None:
        """A level of 0 rubs out."""
        reach = round(radius * self.cell * FINE * 2**FRACTION_BITS)
        cv2.circle(self.mask, self._fixed(middle).tolist(), reach, level, -1, cv2.LINE_AA, FRACTION_BITS)

    def ring(self, middle: np.ndarray, radius: float, width: float) -> None:
        self.disc(middle, radius + width / 2)
        self.disc(middle, radius - width / 2, 0)

    def text(self, glyphs: np.ndarray, middle: np.ndarray) -> None:
        """`glyphs` are FINE times as large as they will be."""
        left, top = np.maximum(0, self._fixed(middle) // 2**FRACTION_BITS - np.array(glyphs.shape[::-1]) // 2)
        area = self.mask[top : top + glyphs.shape[0], left : left + glyphs.shape[1]]
        np.maximum(area, glyphs[: area.shape[0], : area.shape[1]], out=area)

    def _finished(self, mask: np.ndarray) -> np.ndarray:
        if self.finish == "sketched":
            ys, xs = np.indices(mask.shape, np.float32)
            across, down = (np.sin(along * 5.3 / self.cell) * 0.022 * self.cell for along in (ys + xs / 3, xs - ys / 4))
            return cv2.remap(mask, xs + across, ys + down, cv2.INTER_LINEAR)
        if self.finish == "graded":
            return (mask * np.linspace(0.7, 1, mask.shape[1])).astype(np.uint8)
        return mask

    def ink(self, colour: Colour, opacity: float = 1, is_under: bool = False) -> None:
        """Leaves the stencil empty. What is under the grid's lines does not hide them."""
        mask = self._finished(cv2.resize(self.mask, None, fx=1 / FINE, fy=1 / FINE, interpolation=cv2.INTER_AREA))
        self.mask[:] = 0
        left, top, width, height = cv2.boundingRect(mask)
        if not width:
            return
        mask, (x, y) = mask[top : top + height, left : left + width], self.corner + (left + width / 2, top + height / 2)
        before = self.page.pixels.copy() if is_under else None
        if self.finish == "shadowed":
            self.page.stamp(cv2.blur(mask, (3, 3)), x + 0.03 * self.cell, y + 0.03 * self.cell, (0, 0, 0), 0.18)
        self.page.stamp(mask, x, y, colour, opacity)
        if before is not None:
            is_dark = lightness(np.median(cv2.getRectSubPix(before, (width, height), (x, y))[::4, ::4], (0, 1))) < 110
            side = 2 * round(0.06 * self.cell) + 1
            ground = cv2.morphologyEx(before, cv2.MORPH_OPEN if is_dark else cv2.MORPH_CLOSE, np.ones((side, side)))
            on_line = cv2.cvtColor(cv2.absdiff(before, ground), cv2.COLOR_BGR2GRAY) > LEAST_LINE_DEPTH
            lines = (cv2.max if is_dark else cv2.min)(before, self.page.pixels)
            cv2.copyTo(lines, on_line.view(np.uint8), self.page.pixels)
