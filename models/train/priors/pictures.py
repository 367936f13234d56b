"""Labelled pictures to fit on: real and rendered ones, each whole and spoilt in a few ways."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from render.camera import View
from render.chance import Chance
from render.hands import load_hands, load_mnist
from render.handwriting import Materials
from render.killer_scenes import generate_killers, photograph_killers
from render.layout import paper_page, screen_page
from render.mark_scenes import KINDS, generate_marked, picture_marked
from render.scenes import Puzzle, generate, snapshot, write_labels
from render.typefaces import held_out_faces

sys.path.append(str(Path(__file__).resolve().parents[3] / "bench"))
from degrade import labels_in, subject_of  # noqa: E402
from spoil import FAULTS, STEPS  # noqa: E402

Label = dict[str, str]


def render(binary: Path, folder: Path, materials: Materials, count: int, seed: int) -> None:
    """Games on paper and on screens, Sudoku X, misprints and puzzles that lack clues."""
    labels = []
    puzzles = generate(binary, count, seed) + generate(binary, count // 12, seed, "diagonal")
    folder.mkdir()
    for number, whole in enumerate(puzzles):
        chance = Chance(seed * 100_000 + number)
        played = whole.played(chance.choice((0, 4, 15, 30, 60)), chance.choice((0, 0, 1, 2)), chance)
        played = played.noted(chance) if chance.maybe(0.25) else played
        puzzle: Puzzle = chance.choice((played,) * 8 + (whole.misprinted(), whole.underclued()))
        if chance.maybe(0.3):
            pixels = screen_page(puzzle.content(), materials, chance).pixels
        else:
            page = paper_page(puzzle.content(), materials, chance, alone=True)
            pixels = snapshot(page, View((760, 760), 42, bend=0.5), chance)
        cv2.imwrite(str(folder / f"{number}.jpg"), pixels)
        labels.append(puzzle.label(f"{number}.jpg"))
    write_labels(folder, labels)


def render_marked(binary: Path, scratch: Path, count: int, seed: int) -> Iterator[Path]:
    """A folder for each kind of mark, on screens and on paper by turns."""
    for number, (name, kinds) in enumerate(KINDS.items()):
        own_seed = 100 * seed + number
        puzzles = generate_marked(binary, kinds, count, own_seed)
        picture_marked(scratch / name, puzzles, held_out_faces(), own_seed, camera=bool(number % 2))
        yield scratch / name


def pictures(binary: Path, scratch: Path, arguments: argparse.Namespace) -> Iterator[tuple[Path, Label]]:
    seed, killers = arguments.seed, arguments.rendered // 20
    # The hands that the readers were trained on would flatter them.
    mnist = load_mnist(arguments.mnist, "t10k") if arguments.mnist else {}
    materials = Materials(held_out_faces(), [], mnist, load_hands(arguments.writers, "fitting"))
    # In a folder of this name, subject_of() writes in no entries of its own.
    render(binary, scratch / "screens", materials, arguments.rendered, seed)
    photograph_killers(scratch / "killers", generate_killers(binary, killers, seed), held_out_faces(), seed)
    marked = list(render_marked(binary, scratch, arguments.rendered // 100, seed))
    random = np.random.default_rng(seed)
    for folder in (*arguments.pictures, scratch / "screens", scratch / "killers", *marked):
        for number, label in enumerate(labels_in(folder)):
            yield folder / label["image"], label
            subject = subject_of(str(binary), folder, label, seed * 1000 + number, scratch)
            if subject is None or not label["solution"] or not subject.cells(filled=True):
                continue
            for copy in range(arguments.spoilt):
                path = scratch / f"{folder.name}-{number}-{copy}.ppm"
                fault, step = FAULTS[random.integers(len(FAULTS))], int(random.integers(1, STEPS + 1))
                cv2.imwrite(str(path), fault(subject, step))
                yield path, subject.label
