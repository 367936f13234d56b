"""Killers through the camera, in typefaces that no model was trained on."""

import json
import os
import subprocess
import sys
import unittest

import cv2
import numpy as np
from render.chance import Chance
from render.killer_scenes import CELL, generate_killers, photograph_killers
from tool import BINARY, CHECKOUT, FACES, RecognitionTest, records, run

COUNT = int(os.environ.get("SUDOKUSNAP_SCENES", 20))
SAMPLE = CHECKOUT / "data/killer.jpg"


class Killers(RecognitionTest):
    def test_each_size_in_many_styles(self):
        for side in (4, 6, 9):
            with self.subTest(side):
                folder = self.scratch / f"killer-{side}"
                photograph_killers(folder, generate_killers(BINARY, COUNT, 5, side), FACES, seed=side)
                self.assert_passes(folder, COUNT * (15 if side == 9 else 17) // 20, COUNT)

    def test_any_way_up(self):
        (upright,) = records(SAMPLE)
        for turns in range(1, 8):
            pixels = cv2.imread(str(SAMPLE))
            cv2.imwrite(str(self.scratch / "turned.png"), np.rot90(pixels[:, ::-1] if turns > 3 else pixels, turns))
            self.assertEqual(records(self.scratch / "turned.png")[0]["cages"], upright["cages"], turns)

    def test_hidden_sums_are_asked_for_and_can_be_given(self):
        (killer,) = generate_killers(BINARY, 1, 2)
        drawn, path = killer.page(FACES[0], Chance(1)), self.scratch / "hidden.png"
        hidden = list(drawn.sums)[:12:2]
        for place in hidden:
            x, y = drawn.lattice.crossings[place] + np.array(drawn.sums[place].middle) * CELL
            cv2.circle(drawn.page.pixels, (round(x), round(y)), round(drawn.sum_type.height * 0.8), (40, 40, 40), -1)
        cv2.imwrite(str(path), drawn.page.pixels)
        (refused,) = records(path)
        self.assertEqual((refused["status"], refused["reason"]), ("uncertain", "doubtful_reading"))
        self.assertIn(":sum", refused["message"])
        given = [f"--set=r{row + 1}c{column + 1}={drawn.sums[row, column].text}:sum" for row, column in hidden]
        self.assertEqual(json.loads(run(path, *given, "-f", "json").stdout)["solution"], killer.label("")["solution"])

    def test_spoilt_killers_are_refused_rather_than_misread(self):
        command = [sys.executable, CHECKOUT / "bench/degrade.py", BINARY, "--killers", "--pictures", "3"]
        self.assertEqual(subprocess.run([*command, "--one-in", "50"]).returncode, 0)


if __name__ == "__main__":
    unittest.main()
