"""Writes a .traineddata file: Tesseract's tools make one with random weights, and ours are put in their place."""

import struct
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np

NEVER = -100.0  # The bias of an output that no glyph has.


def _sized(data: bytes) -> bytes:
    return struct.pack("<I", len(data)) + data


def _one_sample(character: str) -> bytes:
    """An .lstmf file, since lstmtraining saves nothing before it has seen a line."""
    text, png = _sized(character.encode()), cv2.imencode(".png", np.eye(32, dtype=np.uint8) * 255)[1].tobytes()
    one_box = struct.pack("<I4hI", 1, 0, 0, 32, 32, 1) + text
    # Count, present, file name, page, picture, language, transcription, boxes with their text, not vertical.
    return struct.pack("<IB", 1, 1) + _sized(b"") + bytes(4) + _sized(png) + _sized(b"") + text + one_box + b"\0"


def _untrained(spec: str, characters: str) -> bytearray:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def run(command: str, *more: str) -> None:
            subprocess.run([*command.split(), *more], cwd=folder, check=True, capture_output=True)

        (folder / "characters").write_text(characters + "\n")
        (folder / "radical-stroke.txt").write_text("19968 1\n")  # Demanded, though only Han script uses it.
        (folder / "one.lstmf").write_bytes(_one_sample(characters[0]))
        (folder / "list").write_text("one.lstmf\n")
        run("unicharset_extractor --output_unicharset unicharset characters")
        run("combine_lang_model --input_unicharset unicharset --script_dir . --output_dir . --lang new")
        common = "lstmtraining --traineddata new/new.traineddata"
        run(f"{common} --train_listfile list --model_output first --max_iterations 1", "--net_spec", spec)
        run(f"{common} --stop_training --continue_from first_checkpoint --model_output model")
        return bytearray((folder / "model").read_bytes())


def write_traineddata(path: Path, spec: str, characters: str, matrices: list[np.ndarray]) -> None:
    # Tesseract's first output is a space.
    unused = np.zeros((1, matrices[-1].shape[1]))
    unused[:, -1] = NEVER
    model, place = _untrained(spec, characters), 0
    for matrix in [*matrices[:-1], np.vstack([unused, matrices[-1]])]:
        # A matrix is its shape, a value for empty places, and its rows.
        place = model.index(struct.pack("<2id", *matrix.shape, 0), place) + 16
        model[place : place + matrix.nbytes] = matrix.tobytes()
    path.write_bytes(model)
