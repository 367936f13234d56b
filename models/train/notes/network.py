"""One cell to a map, for each digit, of where it stands among the notes. Its highest point is the digit's log odds."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from vision.losses import Batch
from vision.networks import Residual, conv

CELL, MARGIN = 56, 4  # Pixels.
SIDE, STRIDE = CELL + 2 * MARGIN, 4
INSET = 10  # Pixels from a crop's edge to where the grid's lines no longer reach.
# In steps of the map: a digit should be marked this near to its middle, and nowhere this far from it.
NEAR, FAR = 1.0, 2.2


def notes_input(crops: Tensor) -> Tensor:
    """Mirrors src/stages/ocr/cell_crop.cpp. Colour against the cell's own, and x and y, as apps place digits."""
    colour = crops.permute(0, 3, 1, 2).contiguous().float()
    colour = colour - colour[..., INSET:-INSET, INSET:-INSET].mean(dim=(2, 3), keepdim=True)
    spread = colour[..., INSET:-INSET, INSET:-INSET].square().mean(dim=(1, 2, 3), keepdim=True).sqrt() + 4
    steps = torch.linspace(-1, 1, SIDE, device=crops.device)
    places = torch.stack(torch.meshgrid(steps, steps, indexing="xy")).expand(len(crops), -1, -1, -1)
    return torch.cat([(colour / spread).clamp(-6, 6), places], 1)


class NotesNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(5, 24, 4, 2), conv(24, 24), conv(24, 56, 3, 2), Residual(56), Residual(56))
        self.head = nn.Conv2d(56, 9, 1)
        nn.init.constant_(self.head.bias, -5)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


def losses(maps: Tensor, batch: Batch) -> Tensor:
    """`spots` has each digit's x and y in pixels, or NaN. Teaching where they are makes learning much quicker."""
    spots, steps = batch["spots"], torch.arange(SIDE // STRIDE, device=maps.device) + 0.5
    across, down = (spots[..., axis, None, None] / STRIDE for axis in (0, 1))
    distance = torch.hypot(steps - across, steps[:, None] - down).nan_to_num(SIDE)
    each = F.binary_cross_entropy_with_logits(maps, (distance < NEAR).float(), reduction="none")
    where = (each * ((distance < NEAR) | (distance > FAR))).sum(dim=(1, 2, 3)).mean()
    whether = F.binary_cross_entropy_with_logits(maps.amax(dim=(2, 3)), spots[..., 0].isfinite().float()) * 9
    return torch.stack([0.2 * where, whether])
