"""Turns Tesseract's scores, which are not probabilities, into ones that are. src/stages/ocr applies the result."""

import ctypes
import os
from itertools import product
from pathlib import Path

import numpy as np

RAW_LINE, SYMBOL = 13, 4


class Engine:
    """The same calls as src/stages/ocr/tesseract_engine.cpp makes."""

    def __init__(self, model: Path, characters: str) -> None:
        self.characters = characters.encode()
        self.api = ctypes.CDLL("libtesseract.so.5")
        for name in ("BaseAPICreate", "BaseAPIGetIterator", "ResultIteratorGetChoiceIterator"):
            getattr(self.api, "Tess" + name).restype = ctypes.c_void_p
        self.api.TessChoiceIteratorGetUTF8Text.restype = ctypes.c_char_p
        self.api.TessChoiceIteratorConfidence.restype = ctypes.c_float
        self.handle = ctypes.c_void_p(self.api.TessBaseAPICreate())
        if self.api.TessBaseAPIInit3(self.handle, bytes(model.parent), model.stem.encode()):
            raise RuntimeError(f"Tesseract cannot load {model}")
        self.api.TessBaseAPISetPageSegMode(self.handle, RAW_LINE)
        settings = {
            "lstm_choice_mode": "2",
            "tessedit_do_invert": "0",
            "user_defined_dpi": "300",
            "debug_file": os.devnull,
        }
        for name, value in settings.items():
            self.api.TessBaseAPISetVariable(self.handle, name.encode(), value.encode())

    def scores(self, pixels: np.ndarray) -> np.ndarray:
        """From 0 to 1, for each of the characters."""
        api, scores, (height, width) = self.api, np.zeros(len(self.characters)), pixels.shape
        api.TessBaseAPISetImage(self.handle, pixels.tobytes(), width, height, 1, width)
        api.TessBaseAPIRecognize(self.handle, None)
        result = ctypes.c_void_p(api.TessBaseAPIGetIterator(self.handle))
        more_symbols = result and api.TessResultIteratorGetUTF8Text(result, SYMBOL)
        while more_symbols:
            choices, more_choices = ctypes.c_void_p(api.TessResultIteratorGetChoiceIterator(result)), True
            while more_choices:
                text = api.TessChoiceIteratorGetUTF8Text(choices) or b""
                if len(text) == 1 and text in self.characters:
                    place = self.characters.index(text)
                    scores[place] = max(scores[place], api.TessChoiceIteratorConfidence(choices) / 100)
                more_choices = api.TessChoiceIteratorNext(choices)
            api.TessChoiceIteratorDelete(choices)
            more_symbols = api.TessResultIteratorNext(result, SYMBOL)
        api.TessResultIteratorDelete(result)
        return scores


def probabilities(scores: np.ndarray, sharpness: float, listed_bonus: float) -> np.ndarray:
    weights = np.exp(sharpness * scores + listed_bonus * (scores > 0))
    return weights / weights.sum(axis=1, keepdims=True)


def log_loss(chances: np.ndarray, labels: np.ndarray) -> float:
    return float(-np.log(chances[np.arange(len(labels)), labels]).mean())


def calibrate(scores: np.ndarray, labels: np.ndarray) -> tuple[float, float]:
    settings = product(np.arange(1, 26, 0.5).tolist(), np.arange(-18, 5, 0.5).tolist())
    return min(settings, key=lambda setting: log_loss(probabilities(scores, *setting), labels))
