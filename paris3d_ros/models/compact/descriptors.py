"""Each superpoint's shape and colour, at several scales, as the part decoder reads them."""

import numpy as np

from paris3d_ros.geometry.subject import Subject
from paris3d_ros.geometry.voxels import group_means

SCALES = (0.05, 0.1, 0.2, 0.45)
# The columns start with position, orientation and colour, which also steer attention.
STEERING = 12
UP_COLUMNS = 4
DESCRIPTOR_WIDTH = 70


def describe_superpoints(subject: Subject) -> np.ndarray:
    """(S, DESCRIPTOR_WIDTH) float32. The last `UP_COLUMNS` are zeros where up is unknown."""
    patches = subject.superpoints
    xyz, lab, size = patches.xyz, patches.lab, patches.size.astype(np.float32)
    count = len(size)
    offsets = subject.sample.xyz - xyz[patches.of_sample]
    own = group_means(patches.of_sample, _outer(offsets), count).astype(np.float32)
    normals = subject.sample.normals
    facing = group_means(patches.of_sample, _outer(normals), count).reshape(-1, 3, 3)

    def alignment(directions: np.ndarray) -> np.ndarray:
        unit = directions / (np.linalg.norm(directions, axis=-1, keepdims=True) + 1e-6)
        unit = np.broadcast_to(unit, xyz.shape)
        return np.asarray(np.einsum("si,sij,sj->s", unit, facing, unit))

    low, high = subject.sample.xyz.min(0), subject.sample.xyz.max(0)
    extent = high - low + 1e-3
    columns = [
        xyz,
        patches.orientation,
        lab * [1, 2.5, 2.5],
        np.abs(2 * (xyz - low) / extent - 1),
        np.broadcast_to(np.log(extent + 0.02) / 2, xyz.shape),
        np.linalg.norm(xyz, axis=1),
        alignment(xyz),
        np.log(size / size.mean()) / 2,
        np.full(count, subject.sample.rgb is not None),
        np.linalg.norm(patches.orientation, axis=1),
        3 * np.linalg.norm(lab - size @ lab / size.sum(), axis=1),
        *(np.linalg.norm(np.delete(xyz, axis, 1), axis=1) for axis in (0, 2)),
    ]
    squared = (xyz**2).sum(1)
    distances = squared[:, None] + squared - 2 * xyz @ xyz.T
    values = np.concatenate([xyz, _outer(xyz) + own, patches.orientation, lab], 1)
    for scale in SCALES:
        weights = np.exp(np.maximum(-distances / (2 * scale**2), -30)) * size
        mass = weights.sum(1)
        centre, moment, orientation, colour = np.split(
            weights @ values / mass[:, None], [3, 12, 18], 1
        )
        spread = np.linalg.eigvalsh((moment - _outer(centre)).reshape(-1, 3, 3))
        columns += [
            np.log(mass * subject.sample.spacing**2 / (2 * np.pi * scale**2) + 1e-3),
            2 * np.sqrt(spread.clip(0)) / scale - 1,
            2 * np.linalg.norm(centre - xyz, axis=1) / scale,
            alignment(centre - xyz),
            (orientation * patches.orientation).sum(1),
            np.linalg.norm(orientation, axis=1),
            5 * np.linalg.norm(colour - lab, axis=1),
            5 * (colour - lab)[:, 0],
        ]
    if subject.up is None:
        columns.append(np.zeros((count, UP_COLUMNS)))
    else:
        height = xyz @ subject.up
        span = np.ptp(height) + 1e-3
        level = 2 * (height - height.min()) / span - 1
        columns += [np.ones(count), level, alignment(subject.up), np.full(count, span)]
    return np.column_stack(columns).astype(np.float32)


def _outer(vectors: np.ndarray) -> np.ndarray:
    return np.asarray((vectors[:, :, None] * vectors[:, None]).reshape(-1, 9))
