"""Read and write cloud files. The suffix decides the format."""

import os
import stat
from pathlib import Path

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.io import bags, npz, pcd, ply
from paris3d_ros.io.atomic import replacing
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.failures import naming

_READERS = {".ply": ply.read, ".pcd": pcd.read, ".npz": npz.read, ".cdr": bags.read_cdr}
_BAGS = (".bag", ".db3", ".mcap")
_WRITERS = {".ply": ply.write, ".pcd": pcd.write}


def read_cloud(path: str | os.PathLike[str], topic: str | None = None, index: int = 0) -> Cloud:
    """Read a cloud that has at least one valid point.

    Args:
        path: A .ply, .pcd, .npz, .cdr, .bag, .db3 or .mcap file, or a ROS 2 bag's folder.
        topic: The topic in a bag. None takes its only PointCloud2 topic.
        index: The message on that topic, from 0. Negative values count from the end.

    Raises:
        CloudError, LimitError: With one line that names the file and the cause.
    """
    path = Path(path)
    suffix = path.suffix.lower()
    with naming(path):
        mode = path.stat().st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            raise CloudError("not an ordinary file")
        if path.is_dir() or suffix in _BAGS:
            cloud = bags.read(path, topic, index)
        elif suffix not in _READERS:
            raise CloudError(
                f"unknown format: use {', '.join([*_READERS, *_BAGS])} or a ROS 2 bag's folder"
            )
        elif topic is not None or index not in (0, -1):
            raise CloudError("the file holds one cloud: a topic and an index are for bags")
        else:
            cloud = _READERS[suffix](path)
        if not len(cloud.xyz):
            raise CloudError("the file holds no points")
        if not np.isfinite(cloud.xyz).all(axis=1).any():
            raise CloudError(f"no valid point: all {len(cloud.xyz):,} are NaN or infinite")
    return cloud


def check_writable(path: str | os.PathLike[str]) -> None:
    """Refuse a path that `write_cloud` could not write, so that no work is wasted."""
    path = Path(path)
    with naming(path, "written"):
        if path.suffix.lower() not in _WRITERS:
            raise CloudError(f"the output must end in {' or '.join(_WRITERS)}")
        if path.exists() and not path.is_file():
            raise CloudError("the output is a folder or a device, not a file")
        folder = Path(os.path.realpath(path)).parent
        if not folder.is_dir():
            raise CloudError(f"there is no folder {folder}")
        if not os.access(folder, os.W_OK | os.X_OK):
            raise CloudError(f"the folder {folder} is not writable")


def write_cloud(path: str | os.PathLike[str], cloud: Cloud, **columns: np.ndarray) -> None:
    """Write every point, in order, as binary PLY or PCD. The file appears whole or not at all.

    Each of `columns` is (N,) and keeps its dtype. To keep `cloud.fields`, pass them too.
    """
    path = Path(path)
    check_writable(path)
    with naming(path, "written"):
        if cloud.height < 1 or len(cloud.xyz) % cloud.height:
            raise CloudError(f"{len(cloud.xyz)} points do not make {cloud.height} equal rows")
        for name in columns:
            if name.split() != [name]:
                raise CloudError(f"a column's name must be one word, not {name!r}")
        with replacing(path) as temporary:
            _WRITERS[path.suffix.lower()](temporary, cloud, columns)
