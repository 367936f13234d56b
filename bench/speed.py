#!/usr/bin/env python3
"""Prints the speed and memory figures for photos. Each speed is a ratio to a peer that is timed in the same run.

Needs djpeg (libjpeg-turbo-progs), GNU time, and what the optional data's tools/baseline.py needs.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from optional_data import data_path

ANSWERS = (0, 3, 4, 5)  # The exit codes of a run that read its input.
Command = list[str | Path]


def seconds(command: Command) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if done.returncode not in ANSWERS:
        raise SystemExit(f"{command[0]} failed: {done.stderr}")
    return time.perf_counter() - start


def side_by_side(ours: Command, peer: Command, repeats: int) -> tuple[float, float]:
    """Runs alternate, so that a busy moment falls on both."""
    pairs = [(seconds(ours), seconds(peer)) for _ in range(repeats)]
    return statistics.median(pair[0] for pair in pairs), statistics.median(pair[1] for pair in pairs)


def seconds_and_megabytes(command: Command) -> tuple[float, float]:
    done = subprocess.run(["/usr/bin/time", "-f", "%e %M", *command], capture_output=True, text=True)
    took, kilobytes = done.stderr.split()[-2:]
    return float(took), int(kilobytes) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary")
    parser.add_argument("--against", metavar="BINARY", help="another build, to compare a folder's time with")
    arguments = parser.parse_args()
    binary, corpus = arguments.binary, data_path("corpus")

    phone, ratios = sorted((corpus / "phone").glob("*.jpg")), []
    for photo in phone:
        ours, peer = side_by_side([binary, photo], ["djpeg", "-outfile", "/dev/null", photo], 11)
        ratios.append(ours / peer)
        print(f"  {photo.name}: {1000 * ours:.0f} ms, djpeg {1000 * peer:.0f} ms, {ours / peer:.2f}")
    print(f"One photo: {statistics.median(ratios):.2f} times djpeg's decoding (median)")

    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        for photo in phone:
            recode: Command = ["sh", "-c", 'djpeg "$0" | cjpeg -quality 90 > "$1"', photo, Path(scratch, "peer.jpg")]
            ours, peer = side_by_side([binary, photo, "-o", Path(scratch, "ours.jpg")], recode, 5)
            ratios.append(ours / peer)
    print(f"With an overlay: {statistics.median(ratios):.2f} times djpeg | cjpeg (median)")

    folder = corpus / "newspaper-test"
    if arguments.against:
        ours, peer = side_by_side([binary, "--jobs", "1", folder], [arguments.against, "--jobs", "1", folder], 7)
        print(f"A folder: {ours / peer:.2f} times the other build's time")
    baseline: Command = [data_path("tools/baseline.py"), *sorted(folder.glob("*.jpg"))]
    ours, peer = side_by_side([binary, "--jobs", "1", folder], ["/usr/bin/python3", *baseline], 3)
    print(f"A folder: {ours / peer:.3f} of the baseline's time ({ours:.2f} s against {peer:.2f} s)")

    pictures = [path for path in sorted(corpus.glob("*/*")) if path.suffix not in (".csv", ".dat", ".pdf")]
    runs = [(*seconds_and_megabytes([binary, path]), path.relative_to(corpus)) for path in pictures]
    print("Slowest of {} pictures: {:.2f} s ({:.0f} MB), {}".format(len(runs), *max(runs)))
    print("Most memory: {1:.0f} MB, {2}".format(*max(runs, key=lambda run: run[1])))
    print(f"Most memory for a phone photo: {max(seconds_and_megabytes([binary, photo])[1] for photo in phone):.0f} MB")


if __name__ == "__main__":
    main()
