"""Floors on what a player or a setter puts on the page: handwriting, pencil notes and other scripts."""

import json
import math
import subprocess
import sys
import unittest
from collections import Counter
from dataclasses import replace

import cv2
from optional_data import needs_optional_data
from render import typefaces
from render.camera import View
from render.chance import Chance
from render.games import capture_notes
from render.handwriting import Materials
from render.layout import paper_page
from render.scenes import generate, snapshot
from tool import BINARY, CHECKOUT, FACES, RecognitionTest, records, run

MATERIALS = Materials(FACES, [], {})
PUZZLES = generate(BINARY, 200, seed=21)


class Handwriting(RecognitionTest):
    @needs_optional_data
    def test_writers_that_were_held_out(self):
        done = subprocess.run(
            [sys.executable, "-B", CHECKOUT / "bench/handwriting.py", BINARY], capture_output=True, check=True
        )
        counts = Counter(json.loads(done.stdout))
        print(counts)
        self.assertEqual((counts["pictures"], counts["wrong"]), (1000, 0))
        self.assertLessEqual(counts["false"], 1)
        self.assertLessEqual(counts["misread"], 0.003 * counts["entries"])
        self.assertLessEqual(counts["hedged"], 170)
        self.assertLessEqual(counts["missed"], 3)
        self.assertGreaterEqual(counts["reported"], 0.9 * counts["wrong_entries"])


class Notes(RecognitionTest):
    def test_screens(self):
        labels = list(capture_notes(self.scratch, PUZZLES, MATERIALS, seed=21))
        right = noted = 0
        for label, record in zip(labels, records(*(self.scratch / x["image"] for x in labels)), strict=True):
            fields = enumerate(label["notes"].split(","))
            expected = {f"r{cell // 9 + 1}c{cell % 9 + 1}": list(map(int, field)) for cell, field in fields if field}
            found = {note["cell"]: note["digits"] for note in record["notes"]}
            right += sum(found.get(cell) == digits for cell, digits in expected.items())
            right -= len(found.keys() - expected.keys())
            noted += len(expected)
            self.assertEqual(record["bad_notes"], [], label["image"])
            self.assertIn(record["solution"], (None, label["solution"]), label["image"])
        print(f"{right} of {noted} cells with notes")
        self.assertGreaterEqual(right, 0.97 * noted)

    def test_a_page_without_them_spends_no_time_on_them(self):
        (record,) = records(CHECKOUT / "data/sample.jpg", "--timings")
        self.assertEqual(record["notes"], [])
        self.assertNotIn("notes", record["timings"])
        (label,) = capture_notes(self.scratch, PUZZLES[:1], MATERIALS, seed=21)
        self.assertIn("notes", records(self.scratch / label["image"], "--timings")[0]["timings"])


class Scripts(RecognitionTest):
    def hold(self, alphabets, faces, least):
        exact = 0
        for number, puzzle in enumerate(PUZZLES[:12]):
            chance, symbols = Chance(number), alphabets[number % len(alphabets)]
            content = replace(puzzle.content(), symbols=symbols)
            page = paper_page(content, replace(MATERIALS, print_faces=faces), chance, alone=True)
            view = View((760, 760), 46, turn=math.pi / 2 * (number % 4), bend=0.5)
            cv2.imwrite(str(self.scratch / "page.jpg"), snapshot(page, view, chance))
            (record,) = records(self.scratch / "page.jpg")
            self.assertIn(record["status"], ("solved", "uncertain", "no_grid"))
            if record["status"] == "solved" and "?" not in record["symbols"]:
                self.assertEqual((record["solution"], "".join(record["symbols"])), (puzzle.solution, symbols))
                self.assert_answers_in(symbols, puzzle)
                (self.scratch / "record.json").write_text(json.dumps(record, ensure_ascii=False))
                (again,) = records(self.scratch / "record.json")
                self.assertEqual((again["solution"], again["symbols"]), (record["solution"], record["symbols"]))
                exact += 1
        print(*alphabets, f"{exact} of 12")
        self.assertGreaterEqual(exact, least)

    def assert_answers_in(self, symbols, puzzle):
        empty = puzzle.givens.index(".")
        correction = f"r{empty // 9 + 1}c{empty % 9 + 1}={symbols[int(puzzle.solution[empty]) - 1]}:entry"
        rows = [line for line in run(self.scratch / "page.jpg", "--set", correction).stdout.splitlines() if "|" in line]
        shown = "".join(each for row in rows for each in row[3:] if each in symbols)
        self.assertEqual(shown, "".join(symbols[int(digit) - 1] for digit in puzzle.solution))
        self.assertEqual({len(row) for row in rows}, {34})

    def test_letters(self):
        self.hold(("ABCDEFGHI", "ACEHMQRWZ", "DGLNOPTUY", "abcdefghi", "aeghkmrtw"), FACES, 9)

    def test_numerals(self):
        for numerals in typefaces.NUMERALS:
            faces = [face for face in typefaces.held_out_numerals() if numerals[0] in face.glyphs]
            with self.subTest(numerals):
                self.hold([numerals], [replace(face, glyphs=FACES[0].glyphs | face.glyphs) for face in faces], 9)


if __name__ == "__main__":
    unittest.main()
