"""Trains and measures a network that takes one cell, as those for notes and for handwriting do."""

import json
from collections.abc import Callable
from functools import partial

import cv2
import torch
import torch.nn.functional as F
from manifest import write_manifest
from render.chance import Chance
from torch import Tensor, nn
from vision.fitting import fit, forward, make_parser, start
from vision.losses import Batch
from vision.networks import recoloured
from vision.samples import Sources, load_sources
from vision.stream import DEVICE, Pool, Sample, held_out, shaken

from .network import SIDE, notes_input
from .samples import SLACK

FIRST_SAMPLES, VALIDATION = 8000, 12_000


def shifted(batch: Batch, bending: float) -> Batch:
    """Cuts each crop a little out of place. With `bending`, the hand that wrote it seems another."""
    crops = batch["crop"].permute(0, 3, 1, 2).float()
    corners = (torch.rand(2, len(crops), 2, device=DEVICE).sum(0) * SLACK).round()
    steps = torch.arange(SIDE, device=DEVICE)
    where = torch.stack(torch.meshgrid(steps, steps, indexing="xy")) + corners[..., None, None]
    if bending:
        strength = 2 * bending * torch.rand(len(crops), 1, 1, 1, device=DEVICE)
        for knots, pixels in ((2, 2.0), (5, 1.2)):
            shifts = torch.randn(len(crops), 2, knots, knots, device=DEVICE) * strength * pixels
            where = where + F.interpolate(shifts, SIDE, mode="bicubic", align_corners=True)
    where = where.permute(0, 2, 3, 1) * 2 / (crops.shape[2] - 1) - 1
    crops = F.grid_sample(crops, where, padding_mode="border", align_corners=True).permute(0, 2, 3, 1)
    return batch | {"crop": crops} | ({"spots": batch["spots"] - corners[:, None]} if "spots" in batch else {})


def train_on_cells(
    name: str,
    description: str,
    make_network: Callable[[], nn.Module],
    samples: Callable[[Sources, Chance], list[Sample]],
    losses: Callable[[Tensor, Batch], Tensor],
    measure: Callable[[Tensor, Batch], dict[str, Tensor]],
    bending: float = 0,
    run: int = 1,
) -> None:
    """`losses` and `measure` take the network's maps for a batch. The mean of each of the measures is printed."""
    arguments = make_parser(name, description, batch=max(64, 6 * run), uses=3, pool=120_000).parse_args()
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    seen, unseen = (load_sources(arguments, held) for held in (False, True))
    network, pool = make_network(), Pool(partial(samples, seen), arguments, FIRST_SAMPLES)
    examples = notes_input(shifted(pool.draw(512), 0)["crop"])
    began_with = start(network, arguments, examples)

    def next_losses() -> Tensor:
        batch = shifted(pool.next_batch(run), bending)
        return losses(forward(network, recoloured(notes_input(shaken(batch["crop"], warp=0)))), batch)

    steps = fit(network, next_losses, examples[:1], arguments)
    write_manifest(arguments.out, name, arguments, steps, began_with)
    batch = shifted(held_out(partial(samples, unseen), arguments, VALIDATION), 0)
    with torch.no_grad():
        maps = torch.cat([network.eval()(notes_input(part)) for part in batch["crop"].split(200)])
    print(json.dumps({key: float(marks.float().mean()) for key, marks in measure(maps, batch).items()}, indent=2))
