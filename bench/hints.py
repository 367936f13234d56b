#!/usr/bin/env python3
"""Prints how long hints take for the puzzles of rated.csv, and how many steps they have.

Each puzzle is asked from its givens, and again where its singles first run out.
"""

import argparse
import json
import resource
import statistics
import subprocess
from typing import Any

from optional_data import data_path

LIMIT_MS = 100  # For a puzzle as it is listed. A slower one fails the run.


def explained(binary: str, puzzles: list[str], *options: str) -> list[dict[str, Any]]:
    command = [binary, "explain", "-", "-f", "json", "--jobs", "1", *options]
    done = subprocess.run(command, input="\n".join(puzzles), capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def after_singles(record: dict[str, Any]) -> tuple[str, int]:
    """The board when the full steps first remove a candidate, and how many do so before the next digit."""
    cells, removals = list(record["givens"]), 0
    for step in record["steps"]:
        if step["place"] and removals:
            break
        removals += not step["place"]
        for place in step["place"]:
            cells[(int(place["cell"][1]) - 1) * 9 + int(place["cell"][3]) - 1] = str(place["digit"])
    return "".join(cells), removals


def processor_ms(binary: str, puzzle: str) -> float:
    """Of a whole process that gives one hint."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    explained(binary, [puzzle], "--hint")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def measure(binary: str, name: str, puzzles: list[str]) -> tuple[list[dict[str, Any]], float]:
    records = explained(binary, puzzles, "--hint", "--timings")
    elapsed = [record["timings"]["explain"] for record in records]
    # A busy machine stretches elapsed times, so they only say which puzzles could be the slowest.
    worst = 0.0
    for milliseconds, puzzle in sorted(zip(elapsed, puzzles, strict=True), reverse=True):
        if milliseconds <= worst:
            break
        worst = max(worst, processor_ms(binary, puzzle))
    print(f"{name}: {len(puzzles)} hints, median {statistics.median(elapsed):.2f} ms, slowest process {worst:.0f} ms")
    return records, worst


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary")
    arguments = parser.parse_args()
    puzzles = [line[:81] for line in data_path("puzzles/rated.csv").read_text().splitlines()[1:]]
    stuck = [each for each in map(after_singles, explained(arguments.binary, puzzles)) if each[1]]

    _, from_givens = measure(arguments.binary, "From the givens", puzzles)
    records, _ = measure(arguments.binary, "When singles run out", [board for board, _ in stuck])
    hinted = statistics.mean(len(record["steps"]) - 1 for record in records)
    in_full = statistics.mean(removals for _, removals in stuck)
    print(f"Steps before the digit there: {hinted:.1f} in a hint, {in_full:.1f} in the full steps (means)")
    return 0 if from_givens < LIMIT_MS else 1


if __name__ == "__main__":
    raise SystemExit(main())
