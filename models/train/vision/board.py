"""The straightened board that readers see. This mirrors src/cells, and a test holds the two together."""

import cv2
import numpy as np

CELL = 32
MARGIN = 8
SIDE = 9 * CELL + 2 * MARGIN
LARGEST_CELL = 52  # A picture is halved until its cells are no larger, so that sampling skips no stroke.


def _weights() -> np.ndarray:
    """For each board pixel along one axis, the share of each of the ten lines in its position."""
    position = (np.arange(SIDE) + 0.5 - MARGIN) / CELL
    line = np.clip(position.astype(int), 0, 8)
    weights = np.zeros((SIDE, 10), np.float32)
    weights[np.arange(SIDE), line] = 1 - (position - line)
    weights[np.arange(SIDE), line + 1] = position - line
    return weights


WEIGHTS = _weights()


def straighten(pixels: np.ndarray, mesh: np.ndarray, outside: int = 0) -> np.ndarray:
    """What lies beyond the picture is flat `outside`, which lets a reader tell it from an empty cell."""
    mesh = mesh.astype(np.float32)
    while cv2.contourArea(mesh[(0, 0, 9, 9), (0, 9, 9, 0)]) > (9 * LARGEST_CELL) ** 2:
        even = pixels[: len(pixels) // 2 * 2, : pixels.shape[1] // 2 * 2]
        pixels, mesh = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), mesh / 2
    xs, ys = (WEIGHTS @ mesh[..., axis] @ WEIGHTS.T - 0.5 for axis in (0, 1))
    return cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderValue=(outside,) * 3)


def isolate_digit(board: np.ndarray, row: int, column: int) -> np.ndarray:
    """One cell's digit alone, as Tesseract is shown it."""
    side = CELL + 2 * MARGIN
    grey = cv2.cvtColor(board[row * CELL :][:side, column * CELL :][:, :side], cv2.COLOR_BGR2GRAY)
    interior = np.s_[12:36, 13:35]
    if grey[interior][2:-2, 2:-2].mean() > grey[interior].mean():
        grey = 255 - grey
    darkest, lightest = float(grey[interior].min()), float(grey[interior].max())
    grey = np.clip((grey - darkest) * 255 / (lightest - darkest + 1), 0, 255).round().astype(np.uint8)
    moments = cv2.moments(np.maximum(160.0 - grey[interior], 0))
    centre = (13 + moments["m10"] / moments["m00"], 12 + moments["m01"] / moments["m00"])
    return cv2.resize(cv2.getRectSubPix(grey, (24, 28), centre), (CELL, CELL))
