"""The networks, in the operations that OpenCV 4.6 runs correctly, and the inputs that they take."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# The reader's channels at each cell. From POSE on, all but NOTED describe the board, and are averaged over it.
DIGIT = slice(0, 11)  # Empty, 1 to 9, hidden.
GIVEN = 11
POSE = slice(12, 20)  # Quarter turns anticlockwise, plus 4 if the board was mirrored first.
PROPER = 20  # That this is a 9×9 Sudoku, with the mesh on its lines.
DIAGONALS = 21
HANDWRITTEN = 22
NOTED = 23  # That an empty cell has pencil notes.
OTHER_SCRIPT = 24
MARKED = 25  # With cages, or with marks for other rules.
READER_OUTPUTS = 26


def _box_mean(image: Tensor, side: int) -> Tensor:
    """With the edges repeated. Running sums are far quicker than pooling."""
    sums = F.pad(image, (side // 2 + 1, side // 2) * 2, mode="replicate").cumsum(3)
    sums = (sums[..., side:] - sums[..., :-side]).cumsum(2)
    return (sums[:, :, side:] - sums[:, :, :-side]) / side**2


def even_lighting(grey: Tensor) -> Tensor:
    """Mirrors src/stages/preprocess: each pixel's departure from its surroundings, in units of the local contrast."""
    detail = grey - _box_mean(grey, 31)
    return detail / (1.5 * _box_mean(detail.abs(), 47) + 2)


def reader_input(boards: Tensor) -> Tensor:
    """Mirrors src/stages/preprocess. From N×H×W×BGR bytes to colour against the board's mean, and evenly lit grey."""
    colour = boards.permute(0, 3, 1, 2).contiguous().float()
    grey = (0.114 * colour[:, 0:1] + 0.587 * colour[:, 1:2] + 0.299 * colour[:, 2:3]).round()
    spread = (grey - grey.mean(dim=(2, 3), keepdim=True)).square().mean(dim=(2, 3), keepdim=True).sqrt() + 8
    return torch.cat([(colour - colour.mean(dim=(2, 3), keepdim=True)) / spread, even_lighting(grey)], 1)


def recoloured(inputs: Tensor) -> Tensor:
    """With the colour channels in another order, since a sample is seen several times and hues mean nothing."""
    return inputs.index_select(1, torch.cat([torch.randperm(3), torch.arange(3, inputs.shape[1])]).to(inputs.device))


class Block(nn.Sequential):
    """A convolution, its batch norm, and perhaps a ReLU."""

    def forward(self, x: Tensor) -> Tensor:
        if self.training or not torch.is_grad_enabled():
            return super().forward(x)
        # While the norm's statistics are fixed, scaling the weights is far quicker than scaling the outputs.
        layer, norm = self[0], self[1]
        scale = norm.weight * (norm.running_var + norm.eps).rsqrt()
        weight, bias = layer.weight * scale[:, None, None, None], norm.bias - norm.running_mean * scale
        x = F.conv2d(x, weight, bias, layer.stride, layer.padding)
        return x.relu_() if len(self) > 2 else x


def conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, padding: int | None = None) -> nn.Sequential:
    padding = (kernel - 1) // 2 if padding is None else padding
    layer = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
    return Block(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(width, width), conv(width, width)[:2])

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(x + self.body(x))


class Context(nn.Module):
    """Lets each cell compare itself with its row, its column and the whole board."""

    WINDOWS = ((1, 9), (9, 1), (9, 9))

    def __init__(self, width: int) -> None:
        super().__init__()
        self.summarise = conv(width, width, 1)
        self.spread = nn.ModuleList(nn.Conv2d(width, width, 1) for _ in self.WINDOWS)
        self.own = nn.Conv2d(width, width, 1)
        self.mix = nn.Sequential(nn.BatchNorm2d(width), nn.ReLU(), conv(width, width, 1), nn.Conv2d(width, width, 1))

    def forward(self, x: Tensor) -> Tensor:
        summary, total = self.summarise(x), self.own(x)
        for window, spread in zip(self.WINDOWS, self.spread, strict=True):
            total = total + F.interpolate(spread(F.avg_pool2d(summary, window)), scale_factor=window)
        return x + self.mix(total)


class Attention(nn.Module):
    """Lets each cell compare itself with cells of its own choosing: those with a digit, or with the same ink."""

    HEADS, DEPTH = 4, 16

    def __init__(self, width: int) -> None:
        super().__init__()
        inner = self.HEADS * self.DEPTH
        self.query, self.key, self.value = (conv(width, inner, 1)[:2] for _ in range(3))
        self.own, self.seen = nn.Conv2d(width, width, 1), nn.Conv2d(inner, width, 1)
        self.mix = nn.Sequential(nn.BatchNorm2d(width), nn.ReLU(), nn.Conv2d(width, width, 1))
        nn.init.constant_(self.query[1].weight, 0.25)

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = (part(x).reshape(-1, self.DEPTH, 81) for part in (self.query, self.key, self.value))
        seen = value @ (key.transpose(1, 2) @ query).softmax(1)
        return x + self.mix(self.own(x) + self.seen(seen.reshape(-1, self.HEADS * self.DEPTH, 9, 9)))


class Reader(nn.Module):
    """A straightened board to logits for each of its 9×9 cells."""

    def __init__(self, trunk: list[nn.Module], width: int, contexts: int) -> None:
        super().__init__()
        comparisons = [block(width) for _ in range(contexts) for block in (Context, Attention)]
        self.body = nn.Sequential(*trunk, *comparisons, conv(width, width, 1))
        self.head = nn.Conv2d(width, READER_OUTPUTS, 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


def quick_reader() -> Reader:
    trunk = [conv(4, 16, 4, 2), conv(16, 24, 3, 2), conv(24, 24), conv(24, 40, 3, 2), conv(40, 40)]
    return Reader([*trunk, conv(40, 80, 6, 4, 0)], 80, 1)


def careful_reader() -> Reader:
    trunk = [conv(4, 32, 4, 2), conv(32, 48, 3, 2), Residual(48), conv(48, 80, 3, 2), Residual(80), Residual(80)]
    return Reader([*trunk, conv(80, 160, 6, 4, 0)], 160, 3)


class Finder(nn.Module):
    """An evenly lit picture to, for every fourth pixel: crossing, x, y, on a border, a box's corner."""

    WIDTHS = (16, 32, 48, 64)

    def __init__(self) -> None:
        super().__init__()
        steps = list(zip(self.WIDTHS, self.WIDTHS[1:], strict=False))
        self.stem = nn.Sequential(conv(1, 24, 6, 4, 1), conv(24, self.WIDTHS[0]))
        self.down = nn.ModuleList(
            nn.Sequential(conv(fine, coarse, 3, 2), conv(coarse, coarse)) for fine, coarse in steps
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in reversed(steps))
        self.up = nn.ModuleList(conv(fine, fine) for fine, _ in reversed(steps))
        self.head = nn.Conv2d(self.WIDTHS[0], 5, 1)

    def forward(self, x: Tensor) -> Tensor:
        levels = [self.stem(x)]
        for down in self.down:
            levels.append(down(levels[-1]))
        x = levels.pop()
        for narrow, up in zip(self.narrow, self.up, strict=True):
            x = up(levels.pop() + F.interpolate(narrow(x), scale_factor=2))
        return self.head(x)
