"""Imagined objects for the language side to train on: a kind, its parts and their colours."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.corpus.loading import Kind
from paris3d_ros.geometry.facts import palette
from paris3d_ros.shapes.finish import Finishes
from paris3d_ros.vocabulary import PARTS

_SPOTS = np.random.default_rng(0).uniform(0, 0.1, (24, 3))


@dataclass(frozen=True)
class Thing:
    """One object as the part decoder might report it, mistakes included.

    Attributes:
        kind: What it is.
        seen_as: What it was taken for; None for unknown.
        materials: Each part's; None for a part that is not really there.
        palettes: (P, 12) each part's `palette`.
    """

    kind: str
    seen_as: str | None
    materials: dict[str, str | None]
    palettes: np.ndarray


class Things:
    """Draws things of the given kinds."""

    def __init__(self, kinds: dict[str, Kind]) -> None:
        self._kinds = kinds
        self._alike = {
            name: [n for n, other in kinds.items() if _overlap(kind, other) >= 0.6]
            for name, kind in kinds.items()
        }
        rng = np.random.default_rng(0)
        finishes = Finishes(rng)
        draws = {
            "metal": [finishes.metal] * 8 + [finishes.dark, finishes.plastic],
            "wood": [finishes.wood],
            "rubber": [finishes.dark, finishes.dark, finishes.plastic],
            "paper": [finishes.printed, finishes.printed, finishes.wood],
            "other": [finishes.plastic] * 6 + [finishes.printed],
        }
        self._palettes = {
            material: [
                palette((options[i % len(options)]()(_SPOTS) * rng.uniform(0.6, 1.1)).clip(0, 1))
                for i in range(300)
            ]
            for material, options in draws.items()
        }

    def draw(self, name: str, rng: np.random.Generator, having: str | None = None) -> Thing:
        """A thing of the named kind, which has the part `having` if that is given."""
        materials: dict[str, str | None] = {}
        for key, part in self._kinds[name].parts.items():
            if key == having or not materials or rng.random() < 0.97 * part.chance:
                materials[key] = part.materials[(rng.geometric(0.55) - 1) % len(part.materials)]
        if rng.random() < 0.06:
            stray = list(PARTS)[rng.integers(len(PARTS))]
            if stray not in self._kinds[name].parts:
                materials[stray] = None
        alike, luck = self._alike[name], rng.random()
        seen_as = None if luck < 0.08 else alike[rng.integers(len(alike))] if luck < 0.2 else name
        pools = [self._palettes.get(m or "", self._palettes["other"]) for m in materials.values()]
        palettes = np.array([pool[rng.integers(len(pool))] for pool in pools])
        return Thing(name, seen_as, materials, palettes * (rng.random() > 0.1))


def _overlap(first: Kind, second: Kind) -> float:
    return len(first.parts.keys() & second.parts) / len(first.parts.keys() | second.parts)
