"""What tells two pieces of one object from pieces of two."""

import numpy as np

from paris3d_ros.layout.pieces import COLOUR, NORMAL, ONE, TWIST, XYZ, Pieces


def pair_cues(pieces: Pieces, chosen: np.ndarray) -> np.ndarray:
    """(E, C) float32 measures of the chosen pairs, none of which depends on heading or place."""
    areas = pieces.areas
    a, b = pieces.pairs[chosen].T
    small, large = np.where(areas[a] <= areas[b], (a, b), (b, a))
    means = pieces.moments / areas[:, None, None]
    centre, normal, colour = (means[:, ONE, part] for part in (XYZ, NORMAL, COLOUR))
    spread = means[:, XYZ, XYZ] - centre[:, :, None] * centre[:, None]
    variances, axes = np.linalg.eigh(spread)
    widths = np.sqrt(12 * variances.clip(0) + 1)
    top, bottom = pieces.reach[:, 12], -pieces.reach[:, 13]
    outward = np.einsum("sdd->s", means[:, XYZ, NORMAL]) - (centre * normal).sum(1)
    mottle = np.sqrt((np.einsum("sdd->sd", means[:, COLOUR, COLOUR]) - colour**2).clip(0))
    spans = pieces.reach[:, :6] + pieces.reach[:, 6:12] + 1
    alone = np.c_[
        np.log(np.c_[areas, widths, spans.min(1), top.clip(0) + 1, bottom.clip(0) + 1]),
        outward / widths[:, 2],  # Negative inside a bowl.
        np.linalg.norm(normal, axis=1),
        normal[:, 2],
        means[:, NORMAL, NORMAL][:, 2, 2],
        np.abs(axes[:, 2, ::2]),
        mottle[:, 0],
        np.linalg.norm(mottle[:, 1:], axis=1),
        _off_round(means),
    ]

    touch, near = pieces.touch[chosen], pieces.near[chosen]
    contact = touch[:, :1]
    seam = touch[:, 1:] / contact.clip(1)
    where = np.where(contact > 0, seam[:, -3:], (centre[small] + centre[large]) / 2)
    step = centre[small] - centre[large]
    distance = np.linalg.norm(step, axis=1).clip(0.1)
    both = pieces.moments[small, :8, :8] + pieces.moments[large, :8, :8]
    both /= both[:, :1, :1]
    overlap = pieces.reach[small, :12] + np.roll(pieces.reach[large, :12], 6, axis=1)
    overhang = pieces.reach[small, :12] - pieces.reach[large, :12]
    tint = colour[small] - colour[large]

    def along(piece: np.ndarray, offset: np.ndarray) -> np.ndarray:
        return np.asarray(np.abs(np.einsum("ed,edk->ek", offset, axes[piece])) / widths[piece])

    columns = [
        alone[small],
        alone[large],
        np.log1p(np.c_[contact, contact / widths[small, 1:], near[:, 0], pieces.gap[chosen]]),
        seam[:, :-3],
        near[:, 1:] / near[:, :1],
        np.log1p(near[:, 7:]),
        along(small, where - centre[small]).clip(max=2),
        along(large, where - centre[large]).clip(max=2),
        np.log1p(np.c_[along(small, step), along(large, step)]),
        np.abs(np.einsum("edk,edk->ek", axes[small], axes[large])),
        (normal[small] * normal[large]).sum(1),
        (normal[small] * step).sum(1) / distance,
        (normal[large] * step).sum(1) / distance,
        np.arcsinh(np.c_[top[small] - top[large], bottom[small] - top[large]] / 2),
        np.arcsinh(np.c_[bottom[small] - bottom[large], top[small] - bottom[large]] / 2),
        np.arcsinh(np.c_[overlap.min(1), overhang.max(1), overhang.min(1)] / 2),
        np.sqrt(np.c_[np.abs(tint[:, 0]), np.linalg.norm(tint[:, 1:], axis=1)]),
        _off_round(both),
        np.full(len(small), pieces.seen),
        np.full(len(small), colour.any()),
    ]
    return np.column_stack(columns).astype(np.float32)


def _off_round(means: np.ndarray) -> np.ndarray:
    """(S,) how far the normals miss the upright axis that they come closest to meeting."""
    xx, xy, yy = means[:, 4, 4] + 1e-6, means[:, 4, 5], means[:, 5, 5] + 1e-6
    x, y = means[:, 4, TWIST], means[:, 5, TWIST]
    explained = (yy * x * x - 2 * xy * x * y + xx * y * y) / (xx * yy - xy * xy)
    return np.asarray(np.log((means[:, TWIST, TWIST] - explained).clip(0) / (xx + yy) + 0.1))
