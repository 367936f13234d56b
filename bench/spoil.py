"""Ways to spoil a picture of a 9×9 puzzle, each in steps from slight to severe."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

sys.path.append(str(Path(__file__).resolve().parents[1] / "models/train"))
from render import corrections, optics  # noqa: E402
from render.chance import Chance  # noqa: E402
from render.handwriting import Materials, Writer  # noqa: E402
from render.page import Page  # noqa: E402
from render.typefaces import Typeface  # noqa: E402

STEPS = 4
PEN_STROKES = Materials([Typeface("none", "print", False, {})], [], {})


@dataclass
class Subject:
    label: dict[str, str]
    pixels: np.ndarray
    to_pixels: np.ndarray  # From cells across and down.
    cell: float
    seed: int

    @property
    def detail(self) -> float:
        """The size of a cell whose digit would be as small as this puzzle's clues."""
        return self.cell / 3 if self.label.get("cages") else self.cell

    def centre(self, cell: int) -> tuple[float, float]:
        x, y = cv2.perspectiveTransform(np.array([[(cell % 9 + 0.5, cell // 9 + 0.5)]]), self.to_pixels)[0, 0]
        return float(x), float(y)

    def cells(self, filled: bool) -> list[int]:
        """In an order that is the same at every step."""
        # In a killer, the sums are the clues to spoil.
        sums = {
            9 * int(row) + int(column) - 10 for row, column in re.findall(r":r(.)c(.)", self.label.get("cages", ""))
        }
        cells = [cell for cell, digit in enumerate(self.label["digits"]) if (digit != "." or cell in sums) == filled]
        return Chance(self.seed).sample(cells, len(cells))

    def writer(self, salt: int) -> Writer:
        writer = Writer(PEN_STROKES, Chance(self.seed * 16 + salt))
        writer.opacity, writer.nib = max(writer.opacity, 0.7), max(writer.nib, 3.5)
        # Ink lies in the same light as the paper.
        paper = np.median(cv2.getRectSubPix(self.pixels, (round(5 * self.cell),) * 2, self.centre(40)), axis=(0, 1))
        writer.colour = tuple(writer.colour * paper / 255)
        return writer

    def is_bare(self, cell: int) -> bool:
        """Without notes, over which an entry could not be read by anyone."""
        middle = cv2.getRectSubPix(self.pixels, (round(0.6 * self.cell),) * 2, self.centre(cell)).mean(axis=2)
        return bool(middle.min() > 0.7 * np.median(middle))


def with_wrong_entries(subject: Subject) -> Subject:
    """One to three wrong digits, written into empty cells."""
    page, writer, digits = Page(subject.pixels.copy()), subject.writer(0), list(subject.label["digits"])
    for cell in list(filter(subject.is_bare, subject.cells(filled=False)))[: writer.chance.randint(1, 3)]:
        digits[cell] = writer.chance.choice("123456789".replace(subject.label["solution"][cell], ""))
        writer.write(page, int(digits[cell]), *subject.centre(cell), subject.cell * 0.6)
    label = subject.label | {"digits": "".join(digits)}
    return Subject(label, page.pixels, subject.to_pixels, subject.cell, subject.seed)


def blur(subject: Subject, step: int) -> np.ndarray:
    return cv2.GaussianBlur(subject.pixels, (0, 0), subject.detail * 0.05 * step)


def noise(subject: Subject, step: int) -> np.ndarray:
    grain = np.random.default_rng(subject.seed).standard_normal(subject.pixels.shape, np.float32)
    return np.clip(subject.pixels + grain * 14 * 2.4 ** (step - 1), 0, 255).astype(np.uint8)


def size(subject: Subject, step: int) -> np.ndarray:
    scale = min(1.0, (18, 12, 8, 5)[step - 1] / subject.detail)
    return cv2.resize(subject.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def glare(subject: Subject, step: int) -> np.ndarray:
    (x, y), (ys, xs) = subject.centre(subject.cells(filled=True)[0]), np.indices(subject.pixels.shape[:2])
    patch = np.exp(-((xs - x) ** 2 + (ys - y) ** 2) / (subject.cell * (0.6 + 0.7 * step)) ** 2)
    cover = np.minimum(1, (0.55 + 0.35 * step) * patch)[..., None]
    return (subject.pixels * (1 - cover) + 255 * cover).astype(np.uint8)


def cover(subject: Subject, step: int) -> np.ndarray:
    """A coin, a blot or a crumb over one digit, and then over more."""
    pixels, random = subject.pixels.copy(), np.random.default_rng(subject.seed)
    for cell in subject.cells(filled=True)[: (1, 3, 6, 14)[step - 1]]:
        middle = (subject.centre(cell) + random.normal(0, 0.08 * subject.cell, 2)).astype(int).tolist()
        radius = round(subject.cell * random.uniform(0.3, 0.6))
        cv2.circle(pixels, middle, radius, random.integers(0, 200, 3).tolist(), -1, cv2.LINE_AA)
    return pixels


def pen(subject: Subject, step: int) -> np.ndarray:
    pixels, chance = subject.pixels.copy(), Chance(subject.seed * 16 + step)
    for _ in range((step + 1) // 2):
        optics.lay_pen(pixels, np.array(subject.centre(chance.randrange(81))), subject.cell, chance)
    return pixels


def circles(subject: Subject, step: int) -> np.ndarray:
    page, writer = Page(subject.pixels.copy()), subject.writer(step)
    for cell in subject.cells(filled=True)[: 3 * step]:
        corrections.circle(page, writer, subject.centre(cell), subject.cell)
    return page.pixels


def crossings_out(subject: Subject, step: int) -> np.ndarray:
    page, writer = Page(subject.pixels.copy()), subject.writer(step)
    for cell in subject.cells(filled=False)[:step]:
        corrections.write_cancelled(page, writer, subject.centre(cell), subject.cell, correction=0)
    return page.pixels


def lone_notes(subject: Subject, step: int) -> np.ndarray:
    """One small digit in a corner of an empty cell."""
    page, writer = Page(subject.pixels.copy()), subject.writer(step)
    for cell in subject.cells(filled=False)[: 2 * step]:
        x, y = (along + writer.chance.choice((-0.28, 0.28)) * subject.cell for along in subject.centre(cell))
        writer.write(page, writer.chance.randint(1, 9), x, y, subject.cell * writer.chance.uniform(0.2, 0.3))
    return page.pixels


def reversed_colours(subject: Subject, step: int) -> np.ndarray:
    """Light for dark, with the hues going round from step to step."""
    return np.roll(255 - subject.pixels, step, axis=2) if step < STEPS else subject.pixels[..., ::-1].copy()


def shake(subject: Subject, step: int) -> np.ndarray:
    return optics.shake(subject.pixels, subject.detail * 0.1 * step, Chance(subject.seed * 16 + step))


def compression(subject: Subject, step: int) -> np.ndarray:
    return optics.forward(
        subject.pixels, min(1, (30, 24, 19, 15)[step - 1] / subject.detail), (30, 20, 12, 8)[step - 1]
    )


FAULTS: list[Callable[[Subject, int], np.ndarray]] = [
    *(blur, noise, size, glare, cover, pen, circles, crossings_out, lone_notes, reversed_colours, shake, compression)
]
