"""The network as an ONNX file that OpenCV 4.6 can run."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn.functional import avg_pool2d, conv2d, interpolate

from .network import BOARD_PLANES, CHANNELS, NORM_EPSILON, Network
from .puzzles import Puzzles

LOGIT_TOLERANCE = 1e-2  # Rounding stays far below this, and a wrong layer far above.
CHECKED_STEPS = 3


def pointwise(layer: nn.Module, x: torch.Tensor) -> torch.Tensor:
    """A linear layer or an MLP, applied along the channels of a picture."""
    if isinstance(layer, nn.Sequential):
        return pointwise(layer[2], pointwise(layer[0], x).relu())
    return conv2d(x, layer.weight.detach()[:, :, None, None], layer.bias)


def repeat(x: torch.Tensor, down: int, across: int = 1) -> torch.Tensor:
    """Stands in for broadcasting, which OpenCV 4.6 gets wrong without a word."""
    return interpolate(x, scale_factor=(down, across))


class PictureStep(nn.Module):
    """One step of `Network` on [1, channel, cell, digit], by pooling in place of its large, sparse matrices."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.average = torch.full((CHANNELS, CHANNELS, 1, 1), 1 / CHANNELS)
        self.epsilon = torch.full((CHANNELS,), NORM_EPSILON)
        self.diagonal_planes = [plane.view(1, -1, 1, 1).repeat(CHANNELS, 1, 1, 1) for plane in torch.eye(4)[2:]]

    def message(self, kind: str, mean: torch.Tensor) -> torch.Tensor:
        return pointwise(self.network.messages[kind], mean * (3**0.5 if kind == "triad" else 3.0))

    def forward(self, state: torch.Tensor, board: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        def threes(x: torch.Tensor) -> torch.Tensor:
            return avg_pool2d(x, (3, 1))

        def shaped(x: torch.Tensor, height: int, width: int) -> torch.Tensor:
            return x.reshape(1, CHANNELS, height, width)

        row_triads, column_triads = threes(state), threes(shaped(state, 9, 81))
        along_rows = self.message("triad", row_triads) + repeat(self.message("line", threes(row_triads)), 3)
        along_columns = (
            self.message("triad", column_triads)
            + repeat(self.message("line", threes(column_triads)), 3)
            + shaped(repeat(self.message("box", threes(shaped(column_triads, 27, 9))), 3), 3, 81)
        )
        x = state + pointwise(self.network.embed, board) + repeat(along_rows, 3)
        x = x + shaped(repeat(along_columns, 3), 81, 9) + repeat(self.message("cell", avg_pool2d(state, (1, 9))), 1, 9)
        for plane in self.diagonal_planes:
            mask = conv2d(board, plane)
            x = x + mask * repeat(self.message("diagonal", avg_pool2d(state * mask, (81, 1)) * 9.0), 81)
        x = x + pointwise(self.network.update, x)
        x = x * conv2d(x * x, self.average, self.epsilon) ** -0.5
        return x, pointwise(self.network.read_out, x)


def check(network: Network, path: Path, puzzle: Puzzles) -> None:
    """Fails unless OpenCV gets from the file what PyTorch gets from the network."""
    _, expected = network(network.blank_state(puzzle), puzzle, CHECKED_STEPS)
    board = network.board(puzzle)[:729, 0].T.reshape(1, BOARD_PLANES, 81, 9).contiguous().numpy()
    exported = cv2.dnn.readNetFromONNX(str(path))
    state = np.zeros((1, CHANNELS, 81, 9), np.float32)
    for _ in range(CHECKED_STEPS):
        exported.setInput(state, "state")
        exported.setInput(board, "board")
        state, logits = exported.forward(["next_state", "logits"])
    error = np.abs(logits.ravel() - expected[-1].numpy().ravel()).max()
    if not error < LOGIT_TOLERANCE:
        raise ValueError(f"{path}: OpenCV's logits differ from PyTorch's by {error}")


@torch.no_grad()
def export(network: Network, path: Path, sample: Puzzles) -> None:
    torch.onnx.export(
        PictureStep(network.requires_grad_(False)),
        (torch.zeros(1, CHANNELS, 81, 9), torch.zeros(1, BOARD_PLANES, 81, 9)),
        str(path),
        input_names=["state", "board"],
        output_names=["next_state", "logits"],
        opset_version=11,
        dynamo=False,
    )
    for diagonal in (False, True):
        check(network, path, sample.pick(torch.tensor([0]))._replace(diagonal=torch.tensor([diagonal])))
