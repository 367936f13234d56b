#!/usr/bin/env python3
"""Measures that memory does not grow with the number of inputs, and what a second worker gains.

    bench/batch.py build/sudokusnap FOLDER_OF_PHOTOS

The folder's pictures are linked over and over to make larger folders. Needs GNU time, and two idle cores.
Exits 1 if a target is missed.
"""

import argparse
import filecmp
import itertools
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Ten times the inputs may add this much, which is the allocator's own variation.
MOST_GROWTH = 1.1
LEAST_SPEED_UP = 1.7
PUZZLES_A_PICTURE = 200
# A record may have any status but error.
RESULT_CODES = (0, 3, 4, 5)


@dataclass
class Cost:
    seconds: float
    peak_megabytes: float


def measure(binary: Path, source: Path, jobs: int, results: Path) -> Cost:
    # A child of Python would inherit Python's own peak, so GNU time starts the binary.
    figures = results.with_suffix(".time")
    timer = ["time", "--quiet", "--format", "%e %M", "--output", str(figures)]
    with results.open("wb") as out:
        done = subprocess.run([*timer, binary, source, "--format", "json", "--quiet", f"--jobs={jobs}"], stdout=out)
    if done.returncode not in RESULT_CODES:
        sys.exit(f"{binary} ended with status {done.returncode} on {source}")
    seconds, kilobytes = figures.read_text().split()
    return Cost(float(seconds), int(kilobytes) / 1024)


def linked_folder(pictures: list[Path], count: int, folder: Path) -> Path:
    folder.mkdir()
    for number, picture in zip(range(count), itertools.cycle(pictures)):
        (folder / f"{number:06}{picture.suffix}").symlink_to(picture.resolve())
    return folder


def puzzle_list(rows: list[str], count: int, path: Path) -> Path:
    with path.open("w") as out:
        out.writelines(row[:81] + "\n" for row in itertools.islice(itertools.cycle(rows), count))
    return path


def report_growth(what: str, count: int, small: Cost, large: Cost) -> bool:
    growth = large.peak_megabytes / small.peak_megabytes
    print(
        f"Peak memory: {small.peak_megabytes:.1f} MB for {count:,} {what}, "
        f"{large.peak_megabytes:.1f} MB for {10 * count:,}: {growth:.2f} times (target: at most {MOST_GROWTH})"
    )
    return growth <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path, help="holds the JPEG and PNG pictures to repeat")
    parser.add_argument("--pictures", type=int, default=500, help="in the smaller folder (default 500)")
    parser.add_argument("--rounds", type=int, default=3, help="of the speed test; the best counts (default 3)")
    args = parser.parse_args()
    binary, count = args.binary.resolve(), args.pictures
    pictures = sorted(path for path in args.folder.iterdir() if path.suffix.lower() in (".jpg", ".png"))
    if not pictures:
        sys.exit(f"{args.folder} holds no JPEG or PNG")

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        one, two = scratch / "one.jsonl", scratch / "two.jsonl"
        small, large = (linked_folder(pictures, n, scratch / str(n)) for n in (count, 10 * count))
        rounds = [(measure(binary, small, 1, one), measure(binary, small, 2, two)) for _ in range(args.rounds)]
        alone, paired = (min(cost.seconds for cost in costs) for costs in zip(*rounds, strict=True))
        same = filecmp.cmp(one, two, shallow=False)
        print(
            f"{count:,} pictures: {alone:.2f} s with 1 job, {paired:.2f} s with 2: {alone / paired:.2f} times as fast "
            f"(target: at least {LEAST_SPEED_UP}), with {'the same' if same else 'DIFFERENT'} output"
        )
        met = same and alone / paired >= LEAST_SPEED_UP
        met &= report_growth("pictures", count, rounds[0][1], measure(binary, large, 2, two))

        made = subprocess.check_output([binary, "generate", "-n", "1000", "--seed", "1"], text=True)
        count *= PUZZLES_A_PICTURE
        lists = [puzzle_list(made.splitlines()[1:], n, scratch / f"{n}.txt") for n in (count, 10 * count)]
        met &= report_growth("text puzzles", count, *(measure(binary, path, 2, two) for path in lists))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
