"""Fits models/priors.json, starting from its present values.

Each picture is read once, and its evidence is saved. One prior at a time is then moved up and down, and a move is kept
if the verdicts on that evidence clearly gain by it. A false statement costs far more than a refusal.
"""

import argparse
import json
import math
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from .pictures import Label, pictures
from .store import PATH, Priors, read_priors, update_priors

# isort: split
from degrade import outcome

BUILD = PATH.parents[1] / "build"
LOSSES = {"refused": 1, "wrong": 100, "false": 25, "missed": 25, "unreported": 1, "hedged": 0.5, "mixed": 0.2}
STEP = 1.3  # The factor by which a prior moves.
LEAST_GAIN = 1.5  # Standard errors. Less is luck, and so is anything that rests on one picture.
MOST = {
    "mistake": 2.9,  # Under the margin, so that no one entry can stand in for a hidden clue.
    "power_beside_occlusion": 0.6,  # The wrong answers that it prevents are too rare to show here.
    "unusual_marks": 7,  # Every mark here has its usual meaning, so a caption never matters.
}
TESSERACT = ("_sharpness", "_listed_bonus")  # Fitted with Tesseract's models.


def parse_arguments() -> argparse.Namespace:
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser("models/train/run priors", description=__doc__, formatter_class=formatter)
    parser.add_argument("pictures", type=Path, nargs="*", metavar="FOLDER", help="9×9 pictures with a labels.csv")
    parser.add_argument("--rendered", type=int, default=600, help="how many pictures to render (default 600)")
    parser.add_argument("--writers", type=Path, nargs="+", default=[], metavar="NPZ", help="digits by named writers")
    parser.add_argument("--mnist", type=Path, metavar="FOLDER", help="MNIST's IDX files")
    parser.add_argument("--spoilt", type=int, default=3, help="spoilt copies of each picture (default 3)")
    parser.add_argument("--rounds", type=int, default=3, help="the most passes over the priors (default 3)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=Path, default=PATH.parents[1] / ".train/priors", metavar="FOLDER",
                        help="where the evidence is kept; delete it when a reader changes")  # fmt: skip
    parser.add_argument("--out", type=Path, default=PATH.parent, metavar="FOLDER", help="default models")
    return parser.parse_args()


def save_evidence(arguments: argparse.Namespace) -> None:
    arguments.work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, open(arguments.work / "evidence.tsv", "w") as file:
        binary = Path(os.environ.get("SUDOKUSNAP", BUILD / "sudokusnap"))
        labels = {str(path): label for path, label in pictures(binary, Path(scratch), arguments)}
        subprocess.run([BUILD / "weigh_evidence", "save", *labels], stdout=file, check=True)
    (arguments.work / "labels.json").write_text(json.dumps(labels))


def counts_for(label: Label, record: dict) -> Counter[str]:
    counts = outcome(label, record)
    solved = record["status"] == "solved"
    pairs = zip(label["digits"], label["solution"], strict=False)
    wrong_entries = sum(digit not in (".", right) for digit, right in pairs)
    return counts + Counter(
        refused=not counts["right"] and not counts["wrong"],
        unreported=solved and len(record["mistakes"]) < wrong_entries,
        hedged=bool(record["unchecked"]),
        mixed=solved and label["givens"] not in ("", record["givens"]),
    )


class Verdicts:
    """The program's verdicts on the saved evidence, under any priors."""

    def __init__(self, work: Path) -> None:
        self.labels = json.loads((work / "labels.json").read_text())
        command = [str(BUILD / "weigh_evidence"), "decide", str(work / "evidence.tsv")]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def counts(self, priors: Priors) -> list[Counter[str]]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(priors), file=self.process.stdin, flush=True)
        records = map(json.loads, iter(self.process.stdout.readline, "\n"))
        return [counts_for(self.labels[record["input"]], record) for record in records]


def is_better(new: list[Counter[str]], old: list[Counter[str]]) -> bool:
    pairs = zip(old, new, strict=True)
    gains = [sum(loss * (before[kind] - after[kind]) for kind, loss in LOSSES.items()) for before, after in pairs]
    # False statements are so rare that a bolder prior often shows none, so the doubt includes one that was not seen.
    return sum(gains) > LEAST_GAIN * math.hypot(*gains, LOSSES["false"])


def bounded(priors: Priors) -> Priors:
    return {name: min(value, MOST.get(name, value)) for name, value in priors.items()}


def summary(counts: list[Counter[str]]) -> dict[str, int]:
    return dict(sum(counts, Counter()))


def main() -> None:
    arguments = parse_arguments()
    if not (arguments.work / "labels.json").exists():
        save_evidence(arguments)
    verdicts, priors = Verdicts(arguments.work), bounded(read_priors())
    best = verdicts.counts(priors)
    print("At first:", summary(best), flush=True)
    for _ in range(arguments.rounds):
        before = priors
        for name in [name for name in priors if not name.endswith(TESSERACT)]:
            for factor in (STEP, 1 / STEP):
                moved = bounded(priors | {name: round(priors[name] * factor, 2)})
                counts = verdicts.counts(moved)
                if is_better(counts, best):
                    priors, best = moved, counts
                    print(f"{name} {priors[name]}:", summary(best), flush=True)
                    update_priors(priors, arguments.out)
                    break
        if priors == before:
            break
    update_priors(priors, arguments.out)


if __name__ == "__main__":
    main()
