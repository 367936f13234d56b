"""Scenes beyond the real photos, in typefaces that no model was trained on."""

import math
import unittest
from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image
from render import optics
from render.camera import View, photograph
from render.chance import Chance
from render.handwriting import Materials
from render.layout import decoy_page, paper_page, screen_page
from render.page import Page
from render.scenes import Puzzle, booklet_page, generate, snapshot, write_labels
from tool import BINARY, FACES, RecognitionTest, records

MATERIALS = Materials(FACES, [], {})
PUZZLES = generate(BINARY, 24, seed=7)
Scene = Callable[[Puzzle, Chance], tuple[Puzzle, np.ndarray]]


def printed(puzzle: Puzzle, chance: Chance) -> Page:
    return paper_page(puzzle.content(), MATERIALS, chance, alone=True)


def photo(puzzle: Puzzle, chance: Chance, **view: float) -> tuple[Puzzle, np.ndarray]:
    return puzzle, snapshot(printed(puzzle, chance), View((760, 760), 42, **view), chance)


class Scenes(RecognitionTest):
    def hold(self, scene: Scene, least: int, puzzles: list[Puzzle] = PUZZLES) -> None:
        folder, labels = self.scratch / self._testMethodName, []
        folder.mkdir()
        for number, puzzle in enumerate(puzzles):
            shown, pixels = scene(puzzle, Chance(number))
            cv2.imwrite(str(folder / f"{number}.jpg"), pixels)
            labels.append(shown.label(f"{number}.jpg"))
        write_labels(folder, labels)
        self.assert_passes(folder, least, len(puzzles))

    def test_any_rotation(self):
        self.hold(lambda puzzle, chance: photo(puzzle, chance, turn=chance.around(math.pi)), 23)

    def test_mirrored(self):
        self.hold(lambda p, c: (p, photo(p, c, turn=c.around(math.pi))[1][:, ::-1]), 11, PUZZLES[:12])

    def test_steep_and_stretched(self):
        self.hold(lambda puzzle, chance: photo(puzzle, chance, tilt=0.5, stretch=chance.spread(0.6, 1.7)), 22)

    def test_crumpled_and_curled(self):
        self.hold(lambda puzzle, chance: photo(puzzle, chance, bend=1.5, tilt=0.1), 22)

    def test_filling_the_frame_or_cut_by_it(self):
        def scene(puzzle, chance):
            side = chance.choice((414, 414, 405))
            return puzzle, snapshot(printed(puzzle, chance), View((side, side), 46), chance)

        self.hold(scene, 22)

    def test_small_in_a_large_photo(self):
        def scene(puzzle, chance):
            desk = cv2.resize(chance.arrays.integers(90, 170, (30, 40, 3), np.uint8), (4608, 3456))
            left, top = chance.randrange(4000), chance.randrange(2900)
            desk[top : top + 480, left : left + 480] = snapshot(printed(puzzle, chance), View((480, 480), 34), chance)
            return puzzle, desk

        self.hold(scene, 6, PUZZLES[:6])

    def test_thumb_over_the_border(self):
        def scene(puzzle, chance):
            shot = photograph(booklet_page([puzzle], 1, 46, FACES[0], chance), View((600, 600), 46), chance)
            x, y = shot.lattices[0].crossings[chance.randint(1, 8), 0].astype(int).tolist()
            cv2.line(shot.pixels, (x - 50, y), (x - 300, y + 60), (120, 150, 205), 120)
            return puzzle, optics.light(shot.pixels, chance)

        self.hold(scene, 12, PUZZLES[:12])

    def test_handwriting_with_mistakes(self):
        self.hold(lambda puzzle, chance: photo(puzzle.played(25, chance.randint(0, 2), chance), chance, bend=0.5), 19)

    def test_screens(self):
        def scene(puzzle, chance):
            playing = puzzle.played(chance.choice((0, 4, 30)), 0, chance)
            return playing, screen_page(playing.content(), MATERIALS, chance).pixels

        self.hold(scene, 17)

    def test_marked_diagonals(self):
        self.hold(photo, 10, generate(BINARY, 12, seed=7, variant="diagonal"))

    def test_misprints_are_not_repaired(self):
        self.hold(lambda puzzle, chance: photo(puzzle.misprinted(), chance), 14)

    def test_missing_clues_are_not_invented(self):
        self.hold(lambda puzzle, chance: photo(puzzle.underclued(), chance), 10)

    def test_other_grids(self):
        self.hold(lambda _, chance: (Puzzle("", "", "", "", "no_grid"), decoy_page(MATERIALS, chance).pixels), 21)


class Pages(RecognitionTest):
    def page(self, puzzles: list[Puzzle], columns: int = 2) -> Page:
        return booklet_page(puzzles, columns, 56, FACES[len(puzzles) % len(FACES)], Chance(0))

    def assert_gives(self, puzzles: list[Puzzle], *arguments: object) -> list[dict]:
        found = records(*arguments)
        self.assertEqual([(r["givens"], r["solution"]) for r in found], [(p.givens, p.solution) for p in puzzles])
        return found

    def test_each_puzzle_once_in_reading_order(self):
        for count in (2, 4, 6):
            page = self.page(PUZZLES[:count])
            height, width = page.pixels.shape[:2]
            view = View(
                (width + 200, height + 200), 52, 0.05, 0.03, bend=0.3, shift=(330 - width / 2, 390 - height / 2)
            )
            pictures = {
                "scan": page.pixels,
                "sideways": np.rot90(page.pixels),
                "photo": snapshot(page, view, Chance(count)),
            }
            for name, pixels in pictures.items():
                with self.subTest(count=count, picture=name):
                    cv2.imwrite(str(self.scratch / "page.jpg"), pixels)
                    self.assert_gives(PUZZLES[:count], self.scratch / "page.jpg", "--all")

    def test_booklet_gives_its_puzzles_and_not_its_solutions(self):
        solutions = [Puzzle(puzzle.solution, puzzle.solution) for puzzle in PUZZLES[:12]]
        pages = [self.page(PUZZLES[:2], 1), self.page(PUZZLES[2:6]), self.page(PUZZLES[6:12]), self.page(solutions, 3)]
        first, *rest = (Image.fromarray(page.pixels[..., ::-1]) for page in pages)
        first.save(self.scratch / "booklet.pdf", save_all=True, append_images=rest, resolution=170)
        found = self.assert_gives(PUZZLES[:12], self.scratch / "booklet.pdf")
        places = [(page, index + 1) for page, count in ((1, 2), (2, 4), (3, 6)) for index in range(count)]
        self.assertEqual([(record["page"], record["index"]) for record in found], places)
        self.assert_gives([PUZZLES[10]], self.scratch / "booklet.pdf", "--pages", "3", "--index", "5")
        self.assert_gives(solutions, self.scratch / "booklet.pdf", "--pages", "4", "--all")

    def test_a_puzzle_comes_before_a_larger_printed_solution(self):
        solution = self.page([Puzzle(PUZZLES[1].solution, PUZZLES[1].solution)], 1).pixels
        small = cv2.resize(self.page(PUZZLES[:1], 1).pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        beside = cv2.copyMakeBorder(small, 0, len(solution) - len(small), 0, 0, cv2.BORDER_REPLICATE)
        cv2.imwrite(str(self.scratch / "page.png"), np.hstack([solution, beside]))
        self.assert_gives(PUZZLES[:1], self.scratch / "page.png")


if __name__ == "__main__":
    unittest.main()
