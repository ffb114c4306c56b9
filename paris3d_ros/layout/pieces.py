"""Groups of patches, kept as sums so that joining two is an addition."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

from paris3d_ros.layout.patches import Patches

_ANGLES = np.arange(12) * np.pi / 6
_DIRECTIONS = np.r_[np.c_[np.cos(_ANGLES), np.sin(_ANGLES), 0 * _ANGLES], [[0, 0, 1], [0, 0, -1]]]

# The columns whose products are summed in `Pieces.moments`.
ONE, XYZ, NORMAL, TWIST, COLOUR = 0, slice(1, 4), slice(4, 7), 7, slice(8, 11)


@dataclass(frozen=True)
class Pieces:
    """Pieces of objects, and the pairs of them that might be joined.

    Attributes:
        of_patch: (P,) each patch's piece.
        moments: (S, 11, 11) sums over a piece's cells of the products of 1, position, normal,
            the normal's twist about the z axis, and colour.
        reach: (S, 14) how far it extends in 12 level directions, up and down.
        pairs: (E, 2) as in `Patches`, and so are `touch`, `near`, `gap` and `seen`.
    """

    of_patch: np.ndarray
    moments: np.ndarray
    reach: np.ndarray
    pairs: np.ndarray
    touch: np.ndarray
    near: np.ndarray
    gap: np.ndarray
    seen: bool

    @property
    def areas(self) -> np.ndarray:
        """(S,) cells in each piece."""
        return self.moments[:, ONE, ONE]

    def joined(self, group: np.ndarray) -> "Pieces":
        """Join the pieces that share a number in (S,) `group`, which runs from 0 with no gaps."""
        count = int(group.max()) + 1
        ends = np.sort(group[self.pairs], axis=1)
        apart = np.flatnonzero(ends[:, 0] != ends[:, 1])
        keys, pair = np.unique(ends[apart, 0] * count + ends[apart, 1], return_inverse=True)
        return Pieces(
            group[self.of_patch],
            _sums(group, self.moments.reshape(len(group), -1)).reshape(count, 11, 11),
            _highest(group, self.reach),
            np.stack(np.divmod(keys, count), 1),
            _sums(pair, self.touch[apart]),
            _sums(pair, self.near[apart]),
            -_highest(pair, -self.gap[apart]),
            self.seen,
        )


def first_pieces(patches: Patches) -> Pieces:
    """One piece for each patch."""
    xyz, normals = patches.xyz, patches.normals[patches.of_cell]
    twist = xyz[:, 0] * normals[:, 1] - xyz[:, 1] * normals[:, 0]
    terms = np.c_[np.ones(len(xyz)), xyz, normals, twist, patches.colour]
    products = (terms[:, :, None] * terms[:, None]).reshape(len(xyz), -1)
    each = np.arange(len(patches.normals))
    moments = _sums(patches.of_cell, products).reshape(-1, 11, 11)
    reach = _highest(patches.of_cell, xyz @ _DIRECTIONS.T)
    links = patches.pairs, patches.touch, patches.near, patches.gap
    return Pieces(each, moments, reach, *links, patches.seen).joined(each)


def _sums(group: np.ndarray, values: np.ndarray) -> np.ndarray:
    if not len(group):
        return values
    members = csr_matrix((np.ones(len(group)), group, np.arange(len(group) + 1)))
    return np.asarray(members.T @ values)


def _highest(group: np.ndarray, values: np.ndarray) -> np.ndarray:
    if not len(group):
        return values
    sizes = np.bincount(group)
    return np.maximum.reduceat(values[np.argsort(group)], np.cumsum(sizes) - sizes)
