"""One step of the recurrent solver.

The state has a vector for each candidate, that is, each digit in each cell. A step sums it over each group of
candidates that the rules tie together, passes each sum through a small MLP and adds the result back to the group.
The weights know no particular digit, row or column, so renaming or reordering those would teach nothing new.
"""

import torch
from torch import nn

from .puzzles import Puzzles

CHANNELS = 32  # src/neural relies on this.
BOARD_PLANES = 4  # This digit is the clue; this cell has a clue; the falling and the rising diagonal count here.
NORM_EPSILON = 1e-4


def groups() -> dict[str, torch.Tensor]:
    """For each kind of group, a [group, candidate] matrix of membership."""
    cell = torch.arange(81)
    row, column = cell // 9, cell % 9

    def members(*labellings: torch.Tensor) -> torch.Tensor:
        return torch.cat([nn.functional.one_hot(labels).T for labels in labellings]).float().contiguous()

    def for_each_digit(cells: torch.Tensor) -> torch.Tensor:
        return torch.kron(cells, torch.eye(9))

    return {
        "cell": torch.kron(torch.eye(81), torch.ones(1, 9)),
        "line": for_each_digit(members(row, column)),
        "box": for_each_digit(members(row // 3 * 3 + column // 3)),
        # The three cells that a row or column shares with a box.
        "triad": for_each_digit(members(cell // 3, row // 3 * 9 + column)),
        "diagonal": for_each_digit(torch.stack([row == column, row + column == 8]).float()),
    }


def mlp(hidden: int) -> nn.Sequential:
    last = nn.Linear(hidden, CHANNELS, bias=False)
    nn.init.normal_(last.weight, std=0.01)  # Near the identity at first, so that long runs start out stable.
    return nn.Sequential(nn.Linear(CHANNELS, hidden), nn.ReLU(), last)


class Network(nn.Module):
    """Tensors are [candidate, puzzle, channel], so one matrix product sums every group of a whole batch."""

    def __init__(self) -> None:
        super().__init__()
        self.embed = nn.Linear(BOARD_PLANES, CHANNELS)
        self.messages = nn.ModuleDict(
            {"cell": mlp(128), "line": mlp(128), "box": mlp(128), "triad": mlp(64), "diagonal": mlp(128)}
        )
        self.update = mlp(96)
        self.read_out = nn.Linear(CHANNELS, 1, bias=False)

        kinds = groups()
        self.group_counts = [len(members) for members in kinds.values()]
        members = torch.cat(list(kinds.values()))
        # Tensor cores want sizes in multiples of 8: pad with empty groups here, and idle candidates in `board`.
        self.group_counts.append(-len(members) % 8)
        members = nn.functional.pad(members, (0, -729 % 8, 0, self.group_counts[-1]))
        self.register_buffer("gather", members / members.sum(1, keepdim=True).clamp(min=1).sqrt(), persistent=False)
        self.register_buffer("scatter", members.T.contiguous(), persistent=False)
        self.register_buffer("diagonals", kinds["diagonal"].view(2, 9, 729).sum(1), persistent=False)

    def board(self, puzzles: Puzzles) -> torch.Tensor:
        clues = puzzles.clues.T[:, None]
        is_clue = clues == torch.arange(1, 10, device=clues.device)[:, None]
        planes = [is_clue.flatten(0, 1).float(), (clues > 0).expand_as(is_clue).flatten(0, 1).float()]
        planes += [on_diagonal[:, None] * puzzles.diagonal for on_diagonal in self.diagonals]
        return nn.functional.pad(torch.stack(planes, -1), (0, 0, 0, 0, 0, -729 % 8))

    def blank_state(self, puzzles: Puzzles) -> torch.Tensor:
        return self.scatter.new_zeros(len(self.scatter), len(puzzles.clues), CHANNELS)

    def forward(self, state: torch.Tensor, puzzles: Puzzles, steps: int) -> tuple[torch.Tensor, torch.Tensor]:
        """The state after `steps` steps, and the logits of each as [step, cell, digit, puzzle]."""
        board = self.embed(self.board(puzzles))
        state, gather, scatter = (tensor.to(board.dtype) for tensor in (state, self.gather, self.scatter))
        logits = []
        for _ in range(steps):
            *sums, padding = (gather @ state.flatten(1)).view(-1, *state.shape[1:]).split(self.group_counts)
            messages = [layers(part) for layers, part in zip(self.messages.values(), sums, strict=True)]
            messages[-1] = messages[-1] * puzzles.diagonal[:, None]
            state = state + board + (scatter @ torch.cat([*messages, padding]).flatten(1)).view_as(state)
            state = state + self.update(state)
            state = state * torch.rsqrt((state * state).mean(-1, keepdim=True) + NORM_EPSILON).to(state.dtype)
            logits.append(self.read_out(state))
        return state, torch.stack(logits)[:, :729].reshape(steps, 81, 9, -1).float()
