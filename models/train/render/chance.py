"""The one source of randomness, so that a seed decides a whole picture."""

import colorsys
import math
import random

import numpy as np

Colour = tuple[float, float, float]  # Blue, green, red, from 0 to 255.


class Chance(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def maybe(self, probability: float) -> bool:
        return self.random() < probability

    def spread(self, low: float, high: float) -> float:
        """A value whose logarithm is uniform, for sizes."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def around(self, reach: float) -> float:
        return self.uniform(-reach, reach)

    def grey(self, low: float, high: float) -> Colour:
        level = self.uniform(low, high)
        return (level, level, level)

    def colour(
        self, saturation: tuple[float, float], value: tuple[float, float], hue: tuple[float, float] = (0, 1)
    ) -> Colour:
        rgb = colorsys.hsv_to_rgb(self.uniform(*hue) % 1, self.uniform(*saturation), self.uniform(*value))
        return (255 * rgb[2], 255 * rgb[1], 255 * rgb[0])


BLUE = (0.56, 0.68)
RED = (-0.03, 0.02)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    blue, green, red = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return (blue, green, red)


def lightness(colour: Colour) -> float:
    return 0.114 * colour[0] + 0.587 * colour[1] + 0.299 * colour[2]


def legible(ink: Colour, ground: Colour, least: float) -> Colour:
    """The ink, or another if its lightness is within `least` of the ground's."""
    if abs(lightness(ink) - lightness(ground)) >= least:
        return ink
    return (255, 255, 255) if lightness(ground) < 190 else mix(ink, (0, 0, 0), 0.5)
