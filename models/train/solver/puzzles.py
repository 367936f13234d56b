"""Puzzles with their solutions, read from CSV files."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

PUZZLE_HEADINGS = ("quizzes", "quiz", "puzzle", "puzzles")
SOLUTION_HEADINGS = ("solutions", "solution")
BLANKS_TO_ZERO = str.maketrans("._*xX", "00000")


class Puzzles(NamedTuple):
    clues: torch.Tensor  # [puzzle, cell]; 0 is empty.
    solutions: torch.Tensor  # [puzzle, cell]
    diagonal: torch.Tensor  # [puzzle]; whether the diagonal rule holds.

    def pick(self, which: torch.Tensor) -> "Puzzles":
        return Puzzles(*(part[which] for part in self))

    def to(self, device: torch.device) -> "Puzzles":
        return Puzzles(*(part.to(device) for part in self))


def find_column(headings: list[str], names: tuple[str, ...], path: Path) -> int:
    for column, heading in enumerate(headings):
        if heading.strip().lower() in names:
            return column
    raise ValueError(f"{path}: the first line names no '{names[0]}' column")


def read_rows(path: Path) -> Iterator[tuple[str, str]]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        delimiter = max(",;\t", key=file.readline().count)
        file.seek(0)
        rows = csv.reader(file, delimiter=delimiter)
        headings = next(rows, [])
        columns = [find_column(headings, names, path) for names in (PUZZLE_HEADINGS, SOLUTION_HEADINGS)]
        for row in rows:
            if not "".join(row).strip():
                continue
            clues, solution = (row[c].strip().translate(BLANKS_TO_ZERO) if c < len(row) else "" for c in columns)
            well_formed = re.fullmatch("[0-9]{81},[1-9]{81}", f"{clues},{solution}")
            if not well_formed or any(clue not in ("0", digit) for clue, digit in zip(clues, solution, strict=True)):
                raise ValueError(f"{path}:{rows.line_num}: expected 81 cells, and a solution that keeps them")
            yield clues, solution


def load(classic: list[Path], diagonal: list[Path]) -> Puzzles:
    """Each distinct puzzle once, so that none lands on both sides of a split."""
    rows = {(clues, path in diagonal): solution for path in classic + diagonal for clues, solution in read_rows(path)}

    def digits(text: str) -> torch.Tensor:
        return torch.from_numpy(np.frombuffer(text.encode(), np.uint8) - ord("0")).view(-1, 81)

    if len(rows) < 2:
        raise ValueError("training needs at least two puzzles")
    return Puzzles(
        digits("".join(clues for clues, _ in rows)),
        digits("".join(rows.values())),
        torch.tensor([is_diagonal for _, is_diagonal in rows]),
    )


def split(puzzles: Puzzles, most_for_validation: int) -> tuple[Puzzles, Puzzles]:
    """Training and validation puzzles; the latter are at most a tenth."""
    order = torch.randperm(len(puzzles.clues))
    held = max(1, min(most_for_validation, len(order) // 10))
    return puzzles.pick(order[held:]), puzzles.pick(order[:held])
