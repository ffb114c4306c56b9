"""NumPy archives with `xyz` and, optionally, `rgb`. Nothing is ever unpickled."""

import math
import zipfile
from pathlib import Path

import numpy as np
from numpy.lib import format as npy

from paris3d_ros.errors import CloudError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.colours import to_uint8
from paris3d_ros.limits import check_point_count


def read(path: Path) -> Cloud:
    """Read `xyz` of shape (N, 3) or (H, W, 3), and the arrays with a value for each point."""
    with zipfile.ZipFile(path) as archive:
        names = [name[:-4] for name in archive.namelist() if name.endswith(".npy")]
        if "xyz" not in names:
            raise CloudError(f"there is no array 'xyz'; the arrays are: {', '.join(names[:12])}")
        shapes = {name: _numeric_shape(archive, name) for name in names}
        shape = shapes["xyz"]
        if shape is None or len(shape) not in (2, 3) or shape[-1] != 3:
            raise CloudError(f"'xyz' must be numbers of shape (N, 3) or (H, W, 3){_not(shape)}")
        grid = shape[:-1]
        count = math.prod(grid)
        check_point_count(count)

        xyz = _load(archive, "xyz").reshape(count, 3)
        is_single = xyz.dtype.kind == "f" and xyz.dtype.itemsize <= 4
        xyz = np.ascontiguousarray(xyz, np.float32 if is_single else np.float64)
        rgb = None
        if "rgb" in shapes:
            shape = shapes["rgb"]
            if shape is None or shape not in ((*grid, 3), (*grid, 4)):
                raise CloudError(f"'rgb' must be numbers of shape {(*grid, 3)}{_not(shape)}")
            rgb = to_uint8(_load(archive, "rgb").reshape(count, shape[-1]))
        fields = {name: _load(archive, name).ravel() for name in names if shapes[name] == grid}
    return Cloud(xyz, rgb, grid[0] if len(grid) == 2 else 1, fields=fields)


def _numeric_shape(archive: zipfile.ZipFile, name: str) -> tuple[int, ...] | None:
    """An array's shape, from its header alone; None where it holds text or objects."""
    with archive.open(f"{name}.npy") as file:
        is_first = npy.read_magic(file) == (1, 0)
        shape, _, dtype = (npy.read_array_header_1_0 if is_first else npy.read_array_header_2_0)(
            file
        )
    return shape if dtype.kind in "buif" else None


def _load(archive: zipfile.ZipFile, name: str) -> np.ndarray:
    with archive.open(f"{name}.npy") as file:
        return npy.read_array(file, allow_pickle=False)


def _not(shape: tuple[int, ...] | None) -> str:
    return ", not text or objects" if shape is None else f", not {shape}"
