"""Trains the network that finds cages, on rendered pictures."""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import cv2
import torch
from render.chance import Chance
from torch import Tensor, nn
from vision.arguments import ROOT, add_sources, positive
from vision.export import check_export, export
from vision.losses import Batch, posed
from vision.networks import reader_input
from vision.restore import restore
from vision.samples import Sources, load_sources
from vision.stream import Pool, Sample, stacked

from .network import HAS_SUM, PLACE, WEIGHTS, CageNetwork, losses
from .samples import sample

BATCH, FRESH = 12, 3  # Boards in a step, and how many new ones are rendered for it.
FIRST_SAMPLES, POOL = 300, 8000
WARM_UP_STEPS = 150
SECONDS_A_CHECKPOINT = 120


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("models/train/run cages", description=__doc__)
    add_sources(parser)
    parser.add_argument("--minutes", type=positive, required=True, help="how long to train")
    parser.add_argument("--rate", type=positive, default=4e-3, help="the peak learning rate (default 0.004)")
    parser.add_argument("--start-from", type=Path, metavar="FILE", help="a model to train on from (default none)")
    parser.add_argument("--out", type=Path, default=ROOT / "models" / "cages.onnx", metavar="FILE")
    return parser.parse_args()


def samples(sources: Sources, seed: int) -> Iterator[Sample]:
    return (sample(sources, Chance((seed << 33) + index)) for index in count())


def _recoloured(boards: Tensor) -> Tensor:
    """Each board is seen several times, and its colours mean nothing in themselves."""
    return boards[..., torch.randperm(3)]


def _write(network: CageNetwork, example: Tensor, path: Path) -> None:
    copy = CageNetwork()
    copy.load_state_dict(network.state_dict())
    export(copy, example, path)
    check_export(copy, example, path)


def train(network: CageNetwork, pool: Pool, arguments: argparse.Namespace) -> None:
    """Writes the model as it goes, so a run that is stopped can go on with --start-from."""
    example = reader_input(pool.batch(1)["board"]).contiguous()
    network.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.03, fused=True)
    start, recent, reported = time.monotonic(), [], 0.0
    for step in count(1):
        seconds = time.monotonic() - start
        left = 1 - seconds / 60 / arguments.minutes
        if left <= 0:
            break
        optimiser.param_groups[0]["lr"] = arguments.rate * min(step / WARM_UP_STEPS, 1, left / 0.8)
        pool.add(FRESH)
        batch = pool.batch(BATCH)
        boards, poses = posed(_recoloured(batch["board"]))
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            features = network.body(reader_input(boards).contiguous(memory_format=torch.channels_last))
        parts = losses(network.head(features.float()), batch["labels"], poses)
        optimiser.zero_grad()
        parts.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        recent.append(parts.detach())
        if seconds > reported + SECONDS_A_CHECKPOINT:
            print(f"{seconds / 60:.0f} min, step {step}, losses:", torch.stack(recent).mean(0).numpy(), flush=True)
            _write(network, example, arguments.out)
            recent, reported = [], seconds
    _write(network, example, arguments.out)


@torch.no_grad()
def measure(network: CageNetwork, batch: Batch) -> dict[str, float]:
    outputs = torch.cat([network.eval()(reader_input(part)) for part in batch["board"].split(32)])
    labels = batch["labels"]
    right = {f"channel {c} right": ((outputs[:, c] > 0) == labels[:, c])[labels[:, c] >= 0] for c in WEIGHTS}
    astray = (outputs[:, PLACE] - labels[:, PLACE]).abs().amax(1)[labels[:, HAS_SUM] > 0]
    return {name: float(each.float().mean()) for name, each in (right | {"cells astray": astray}).items()}


def main() -> None:
    arguments = parse_arguments()
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    seen, unseen = (load_sources(arguments.pictures, arguments.mnist, arguments.work, held) for held in (False, True))
    network, pool = CageNetwork(), Pool(samples(seen, 2 * arguments.seed), POOL, arguments.seed)
    pool.add(FIRST_SAMPLES)
    if arguments.start_from:
        restore(network, arguments.start_from, reader_input(pool.batch(64)["board"]))
    train(network, pool, arguments)
    print(json.dumps(measure(network, stacked(list(islice(samples(unseen, 2 * arguments.seed + 1), 600)))), indent=2))


if __name__ == "__main__":
    main()
