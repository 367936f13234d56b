"""Renders the labelled pictures in data/ and the README's picture, in a typeface that no model was trained on."""

import subprocess
from pathlib import Path

import cv2
import numpy as np
from render import typefaces
from render.camera import View
from render.chance import Chance
from render.clutter import other_grid
from render.family import FamilyPuzzle, family_page
from render.handwriting import Materials
from render.killer_scenes import KillerPuzzle, generate_killers
from render.layout import screen_page
from render.mark_scenes import MarkedPuzzle, generate_marked
from render.page import blank_page
from render.scenes import Puzzle, booklet_page, generate, snapshot, write_labels

ROOT = Path(__file__).resolve().parents[3]
BINARY = ROOT / "build" / "sudokusnap"
KILLER_STYLE, THERMO_STYLE = 15, 1  # Seeds that give dashed cages and grey tubes, on paper.


def draw_gallery(photos: list[Path]) -> None:
    """The program's own overlays, side by side."""
    solved, pictures = ROOT / ".train" / "solved.png", []
    for photo in photos:
        subprocess.run([BINARY, photo, "-o", solved], check=True, capture_output=True)
        pixels = cv2.imread(str(solved))
        pictures.append(cv2.resize(pixels[-pixels.shape[1] :], (440, 440), interpolation=cv2.INTER_AREA))
    cv2.imwrite(str(ROOT / "docs" / "gallery.jpg"), np.hstack(pictures), [cv2.IMWRITE_JPEG_QUALITY, 88])


def main() -> None:
    face = next(face for face in typefaces.atlas(ROOT / ".train") if face.name == "Karla-Regular")
    materials, folder, labels = Materials([face], [], {}), ROOT / "data", []
    first, second, third, fourth = generate(BINARY, 4, seed=1)

    def save(name: str, pixels: np.ndarray, puzzle: Puzzle | FamilyPuzzle | KillerPuzzle | MarkedPuzzle) -> None:
        cv2.imwrite(str(folder / name), pixels, [cv2.IMWRITE_JPEG_QUALITY, 82] if name.endswith("jpg") else [])
        labels.append(puzzle.label(name))

    def photo(name: str, puzzle: Puzzle, seed: int) -> None:
        chance = Chance(seed)
        page = booklet_page([puzzle], 1, 84, face, chance)
        save(name, snapshot(page, View((900, 1000), 70, -0.09, 0.14, bend=0.8, shift=(0, 30)), chance), puzzle)

    def scan(name: str, puzzle: Puzzle) -> None:
        save(name, booklet_page([puzzle], 1, 40, face, Chance(0)).pixels, puzzle)

    folder.mkdir(exist_ok=True)
    photo("sample.jpg", first, 12)
    photo("in-progress.jpg", second.played(20, 1, Chance(1)), 23)
    playing = third.played(12, 0, Chance(2))
    save("screen.png", screen_page(playing.content(), materials, Chance(4)).pixels, playing)
    scan("diagonal.png", generate(BINARY, 1, seed=1, variant="diagonal")[0])
    scan("misprint.png", fourth.misprinted())
    scan("too-few-clues.png", fourth.underclued())
    crossword, lines = blank_page(480, 480, (255, 255, 255)), 32.0 * np.arange(1, 15)
    other_grid(crossword, lines, lines, materials, Chance(1))
    save("crossword.png", crossword.pixels, Puzzle("", "", "", "", "no_grid"))

    killer, view = generate_killers(BINARY, 1, seed=1)[0], View((900, 900), 84, 0.04, 0.1, bend=0.5)
    save("killer.jpg", snapshot(killer.page(face, Chance(KILLER_STYLE)).page, view, Chance(5)), killer)
    row = subprocess.check_output([BINARY, "generate", "--variant", "windoku", "--seed", "1"], text=True).split()[1]
    windoku, view = FamilyPuzzle(*row.replace("0", ".").split(",")), View((560, 560), 52, -0.05, 0.1, bend=0.5)
    save("windoku.jpg", snapshot(family_page(windoku, face, Chance(1)), view, Chance(2)), windoku)
    (thermo,), view = generate_marked(BINARY, ("thermo",), 1, seed=2), View((640, 640), 58, 0.05, 0.1, bend=0.5)
    save("thermo.jpg", snapshot(thermo.page(face, "", False, Chance(THERMO_STYLE)), view, Chance(1)), thermo)
    write_labels(folder, labels)
    draw_gallery([folder / name for name in ("in-progress.jpg", "killer.jpg", "thermo.jpg")])


if __name__ == "__main__":
    main()
