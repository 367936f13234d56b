"""The real training photos as pages, so that they pass through the same camera as rendered ones."""

import csv
import pickle
import zlib
from pathlib import Path

import cv2
import numpy as np
from render.content import from_text
from render.layout import CELL
from render.page import Lattice, Page

SETS = ("newspaper-train", "pen-train")
VALIDATION_SHARE = 8  # One puzzle in this many, with every photo of it, is kept for validation.
FLAT = 40  # Pixels across a cell while lines are looked for,
REACH = 9  # and how far from its expected place a line may be.
MOST_STRAYS = 6  # With more crossings off their neighbours' lines, the labelled corners are misplaced.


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
    """The labels give four corners; this bends the crossings between them onto the printed lines."""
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


def _prepare(folder: Path) -> list[dict]:
    with open(folder / "corners.csv", newline="") as file:
        corners = {row[0]: np.float32(row[1:]).reshape(4, 2) for row in list(csv.reader(file))[1:]}
    with open(folder / "labels.csv", newline="") as file:
        labels = [label for label in csv.DictReader(file) if label["image"] in corners]
    photos = []
    for label in labels:
        pixels = cv2.imread(str(folder / label["image"]), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        scale = min(1.0, 9 * CELL / cv2.contourArea(corners[label["image"]]) ** 0.5)
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        mesh = _mesh(pixels, corners[label["image"]] * np.float32(scale))
        if mesh is None:
            continue
        jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
        photos.append({"jpeg": jpeg, "mesh": mesh.tolist(), **label})
    return photos


def real_pages(shared: Path, work: Path, validation: bool) -> list[Page]:
    cache = work / "real.pages"
    if not cache.exists():
        cache.write_bytes(pickle.dumps([photo for name in SETS for photo in _prepare(shared / "corpus" / name)]))
    pages = []
    for photo in pickle.loads(cache.read_bytes()):
        if (zlib.crc32(photo["solution"].encode()) % VALIDATION_SHARE == 0) != validation:
            continue
        lattice = Lattice(np.float32(photo["mesh"]), 3)
        content = from_text(photo["givens"], photo["digits"])
        content.entries -= content.givens
        content.label(lattice)
        lattice.handwritten = bool(content.entries.any())
        pixels = cv2.imdecode(np.frombuffer(photo["jpeg"], np.uint8), cv2.IMREAD_COLOR)
        pages.append(Page(pixels, lattices=[lattice], medium="photo"))
    return pages
