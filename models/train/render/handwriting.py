"""Writers: each has a pen and a hand, which is generated strokes, a handwriting typeface or real people's digits."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from .chance import BLUE, RED, Chance, Colour
from .hands import Hand
from .page import Page, resized
from .strokes import FORMS, pen_paths
from .typefaces import DIGIT_HEIGHT, Typeface

SHEET = 96  # Digits are formed on a square of this many pixels,
BODY = 60  # at this height.
_AROUND_MIDDLE = np.stack(np.meshgrid(*[np.arange(SHEET, dtype=np.float32) - SHEET / 2] * 2), -1)


@dataclass
class Materials:
    """What pictures are made from. Only `print_faces` must not be empty."""

    print_faces: list[Typeface]
    hand_faces: list[Typeface]
    mnist: Hand
    hands: list[Hand] = field(default_factory=list)
    numeral_faces: list[Typeface] = field(default_factory=list)
    only_as_written: bool = False  # Each page is in one of the `hands`, and its digits are not bent.


def _thinned(digit: np.ndarray) -> np.ndarray:
    """Keeping the ridge of each stroke makes a marker's line a ballpoint's."""
    soft = cv2.GaussianBlur(digit, (0, 0), 2.2)
    crest = cv2.dilate(soft, np.ones((7, 7), np.uint8)).astype(np.float32)
    return (np.clip((soft / (crest + 1) - 0.72) * 6, 0, 1) * (soft > 60) * 255).astype(np.uint8)


def _thickened(digit: np.ndarray, pixels: int) -> np.ndarray:
    return cv2.dilate(digit, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (pixels + 1,) * 2)) if pixels else digit


def _pen(chance: Chance) -> tuple[Colour, float]:
    kind = chance.random()
    if kind < 0.4:
        return chance.grey(30, 100), chance.uniform(0.3, 0.95)
    if kind < 0.6:
        return chance.grey(0, 45), chance.uniform(0.8, 1)
    hue = BLUE if kind < 0.85 else RED if kind < 0.95 else (0, 1)
    return chance.colour((0.55, 1), (0.3, 0.9), hue), chance.uniform(0.65, 1)


class Writer:
    def __init__(self, materials: Materials, chance: Chance) -> None:
        self.chance, self.mnist = chance, materials.mnist
        real = bool(materials.hands)
        weights = (0.32 if real else 0.47, 0.3 * bool(self.mnist), 0.06 * bool(materials.hand_faces), 0.4 * real)
        self.hand = chance.choices((self._stroked, self._from_mnist, self._from_face, self._from_writer), weights)[0]
        # Taking each digit from another writer, and bending it, makes many more hands than there are.
        writers = chance.choices(materials.hands, k=chance.choice((1, 9))) if real else []
        self.samples = {digit: writers[digit % len(writers)][digit] for digit in FORMS if real}
        self.bends = chance.arrays.normal(0, chance.uniform(0.5, 3), (10, 4, 4, 2)).astype(np.float32)
        if materials.only_as_written:
            self.hand, self.samples, self.bends = self._from_writer, writers[0], 0 * self.bends
        # Tests that have no real hands keep to forms that nobody could mistake.
        self.haste = chance.uniform(0.2, 0.95) if real and not materials.only_as_written and chance.maybe(0.6) else 0
        self.face = chance.choice(materials.hand_faces or materials.print_faces)
        self.forms = {digit: chance.choice(forms) for digit, forms in FORMS.items()}
        self.habits = chance.arrays.normal(0, chance.uniform(0.01, 0.04), (10, 10, 10, 2))
        self.shake = chance.uniform(0.012, 0.05)
        self.unevenness = chance.uniform(0, 0.55) * chance.maybe(0.5)
        self.width = chance.uniform(0.38, 0.85)
        self.slant = chance.gauss(0.09, 0.15)
        self.nib = chance.spread(2, 7.5)  # Pixels on the sheet.
        self.colour, self.opacity = _pen(chance)
        if chance.maybe(0.06):
            self.colour, self.opacity, self.nib = chance.grey(40, 100), chance.uniform(0.2, 0.35), max(self.nib, 5)
        grain = cv2.resize(chance.arrays.random((24, 24), np.float32), (2 * SHEET, 2 * SHEET))
        self.pressure = (255 * (1 - chance.uniform(0, 0.6) * grain)).astype(np.uint8)

    def _stroked(self, digit: int) -> np.ndarray:
        form = self.forms[digit] if self.chance.maybe(0.85) else self.chance.choice(FORMS[digit])
        nudges = self.habits[digit] + self.chance.arrays.normal(0, self.shake, (10, 10, 2))
        paths = [path * (BODY * self.width, BODY) + SHEET / 2 for path in pen_paths(form, nudges, self.haste)]
        sheet = np.zeros((SHEET, SHEET), np.uint8)
        for path in paths:
            firmness = 255 * (1 - self.unevenness * self.chance.random())
            cv2.polylines(sheet, [(path * 4).astype(np.int32)], False, firmness, round(self.nib), cv2.LINE_AA, 2)
        return sheet

    def _from_mnist(self, digit: int) -> np.ndarray:
        samples = self.mnist[digit]
        large = cv2.resize(samples[self.chance.randrange(len(samples))], (84, 84), interpolation=cv2.INTER_CUBIC)
        return _thinned(large) if self.nib < 3.5 else large

    def _from_writer(self, digit: int) -> np.ndarray:
        samples = self.samples[digit]
        large = cv2.resize(samples[self.chance.randrange(len(samples))], (66, 66), interpolation=cv2.INTER_CUBIC)
        return _thickened(np.pad(large, 4), max(0, round(self.nib - 4.5)))

    def _from_face(self, digit: int) -> np.ndarray:
        return resized(self.face.glyphs[str(digit)], BODY / DIGIT_HEIGHT, BODY / DIGIT_HEIGHT)

    def _mask(self, digit: int, height: float, squeeze: float = 1, bolder: int = 0) -> np.ndarray:
        chance, form = self.chance, self.hand(digit)
        turn, slant = chance.gauss(0, 0.07), self.slant + chance.gauss(0, 0.06)
        if self.hand in (self._from_mnist, self._from_writer):
            # These have a slant and a width of their own.
            slant, squeeze = slant - 0.09, squeeze * (0.55 + 0.7 * self.width)
        linear = np.linalg.inv([[chance.uniform(0.85, 1.12) * squeeze, -slant - turn], [turn, 1]])
        where = cv2.transform(_AROUND_MIDDLE, np.column_stack([linear, (form.shape[1] / 2, form.shape[0] / 2)]))
        bend = self.bends[digit] + chance.arrays.standard_normal((4, 4, 2), np.float32)
        sheet = cv2.remap(form, where + cv2.resize(bend, (SHEET, SHEET)), None, cv2.INTER_LINEAR)
        top, left = chance.randrange(SHEET), chance.randrange(SHEET)
        pressure = self.pressure[top : top + SHEET, left : left + SHEET]
        return resized(cv2.multiply(_thickened(sheet, bolder), pressure, scale=1 / 255), height / BODY, height / BODY)

    def write(
        self,
        page: Page,
        digit: int,
        x: float,
        y: float,
        height: float,
        opacity: float = 1,
        squeeze: float = 1,
        bolder: int = 0,
    ) -> None:
        mask = self._mask(digit, height, squeeze, bolder)
        page.stamp(mask, x, y, self.colour, self.opacity * opacity * self.chance.uniform(0.85, 1))

    def rub_out(self, page: Page, digit: int, x: float, y: float, height: float) -> None:
        """What an eraser leaves is soft and patchy, where a light touch of the pencil is sharp."""
        chance = self.chance
        mask = cv2.GaussianBlur(self._mask(digit, height), (0, 0), max(0.5, height * chance.uniform(0.02, 0.06)))
        patches = cv2.resize(chance.arrays.uniform(0.2, 1, (5, 5)), mask.shape[::-1])
        page.stamp((mask * patches).astype(np.uint8), x, y, self.colour, self.opacity * chance.uniform(0.08, 0.35))
        smudge = cv2.GaussianBlur(mask, (0, 0), height / 6)
        page.stamp(smudge, x + chance.around(height / 6), y, self.colour, self.opacity * chance.uniform(0, 0.7))

    def scribble(self, page: Page, x: float, y: float, size: float, turns: int) -> None:
        points = self.chance.arrays.normal(SHEET / 2, SHEET / 6, (turns, 2)).astype(np.int32)
        sheet = np.zeros((SHEET, SHEET), np.uint8)
        cv2.polylines(sheet, [points], False, 255, round(self.nib + 1), cv2.LINE_AA)
        page.stamp(resized(sheet, size / SHEET, size / SHEET), x, y, self.colour, self.opacity)
