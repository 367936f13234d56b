"""The network, and what it is trained towards. It sees a grid with one more cell on each side."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from vision.losses import Batch, which_pose, yes_or_no
from vision.networks import Residual, conv

CELL = 48  # Pixels.

# The channels at each cell. Those before PLACE are log odds.
JOINS_RIGHT, JOINS_BELOW = 0, 1  # That the neighbour there is in the same cage.
CAGED = 2
HAS_NUMBER = 3  # A cage's sum, or outside the grid, a number in line with a row or a column.
IS_LIGHT = 4  # That the number is lighter than its ground.
HAS_DIGIT = 5  # A large one.
UNKNOWN_MARK = 6
KILLER = 7  # That the board has cages at all, whichever way up it is.
PLACE = slice(8, 11)  # The number's middle from the cell's top left, and its height, in cells.
POSE = slice(11, 19)  # As the readers have it.
WEIGHTS = {JOINS_RIGHT: 2, JOINS_BELOW: 2, CAGED: 0.7, HAS_NUMBER: 2, IS_LIGHT: 0.1, HAS_DIGIT: 0.5, UNKNOWN_MARK: 1}

# Then the logits of each site where a mark can be: the cell, its right and lower edges, its LINKS and its ground.
SHAPES = ("none", "disc", "square", "ring", "arrowhead")
SIGNS = ("none", "white", "black", "x", "v", "greater", "less")
LINES = ("none", "tube", "shaft")
LINKS = ((0, 1), (1, 1), (1, 0), (1, -1))  # Down and across.
GROUNDS = ("none", "shaded")  # An app's highlight can look just the same, as it never can like a square.
SITES = (len(SHAPES), len(SIGNS), len(SIGNS), *[len(LINES)] * len(LINKS), len(GROUNDS))

LEGIBLE_LOSS = 8  # Nats on one board, beyond which its marks count less and less.


class Style(nn.Module):
    """Weighs each feature by what the whole board shows: a heavy line may be a cage or a box."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow, self.widen = nn.Conv2d(width, width // 2, 1), nn.Conv2d(width // 2, width, 1)
        nn.init.constant_(self.widen.bias, 2)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.widen(F.relu(self.narrow(F.adaptive_avg_pool2d(x, 1)))).sigmoid()


class Body(nn.Sequential):
    """Two branches from one trunk. One steps by whole cells; the other by halves, since marks lie on edges too."""

    def __init__(self) -> None:
        trunk = [conv(4, 16, 4, 2), conv(16, 32, 3, 2), conv(32, 32), conv(32, 48, 3, 2), Residual(48)]
        cells = [conv(48, 64, 3, 2), Style(64), conv(64, 64), conv(64, 96, 4, 3, 0), Style(96), Residual(96)]
        cells += [conv(96, 96, 1), Residual(96), Style(96), Residual(96)]
        halves = [conv(48, 64, 4, 3, 0), Residual(64), Style(64), Residual(64), conv(64, 96, 4, 2, 1)]
        super().__init__(*trunk, *cells, *halves)
        self.parts = (trunk, cells, halves)

    def forward(self, x: Tensor) -> Tensor:
        def through(layers: list[nn.Module], x: Tensor) -> Tensor:
            for layer in layers:
                x = layer(x)
            return x

        trunk, *branches = self.parts
        x = through(trunk, x)
        return torch.cat([through(branch, x) for branch in branches], 1)


class LayoutNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body, self.head = Body(), nn.Conv2d(192, POSE.stop + sum(SITES), 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


def site_logits(outputs: Tensor) -> tuple[Tensor, ...]:
    return outputs[:, POSE.stop :].split(SITES, 1)


def losses(outputs: Tensor, batch: Batch, poses: Tensor) -> Tensor:
    """For the cells' classes, the marks, the places of the numbers, and the board as a whole."""
    is_killer, whole = batch["labels"][:, KILLER, 0, 0], outputs.mean(dim=(2, 3))
    board = 0.03 * which_pose(whole[:, POSE], poses, is_killer >= 0) + 0.1 * yes_or_no(whole[:, KILLER], is_killer)
    outputs, labels, sites = (each[: -len(poses)] for each in (outputs, batch["labels"], batch["sites"].long()))
    classes = sum(weight * yes_or_no(outputs[:, channel], labels[:, channel]) for channel, weight in WEIGHTS.items())
    each_site = zip(site_logits(outputs), sites.unbind(1), strict=True)
    nats = sum(F.cross_entropy(x, known, ignore_index=-1, reduction="none").sum((1, 2)) for x, known in each_site)
    # A few boards whose marks are lost in the blur would otherwise outweigh all that can be read.
    marks = (LEGIBLE_LOSS * (nats / LEGIBLE_LOSS).log1p()).sum() / sites[:, 0].numel()
    astray = F.smooth_l1_loss(outputs[:, PLACE], labels[:, PLACE], reduction="none", beta=0.02).sum(1)
    has_number = labels[:, HAS_NUMBER] > 0
    place = (astray * has_number).sum() / has_number.sum().clamp(min=1)
    return torch.stack([classes, 4 * marks, 2 * place, board])
