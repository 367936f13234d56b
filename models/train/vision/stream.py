"""Samples in an order that depends only on the seed, and the pool of them that batches are drawn from."""

import argparse
from collections.abc import Callable, Iterator
from itertools import count

import numpy as np
import torch
import torch.nn.functional as F
from render.chance import Chance
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from .losses import Batch
from .samples import Sources, any_page, board_sample, scene_sample

Sample = dict[str, np.ndarray]
Maker = Callable[[Chance], list[Sample]]  # The samples of one page.

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Half precision is twice as fast where the processor has it, and many times slower where it has not.
HALVES = DEVICE == "cuda" or torch.cpu._is_avx512_bf16_supported()
PAGES_AT_A_TIME = 8
torch.backends.cudnn.benchmark = True


def reader_samples(sources: Sources, with_scenes: bool, chance: Chance) -> list[Sample]:
    page = any_page(sources, chance)
    return [board_sample(page, chance) | (scene_sample(page, chance) if with_scenes else {})]


class _Pages(Dataset):
    def __init__(self, make: Maker, seed: int) -> None:
        self.make, self.seed = make, seed

    def __getitem__(self, first: int) -> Batch:
        chances = (Chance((self.seed << 33) + first + index) for index in range(PAGES_AT_A_TIME))
        samples = [sample for chance in chances for sample in self.make(chance)]
        return {key: torch.from_numpy(np.stack([sample[key] for sample in samples])) for key in samples[0]}


def _rendered(make: Maker, seed: int, workers: int, skipped: int = 0) -> Iterator[Batch]:
    firsts, ahead = count(skipped, PAGES_AT_A_TIME), 4 if workers else None
    for batch in DataLoader(_Pages(make, seed), None, sampler=firsts, num_workers=workers, prefetch_factor=ahead):
        yield {key: values.to(DEVICE) for key, values in batch.items()}


def _size(batch: Batch) -> int:
    return len(next(iter(batch.values())))


def held_out(make: Maker, arguments: argparse.Namespace, number: int) -> Batch:
    """From seeds that training does not use."""
    batches, stream = list[Batch](), _rendered(make, 2 * arguments.seed + 1, arguments.workers)
    while sum(map(_size, batches)) < number:
        batches.append(next(stream))
    return {key: torch.cat([batch[key] for batch in batches])[:number] for key in batches[0]}


class Pool:
    """The latest samples. Rendering one takes longer than learning from it, so each is used several times."""

    def __init__(self, make: Maker, arguments: argparse.Namespace, first: int, skipped: int = 0) -> None:
        self.stream, self.arguments = _rendered(make, 2 * arguments.seed, arguments.workers, skipped), arguments
        self.kept: Batch = {}
        self.added, self.due = 0, float(first)
        self._catch_up()

    def _catch_up(self) -> None:
        while self.added < self.due:
            batch, capacity = next(self.stream), self.arguments.pool
            places = torch.arange(self.added, self.added + _size(batch), device=DEVICE) % capacity
            for key, values in batch.items():
                if key not in self.kept:
                    self.kept[key] = values.new_empty((capacity, *values.shape[1:]))
                self.kept[key][places] = values
            self.added += _size(batch)

    def draw(self, size: int, run: int = 1) -> Batch:
        """Half of them come in runs of samples that were made one after another, and so mostly share a page."""
        kept = min(self.added, self.arguments.pool)
        chosen, runs = torch.randint(kept, (size,), device=DEVICE), size // run // 2
        chosen[: runs * run] = (chosen[:runs, None] + torch.arange(run, device=DEVICE)).flatten() % kept
        return {key: values.index_select(0, chosen) for key, values in self.kept.items()}

    def next_batch(self, run: int = 1) -> Batch:
        self.due += self.arguments.batch / self.arguments.uses
        self._catch_up()
        return self.draw(self.arguments.batch, run)


def shaken(pictures: Tensor, warp: float) -> Tensor:
    """A slight tint and grain, and a warp by about so many pixels, so that no picture is learnt by heart."""
    number, side = pictures.shape[:2]

    def normal(*shape: int) -> Tensor:
        return torch.randn(number, *shape, device=pictures.device)

    levels, strength = pictures.float(), (1 + normal(1, 1, 1)).clamp(0, 1.5)
    if warp:
        steps = torch.linspace(-1, 1, side, device=pictures.device)
        shifts = F.interpolate(normal(2, 9, 9) * strength * warp * 2 / side, side, mode="bilinear")
        where = (torch.stack(torch.meshgrid(steps, steps, indexing="xy")) + shifts).permute(0, 2, 3, 1)
        levels = F.grid_sample(levels.permute(0, 3, 1, 2), where, "bilinear", "border", True).permute(0, 2, 3, 1)
    levels *= 1 + 0.025 * strength * normal(1, 1, 3)
    return levels.addcmul_(1.2 * strength * normal(1, 1, 1), torch.randn_like(levels[0])).clamp_(0, 255)
