"""Where a cloud was seen from."""

import numpy as np

from paris3d_ros.layout.cells import Probe, tree_of

_NARROWEST, _WIDEST = np.radians(1.5), np.radians(62)  # Half angles of a view.
WHOLE_FRAME = 42.0  # Degrees that a view spans when nobody has cut an object out of it.
_OFF_THE_TABLE = 0.4  # The cost of a shadow that cannot be checked; one on seen table costs 1.
_EXPLAINED = 0.33


def is_one_view(probe: Probe, eye: np.ndarray, forward: np.ndarray) -> bool:
    """Whether the points face `eye` as a depth image does: in a cone, none behind another.

    Many a small cloud passes that from many sides, so it must also lie along `forward`, the
    optical axis. A whole frame may lie in any direction.
    """
    rays = probe.xyz - eye
    ranges = np.linalg.norm(rays, axis=1).clip(1e-9)
    rays = rays / ranges[:, None]
    axis = rays.mean(0)
    widest = np.arccos(np.clip((rays @ axis).min() / max(np.linalg.norm(axis), 1e-9), -1, 1))
    if not _NARROWEST < widest < _WIDEST:
        return False
    ahead = (rays @ forward).min() > np.cos(_WIDEST)
    if not ahead and angle_filled(probe.xyz, eye) < WHOLE_FRAME:
        return False
    some = slice(0, 1000)
    angles, beside = tree_of(rays).query(rays[some], [2])
    steps = np.abs(ranges[beside[:, 0]] - ranges[some])
    hidden = steps > np.maximum(6 * angles[:, 0] * ranges[some], 1.2 * probe.gaps[some])
    return bool(hidden.mean() < (0.06 if ahead else 0.03))


def angle_filled(xyz: np.ndarray, eye: np.ndarray) -> float:
    """The angle, in degrees, that (n, 3) points span from `eye` in their widest direction."""
    rays = xyz - eye
    rays /= np.linalg.norm(rays, axis=1, keepdims=True).clip(1e-9)
    end = rays[(rays @ rays.mean(0)).argmin()]
    return float(np.degrees(np.arccos(np.clip((rays @ end).min(), -1, 1))))


def eye_from_shadows(things: np.ndarray, table: np.ndarray) -> np.ndarray | None:
    """Find the sensor from the holes that things leave in the table behind them.

    Args:
        things: (n, 3) points above the table, which is z = 0.
        table: (m, 3) a dense sample of the table's own points.

    Returns:
        (3,) in the same frame; None where no one place explains the holes, as after fusion.
    """
    low = table[:, :2].min(0)
    on_table = table[:, :2] - low
    # Cells are wide enough that chance leaves none empty near the things.
    tree = tree_of(on_table)
    near = tree.query(things[:, :2] - low)[1]
    size = max(0.8 * np.median(tree.query(on_table[near], [6])[0]), on_table.max() / 400)
    cells = (on_table / size).astype(int) + 1
    seen = np.zeros(cells.max(0) + 2, bool)
    seen[cells[:, 0], cells[:, 1]] = True
    inside = np.ones_like(seen)
    for axis in (0, 1):
        before = np.cumsum(seen, axis)
        inside &= (before > 0) & (before - seen < seen.sum(axis, keepdims=True))
    cost = np.where(seen, 1.0, np.where(inside, 0.0, _OFF_THE_TABLE))

    middle = things.mean(0)
    reach = max(float(np.linalg.norm(things - middle, axis=1).max()), 0.1 * on_table.max())

    def place(guesses: np.ndarray) -> np.ndarray:
        lean = np.linalg.norm(guesses[:, :2], axis=1, keepdims=True).clip(1e-9, 1.35)
        sideways = guesses[:, :2] * np.sinc(lean / np.pi)
        return np.asarray(middle + reach * np.exp(guesses[:, 2:]) * np.c_[sideways, np.cos(lean)])

    # A guess is a lean from the vertical, in radians each way, and the log of a distance.
    best, step = np.array([0, 0, 1.3]), np.array([0.17, 0.17, 0.5])
    for span in (7, 2, 2, 2):
        guesses = best + step * np.mgrid[-span : span + 1, -span : span + 1, -1:2].reshape(3, -1).T
        guesses[:, 2] = guesses[:, 2].clip(0.6, 2.0)
        eyes = place(guesses)[:, None]
        stretch = eyes[..., 2:] / (eyes[..., 2:] - things[:, 2:]).clip(1e-6)
        landed = (eyes[..., :2] + (things[:, :2] - eyes[..., :2]) * stretch - low) / size + 1
        at = landed.clip(0, np.array(cost.shape) - 1).astype(int)
        costs = cost[at[..., 0], at[..., 1]] @ (things[:, 2] / things[:, 2].sum())
        best, step = guesses[costs.argmin()], step * 0.55
    return place(best[None])[0] if costs.min() < _EXPLAINED else None
