"""The training loop.

A batch is a set of seats. Each update runs a few steps and keeps the state, and a puzzle holds its seat until it
is solved or grows old. So the network learns long runs from short gradients, and hard puzzles get the most work.
"""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import nn

from .network import Network
from .puzzles import Puzzles

STEPS_PER_UPDATE = 8
RETIREMENT_CHANCE = 1 / 12  # Each update, so an unsolved puzzle stays for about 100 steps.
EASED_SHARE = 0.1  # Of puzzles, which get extra clues: generated ones are sparser than most published ones.
VALIDATION_STEPS = 32  # Few enough that quicker solving still shows once nearly all are solved.
VALIDATIONS = 20
WARM_UP_SHARE = 0.02  # Of the run, over which the learning rate rises.


@dataclass
class Plan:
    batch: int
    rate: float
    updates: int
    seconds: float
    eager: bool


class Report(NamedTuple):
    updates: int
    training_loss: float
    validation_loss: float
    cells_right: float
    puzzles_solved: float


def mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda", cache_enabled=False)


def score(logits: torch.Tensor, puzzles: Puzzles) -> tuple[torch.Tensor, torch.Tensor]:
    """The cross-entropy over all steps, and which [cell, puzzle] are right after the last."""
    truth = puzzles.solutions.T[:, None] == torch.arange(1, 10, device=logits.device)[:, None]
    loss = -(logits.log_softmax(2) * truth).sum(2).mean()
    return loss, logits[-1].argmax(1) + 1 == puzzles.solutions.T


class Trainer:
    """No update waits for a value from the device or changes a shape, so one can be replayed as a CUDA graph."""

    def __init__(self, network: Network, puzzles: Puzzles, batch: int) -> None:
        self.network, self.puzzles, self.batch = network, puzzles, batch
        self.device = puzzles.clues.device
        self.rate = torch.zeros((), device=self.device)
        self.optimizer = torch.optim.AdamW(
            network.parameters(), self.rate, (0.9, 0.98), weight_decay=0.02, fused=True, capturable=self.rate.is_cuda
        )
        self.seated = self.draw()
        self.state = network.blank_state(self.seated)
        self.loss_sum = torch.zeros((), device=self.device)

    def random(self, *shape: int) -> torch.Tensor:
        return torch.rand(self.batch, *shape, device=self.device)

    def draw(self) -> Puzzles:
        drawn = self.puzzles.pick(torch.randint(len(self.puzzles.clues), (self.batch,), device=self.device))
        revealed = (self.random(1) < EASED_SHARE) & (self.random(81) < self.random(1) / 2)
        return drawn._replace(clues=torch.where(revealed, drawn.solutions, drawn.clues))

    def update(self) -> None:
        self.optimizer.zero_grad()
        with mixed_precision(self.device):
            state, logits = self.network(self.state, self.seated, STEPS_PER_UPDATE)
        loss, right = score(logits, self.seated)
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimizer.step()
        with torch.no_grad():
            self.loss_sum += loss
            leaving = right.all(0) | (self.random() < RETIREMENT_CHANCE)
            self.state.copy_(state * ~leaving[:, None])
            for seated, fresh in zip(self.seated, self.draw(), strict=True):
                seated.copy_(torch.where(leaving[:, None] if seated.dim() == 2 else leaving, fresh, seated))


def as_cuda_graph(update: Callable[[], None]) -> Callable[[], None]:
    """An update is a thousand small kernels, which take longer to launch one by one than to run."""
    warm_up = torch.cuda.Stream()
    warm_up.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(warm_up):
        for _ in range(3):
            update()
    torch.cuda.current_stream().wait_stream(warm_up)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        update()

    def replay() -> None:
        graph.replay()
        torch.cuda.synchronize()  # Keeps the clock, and so the schedule, true.

    return replay


@torch.no_grad()
def validate(network: Network, puzzles: Puzzles) -> tuple[float, float, float]:
    """The loss, the share of empty cells right and the share of puzzles solved."""
    with mixed_precision(puzzles.clues.device):
        _, logits = network(network.blank_state(puzzles), puzzles, VALIDATION_STEPS)
    loss, right = score(logits, puzzles)
    return loss.item(), right[puzzles.clues.T == 0].float().mean().item(), right.all(0).float().mean().item()


def train(network: Network, training: Puzzles, validation: Puzzles, plan: Plan) -> Iterator[Report]:
    """Trains until the plan's updates or seconds run out, pausing with a report after each validation."""
    trainer = Trainer(network, training, plan.batch)
    update = as_cuda_graph(trainer.update) if trainer.rate.is_cuda and not plan.eager else trainer.update
    start = time.monotonic()
    updates, progress = 0, 0.0
    while progress < 1:
        pause_at = min(1.0, progress + 1 / VALIDATIONS)
        updates_before = updates
        trainer.loss_sum.zero_()
        while progress < pause_at:
            trainer.rate.fill_(plan.rate * min(progress / WARM_UP_SHARE, (1 + math.cos(math.pi * progress)) / 2))
            update()
            updates += 1
            progress = max(updates / plan.updates, (time.monotonic() - start) / plan.seconds)
        yield Report(updates, trainer.loss_sum.item() / (updates - updates_before), *validate(network, validation))
