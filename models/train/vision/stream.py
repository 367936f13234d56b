"""Samples rendered on all cores, in an order that depends only on the seed."""

import multiprocessing
import os
from collections import deque
from collections.abc import Iterator
from itertools import count

import cv2
import numpy as np
from render.chance import Chance

from .samples import Sources, board_sample, random_page, scene_sample

CHUNK = 16
Chunk = dict[str, np.ndarray]
_sources: dict[bool, Sources] = {}  # Workers inherit these by forking.


def _render(seed: int, number: int, validation: bool) -> Chunk:
    samples = []
    for index in range(number * CHUNK, (number + 1) * CHUNK):
        chance = Chance((seed << 33) + 2 * index + validation)
        page = random_page(_sources[validation], chance)
        samples.append(board_sample(page, chance) | scene_sample(page, chance))
    return {key: np.stack([sample[key] for sample in samples]) for key in samples[0]}


class Renderers:
    """Create before the device is first used, since that does not survive a fork."""

    def __init__(self, training: Sources, validation: Sources, seed: int) -> None:
        cv2.setNumThreads(1)
        _sources.update({False: training, True: validation})
        self.seed, self.workers = seed, max(1, len(os.sched_getaffinity(0)) - 1)
        self.pool = multiprocessing.get_context("fork").Pool(self.workers)

    def chunks(self, first: int = 0, validation: bool = False) -> Iterator[Chunk]:
        numbers = count(first)
        pending: deque = deque()
        while True:
            while len(pending) < 3 * self.workers:
                pending.append(self.pool.apply_async(_render, (self.seed, next(numbers), validation)))
            yield pending.popleft().get()
