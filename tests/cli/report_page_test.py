"""The HTML report of `check`, in a browser."""

import sys
import unittest
from pathlib import Path

from harness import CHECKOUT, PUZZLE, ScratchTest, picture, run, write

sys.path.append(str(CHECKOUT / "tests/browser"))
from chromium import Chromium, find_chromium

# The middle of the red box, as shares of the picture's width and height.
BOX_IN_PICTURE = """{
  const [box, picture] = ["polygon", ".picture img"].map(name => document.querySelector(name).getBoundingClientRect());
  [(box.x + box.width / 2 - picture.x) / picture.width, (box.y + box.height / 2 - picture.y) / picture.height]
}"""


class ReportPage(ScratchTest):
    def test_the_red_box_lies_on_its_cell_at_every_width(self) -> None:
        program = find_chromium()
        if program is None:
            self.skipTest("Chromium is not installed")
        write("set/a.jpg", picture())
        write("set/a.txt", "534" + PUZZLE[3:])
        run("check", "set", "--html", "check.html")
        browser = Chromium(program, Path("profile").resolve())
        self.addCleanup(browser.close)
        for width in (360, 800, 1400):
            browser.open(Path("check.html").resolve(), width, 900, "light")
            across, down = browser.evaluate(BOX_IN_PICTURE)
            # The grid lies inside a margin of half a cell, so the middle of r1c3 is 3 cells across and 1 down.
            self.assertAlmostEqual(across, 0.3, delta=0.02, msg=width)
            self.assertAlmostEqual(down, 0.1, delta=0.02, msg=width)


if __name__ == "__main__":
    unittest.main()
