"""Labelled photos as pages, so that they pass through the same camera as rendered ones."""

import json
import pickle
import subprocess
import zlib
from pathlib import Path

import cv2
import numpy as np
from render.content import from_text
from render.layout import CELL
from render.page import Lattice, Page

from .arguments import PROGRAM

VALIDATION_SHARE = 8  # One puzzle in this many, with every photo of it, is kept for validation.
FLAT = 40  # Pixels across a cell while lines are looked for,
REACH = 9  # and how far from its expected place a line may be.
MOST_STRAYS = 6  # With more crossings off their neighbours' lines, the corners are misplaced.
MOST_MISREAD = 20  # With more cells unlike the label, the program has found another grid, or turned this one.


def _line_offsets(ridges: np.ndarray) -> np.ndarray:
    """How far each crossing's level line lies below its expected place, in a flattened grid with a margin."""
    offsets = np.zeros((10, 10), np.float32)
    prior = 1 - 0.5 * np.linspace(-1, 1, 2 * REACH + 1) ** 2
    for row in range(10):
        for column in range(10):
            x, y = (column + 1) * FLAT, (row + 1) * FLAT
            strip = ridges[y - REACH : y + REACH + 1, max(FLAT, x - FLAT) : min(10 * FLAT, x + FLAT)]
            offsets[row, column] = (np.percentile(strip, 30, axis=1) * prior).argmax() - REACH + 0.5
    return offsets


def _mesh(pixels: np.ndarray, corners: np.ndarray) -> np.ndarray | None:
    """Bends the crossings between four corners onto the printed lines."""
    square = np.float32([(1, 1), (10, 1), (10, 10), (1, 10)]) * FLAT
    to_photo = cv2.getPerspectiveTransform(square, corners)
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    flat = cv2.warpPerspective(grey, to_photo, (11 * FLAT,) * 2, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    flat = cv2.GaussianBlur(flat.astype(np.float32), (0, 0), 1)
    found = [_line_offsets(cv2.blur(image, (1, 11)) - image) for image in (flat, flat.T.copy())]
    down, across = (cv2.blur(cv2.medianBlur(each, 3), (3, 1), borderType=cv2.BORDER_REPLICATE) for each in found)
    if (np.abs(np.stack(found) - (down, across)) > 3).sum() > MOST_STRAYS:
        return None
    points = np.stack(np.meshgrid(*[np.arange(1, 11) * FLAT] * 2), -1) + np.stack([across.T, down], -1)
    return cv2.perspectiveTransform(points.astype(np.float32), to_photo)


def _photo(record: dict) -> dict | None:
    """A record of `check` as a small picture with its mesh and labels, unless it is of no use."""
    label = record["expected"]
    if not record["corners"] or len(label["digits"] or "") != 81 or len(record["givens"]) != 81:
        return None
    read = (max(pair) for pair in zip(record["givens"], record["entries"], strict=True))
    pixels, corners = cv2.imread(record["input"]), np.float32(record["corners"])
    if pixels is None or sum(a != b for a, b in zip(read, label["digits"], strict=True)) > MOST_MISREAD:
        return None
    scale = min(1.0, 9 * CELL / cv2.contourArea(corners) ** 0.5)
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    mesh = _mesh(pixels, corners * np.float32(scale))
    if mesh is None:
        return None
    return {"jpeg": cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes(), "mesh": mesh, **label}


def _prepare(folder: Path, work: Path) -> list[dict]:
    """The program reads the labels and finds the grids, so a folder that suits `check` needs nothing more."""
    files = sorted((str(path), path.stat().st_mtime_ns) for path in folder.resolve().rglob("*"))
    cache = work / f"photos-{zlib.crc32(repr(files).encode()):08x}"
    if not cache.exists():
        done = subprocess.run([PROGRAM, "check", folder, "--format", "json"], capture_output=True, text=True)
        records = [json.loads(line) for line in done.stdout.splitlines()]
        photos = [photo for record in records if (photo := _photo(record))]
        if not photos:
            raise SystemExit(f"{folder}: no labelled 9×9 grid was found to train on.\n{done.stderr}")
        print(f"{folder}: training on {len(photos)} of {len(records)} labelled pictures", flush=True)
        cache.write_bytes(pickle.dumps(photos))
    return list(pickle.loads(cache.read_bytes()))


def real_pages(folders: list[Path], work: Path, validation: bool) -> list[Page]:
    photos = [photo for folder in folders for photo in _prepare(folder, work)]
    pages = []
    for photo in photos:
        puzzle = photo["solution"] or photo["digits"]
        held_out = len(photos) > VALIDATION_SHARE and zlib.crc32(puzzle.encode()) % VALIDATION_SHARE == 0
        if held_out != validation:
            continue
        lattice = Lattice(photo["mesh"], 3)
        content = from_text(photo["givens"] or photo["digits"], photo["digits"])
        content.entries -= content.givens
        content.label(lattice)
        lattice.handwritten = bool(content.entries.any())
        if not photo["givens"]:
            lattice.given = np.full((9, 9), -1)
        pixels = cv2.imdecode(np.frombuffer(photo["jpeg"], np.uint8), cv2.IMREAD_COLOR)
        pages.append(Page(pixels, lattices=[lattice], medium="photo"))
    return pages
