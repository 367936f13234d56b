"""Trains the network that takes a second, closer look at doubtful digits, mostly on handwriting."""

import torch
from notes.training import train_on_cells
from torch import Tensor
from vision.losses import Batch

from .network import CHANNELS, HandwritingNetwork, losses, pairs
from .samples import samples


def measure(maps: Tensor, batch: Batch) -> dict[str, Tensor]:
    logits, codes, filled = maps.mean(dim=(2, 3)).split(CHANNELS, 1)
    has_digit = batch["digit"] >= 0
    probability, read = logits[has_digit].softmax(1).max(1)
    right, sure = read == batch["digit"][has_digit], probability > 0.99
    likeness, same, other = pairs(codes, batch["form"])
    is_own_form = torch.gt(*(likeness.masked_fill(~each, -1).amax(1) for each in (same, other)))
    return {
        "digits right": right,
        "read at over 0.99": sure,
        "of those, right": right[sure],
        "digit or none right": (filled[:, 0] > 0) == has_digit,
        "likest cell has the same form": is_own_form[same.any(1)],
    }


if __name__ == "__main__":
    train_on_cells("handwriting", __doc__, HandwritingNetwork, samples, losses, measure, bending=1, run=32)
