"""Writers: each has a pen and a hand, which is generated strokes, a handwriting typeface or MNIST."""

import gzip
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from .chance import BLUE, RED, Chance, Colour
from .page import Page, resized
from .strokes import FORMS, pen_paths
from .typefaces import DIGIT_HEIGHT, Typeface

SHEET = 96  # Digits are formed on a square of this many pixels,
BODY = 60  # at this height.


@dataclass
class Materials:
    """What pictures are made from. Only `print_faces` must not be empty."""

    print_faces: list[Typeface]
    hand_faces: list[Typeface]
    mnist: dict[int, np.ndarray]


def load_mnist(folder: Path, part: str) -> dict[int, np.ndarray]:
    def read(name: str, header: int) -> np.ndarray:
        return np.frombuffer(gzip.decompress((folder / f"{part}-{name}-ubyte.gz").read_bytes()), np.uint8)[header:]

    images, labels = read("images-idx3", 16).reshape(-1, 28, 28), read("labels-idx1", 8)
    return {digit: images[labels == digit] for digit in FORMS}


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
        weights = (0.47, 0.43 * bool(materials.mnist), 0.1 * bool(materials.hand_faces))
        self.hand = chance.choices((self._stroked, self._from_mnist, self._from_face), weights)[0]
        self.face = chance.choice(materials.hand_faces or materials.print_faces)
        self.forms = {digit: chance.choice(forms) for digit, forms in FORMS.items()}
        self.habits = chance.arrays.normal(0, chance.uniform(0.01, 0.04), (10, 10, 10, 2))
        self.shake = chance.uniform(0.012, 0.05)
        self.unevenness = chance.uniform(0, 0.55) * chance.maybe(0.5)
        self.width = chance.uniform(0.38, 0.85)
        self.slant = chance.gauss(0.09, 0.15)
        self.nib = chance.spread(2, 7.5)  # Pixels on the sheet.
        self.colour, self.opacity = _pen(chance)
        grain = cv2.resize(chance.arrays.random((24, 24), np.float32), (2 * SHEET, 2 * SHEET))
        self.pressure = (255 * (1 - chance.uniform(0, 0.6) * grain)).astype(np.uint8)

    def _stroked(self, digit: int) -> np.ndarray:
        form = self.forms[digit] if self.chance.maybe(0.85) else self.chance.choice(FORMS[digit])
        nudges = self.habits[digit] + self.chance.arrays.normal(0, self.shake, (10, 10, 2))
        paths = [path * (BODY * self.width, BODY) + SHEET / 2 for path in pen_paths(form, nudges)]
        sheet = np.zeros((SHEET, SHEET), np.uint8)
        for path in paths:
            firmness = 255 * (1 - self.unevenness * self.chance.random())
            cv2.polylines(sheet, [(path * 4).astype(np.int32)], False, firmness, round(self.nib), cv2.LINE_AA, 2)
        return sheet

    def _from_mnist(self, digit: int) -> np.ndarray:
        samples = self.mnist[digit]
        large = cv2.resize(samples[self.chance.randrange(len(samples))], (84, 84), interpolation=cv2.INTER_CUBIC)
        if self.nib < 3.5:
            # MNIST is drawn with a marker. Keeping the ridge of each stroke makes it a ballpoint's.
            soft = cv2.GaussianBlur(large, (0, 0), 2.2)
            crest = cv2.dilate(soft, np.ones((7, 7), np.uint8)).astype(np.float32)
            large = (np.clip((soft / (crest + 1) - 0.72) * 6, 0, 1) * (soft > 60) * 255).astype(np.uint8)
        return cv2.copyMakeBorder(large, 6, 6, 6, 6, cv2.BORDER_CONSTANT)

    def _from_face(self, digit: int) -> np.ndarray:
        return resized(self.face.glyphs[str(digit)], BODY / DIGIT_HEIGHT, BODY / DIGIT_HEIGHT)

    def write(self, page: Page, digit: int, x: float, y: float, height: float, opacity: float = 1) -> None:
        chance, form = self.chance, self.hand(digit)
        turn, slant = chance.gauss(0, 0.07), self.slant + chance.gauss(0, 0.06)
        linear = np.array([[chance.uniform(0.85, 1.12), -slant - turn], [turn, 1]])
        shift = SHEET / 2 - linear @ (form.shape[1] / 2, form.shape[0] / 2)
        sheet = cv2.warpAffine(form, np.column_stack([linear, shift]), (SHEET, SHEET))
        top, left = chance.randrange(SHEET), chance.randrange(SHEET)
        sheet = cv2.multiply(sheet, self.pressure[top : top + SHEET, left : left + SHEET], scale=1 / 255)
        mask = resized(sheet, height / BODY, height / BODY)
        page.stamp(mask, x, y, self.colour, self.opacity * opacity * chance.uniform(0.85, 1))

    def scribble(self, page: Page, x: float, y: float, size: float, turns: int) -> None:
        points = self.chance.arrays.normal(SHEET / 2, SHEET / 6, (turns, 2)).astype(np.int32)
        sheet = np.zeros((SHEET, SHEET), np.uint8)
        cv2.polylines(sheet, [points], False, 255, round(self.nib + 1), cv2.LINE_AA)
        page.stamp(resized(sheet, size / SHEET, size / SHEET), x, y, self.colour, self.opacity)
