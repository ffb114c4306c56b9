"""Colours and textures of generated surfaces."""

import colorsys
from collections.abc import Callable

import numpy as np

# (N, 3) positions in metres to (N, 3) colours from 0 to 1.
Finish = Callable[[np.ndarray], np.ndarray]


def blotches(rng: np.random.Generator, xyz: np.ndarray, size: float, count: int = 1) -> np.ndarray:
    """(N, count) smooth noise of deviation about 1, with features about `size` across."""
    waves = rng.normal(0, 2.5 / size, (3, 5 * count)).astype(np.float32)
    phases = rng.uniform(0, 7, 5 * count).astype(np.float32)
    return (
        np.asarray(np.sin(xyz.astype(np.float32) @ waves + phases)).reshape(-1, count, 5).sum(2)
        * 0.63
    )


def any_colour(rng: np.random.Generator) -> np.ndarray:
    """(3,) a colour of manufactured goods: often black, white or grey, else any hue."""
    if rng.random() < 0.42:
        grey = rng.choice([rng.uniform(0.05, 0.2), rng.uniform(0.8, 0.97), rng.uniform(0.3, 0.7)])
        return np.asarray(grey + rng.normal(0, 0.012, 3))
    hue = rng.choice([0.0, 0.06, 0.14, 0.33, 0.6, rng.random()]) + rng.normal(0, 0.015)
    return np.array(colorsys.hsv_to_rgb(hue % 1, rng.uniform(0.4, 0.95), rng.uniform(0.4, 0.95)))


class Finishes:
    """Draws finishes at random. Give several pieces the same one to make them match."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng

    def plain(
        self, colour: np.ndarray | tuple[float, ...], mottle: float = 0.02, size: float = 0.03
    ) -> Finish:
        """About this colour, its brightness varying by `mottle` in patches `size` across."""
        base = np.asarray(colour) * self._rng.uniform(0.9, 1.08)
        seed = self._rng.integers(2**31)
        return lambda xyz: base * (1 + mottle * blotches(np.random.default_rng(seed), xyz, size))

    def plastic(self) -> Finish:
        """One colour of any hue: plastic, paint, glaze or cloth."""
        return self.plain(any_colour(self._rng))

    def dark(self) -> Finish:
        """Black rubber, cast iron or a screen."""
        return self.plain(np.full(3, self._rng.uniform(0.05, 0.22)), 0.1)

    def metal(self) -> Finish:
        """Steel as a scanner sees it: grey, with reflections baked in."""
        grey = self._rng.uniform(0.3, 0.8) + self._rng.normal(0, 0.015, 3)
        return self.plain(grey, self._rng.uniform(0.04, 0.25), self._rng.uniform(0.01, 0.06))

    def wood(self) -> Finish:
        """Pale to dark wood, or cardboard."""
        hue, depth, value = self._rng.uniform([0.06, 0.3, 0.3], [0.11, 0.65, 0.88])
        return self.plain(colorsys.hsv_to_rgb(hue, depth, value), 0.07, 0.008)

    def printed(self, size: float = 0.05) -> Finish:
        """Packaging: fields of colour about `size` across, with lines of small print."""
        inks = np.array([any_colour(self._rng) for _ in range(5)])
        seed = self._rng.integers(2**31)

        def paint(xyz: np.ndarray) -> np.ndarray:
            rng = np.random.default_rng(seed)
            stretched = xyz * rng.choice([0.1, 0.5, 1.0], 3)
            fields = blotches(rng, stretched, size, 5) + np.array([1.0, 0.3, 0, -0.3, 0])
            ink = fields[:, :4].argmax(1)
            rows = np.sin(xyz[:, 2] * rng.uniform(20, 60) / size) > 0
            ink[rows & (fields[:, 4] > 0.2) & (blotches(rng, xyz, size / 12)[:, 0] > -0.2)] = 4
            return np.asarray(inks[ink])

        return paint

    def banded(
        self, ground: Finish, band: Finish, low: float, high: float, axis: int = 2
    ) -> Finish:
        """`band` between `low` and `high` along an axis, `ground` elsewhere: a label or a grip."""

        def paint(xyz: np.ndarray) -> np.ndarray:
            inside = (xyz[:, axis] > low) & (xyz[:, axis] < high)
            return np.where(inside[:, None], band(xyz), ground(xyz))

        return paint
