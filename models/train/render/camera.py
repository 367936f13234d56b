"""Where a page lands in a photo: bends, folds, perspective and framing."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from .chance import Chance
from .clutter import texture
from .page import Lattice, Page

MAP_STEP = 4  # The warp is worked out every few pixels, and interpolated between.


class Bend:
    """A smooth shift of the page, in units of the subject's size from its centre."""

    def __init__(self, chance: Chance, strength: float) -> None:
        def vector(size: float) -> np.ndarray:
            return chance.arrays.normal(0, size, 2).astype(np.float32)

        self.waves = [(vector(4), chance.uniform(0, 6.3), vector(0.007 * strength)) for _ in range(3)]
        self.folds = [(vector(1), chance.around(0.4), vector(0.03 * strength)) for _ in range(chance.randint(0, 2))]
        self.spine = np.float32(chance.choice(((1, 0), (-1, 0), (1, 0), (-1, 0), (0, 1), (0, -1))))
        self.curl = (self.spine * chance.uniform(0, 0.06) + vector(0.025)) * strength * chance.maybe(0.35)

    def __call__(self, points: np.ndarray) -> np.ndarray:
        shift = np.exp(np.minimum(5 * (points @ self.spine - 0.5), 0.5))[..., None] * self.curl
        for direction, phase, size in self.waves:
            shift += np.sin(points @ direction + phase)[..., None] * size
        for direction, offset, size in self.folds:
            shift += np.minimum(np.abs(points @ direction - offset), 0.6)[..., None] * size
        return points + shift

    def undo(self, points: np.ndarray) -> np.ndarray:
        guess = points.copy()
        for _ in range(14):
            guess += 0.7 * (points - self(guess))
        return guess


@dataclass
class View:
    size: tuple[int, int]  # Width and height of the photo.
    cell: float  # Pixels across a cell at the subject's centre.
    turn: float = 0  # Radians.
    tilt: float = 0  # How strong the perspective is: 0.5 is steep.
    stretch: float = 1
    bend: float = 0
    shift: tuple[float, float] = (0, 0)  # Of the subject from the photo's centre, in pixels.


@dataclass
class Photo:
    pixels: np.ndarray
    lattices: list[Lattice]  # In the photo's pixels.
    on_page: list[np.ndarray]  # For each lattice, which crossings were not cut off with the page.
    covered: np.ndarray  # A mask of what is hidden, or beyond the page.


def _homography(view: View, chance: Chance) -> np.ndarray:
    """From units of the subject's size to the photo's pixels."""
    axis, cos, sin = chance.uniform(0, 2 * math.pi), math.cos(view.turn), math.sin(view.turn)
    away = np.array([math.cos(axis), math.sin(axis)])
    tilt = np.eye(3)
    tilt[2, :2] = away * view.tilt
    tilt[:2, :2] -= np.outer(away, away) * view.tilt * chance.uniform(0.2, 0.8)
    x_scale, y_scale = 9 * view.cell * view.stretch**0.5, 9 * view.cell / view.stretch**0.5
    x, y = view.size[0] / 2 + view.shift[0], view.size[1] / 2 + view.shift[1]
    return np.array([[x_scale * cos, -x_scale * sin, x], [y_scale * sin, y_scale * cos, y], [0, 0, 1]]) @ tilt


def _project(points: np.ndarray, homography: np.ndarray) -> np.ndarray:
    moved = points @ homography[:, :2].T.astype(np.float32) + homography[:, 2].astype(np.float32)
    return moved[..., :2] / np.maximum(moved[..., 2:], 0.05)


def photograph(page: Page, view: View, chance: Chance) -> Photo:
    subject = page.lattices[0]
    centre, side = subject.crossings.mean(axis=(0, 1)), 9 * subject.cell_size()
    homography, bend = _homography(view, chance), Bend(chance, view.bend)

    # Shrinking first averages fine lines as a lens would; a warp alone would skip some.
    scale = min(1.0, 1.25 * view.cell / subject.cell_size())
    page_size = np.float32(page.pixels.shape[1::-1])
    source = page.pixels
    if scale < 0.85:
        source = cv2.resize(source, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    width, height = view.size
    xs, ys = ((np.arange(-(-length // MAP_STEP), dtype=np.float32) + 0.5) * MAP_STEP for length in view.size)
    coarse = bend(_project(np.stack(np.meshgrid(xs, ys), -1), np.linalg.inv(homography))) * side + centre
    coarse = coarse * (np.float32(source.shape[1::-1]) / page_size) - 0.5
    where = cv2.resize(coarse.astype(np.float32), None, fx=MAP_STEP, fy=MAP_STEP)[:height, :width]
    pixels = cv2.remap(source, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    covered = 255 - cv2.inRange(where, (-0.5, -0.5), (source.shape[1] - 0.5, source.shape[0] - 0.5))
    backdrop = texture(chance, width, height)
    if page.medium != "photo" and chance.maybe(0.8 if page.medium == "screen" else 0.3):
        cv2.rectangle(backdrop, (0, 0), view.size, page.paper, -1)
    cv2.copyTo(backdrop, covered, pixels)

    lattices = [
        replace(each, crossings=_project(bend.undo((each.crossings - centre) / np.float32(side)), homography))
        for each in page.lattices
    ]
    on_page = [((each.crossings >= 0) & (each.crossings <= page_size)).all(axis=-1) for each in page.lattices]
    return Photo(pixels, lattices, on_page, covered)
