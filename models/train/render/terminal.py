"""A board typed in a terminal, as its cells look once the rules between its boxes have been cut out."""

import numpy as np

from .chance import Chance, mix
from .content import CELLS, Content
from .handwriting import Materials
from .page import Lattice, Page, Type


def type_puzzle(page: Page, lattice: Lattice, content: Content, materials: Materials, chance: Chance) -> None:
    cell = lattice.cell_size()
    content.label(lattice)
    dark = chance.maybe(0.75)
    ground = chance.colour((0, 0.6), (0, 0.2)) if dark else chance.grey(230, 255)
    ink = chance.colour((0, 0.8 * chance.maybe(0.25)), (0.75, 1)) if dark else chance.grey(0, 60)
    page.fill((0, 0, *page.pixels.shape[1::-1]), ground)
    face, height, width = (
        chance.choice(materials.print_faces),
        cell * chance.uniform(0.5, 0.68),
        chance.uniform(0.6, 1.1),
    )
    plain, bold = Type(face, height, width), Type(face, height, width, chance.randint(2, 4))
    cue = chance.choices(("weight", "colour", "dim"), (5, 4, 1))[0]
    entry_ink = {"weight": ink, "colour": chance.colour((0.6, 1), (0.6, 0.95)), "dim": mix(ink, ground, 0.4)}[cue]
    dot, bar = (np.full((round(cell * 0.1), round(cell * length)), 255, np.uint8) for length in (0.1, 0.35))
    blanks = ((dot, 0.45), (dot, 0), (bar, 0.55), (bar, 0), (plain("0"), 0))
    blank, drop = chance.choices(blanks, (55, 10, 10, 8, 17))[0]
    cursor = chance.choice(CELLS) if chance.maybe(0.5) else None
    for place in CELLS:
        (x, y), digit = lattice.centre(*place), int(content.givens[place] + content.entries[place])
        colour = entry_ink if content.entries[place] else ink
        if place == cursor:
            page.fill((x - cell * 0.27, y - cell / 2, x + cell * 0.27, y + cell / 2), ink)
            colour = ground
        if digit:
            page.stamp((bold if content.givens[place] and cue == "weight" else plain)(str(digit)), x, y, colour)
        else:
            page.stamp(blank, x, y + drop * height, colour)
