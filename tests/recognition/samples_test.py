"""The project's own samples, which need no other data."""

import os
import subprocess
import unittest
from pathlib import Path

import cv2
import numpy as np
from tool import CHECKOUT, RecognitionTest, records
from vision import board

DATA = CHECKOUT / "data"


class Samples(RecognitionTest):
    def test_all_agree_with_their_labels(self):
        self.assert_passes(DATA, 10, 10)

    def test_stock_english_model_reads_clean_print(self):
        english = next(Path("/usr/share").glob("tesseract-ocr/*/tessdata/eng.traineddata"))
        (own,) = records(DATA / "misprint.png")
        (stock,) = records(DATA / "misprint.png", "--ocr", "tesseract", "--tesseract-model", english)
        self.assertLessEqual(sum(a != b for a, b in zip(own["givens"], stock["givens"], strict=True)), 3)

    def test_the_models_of_the_first_release_still_read(self):
        (own,) = records(DATA / "sample.jpg")
        for name, *options in (
            ("careful-reader.onnx", "--ocr-model"),
            ("digits.traineddata", "--ocr", "tesseract", "--tesseract-model"),
        ):
            stored = subprocess.run(["git", "show", f"907a275:models/{name}"], cwd=CHECKOUT, capture_output=True)
            if stored.returncode != 0:
                self.skipTest("the history is missing")
            (self.scratch / name).write_bytes(stored.stdout)
            (old,) = records(DATA / "sample.jpg", *options, self.scratch / name)
            self.assertEqual(old["solution"], own["solution"], name)

    def test_training_cuts_boards_as_the_product_does(self):
        pixels = cv2.resize(cv2.imread(str(DATA / "screen.png")), (1501, 1400))
        cv2.imwrite(str(self.scratch / "large.png"), pixels)
        for cell in (30, 70, 160):
            mesh = np.indices((10, 10)).T * cell + np.random.default_rng(cell).normal(90, cell / 20, (10, 10, 2))
            command, points = [os.environ["CUT_BOARD"], self.scratch / "large.png"], " ".join(map(str, mesh.flat))
            cut = np.frombuffer(subprocess.check_output(command, input=points.encode()), np.uint8)
            expected = board.straighten(pixels, mesh)
            self.assertLess(cv2.absdiff(cut.reshape(expected.shape), expected).mean(), 0.05)


if __name__ == "__main__":
    unittest.main()
