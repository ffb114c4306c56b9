"""A seeded generator of part-labelled household objects and tools."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import numpy as np

from paris3d_ros.shapes import kinds
from paris3d_ros.shapes.workshop import Recipe, Surface, Workshop


@cache
def recipes() -> dict[str, Recipe]:
    """Every kind that can be generated: the `RECIPES` of each module in `kinds`."""
    modules = [import_module(f"{kinds.__name__}.{m.name}") for m in iter_modules(kinds.__path__)]
    found = {
        k: recipe for module in modules for k, recipe in getattr(module, "RECIPES", {}).items()
    }
    return dict(sorted(found.items()))


def generate(kind: str, seed: int = 0, points: int = 30_000) -> Surface:
    """At most `points` points on the outside of one object, in metres, resting on z = 0."""
    if kind not in recipes():
        raise ValueError(f"unknown kind {kind!r}; valid: {', '.join(recipes())}")
    workshop = Workshop(np.random.default_rng([seed, *kind.encode()]))
    recipes()[kind](workshop)
    surface = workshop.sample(kind, points)
    low, high = surface.xyz.min(0), surface.xyz.max(0)
    surface.xyz[:] -= [*(low + high)[:2] / 2, low[2]]
    return surface
