"""Labelled sums of cages, cut from rendered and photographed killers by the program's own code."""

import string
import subprocess
from itertools import count

import numpy as np
from cages.samples import LEAST_SUM, SIDE, random_killer, shoot
from render.chance import Chance
from render.killer import KillerPage
from vision.arguments import ROOT
from vision.board import straighten
from vision.samples import Sources

# The model's characters, for the sums from 1 to 45. Each sum is one character, so that it has one score.
SUMS = string.ascii_letters[:45]
WIDTH, HEIGHT, SUM_HEIGHT = 40, 32, 16  # Pixels, as in src/stages/cells/sum.hpp.
# How far the cage network is typically out: in cells for a sum's middle, and as a share for its height.
PLACE_ERROR, HEIGHT_ERROR = 0.018, 0.11


def _request(sources: Sources, chance: Chance) -> tuple[bytes, list[int]]:
    """For models/train/tools/cut_sums.cpp, and the sums that it will cut."""
    killer = random_killer(chance, 1.9)
    drawn = KillerPage(killer, round(chance.spread(44, 110)), sources.materials, chance, LEAST_SUM)
    height = drawn.sum_type.height / drawn.cell
    photo = shoot(drawn.page, height, chance)
    cell = int(np.clip(4 * round(SUM_HEIGHT / height / 4), 48, 160))
    board = straighten(photo.pixels, photo.lattices[0].crossings, cell=cell)
    places = [(c + s.middle[0], r + s.middle[1], s.height, s.is_light) for (r, c), s in drawn.sums.items()]
    errors = chance.arrays.normal(0, (PLACE_ERROR, PLACE_ERROR, HEIGHT_ERROR * height, 0), (len(places), 4))
    parts = np.array((SIDE, cell, len(places)), np.int32), np.float32(np.reshape(places, (-1, 4)) + errors), board
    return b"".join(part.tobytes() for part in parts), [int(each.text) for each in drawn.sums.values()]


def cut_sums(sources: Sources, seed: int, wanted: int) -> tuple[np.ndarray, np.ndarray]:
    """The pictures, and the place of each one's character among the model's."""
    pictures, sums = bytearray(), []
    with subprocess.Popen([ROOT / "build" / "cut_sums"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cutter:
        assert cutter.stdin and cutter.stdout
        for index in count():
            request, shown = _request(sources, Chance((seed << 33) + index))
            cutter.stdin.write(request)
            cutter.stdin.flush()
            pictures += cutter.stdout.read(len(shown) * HEIGHT * WIDTH)
            sums += shown
            if len(sums) >= wanted:
                break
    return np.frombuffer(pictures, np.uint8).reshape(-1, HEIGHT, WIDTH), np.array(sums) - 1
