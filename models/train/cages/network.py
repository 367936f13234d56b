"""The network, and what it is trained towards."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from vision.losses import yes_or_no
from vision.networks import Residual, conv

CELL = 48  # Pixels.

# The channels at each cell. All but PLACE are log odds.
JOINS_RIGHT, JOINS_BELOW = 0, 1  # That the neighbour there is in the same cage.
CAGED = 2
HAS_SUM = 3
IS_LIGHT = 4  # That the sum is lighter than its ground.
HAS_DIGIT = 5  # A large one.
MARKED = 6  # With a sign of some other rule.
KILLER = 7  # That the board has cages at all, whichever way up it is.
PLACE = slice(8, 11)  # The sum's middle from the cell's top left, and its height, in cells.
POSE = slice(11, 19)  # As the readers have it.

WEIGHTS = {JOINS_RIGHT: 1.5, JOINS_BELOW: 1.5, CAGED: 0.5, HAS_SUM: 1, IS_LIGHT: 0.1, HAS_DIGIT: 0.5, MARKED: 0.5}


class Style(nn.Module):
    """Weighs each feature by what the whole board shows: a heavy line may be a cage or a box."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow, self.widen = nn.Conv2d(width, width // 2, 1), nn.Conv2d(width // 2, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.widen(F.relu(self.narrow(F.adaptive_avg_pool2d(x, 1)))).sigmoid()


class CageNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        trunk = [conv(4, 16, 4, 2), conv(16, 32, 3, 2), conv(32, 32), conv(32, 48, 3, 2), Residual(48)]
        cells = [conv(48, 64, 3, 2), Style(64), conv(64, 64), conv(64, 96, 4, 3, 0), Style(96), Residual(96)]
        self.body = nn.Sequential(*trunk, *cells, conv(96, 96, 1))
        self.head = nn.Conv2d(96, POSE.stop, 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


def losses(outputs: Tensor, labels: Tensor, poses: Tensor) -> Tensor:
    """For the cells' classes, the places of the sums, and the board as a whole."""
    is_killer, whole = labels[:, KILLER, 0, 0], outputs.mean(dim=(2, 3))
    pose = (F.cross_entropy(whole[:, POSE], poses, reduction="none") * is_killer).mean()
    board = 0.2 * pose + 0.1 * yes_or_no(whole[:, KILLER], is_killer)
    outputs, labels = outputs[poses == 0], labels[poses == 0]
    classes = sum(weight * yes_or_no(outputs[:, channel], labels[:, channel]) for channel, weight in WEIGHTS.items())
    astray = F.smooth_l1_loss(outputs[:, PLACE], labels[:, PLACE], reduction="none", beta=0.02).sum(1)
    place = (astray * labels[:, HAS_SUM]).sum() / labels[:, HAS_SUM].sum().clamp(min=1)
    return torch.stack([classes, 3 * place, board])
