#!/usr/bin/python3
"""Spoils labelled pictures step by step, and counts the answers. They should turn to refusals, never to wrong ones.

Exits 1 if more than 1 in 2,000 is wrong. Needs Debian's python3-opencv.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

SETS = ("newspaper-test", "crumpled", "wild", "screens", "pen-test", "pen-other", "phone", "diagonal")
CLAIMS = ("solved", "unsolvable", "ambiguous")
STEPS = 8
LARGEST_CELL = 48  # Pixels. Larger pictures are first reduced to this, so that a step means the same for all.


@dataclass
class Subject:
    label: dict[str, str]
    pixels: np.ndarray
    to_pixels: np.ndarray  # From cells across and down.
    cell: float
    seed: int

    def clues(self) -> list[np.ndarray]:
        """The centres of the clues, in an order that is the same at every step."""
        cells = [cell for cell, digit in enumerate(self.label["givens"] or self.label["digits"]) if digit != "."]
        places = np.float32([[(cell % 9 + 0.5, cell // 9 + 0.5) for cell in cells]])
        return list(np.random.default_rng(self.seed).permutation(cv2.perspectiveTransform(places, self.to_pixels)[0]))


def blur(subject: Subject, step: int) -> np.ndarray:
    return cv2.GaussianBlur(subject.pixels, (0, 0), subject.cell * 0.028 * step)


def noise(subject: Subject, step: int) -> np.ndarray:
    grain = np.random.default_rng(subject.seed).standard_normal(subject.pixels.shape, np.float32)
    return np.clip(subject.pixels + grain * 12 * 1.55 ** (step - 1), 0, 255).astype(np.uint8)


def size(subject: Subject, step: int) -> np.ndarray:
    scale = min(1.0, (24, 18, 14, 11, 9, 7, 5.5, 4)[step - 1] / subject.cell)
    return cv2.resize(subject.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def glare(subject: Subject, step: int) -> np.ndarray:
    (x, y), (ys, xs) = subject.clues()[0], np.indices(subject.pixels.shape[:2])
    patch = np.exp(-((xs - x) ** 2 + (ys - y) ** 2) / (subject.cell * (0.6 + 0.4 * step)) ** 2)
    cover = np.minimum(1, (0.55 + 0.2 * step) * patch)[..., None]
    return (subject.pixels * (1 - cover) + 255 * cover).astype(np.uint8)


def cover(subject: Subject, step: int) -> np.ndarray:
    """A coin, a blot or a crumb over one clue, and then over more."""
    pixels, random = subject.pixels.copy(), np.random.default_rng(subject.seed)
    for centre in subject.clues()[: (1, 2, 3, 4, 6, 8, 12, 16)[step - 1]]:
        middle = (centre + random.normal(0, 0.08 * subject.cell, 2)).astype(int).tolist()
        radius = round(subject.cell * random.uniform(0.3, 0.6))
        cv2.circle(pixels, middle, radius, random.integers(0, 200, 3).tolist(), -1, cv2.LINE_AA)
    return pixels


FAULTS: list[Callable[[Subject, int], np.ndarray]] = [blur, noise, size, glare, cover]


def read(binary: str, paths: list[Path]) -> list[dict]:
    done = subprocess.run([binary, "--format", "json", *paths], capture_output=True, text=True)
    records = [json.loads(line) for line in done.stdout.splitlines()]
    if len(records) != len(paths) or any(record["status"] == "error" for record in records):
        sys.exit(f"{binary} failed: {done.stderr}")
    return records


def subject_of(binary: str, folder: Path, label: dict[str, str], seed: int, scratch: Path) -> Subject | None:
    pixels = cv2.imread(str(folder / label["image"]), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    cv2.imwrite(str(scratch / "whole.ppm"), pixels)
    corners = read(binary, [scratch / "whole.ppm"])[0]["corners"]
    if corners is None:
        return None
    cell = cv2.contourArea(np.float32(corners)) ** 0.5 / 9
    scale = min(1.0, LARGEST_CELL / cell)
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    to_pixels = cv2.getPerspectiveTransform(np.float32([(0, 0), (9, 0), (9, 9), (0, 9)]), np.float32(corners) * scale)
    return Subject(label, pixels, to_pixels, cell * scale, seed)


def outcome(label: dict[str, str], record: dict) -> str:
    if record["status"] not in CLAIMS:
        return record["status"]
    return "right" if (record["status"], record["solution"] or "") == (label["status"], label["solution"]) else "wrong"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("--corpus", type=Path, default=Path("../shared/corpus"))
    parser.add_argument("--pictures", type=int, default=100, help=f"each gives {len(FAULTS) * STEPS} spoilt ones")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that were answered wrongly")
    arguments = parser.parse_args()

    labelled = []
    for name in SETS:
        with open(arguments.corpus / name / "labels.csv", newline="") as file:
            labelled += [(arguments.corpus / name, label) for label in csv.DictReader(file)]
    counts: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as scratch:
        for index in np.random.default_rng(arguments.seed).permutation(len(labelled))[: arguments.pictures]:
            folder, label = labelled[index]
            subject = subject_of(arguments.binary, folder, label, arguments.seed * 1000 + index, Path(scratch))
            if subject is None:
                continue
            cases = [(fault, step) for fault in FAULTS for step in range(1, STEPS + 1)]
            paths = [Path(scratch, f"{fault.__name__}-{step}.ppm") for fault, step in cases]
            for (fault, step), path in zip(cases, paths, strict=True):
                cv2.imwrite(str(path), fault(subject, step))
            for (fault, step), path, record in zip(cases, paths, read(arguments.binary, paths), strict=True):
                result = outcome(subject.label, record)
                counts[fault.__name__, step][result] += 1
                if result == "wrong":
                    print(f"wrong: {subject.label['image']}, {path.stem}: {record['status']}", flush=True)
                if result == "wrong" and arguments.keep:
                    arguments.keep.mkdir(exist_ok=True)
                    (arguments.keep / f"{subject.label['image']}.{path.name}").write_bytes(path.read_bytes())

    print("right / uncertain / no_grid / wrong, at each step")
    for fault in FAULTS:
        steps = (counts[fault.__name__, step] for step in range(1, STEPS + 1))
        print(
            f"{fault.__name__:6}",
            *(f"{c['right']}/{c['uncertain']}/{c['no_grid']}/{c['wrong']}".rjust(12) for c in steps),
        )
    total: Counter[str] = sum(counts.values(), Counter())
    print(f"{total['wrong']} wrong in {total.total()} pictures")
    return int(total.total() == 0 or total["wrong"] * 2000 > total.total())


if __name__ == "__main__":
    sys.exit(main())
