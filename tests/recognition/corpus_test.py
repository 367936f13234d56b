"""Floors on the real photos of the optional data. No set may have a wrong answer."""

import csv
import shutil
import subprocess
import sys
import unittest

from optional_data import OPTIONAL_DATA, needs_optional_data
from PIL import Image
from tool import BINARY, CHECKOUT, RecognitionTest

CORPUS = OPTIONAL_DATA / "corpus"

# For its tools/score.py, beyond no wrong answer and no false or missed mistake.
BOUNDS = {
    "apps": "--exact 82 --answered 83 --split 32 --mistakes 10 --max-hedged 4",
    "booklet": "--exact 18",
    "crumpled": "--exact 21 --answered 22",
    "diagonal": "--exact 3",
    "drawn": "--exact 15 --answered 18",
    "extra": "--exact 15",
    "faults": "--answered 47 --max-hedged 16",
    "jigsaw": "--exact 30",
    "killer": "--exact 38",
    "newspaper-mixed": "--exact 38 --answered 40 --split 40 --max-hedged 12",
    "newspaper-test": "--exact 39 --answered 40",
    "not-sudoku": "--exact 7",
    "notes": "--exact 19 --notes 415",
    "numerals": "--exact 15",
    "other-puzzles": "--named 22",
    "pen-mistakes": "--answered 16 --mistakes 16",
    "pen-more": "--exact 8",
    "pen-other": "--exact 6 --answered 7",
    "pen-test": "--exact 79 --answered 80 --split 79 --max-hedged 2",
    "phone": "--exact 9",
    "random-digits-train": "--answered 96",
    "screens": "--exact 18 --mistakes 3",
    "sizes": "--exact 26 --answered 27",
    "traps": "--exact 44 --answered 46",
    "wild": "--exact 43 --answered 48",
}


def labels_of(name: str) -> list[dict[str, str]]:
    with open(CORPUS / name / "labels.csv", newline="") as file:
        return list(csv.DictReader(file))


@needs_optional_data
class Corpus(RecognitionTest):
    def assert_scores(self, name: str, bounds: str, *options: str) -> None:
        truthful = ["--max-false", "0", "--max-missed", "0"]
        # The scorer's time limit is for one page on an idle machine.
        patient = "import score, sys; score.SECONDS_A_PICTURE = 120; sys.exit(score.main())"
        command = [sys.executable, "-B", "-c", patient, BINARY, CORPUS / name, "-v", *truthful, *bounds.split()]
        self.assertEqual(
            subprocess.run([*command, "--", "--quiet", *options], cwd=OPTIONAL_DATA / "tools").returncode, 0
        )

    def test_each_set_holds_its_bounds(self):
        for name, bounds in BOUNDS.items():
            with self.subTest(name):
                self.assert_scores(name, bounds)

    def test_contours_and_tesseract_without_the_networks(self):
        for name, least in (("newspaper-test", 34), ("wild", 33)):
            with self.subTest(name):
                self.assert_scores(name, f"--exact {least}", "--finder", "contour", "--ocr", "tesseract")

    def test_each_reader_alone(self):
        self.assert_passes(CORPUS / "newspaper-test", 33, 40, "--ocr", "tesseract")
        self.assert_passes(CORPUS / "newspaper-test", 39, 40, "--ocr", "cnn")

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
        command = [sys.executable, CHECKOUT / "bench/degrade.py", BINARY, "--pictures", "5"]
        self.assertEqual(subprocess.run([*command, "--one-in", "100"]).returncode, 0)


if __name__ == "__main__":
    unittest.main()
