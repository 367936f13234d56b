"""What each network is trained towards. Nothing here waits for the device, so a step can be replayed on it."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .networks import DIAGONALS, DIGIT, GIVEN, HANDWRITTEN, POSE, PROPER

Batch = dict[str, Tensor]
POSES = 8


def _mean(losses: Tensor, weights: Tensor) -> Tensor:
    return (losses * weights).sum() / weights.sum().clamp(min=1)


def yes_or_no(logits: Tensor, labels: Tensor) -> Tensor:
    """Negative labels are unknown."""
    losses = F.binary_cross_entropy_with_logits(logits, labels.clamp(min=0).float(), reduction="none")
    return _mean(losses, labels >= 0)


def which_digit(logits: Tensor, labels: Tensor) -> Tensor:
    return _mean(F.cross_entropy(logits, labels.clamp(min=0).long(), reduction="none"), labels >= 0)


def posed(boards: Tensor) -> Tensor:
    """The first boards of a batch, one in each pose; the rest stay upright."""
    first = [torch.rot90(boards[pose].flip(1) if pose >= 4 else boards[pose], pose % 4) for pose in range(POSES)]
    return torch.cat([torch.stack(first), boards[POSES:]])


def shaken(boards: Tensor) -> Tensor:
    """A slight warp, tint and grain. Each picture is seen a dozen times, and must not be learnt by heart."""
    count, side = boards.shape[:2]

    def random(*shape: int) -> Tensor:
        return torch.randn((count, *shape), device=boards.device)

    strength = (random(1, 1, 1) + 1).clamp(0, 1.5)
    steps = (torch.arange(side, device=boards.device) + 0.5) * 2 / side - 1
    drift = F.interpolate(random(2, 7, 7) * strength * 1.6 / side, size=(side, side), mode="bicubic")
    where = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1) + drift.permute(0, 2, 3, 1)
    moved = F.grid_sample(boards.permute(0, 3, 1, 2) / 255, where, "bicubic", "border", align_corners=False)
    tinted = moved.clamp(0, 1) ** (1 + 0.1 * strength * random(1, 1, 1)) * (1 + 0.025 * strength * random(3, 1, 1))
    grain = random(1, side, side) * strength * random(1, 1, 1).abs() * 1.2
    return (255 * tinted + grain).clamp(0, 255).permute(0, 2, 3, 1)


def reader_loss(outputs: Tensor, batch: Batch) -> Tensor:
    whole, (proper, diagonals, handwritten) = outputs.mean(dim=(2, 3)), batch["flags"].unbind(1)
    index = torch.arange(len(outputs), device=outputs.device)
    pose = F.cross_entropy(whole[:, POSE], index * (index < POSES), reduction="none")
    upright = slice(POSES, None)
    return (
        which_digit(outputs[upright, DIGIT], batch["digits"][upright])
        + 0.7 * yes_or_no(outputs[upright, GIVEN], batch["given"][upright])
        # All poses weigh the same, so that the answer carries no preference for upright.
        + 0.05 * _mean(pose, (proper > 0) * torch.where((index > 0) & (index < POSES), 1.0, 0.04))
        + 0.05 * yes_or_no(whole[:, PROPER], proper)
        + 0.1 * yes_or_no(whole[:, DIAGONALS], diagonals)
        + 0.02 * yes_or_no(whole[:, HANDWRITTEN], handwritten)
    )


def finder_loss(outputs: Tensor, batch: Batch) -> Tensor:
    targets = batch["crossings"].float()
    nearness, labelled = targets[:, 0], targets[:, 5]
    near = nearness * (nearness > 0.2) * labelled
    found = F.binary_cross_entropy_with_logits(outputs[:, 0], nearness, reduction="none")
    offsets = F.smooth_l1_loss(outputs[:, 1:3], targets[:, 1:3], reduction="none", beta=0.1).sum(1)
    kinds = F.binary_cross_entropy_with_logits(outputs[:, 3:5], targets[:, 3:5], reduction="none").sum(1)
    return (found * labelled).sum() / near.sum().clamp(min=1) + _mean(0.5 * offsets + 0.7 * kinds, near)
