"""One cell, as the notes' network takes it, to which large digit it holds, how that is formed, and whether it does."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from vision.losses import Batch, yes_or_no
from vision.networks import Residual, conv

CHANNELS = (9, 32, 1)  # For each of those three. Each is averaged over its map.
FORMS_ON_A_PAGE = 64  # A form's number is this times its page's, and a little more.


class HandwritingNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        fine = [conv(5, 32, 4, 2), conv(32, 56, 3, 2), Residual(56)]
        self.body = nn.Sequential(*fine, conv(56, 96, 3, 2), Residual(96), Residual(96), Residual(96))
        self.head = nn.Conv2d(96, sum(CHANNELS), 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


def pairs(codes: Tensor, forms: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each two cells: how alike their codes are, and whether they are one form, or two forms on one page."""
    codes, pages = F.normalize(codes), forms // FORMS_ON_A_PAGE
    is_pair = (pages[:, None] == pages) & (forms >= 0) & ~torch.eye(len(forms), dtype=torch.bool, device=forms.device)
    is_same = forms[:, None] == forms
    return codes @ codes.T, is_pair & is_same, is_pair & ~is_same


def losses(maps: Tensor, batch: Batch) -> Tensor:
    """The second brings each cell's code nearer to those of its own form than to the others on its page."""
    logits, codes, filled = maps.mean(dim=(2, 3)).split(CHANNELS, 1)
    likeness, same, other = pairs(codes, batch["form"])
    rivals = (12 * likeness).masked_fill(~other, -30).logsumexp(1, keepdim=True)
    apart = (F.softplus(rivals - 12 * likeness) * same).sum() / same.sum().clamp(min=1)
    which = F.cross_entropy(logits, batch["digit"], ignore_index=-1)
    return torch.stack([which, 0.3 * apart, 1.5 * yes_or_no(filled[:, 0], (batch["digit"] >= 0).long())])
