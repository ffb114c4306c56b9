"""Between a `Cloud` and the named columns that every format stores."""

from collections.abc import Collection, Mapping

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.io import colours
from paris3d_ros.io.cloud import Cloud

AXES = ("x", "y", "z")
PACKED_COLOURS = ("rgb", "rgba")
_CHANNELS = (
    ("red", "green", "blue"),
    ("r", "g", "b"),
    ("diffuse_red", "diffuse_green", "diffuse_blue"),
)


def check_names(names: Collection[str]) -> None:
    """Refuse scalar fields that lack x, y or z, or that give a position or colour twice."""
    lowered = [name.lower() for name in names]
    if missing := [axis for axis in AXES if axis not in lowered]:
        found = ", ".join(repr(name[:24]) for name in list(names)[:12]) or "none"
        raise CloudError(f"the cloud has no {', '.join(missing)} field; its fields are: {found}")
    for name in (*AXES, *PACKED_COLOURS, *_CHANNELS[0]):
        if lowered.count(name) > 1:
            raise CloudError(f"the cloud has more than one field named {name}")


def cloud_of(
    columns: Mapping[str, np.ndarray],
    height: int = 1,
    viewpoint: np.ndarray | None = None,
    frame_id: str = "",
) -> Cloud:
    """Build a cloud from (N,) columns. Names of positions and colours match in any case."""
    check_names(columns)
    rest = {
        name: column.astype(column.dtype.newbyteorder("="), copy=False)
        for name, column in columns.items()
    }
    spelling = {name.lower(): name for name in rest}

    axes = [rest.pop(spelling[axis]) for axis in AXES]
    xyz = np.empty((len(axes[0]), 3), np.result_type(np.float32, *(a.dtype for a in axes)))
    rgb = None
    with np.errstate(invalid="ignore"):  # Widening a signalling NaN warns.
        for index, axis in enumerate(axes):
            xyz[:, index] = axis
        if packed := next((name for name in PACKED_COLOURS if name in spelling), None):
            rgb = colours.unpack(rest.pop(spelling[packed]))
        elif channels := next((names for names in _CHANNELS if set(names) <= set(spelling)), None):
            rgb = colours.to_uint8(np.stack([rest.pop(spelling[c]) for c in channels], axis=1))
    return Cloud(xyz, rgb, height, viewpoint, frame_id, rest)


def columns_of(
    xyz: np.ndarray, rgb: np.ndarray | None, **extra: np.ndarray
) -> dict[str, np.ndarray]:
    """Columns x, y, z in `xyz`'s dtype, the packed float `rgb` unless None, then `extra`."""
    if xyz.ndim != 2 or xyz.shape[1] != 3:
        raise CloudError(f"the points must have shape (N, 3), not {xyz.shape}")
    columns = dict(zip(AXES, xyz.T, strict=True))
    if rgb is not None:
        columns["rgb"] = colours.pack(colours.to_uint8(rgb))
    check_names([*columns, *extra])
    return columns | extra


def record_type(columns: Mapping[str, np.ndarray], align: bool = False) -> np.dtype:
    """The little-endian record of equally long columns, in types that every format has."""
    count = len(columns["x"])
    formats = []
    for name, column in columns.items():
        if column.shape != (count,):
            raise CloudError(f"the column {name!r} has shape {column.shape}, not ({count},)")
        code = "u1" if column.dtype == bool else column.dtype.str[1:]
        if code not in ("i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"):
            raise CloudError(
                f"the column {name!r} is {column.dtype}: "
                "use float32, float64 or an integer of up to 32 bits"
            )
        formats.append((name, "<" + code))
    return np.dtype(formats, align=align)


def interleave(
    columns: Mapping[str, np.ndarray], record: np.dtype, out: np.ndarray | None = None
) -> np.ndarray:
    """Copy the columns into (N,) records: into `out` if given."""
    records = np.zeros(len(columns["x"]), record) if out is None else out
    # In blocks, so that each record is completed while it is in the cache.
    for start in range(0, len(records), 16384):
        block = slice(start, start + 16384)
        for name, column in columns.items():
            records[name][block] = column[block]
    return records
