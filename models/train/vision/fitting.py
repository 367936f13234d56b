"""The training loop of the small networks, which may start from nothing."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import torch
from manifest import fingerprint
from torch import Tensor, nn

from .arguments import ROOT, add_batches, add_length, add_sources, positive, share_done
from .export import export
from .restore import restore
from .stream import DEVICE, HALVES

WARM_UP_STEPS = 150
SECONDS_A_CHECKPOINT = 120


def make_parser(name: str, description: str, batch: int, uses: int, pool: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(f"models/train/run {name}", description=description)
    add_sources(parser)
    add_length(parser)
    add_batches(parser, batch, uses, pool)
    parser.add_argument("--rate", type=positive, default=4e-3, help="the peak learning rate (default 0.004)")
    parser.add_argument("--start-from", type=Path, metavar="FILE", help="a model to train on from (default none)")
    parser.add_argument("--out", type=Path, default=ROOT / "models" / f"{name}.onnx", metavar="FILE")
    return parser


def start(network: nn.Module, arguments: argparse.Namespace, examples: Tensor) -> str | None:
    """Loads the starting weights, if there are any, and returns their fingerprint."""
    network.to(DEVICE)
    if not arguments.start_from:
        return None
    restore(network, arguments.start_from, examples)
    return fingerprint(arguments.start_from)


def forward(network: nn.Module, inputs: Tensor) -> Tensor:
    """In half precision where that is quicker, but for the last layer."""
    with torch.autocast(DEVICE, torch.bfloat16, enabled=HALVES):
        features = network.body(inputs.contiguous(memory_format=torch.channels_last))
    return network.head(features.float())


def fit(network: nn.Module, next_losses: Callable[[], Tensor], example: Tensor, arguments: argparse.Namespace) -> int:
    """Writes the model as it goes, so a run that is stopped can go on with --start-from. Returns the steps taken."""
    # A small batch says little about its own mean and spread, so batch norms that have any keep theirs.
    network.to(memory_format=torch.channels_last).train(arguments.batch >= 32 or not arguments.start_from)
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.03, fused=True)
    began, step, recent, reported = time.monotonic(), 0, [], 0.0
    while (left := 1 - share_done(arguments, step, seconds := time.monotonic() - began)) > 0:
        step += 1
        optimiser.param_groups[0]["lr"] = arguments.rate * min(step / WARM_UP_STEPS, 1, left / 0.8)
        parts = next_losses()
        optimiser.zero_grad()
        parts.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        recent.append(parts.detach())
        if seconds > reported + SECONDS_A_CHECKPOINT:
            print(f"{seconds / 60:.0f} min, step {step}, losses:", torch.stack(recent).mean(0).tolist(), flush=True)
            export(network, example, arguments.out)
            recent, reported = [], seconds
    export(network, example, arguments.out)
    return step
