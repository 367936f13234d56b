"""The straightened board that readers see. This mirrors src/stages/warp, and a test holds the two together."""

from functools import cache

import cv2
import numpy as np

CELL = 32
MARGIN = CELL // 4
MOST_SHRINKING = 52 / 32  # A picture is halved until it shrinks by no more, so that sampling skips no stroke.


@cache
def _weights(cells: int, cell: int) -> np.ndarray:
    """For each board pixel along one axis, the share of each line in its position."""
    side = cells * cell + cell // 2
    position = (np.arange(side) + 0.5 - cell // 4) / cell
    line = np.clip(position.astype(int), 0, cells - 1)
    weights = np.zeros((side, cells + 1), np.float32)
    weights[np.arange(side), line] = 1 - (position - line)
    weights[np.arange(side), line + 1] = position - line
    return weights


def straighten(pixels: np.ndarray, mesh: np.ndarray, outside: int = 0, cell: int = CELL) -> np.ndarray:
    """What lies beyond the picture is flat `outside`, which lets a reader tell it from an empty cell."""
    mesh, cells = mesh.astype(np.float32), len(mesh) - 1
    while cv2.contourArea(mesh[(0, 0, -1, -1), (0, -1, -1, 0)]) > (cells * cell * MOST_SHRINKING) ** 2:
        even = pixels[: len(pixels) // 2 * 2, : pixels.shape[1] // 2 * 2]
        pixels, mesh = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), mesh / 2
    weights = _weights(cells, cell)
    xs, ys = (weights @ mesh[..., axis] @ weights.T - 0.5 for axis in (0, 1))
    return cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderValue=(outside,) * 3)
