"""Labelled glyphs, cut from rendered and photographed boards by the program's own code."""

import subprocess
from itertools import count

import numpy as np
from render.chance import Chance
from render.content import Content
from render.layout import paper_page, screen_page
from render.page import Page
from vision.arguments import ROOT
from vision.samples import Sources, board_sample, random_page

BOARD_CELL, SIDE = 48, 32  # Pixels, as in src/stages/cells/glyph.hpp.
ENTRIES_KEPT = 0.5  # Its main work is print, but it is also shown handwriting.

# What each model's characters stand for. A number of two digits is one character, so that it has one score.
DIGITS = {digit: digit for digit in "123456789"}
SYMBOLS = {c: c for c in "0123456789ABCDEFGHIJKLMNOPabcdefghijklmnop"} | {
    c: str(n) for n, c in enumerate("QRSTUVW", 10)
}
# Letters past G are in only one alphabet of four.
WEIGHTS = [0.4 if c.upper() in "HIJKLMNOP" else 1 for c in SYMBOLS]


def _symbol_page(sources: Sources, characters: list[str], chance: Chance) -> Page:
    givens = chance.arrays.integers(1, 10, (9, 9)) * (chance.arrays.random((9, 9)) < 0.85)
    content = Content(givens, givens * 0, symbols=[SYMBOLS[character] for character in characters])
    if chance.maybe(0.4):
        return screen_page(content, sources.materials, chance)
    return paper_page(content, sources.materials, chance, alone=True)


def cut_glyphs(sources: Sources, model: str, seed: int, wanted: int) -> tuple[np.ndarray, np.ndarray]:
    """The glyphs, and the place of each one's character among the model's."""
    alphabet, glyphs, labels = list(SYMBOLS if model == "symbols" else DIGITS), [], []
    with subprocess.Popen(
        [ROOT / "build" / "cut_glyphs", model], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as cutter:
        assert cutter.stdin and cutter.stdout
        for index in count():
            chance = Chance((seed << 33) + index)
            shown = chance.choices(alphabet, WEIGHTS, k=9) if model == "symbols" else alphabet
            page = _symbol_page(sources, shown, chance) if model == "symbols" else random_page(sources, chance)
            sample = board_sample(page, chance, BOARD_CELL)
            cutter.stdin.write(sample["board"].tobytes())
            cutter.stdin.flush()
            cut = np.frombuffer(cutter.stdout.read(81 * SIDE * SIDE), np.uint8).reshape(81, SIDE, SIDE)
            for glyph, digit, given in zip(cut, sample["digits"].flat, sample["given"].flat, strict=True):
                if glyph.any() and (given > 0 or (given == 0 and chance.maybe(ENTRIES_KEPT))):
                    glyphs.append(glyph)
                    labels.append(alphabet.index(shown[digit - 1]))
            if len(glyphs) >= wanted:
                break
    return np.stack(glyphs), np.array(labels)
