"""What a kind's recipe draws its sizes from and adds its pieces to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from paris3d_ros.shapes.finish import Finish, Finishes
from paris3d_ros.shapes.mesh import Mesh
from paris3d_ros.shapes.outside import Outside
from paris3d_ros.vocabulary import PARTS

T = TypeVar("T")
# Points that tell what share of the surface shows.
_TRIAL = 2000


@dataclass(frozen=True)
class Surface:
    """Points on a part-labelled object.

    Attributes:
        xyz: (N, 3) float32.
        rgb: (N, 3) uint8.
        label: (N,) index into `parts`; -1 where the part is unknown.
        parts: Names from the vocabulary.
        kind: What the object is, "mug".
    """

    xyz: np.ndarray
    rgb: np.ndarray
    label: np.ndarray
    parts: tuple[str, ...]
    kind: str

    def take(self, keep: np.ndarray) -> "Surface":
        """The points that a mask or an index array selects."""
        return Surface(self.xyz[keep], self.rgb[keep], self.label[keep], self.parts, self.kind)

    def mask(self, *parts: str) -> np.ndarray:
        """(N,) whether each point is on one of these parts."""
        return np.isin(self.label, [i for i, name in enumerate(self.parts) if name in parts])


class Workshop:
    """Collects one object's pieces, in metres, z up, posed as it usually rests.

    Pieces may overlap: surfaces that cannot be seen from outside get no points.
    """

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.finish = Finishes(rng)
        self._pieces: list[tuple[str, Mesh, Finish]] = []

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def chance(self, probability: float) -> bool:
        return bool(self.rng.random() < probability)

    def pick(self, *options: T) -> T:
        return options[self.rng.integers(len(options))]

    def add(self, part: str, mesh: Mesh, finish: Finish) -> None:
        """Add a piece of the named part."""
        if part not in PARTS:
            raise ValueError(f"unknown part {part!r}; valid: {', '.join(PARTS)}")
        self._pieces.append((part, mesh, finish))

    def transform(self, change: Callable[[Mesh], Mesh]) -> None:
        """Move, turn or bend every piece added so far. Finishes use the final positions."""
        self._pieces = [(part, change(mesh), finish) for part, mesh, finish in self._pieces]

    def sample(self, kind: str, count: int) -> Surface:
        """At most `count` points, spread evenly over what shows of the pieces from outside."""
        names, meshes, finishes = zip(*self._pieces, strict=True)
        triangles = np.concatenate([mesh.triangles for mesh in meshes]).astype(np.float32)
        edges = triangles[:, 1:] - triangles[:, :1]
        area = np.linalg.norm(np.cross(edges[:, 0], edges[:, 1]), axis=1).astype(np.float64)
        outside = Outside(triangles[area > 0], self.rng)

        def scatter(count: int) -> tuple[np.ndarray, np.ndarray]:
            chosen = np.repeat(np.arange(len(area)), self.rng.multinomial(count, area / area.sum()))
            weights = self.rng.random((count, 2), np.float32)
            weights = np.where(weights.sum(1, keepdims=True) > 1, 1 - weights, weights)
            xyz = triangles[chosen, 0] + np.einsum("ne,ned->nd", weights, edges[chosen])
            seen = outside.sees(xyz)
            return xyz[seen], chosen[seen]

        shown = len(scatter(_TRIAL)[0]) / _TRIAL
        xyz, chosen = scatter(int(1.1 * count / shown) + _TRIAL)
        ends = chosen.searchsorted(np.cumsum([len(mesh.triangles) for mesh in meshes]))
        pieces = np.split(xyz, ends[:-1])
        rgb = np.concatenate([paint(p) for paint, p in zip(finishes, pieces, strict=True)])
        parts = tuple(dict.fromkeys(names))
        label = np.repeat([parts.index(name) for name in names], [len(p) for p in pieces])
        surface = Surface(xyz, (rgb.clip(0, 1) * 255).astype(np.uint8), label, parts, kind)
        return surface.take(self.rng.permutation(len(xyz))[:count])


Recipe = Callable[[Workshop], None]
