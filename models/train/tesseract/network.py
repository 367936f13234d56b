"""Tesseract's network, trained in PyTorch: in batches, that is many times quicker than lstmtraining."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

# In Tesseract's notation. It reads a line in steps of four pixels, and answers at the middle one of eight.
SPEC = "[1,32,0,1 Cr5,5,16 Mp2,2 Cr3,3,24 Mp2,2 S8,1 Cr1,5,96 O1c1]"
STEPS, MIDDLE = 8, 4
BATCH = 128


def normalised(glyphs: np.ndarray) -> Tensor:
    """As Tesseract does it: black and white are taken from the dips and peaks along the middle row."""
    levels = []
    for row in glyphs[:, glyphs.shape[1] // 2].astype(int):
        before, here, after = row[:-2], row[1:-1], row[2:]
        changes = (here != before) | (here != after)
        dips, peaks = (
            here[changes & (here <= np.minimum(before, after))],
            here[changes & (here >= np.maximum(before, after))],
        )
        black = np.sort(dips)[(len(dips) - 1) // 4] if len(dips) else 0
        white = np.sort(peaks)[(3 * len(peaks) - 1) // 4] if len(peaks) else 255
        levels.append((black, (white - black) / 2 if white > black else 1))
    scale = torch.tensor(levels, dtype=torch.float32)[:, :, None, None]
    return (torch.from_numpy(glyphs)[:, None] - scale[:, :1]) / scale[:, 1:] - 1


def parted(glyphs: np.ndarray, white: int) -> np.ndarray:
    """With a white middle row, which leaves Tesseract's levels alone. A letter's crossbar there would upset them."""
    middle, result = glyphs.shape[-2] // 2, glyphs.copy()
    result[..., :middle, :] = glyphs[..., 1 : middle + 1, :]
    result[..., middle, :] = white
    return result


class Network(nn.Module):
    """The last output is Tesseract's null, for a step without a character."""

    def __init__(self, characters: int) -> None:
        super().__init__()
        self.convs = nn.ModuleList([nn.Conv2d(1, 16, 5), nn.Conv2d(16, 24, 3), nn.Conv2d(24, 96, (8, 5))])
        self.norms = nn.ModuleList(nn.BatchNorm2d(conv.out_channels) for conv in self.convs)
        self.head = nn.Conv2d(96, characters + 1, 1)

    def forward(self, x: Tensor) -> Tensor:
        for conv, norm, (down, across) in zip(self.convs, self.norms, ((2, 2), (1, 1), (0, 2)), strict=True):
            # Tesseract pads with noise.
            height, width = x.shape[2:]
            noise = torch.rand(1, x.shape[1], height + 2 * down, width + 2 * across) * 2 - 1
            noise[..., down : down + height, across : across + width] = 0
            x = conv(F.pad(x, (across, across, down, down)) + noise)
            x = F.relu(norm(F.max_pool2d(x, 2) if down else x))
            norm.weight.data.clamp_(min=0.01)  # Only then may the norm and the pooling change places.
        return self.head(x)[:, :, 0]

    @torch.no_grad()
    def matrices(self) -> list[np.ndarray]:
        """As Tesseract keeps them: a row for each output, with its inputs column by column, then its bias."""
        layers = [nn.utils.fuse_conv_bn_eval(conv, norm) for conv, norm in zip(self.convs, self.norms, strict=True)]
        return [
            torch.cat([layer.weight.permute(0, 3, 2, 1).flatten(1), layer.bias[:, None]], 1).double().numpy()
            for layer in [*layers, self.head]
        ]


def _warped(glyphs: Tensor) -> Tensor:
    change = torch.eye(2, 3) + torch.randn(len(glyphs), 2, 3) * torch.tensor([[0.07, 0.05, 0.02], [0.02, 0.03, 0.02]])
    where = F.affine_grid(change, list(glyphs.shape), align_corners=False)
    return F.grid_sample(glyphs, where, padding_mode="border", align_corners=False)


def train(glyphs: np.ndarray, labels: np.ndarray, characters: int, steps: int, parts_rows: bool) -> Network:
    network = Network(characters).to(memory_format=torch.channels_last)
    inputs = torch.from_numpy(glyphs)[:, None] / 127.5 - 1 if parts_rows else normalised(glyphs).clamp(-4, 4)
    targets = torch.full((len(labels), STEPS), characters)
    targets[:, MIDDLE] = torch.from_numpy(labels)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.1)
    for step in range(1, steps + 1):
        batch = torch.randint(len(inputs), (BATCH,))
        shown = _warped(inputs[batch])
        loss = (
            F.cross_entropy(
                network(torch.from_numpy(parted(shown.numpy(), 1)) if parts_rows else shown), targets[batch]
            )
            * STEPS
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 1000 == 0:
            print(f"step {step} of {steps}, loss {loss.item():.3f}", flush=True)
    return network.eval()
