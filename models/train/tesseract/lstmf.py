"""Writes Tesseract's training file directly; its own route takes a page analysis for every digit."""

import struct
from pathlib import Path

import cv2
import numpy as np


def _sized(data: bytes) -> bytes:
    return struct.pack("<I", len(data)) + data


def write_lstmf(path: Path, samples: list[tuple[np.ndarray, int]]) -> None:
    with open(path, "wb") as file:
        file.write(struct.pack("<I", len(samples)))
        for page, (pixels, digit) in enumerate(samples):
            text, png = _sized(str(digit).encode()), cv2.imencode(".png", pixels)[1].tobytes()
            one_box = struct.pack("<I4hI", 1, 0, 0, *pixels.shape[::-1], 1) + text
            # Present, file name, page, picture, language, transcription, boxes with their text, not vertical.
            file.write(
                b"\1" + _sized(b"") + struct.pack("<i", page) + _sized(png) + _sized(b"") + text + one_box + b"\0"
            )
