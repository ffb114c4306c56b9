"""Join patches into objects, surest joins first, as a small trained network judges them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from paris3d_ros.layout.cells import components, extreme
from paris3d_ros.layout.cues import pair_cues
from paris3d_ros.layout.patches import Patches
from paris3d_ros.layout.pieces import Pieces, first_pieces

WEIGHTS = Path(__file__).with_name("joins.npz")
# Log odds that a join must reach, stage by stage. The last is under even, because an object that
# lost its handle is worse than one that gained a crumb.
_BARS = (4.0, 3.0, 2.0, 1.0, 0.0, -1.0)
_MANY = 120  # With more pieces than this, only those that touch are tried at first.

Judge = Callable[[Pieces, np.ndarray], np.ndarray]


def log_odds(cues: np.ndarray, layers: list[np.ndarray]) -> np.ndarray:
    """(E,) that each pair is one object. A layer's last row is its bias."""
    for layer in layers[:-1]:
        cues = np.maximum(cues @ layer[:-1] + layer[-1], 0)
    return np.asarray(cues @ layers[-1][:-1, 0] + layers[-1][-1, 0])


@cache
def _layers() -> list[np.ndarray]:
    with np.load(WEIGHTS) as stored:
        return [stored[name] for name in sorted(stored.files)]


def _trained(pieces: Pieces, chosen: np.ndarray) -> np.ndarray:
    return log_odds(pair_cues(pieces, chosen), _layers())


def separate(patches: Patches, judge: Judge = _trained) -> np.ndarray:
    """(n,) the object of each cell. `judge` gives the log odds of the chosen pairs of pieces."""
    pieces = first_pieces(patches)
    bars = list(_BARS)
    while len(pieces.pairs):
        count = len(pieces.areas)
        chosen = np.flatnonzero((pieces.touch[:, 0] > 0) | (count <= _MANY or len(bars) <= 3))
        odds = judge(pieces, chosen)
        while bars and not (odds > bars[0]).any():
            bars.pop(0)
        if not bars:
            if len(chosen) == len(pieces.pairs):
                break
            bars = [_BARS[-1]]
            continue
        pairs, odds = pieces.pairs[chosen[odds > bars[0]]], odds[odds > bars[0]]
        best = extreme(pairs.ravel(), odds.repeat(2), count, highest=True)
        favourite = odds[:, None] == best[pairs]
        # A doubtful join waits until it is the first choice of both pieces.
        take = np.where(odds > _BARS[0], favourite.any(1), favourite.all(1))
        pieces = pieces.joined(components(pairs[take], count))
    return np.asarray(pieces.of_patch[patches.of_cell])
