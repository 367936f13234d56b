"""Samples in an order that depends only on the seed, and the pool of them that batches are drawn from."""

from collections.abc import Iterator
from itertools import count, islice

import numpy as np
import torch
from render.chance import Chance

from .losses import Batch
from .samples import Sources, board_sample, random_page, scene_sample

Sample = dict[str, np.ndarray]


def samples(sources: Sources, seed: int, first: int, with_scenes: bool) -> Iterator[Sample]:
    for index in count(first):
        chance = Chance((seed << 33) + index)
        page = random_page(sources, chance)
        yield board_sample(page, chance) | (scene_sample(page, chance) if with_scenes else {})


def stacked(taken: list[Sample]) -> Batch:
    return {key: torch.from_numpy(np.stack([sample[key] for sample in taken])) for key in taken[0]}


class Pool:
    """The latest samples. Drawing one takes about as long as learning from it, so each is used several times."""

    def __init__(self, stream: Iterator[Sample], capacity: int, seed: int) -> None:
        self.stream, self.capacity, self.chance = stream, capacity, Chance(seed)
        self.kept: list[Sample] = []

    def add(self, number: int) -> None:
        self.kept += islice(self.stream, number)
        del self.kept[: -self.capacity]

    def batch(self, size: int) -> Batch:
        return stacked(self.chance.sample(self.kept, size))
