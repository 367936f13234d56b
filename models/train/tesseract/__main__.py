"""Trains Tesseract from nothing on isolated digits, with lstmtraining."""

import argparse
import json
import os
import subprocess
from itertools import count
from pathlib import Path

import cv2
import numpy as np
from render.chance import Chance
from vision.arguments import ROOT, add_sources
from vision.board import isolate_digit
from vision.samples import Sources, board_sample, load_sources, random_page

from .calibration import Engine, calibrate, probabilities
from .lstmf import write_lstmf

# Folding the height into the channels (S8,1) learns far sooner than an LSTM over it.
NETWORK = "[1,32,0,1 Ct5,5,16 Mp4,4 S8,1 Ct3,3,64 Lbx32 O1c12]"
SCHEDULE = ((0.55, 5e-4), (0.8, 2e-4), (1.0, 5e-5))  # Up to this share of the iterations, this learning rate.
ENTRIES_KEPT = 0.2  # Its work is print, but `--ocr tesseract` also shows it handwriting.


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add_sources(parser)
    parser.add_argument("--digits", type=int, default=100000)
    parser.add_argument("--iterations", type=int, default=200000)
    parser.add_argument("--out", type=Path, default=ROOT / "models")
    return parser.parse_args()


def cut_digits(sources: Sources, seed: int, wanted: int, entries_kept: float) -> list[tuple[np.ndarray, int]]:
    samples: list[tuple[np.ndarray, int]] = []
    for index in count():
        chance = Chance((seed << 33) + index)
        sample = board_sample(random_page(sources, chance), chance)
        for row, column in np.argwhere(sample["given"] >= 0):
            if sample["given"][row, column] or chance.maybe(entries_kept):
                samples.append((isolate_digit(sample["board"], row, column), int(sample["digits"][row, column])))
        if len(samples) >= wanted:
            break
    Chance(seed).shuffle(samples)
    return samples[:wanted]


def run(folder: Path, command: str, *more: str) -> None:
    with open(folder / "log", "a") as log:
        subprocess.run([*command.split(), *more], cwd=folder, check=True, stdout=log, stderr=log)


def train(folder: Path, iterations: int, model: Path) -> None:
    (folder / "characters").write_text("123456789\n")
    (folder / "radical-stroke.txt").write_text("19968 1\n")  # Demanded, though only Han script uses it.
    (folder / "list").write_text("digits.lstmf\n")
    run(folder, "unicharset_extractor --output_unicharset unicharset characters")
    run(folder, "combine_lang_model --input_unicharset unicharset --script_dir . --output_dir . --lang digits")
    common = "lstmtraining --traineddata digits/digits.traineddata"
    start = ["--net_spec", NETWORK]
    for stage, (share, rate) in enumerate(SCHEDULE):
        # A stage resumes from its own checkpoint if it has one, and counts its iterations from zero.
        length = round(iterations * (share - (SCHEDULE[stage - 1][0] if stage else 0)))
        options = f"--model_output stage{stage} --learning_rate {rate} --max_iterations {length} --target_error_rate -1"
        run(folder, f"{common} --train_listfile list {options}", *start)
        start = ["--continue_from", f"stage{stage}_checkpoint", "--reset_learning_rate"]
    # The weights stay floats: as integers they make several times the errors.
    run(folder, f"{common} --stop_training", *start[:2], "--model_output", str(model))


def main() -> None:
    arguments = parse_arguments()
    os.environ["OMP_THREAD_LIMIT"] = "1"
    cv2.setNumThreads(1)
    folder, model = arguments.work / "tesseract", arguments.out.resolve() / "digits.traineddata"
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "digits.lstmf").exists():
        sources = load_sources(arguments.pictures, arguments.mnist, arguments.work, validation=False)
        write_lstmf(folder / "digits.lstmf", cut_digits(sources, arguments.seed, arguments.digits, ENTRIES_KEPT))
    train(folder, arguments.iterations, model)

    sources = load_sources(arguments.pictures, arguments.mnist, arguments.work, validation=True)
    engine, unseen = Engine(model), cut_digits(sources, arguments.seed + 1, 12000, entries_kept=0)
    scores, digits = np.array([engine.scores(pixels) for pixels, _ in unseen]), np.array([d for _, d in unseen])
    sharpness, listed_bonus = calibrate(scores[::2], digits[::2])
    chances = probabilities(scores[1::2], sharpness, listed_bonus)
    right = chances.argmax(axis=1) + 1 == digits[1::2]
    report = {"sharpness": sharpness, "listed bonus": listed_bonus, "digits right": right.mean()}
    print(json.dumps(report | {"mean confidence": chances.max(axis=1).mean()}, indent=2))


if __name__ == "__main__":
    main()
