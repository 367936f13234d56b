"""Floors on the real photos in ../shared. No set may have a wrong answer."""

import csv
import os
import shutil
import subprocess
import sys
import unittest

from PIL import Image
from tool import BINARY, CHECKOUT, RecognitionTest

SHARED = CHECKOUT.parent / "shared"
CORPUS = SHARED / "corpus"

# Pictures that must pass `check`: every cell, the split into givens and entries, and the result.
FLOORS = {
    "crumpled": 22,
    "diagonal": 3,
    "newspaper-mixed": 36,
    "newspaper-test": 40,
    "newspaper-train": 159,
    "not-sudoku": 7,
    "pen-mistakes": 15,
    "pen-other": 5,
    "pen-test": 78,
    "phone": 9,
    "screens": 16,
    "wild": 44,
}
# What only the data's own scorer counts.
SCORER_FLOORS = {
    "pen-mistakes": "--mistakes 15",
    "pen-other": "--exact 5 --answered 6",
    "pen-test": "--answered 79 --max-false 2",
    "screens": "--exact 17 --mistakes 3",
}


def labels_of(name: str) -> list[dict[str, str]]:
    with open(CORPUS / name / "labels.csv", newline="") as file:
        return list(csv.DictReader(file))


@unittest.skipUnless(CORPUS.exists() or "CI" in os.environ, "../shared is missing")
class Corpus(RecognitionTest):
    def test_each_set_holds_its_floor(self):
        for name, least in FLOORS.items():
            with self.subTest(name):
                self.assert_passes(CORPUS / name, least, len(labels_of(name)))

    def test_answers_and_mistakes_by_the_independent_scorer(self):
        for name, floors in SCORER_FLOORS.items():
            with self.subTest(name):
                command = [sys.executable, SHARED / "tools/score.py", BINARY, CORPUS / name, "-v", *floors.split()]
                self.assertEqual(subprocess.run(command).returncode, 0)

    def test_each_reader_alone(self):
        self.assert_passes(CORPUS / "newspaper-test", 33, 40, "--ocr", "tesseract")
        self.assert_passes(CORPUS / "newspaper-test", 40, 40, "--ocr", "cnn")

    def test_turned_photos(self):
        for name in ("crumpled", "newspaper-test"):
            for degrees in (90, 180, 270, 30):
                folder, labels = self.scratch / f"{name}-{degrees}", labels_of(name)
                folder.mkdir()
                shutil.copy(CORPUS / name / "labels.csv", folder)
                for label in labels:
                    turned = Image.open(CORPUS / name / label["image"]).rotate(degrees, Image.BILINEAR, expand=True)
                    turned.save(folder / label["image"], quality=92)
                with self.subTest(folder.name):
                    self.assert_passes(folder, len(labels) - 1, len(labels))

    def test_spoilt_photos_are_refused_rather_than_misread(self):
        command = [sys.executable, CHECKOUT / "bench/degrade.py", BINARY, "--corpus", CORPUS, "--pictures", "8"]
        self.assertEqual(subprocess.run(command).returncode, 0)


if __name__ == "__main__":
    unittest.main()
