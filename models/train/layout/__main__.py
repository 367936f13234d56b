"""Trains the network that finds cages and marks, on rendered pictures."""

import json
from functools import partial
from itertools import count

import cv2
import torch
import torch.nn.functional as F
from manifest import write_manifest
from torch import Tensor
from vision.fitting import fit, forward, make_parser, start
from vision.losses import Batch, posed
from vision.networks import reader_input, recoloured
from vision.samples import load_sources
from vision.stream import Pool, held_out

from . import network as net
from .samples import samples

FIRST_SAMPLES, VALIDATION = 300, 600
WINDOWS_TO_A_BOARD = 4  # Steps. Whole boards teach which way is up, and what the rest of a board says of a part.


@torch.no_grad()
def measure(network: net.LayoutNetwork, batch: Batch) -> dict[str, float]:
    outputs = torch.cat([network.eval()(reader_input(part)) for part in batch["board"].split(32)])
    labels, sites = batch["labels"], batch["sites"]
    agrees = (outputs[:, : net.KILLER] > 0) == labels[:, : net.KILLER]
    is_caged = labels[:, net.CAGED] > 0
    read = torch.stack([logits.argmax(1) for logits in net.site_logits(outputs)], 1)
    has_marks, all_right = (sites > 0).flatten(1).any(1), ((read == sites) | (sites < 0)).flatten(1).all(1)
    astray = (outputs[:, net.PLACE] - labels[:, net.PLACE]).abs().amax(1)
    right = {
        "neighbours in killers right": agrees[:, :2].transpose(0, 1)[:, is_caged],
        "sum or none right": agrees[:, net.HAS_NUMBER][is_caged],
        "numbers' places out by, in cells": astray[labels[:, net.HAS_NUMBER] > 0],
        "unknown marks seen": agrees[:, net.UNKNOWN_MARK][labels[:, net.UNKNOWN_MARK] > 0],
        "marks right": (read == sites)[sites > 0],
        "boards with marks, all right": all_right[has_marks],
        "boards without, none seen": all_right[~has_marks],
    }
    return {name: float(each.float().mean()) for name, each in right.items()}


def windows(batch: Batch, cells: int) -> Batch:
    """A part of each board, most often one with marks or cages."""
    is_drawn = (batch["sites"] > 0).any(1) | (batch["labels"][:, : net.HAS_NUMBER + 1] > 0).any(1)
    weights = F.avg_pool2d(is_drawn[:, None] + 0.02 * (batch["sites"][:, :1] >= 0) + 1e-6, cells, 1)[:, 0]
    corners = [divmod(place, weights.shape[2]) for place in weights.flatten(1).multinomial(1)[:, 0].tolist()]

    def cut(key: str, cell: int, margin: int = 0) -> Tensor:
        first, size = int(key != "board"), cells * cell + margin
        parts = zip(batch[key], corners, strict=True)
        return torch.stack([x.narrow(first, r * cell, size).narrow(first + 1, c * cell, size) for x, (r, c) in parts])

    labels = cut("labels", 1)
    labels[:, net.KILLER] = (labels[:, net.CAGED] > 0).any(2, True).any(1, True)
    return {"board": cut("board", net.CELL, net.CELL // 2), "labels": labels, "sites": cut("sites", 1)}


def main() -> None:
    parser = make_parser("layout", __doc__, batch=6, uses=4, pool=3000)
    parser.add_argument(
        "--window", type=int, metavar="CELLS", help="show mostly parts of boards, which teaches quicker"
    )
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    seen, unseen = (load_sources(arguments, held) for held in (False, True))
    network, pool = net.LayoutNetwork(), Pool(partial(samples, seen), arguments, FIRST_SAMPLES)
    examples = reader_input(pool.draw(32)["board"])
    began_with = start(network, arguments, examples)

    turns = count()

    def next_losses() -> Tensor:
        batch = pool.next_batch()
        if arguments.window and next(turns) % WINDOWS_TO_A_BOARD:
            batch = windows(batch, arguments.window)
        elif arguments.window:
            batch = {key: values[: max(2, len(values) // 3)] for key, values in batch.items()}
        boards, poses = posed(batch["board"])
        return net.losses(forward(network, recoloured(reader_input(boards))), batch, poses)

    steps = fit(network, next_losses, examples[:1], arguments)
    write_manifest(arguments.out, "layout", arguments, steps, began_with)
    print(json.dumps(measure(network, held_out(partial(samples, unseen), arguments, VALIDATION)), indent=2))


if __name__ == "__main__":
    main()
