"""Where a cloud was seen from."""

import numpy as np

from paris3d_ros.layout.cells import Probe, tree_of

_NARROWEST, _WIDEST = np.radians(1.5), np.radians(75)  # Half angles of a view.


def is_one_view(probe: Probe, eye: np.ndarray) -> bool:
    """Whether the points face `eye` as a depth image does: in a cone, none behind another."""
    rays = probe.xyz - eye
    ranges = np.linalg.norm(rays, axis=1).clip(1e-9)
    rays = rays / ranges[:, None]
    axis = rays.mean(0)
    widest = np.arccos(np.clip((rays @ axis).min() / max(np.linalg.norm(axis), 1e-9), -1, 1))
    if not _NARROWEST < widest < _WIDEST:
        return False
    some = slice(0, 500)
    angles, beside = tree_of(rays).query(rays[some], [2])
    steps = np.abs(ranges[beside[:, 0]] - ranges[some])
    hidden = steps > np.maximum(6 * angles[:, 0] * ranges[some], 1.2 * probe.gaps[some])
    return bool(hidden.mean() < 0.07)


def angle_filled(xyz: np.ndarray, eye: np.ndarray) -> float:
    """The angle, in degrees, that (n, 3) points span from `eye` in their widest direction."""
    rays = xyz - eye
    rays /= np.linalg.norm(rays, axis=1, keepdims=True).clip(1e-9)
    end = rays[(rays @ rays.mean(0)).argmin()]
    return float(np.degrees(np.arccos(np.clip((rays @ end).min(), -1, 1))))
