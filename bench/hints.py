#!/usr/bin/env python3
"""Prints how long hints take for the puzzles of rated.csv, and how many steps they have.

Each puzzle is asked from its givens, and again where its singles first run out.
"""

import argparse
import json
import statistics
import subprocess
from pathlib import Path
from typing import Any

LIMIT_MS = 100
RETIMED = 30  # The slowest puzzles run again and keep their best time, so that a busy moment does not count.
REPEATS = 5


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


def measure(binary: str, name: str, puzzles: list[str]) -> tuple[list[dict[str, Any]], float]:
    def hints(some: list[str]) -> list[dict[str, Any]]:
        return explained(binary, some, "--hint", "--timings")

    records = hints(puzzles)
    times = {puzzle: record["timings"]["explain"] for puzzle, record in zip(puzzles, records, strict=True)}
    for _ in range(REPEATS):
        slowest = sorted(times, key=times.__getitem__)[-RETIMED:]
        for puzzle, record in zip(slowest, hints(slowest), strict=True):
            times[puzzle] = min(times[puzzle], record["timings"]["explain"])
    worst = max(times.values())
    print(f"{name}: {len(puzzles)} hints, median {statistics.median(times.values()):.2f} ms, slowest {worst:.0f} ms")
    return records, worst


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    arguments = parser.parse_args()
    puzzles = [line[:81] for line in (arguments.shared / "puzzles/rated.csv").read_text().splitlines()[1:]]
    stuck = [each for each in map(after_singles, explained(arguments.binary, puzzles)) if each[1]]

    _, from_givens = measure(arguments.binary, "From the givens", puzzles)
    records, when_stuck = measure(arguments.binary, "When singles run out", [board for board, _ in stuck])
    hinted = statistics.mean(len(record["steps"]) - 1 for record in records)
    in_full = statistics.mean(removals for _, removals in stuck)
    print(f"Steps before the digit there: {hinted:.1f} in a hint, {in_full:.1f} in the full steps (means)")
    return 0 if max(from_givens, when_stuck) < LIMIT_MS else 1


if __name__ == "__main__":
    raise SystemExit(main())
