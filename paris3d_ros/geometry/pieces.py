"""A part's separate pieces, and the box and width of each."""

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from paris3d_ros.geometry.cameras import view_directions
from paris3d_ros.geometry.region import Box
from paris3d_ros.geometry.sampling import Sample, principal_axes

# A fragment under this share of the largest piece joins a piece within reach of it.
_FRAGMENT = 0.15
_REACH = 0.15
_PROBES = 600
_HEMISPHERE = view_directions(300)[:150]
_HALF_TURN = np.stack([f(np.radians(np.arange(0, 180, 2))) for f in (np.cos, np.sin)], 1)
_NUDGES = np.r_[[[0, 0, 0]], view_directions(40)]


def connected_pieces(sample: Sample, chosen: np.ndarray) -> np.ndarray:
    """(n,) a number for each connected stretch of the (n,) chosen points; -1 off them."""
    rows = np.flatnonzero(chosen)
    near, local = sample.neighbours[rows], np.cumsum(chosen, dtype=np.int32) - 1
    # A link to a point that is not chosen becomes one to the point itself.
    links = np.where(chosen[near], local[near], local[rows, None]).ravel()
    starts = np.arange(len(rows) + 1, dtype=np.int32) * near.shape[1]
    graph = csr_matrix((np.ones(len(links)), links, starts), (len(rows),) * 2)
    pieces = np.full(len(chosen), -1)
    pieces[rows] = connected_components(graph, directed=False)[1]
    return pieces


def split_pieces(sample: Sample, chosen: np.ndarray) -> np.ndarray:
    """`connected_pieces`, with the fragments that holes in a scan leave joined to their piece."""
    pieces = connected_pieces(sample, chosen)
    sizes = np.bincount(pieces[chosen])
    small = chosen & (sizes[pieces] < _FRAGMENT * sizes.max())
    if small.any():
        large = np.flatnonzero(chosen & ~small)
        gaps, nearest = cKDTree(sample.xyz[large]).query(sample.xyz[small])
        fragments = pieces[small]
        for fragment in np.unique(fragments):
            closest = np.where(fragments == fragment, gaps, np.inf).argmin()
            if gaps[closest] < _REACH:
                pieces[pieces == fragment] = pieces[large[nearest[closest]]]
    return pieces


def tight_axes(xyz: np.ndarray) -> np.ndarray:
    """(3, 3) columns for a tight box round (n, 3) points. The last is the narrowest direction."""
    probes = xyz[:: max(1, len(xyz) // _PROBES)].astype(np.float64)
    probes -= probes.mean(0)
    axes, columns = principal_axes(probes), np.ascontiguousarray(probes.T, np.float32)

    def spans(directions: np.ndarray) -> np.ndarray:
        return np.asarray(np.ptp(directions.astype(np.float32) @ columns, axis=1))

    def narrowest(directions: np.ndarray) -> np.ndarray:
        return np.asarray(directions[spans(directions).argmin()])

    def half_turn(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return np.asarray(_HALF_TURN @ [first, second])

    # A rod is narrow only square to its length, which an even spread of directions would miss.
    thin = narrowest(np.r_[half_turn(*axes.T[1:]), _HEMISPHERE @ axes.T])
    for reach in (0.12, 0.03, 0.01):
        around = thin + reach * _NUDGES
        thin = narrowest(around / np.linalg.norm(around, axis=1, keepdims=True))
    turned = half_turn(*np.linalg.qr(np.c_[thin, axes])[0].T[1:]).reshape(2, -1, 3)
    best = spans(turned.reshape(-1, 3)).reshape(2, -1).prod(0).argmin()
    return np.stack([*turned[:, best], thin], 1)


def fit_box(xyz: np.ndarray, axes: np.ndarray) -> Box:
    """The box on these (3, 3) axes that holds all the (N, 3) points, longest side first."""
    origin = xyz[0].astype(np.float64)
    along = axes.T @ (xyz - origin).T
    low, high = along.min(1), along.max(1)
    order = np.argsort(low - high, kind="stable")
    first, second, _ = axes.T[order]
    rotation = np.stack([first, second, np.cross(first, second)], 1)
    return Box(origin + axes @ (low + high) / 2, (high - low)[order], rotation)
