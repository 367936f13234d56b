"""Drawn rules on screens and through the camera, in typefaces and finishes that no model was trained on."""

import os
import unittest
from dataclasses import replace

import cv2
import numpy as np
from render.cages import NO_CAGE
from render.chance import Chance
from render.handwriting import Materials
from render.killer import Killer, KillerPage
from render.killer_scenes import generate_killers
from render.mark_scenes import KINDS, generate_marked, picture_marked
from render.marks import UNKNOWN_LINES, UNKNOWN_SIGNS, Setter
from render.regions import boxes
from tool import BINARY, FACES, RecognitionTest, records

COUNT = int(os.environ.get("SUDOKUSNAP_SCENES", 20))
# Of 20, on screens and through the camera.
FLOORS = {
    "parity": (15, 17),
    "shaded": (17, 16),
    "dots": (17, 16),
    "consecutive": (16, 18),
    "xv": (19, 19),
    "greater": (16, 18),
    "thermo": (16, 16),
    "arrow": (18, 18),
    "sandwich": (17, 17),
    "mixed": (15, 17),
}


class DrawnRules(RecognitionTest):
    def test_each_kind_in_many_styles(self):
        for seed, (name, kinds) in enumerate(KINDS.items(), 1):
            puzzles = generate_marked(BINARY, kinds, COUNT, seed)
            for camera, least in zip((False, True), FLOORS[name], strict=True):
                with self.subTest(name, camera=camera):
                    folder = self.scratch / f"{name}-{'camera' if camera else 'screen'}"
                    picture_marked(folder, puzzles, FACES, seed + 20 * camera, camera)
                    self.assert_passes(folder, COUNT * least // 20, COUNT)

    def test_any_way_up(self):
        (puzzle,) = generate_marked(BINARY, ("thermo",), 1, seed=3)
        pixels = puzzle.page(FACES[0], "", True, Chance(1)).pixels
        cv2.imwrite(str(self.scratch / "upright.png"), pixels)
        (upright,) = records(self.scratch / "upright.png")
        self.assertIn("The rules assumed are classic and thermo.", upright["message"])
        for turns in range(1, 4):
            cv2.imwrite(str(self.scratch / "turned.png"), np.rot90(pixels, turns))
            self.assertEqual(records(self.scratch / "turned.png")[0]["constraints"], upright["constraints"], turns)

    def test_unknown_marks_are_named_and_never_judged(self):
        puzzles, named = generate_marked(BINARY, ("thermo",), 4, seed=1), []
        for kind in (*UNKNOWN_LINES, *UNKNOWN_SIGNS, "skyscraper"):
            others = [
                replace(p, marks=Setter(p.solution, Chance(n), True).marks([kind])) for n, p in enumerate(puzzles)
            ]
            for number, puzzle in enumerate(others):
                page = puzzle.page(FACES[number], "", True, Chance(number))
                cv2.imwrite(str(self.scratch / f"{kind}-{number}.png"), page.pixels)
        for record in records(self.scratch):
            self.assertIn(record["status"], ("uncertain", "no_grid"), record["input"])
            named.append(record["reason"] == "unsupported_variant")
        print(f"{sum(named)} of {len(named)} named")
        self.assertGreaterEqual(sum(named), 0.9 * len(named))

    def test_a_killer_with_few_cages_is_never_short_of_clues(self):
        read = 0
        for number, killer in enumerate(generate_killers(BINARY, 12, seed=4)):
            chance = Chance(number)
            sums = {cage: text for cage, text in killer.sums().items() if (killer.cages == cage).sum() > 1}
            sums = dict(chance.sample(sorted(sums.items()), 1 + number % 3))
            cages = np.where(np.isin(killer.cages, list(sums)), killer.cages, NO_CAGE)
            givens = killer.solution * (killer.solution > 2) * (chance.arrays.random((9, 9)) < 0.45)
            few = Killer(cages, sums, boxes(9, 3, 3), givens, givens * 0, givens < 0)
            page = KillerPage(few, 72, Materials(FACES, [], {}), chance, least_sum=0.15).page
            cv2.imwrite(str(self.scratch / "few.png"), page.pixels)
            (record,) = records(self.scratch / "few.png")
            self.assertIn(record["solution"], (None, killer.label("")["solution"]), number)
            self.assertIn(record["status"], ("uncertain", "solved", "no_grid"), number)
            read += sorted(cage["sum"] for cage in record["cages"]) == sorted(map(int, sums.values()))
        print(f"{read} of 12 read")
        self.assertGreaterEqual(read, 9)


if __name__ == "__main__":
    unittest.main()
