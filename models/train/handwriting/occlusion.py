"""Boards whose digits are partly lost. They keep their true labels, so that half an 8 is learnt to be no sure 3."""

import cv2
import numpy as np
from notes.network import CELL
from render import optics
from render.chance import Chance, mix
from render.content import CELLS


def _middle(board: np.ndarray, place: tuple[int, int]) -> np.ndarray:
    return len(board) / 2 + CELL * (np.array(place[::-1]) - 4.0)


def _pens(board: np.ndarray, chance: Chance) -> np.ndarray:
    lost = np.zeros(board.shape[:2], np.uint8)
    for place in chance.sample(CELLS, chance.randint(5, 10)):
        lost |= optics.lay_pen(board, _middle(board, place) + chance.arrays.normal(0, 0.15 * CELL, 2), CELL, chance)
    return lost


def _scraps(board: np.ndarray, chance: Chance) -> np.ndarray:
    """Coins, blots and fingertips, and paper that is torn or worn."""
    lost = np.zeros(board.shape[:2], np.uint8)
    for place in chance.sample(CELLS, 36):
        radius, sides = CELL * chance.spread(0.12, 0.7), chance.choice((3, 4, 6, 24, 24, 24))
        middle = _middle(board, place) + chance.arrays.normal(0, 0.1 * CELL + 0.5 * radius, 2)
        angles = np.linspace(0, 2 * np.pi, sides, endpoint=False) + chance.around(3)
        outline = middle + np.column_stack([np.cos(angles), np.sin(angles)]) * radius * (chance.uniform(0.7, 1.2), 1)
        paper = np.median(cv2.getRectSubPix(board, (CELL, CELL), _middle(board, place).tolist()), axis=(0, 1))
        colour = mix(tuple(paper), chance.colour((0, 1), (0, 1)), chance.choice((1, 1, chance.uniform(0.1, 0.6))))
        for target, value in ((board, colour), (lost, 255)):
            cv2.fillConvexPoly(target, (outline * 4).astype(np.int32), value, cv2.LINE_AA, 2)
    return lost


def _glare(board: np.ndarray, chance: Chance) -> np.ndarray:
    steps, radius = np.arange(len(board), dtype=np.float32), CELL * chance.spread(0.5, 3.5)
    cover = np.zeros(board.shape[:2], np.float32)
    for place in chance.sample(CELLS, round(np.clip(18 * CELL**2 / radius**2, 2, 14))):
        across, down = (np.exp(-(((steps - at - chance.around(CELL)) / radius) ** 2)) for at in _middle(board, place))
        cover = np.maximum(cover, np.minimum(1, chance.uniform(0.9, 2.2) * np.outer(down, across)), dtype=np.float32)
    board[:] = cv2.blendLinear(np.full_like(board, chance.choice((255, 255, 245))), board, cover, 1 - cover)
    return (255 * np.clip((cover - 0.6) / 0.4, 0, 1) ** 2).astype(np.uint8)


def partly_lost(board: np.ndarray, chance: Chance) -> tuple[np.ndarray, np.ndarray]:
    """And how much of the middle of each cell is lost, from 0 to 1."""
    # The camera's softness and grain may lie under the cover too, as when a picture is edited.
    board = optics.develop(board, CELL, 0.8, chance) if chance.maybe(0.4) else board.copy()
    lost = chance.choices((_pens, _scraps, _glare), (4, 2, 4))[0](board, chance)
    margin = (len(board) - 9 * CELL) // 2
    cells = lost[margin:-margin, margin:-margin].reshape(9, CELL, 9, CELL)
    shares = cells[:, CELL // 6 : -CELL // 6, :, CELL // 4 : -CELL // 4].mean(axis=(1, 3)) / 255
    if chance.maybe(0.5):
        return optics.develop(board, CELL, 0.6, chance), shares
    scale = chance.uniform(0.35, 1)
    small = cv2.resize(board, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return cv2.resize(small, board.shape[1::-1]), shares
