"""sensor_msgs/PointCloud2 to and from arrays, for any object with that message's attributes."""

import array
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.columns import (
    AXES,
    PACKED_COLOURS,
    check_names,
    cloud_of,
    columns_of,
    interleave,
    record_type,
)
from paris3d_ros.limits import check_point_count

__all__ = ["Field", "Packed", "check", "columns_of", "decode", "encode"]

_TYPES = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 8: "f8"}
_DATATYPES = {code: datatype for datatype, code in _TYPES.items()}


class Field(NamedTuple):
    """The contents of a sensor_msgs/PointField."""

    name: str
    offset: int
    datatype: int
    count: int  # type: ignore[assignment]


@dataclass(frozen=True)
class Packed:
    """Little-endian points with no padding between rows: `row_step` is `width * point_step`."""

    fields: list[Field]
    point_step: int
    data: array.array


def check(msg: Any) -> None:
    """Refuse a message with an impossible layout or too many points, without reading a point."""
    _layout(msg)


def decode(msg: Any) -> Cloud:
    """Read every point of a message. One with no points, or no valid ones, is no error here."""
    layout = _layout(msg)
    height, width = int(msg.height), int(msg.width)
    if height * width == 0:
        empty = {name: np.empty(0, dtype) for name, (dtype, _) in layout.items()}
        return cloud_of(empty, frame_id=msg.header.frame_id)

    data = bytes(msg.data) if isinstance(msg.data, list) else msg.data
    strides = (int(msg.row_step), int(msg.point_step))
    columns = {
        name: np.ndarray((height, width), dtype, data, offset, strides).reshape(-1)
        for name, (dtype, offset) in layout.items()
    }
    return cloud_of(columns, height, frame_id=msg.header.frame_id)


def encode(columns: dict[str, np.ndarray]) -> Packed:
    """Interleave (N,) columns, such as those of `columns_of`, each aligned to its own size."""
    check_names(columns)
    record = record_type(columns, align=True)
    data = array.array("B", [0]) * (len(columns["x"]) * record.itemsize)
    interleave(columns, record, out=np.frombuffer(data, record))
    assert record.fields is not None
    fields = [
        Field(name, offset, _DATATYPES[dtype.str[1:]], 1)
        for name, (dtype, offset, *_) in record.fields.items()
    ]
    return Packed(fields, record.itemsize, data)


def _layout(msg: Any) -> dict[str, tuple[np.dtype, int]]:
    """Check a message, and give the type and offset of each scalar field."""
    height, width = int(msg.height), int(msg.width)
    point_step, row_step = int(msg.point_step), int(msg.row_step)
    if min(height, width, point_step, row_step) < 0:
        raise CloudError("the cloud's height, width, point_step or row_step is negative")
    check_point_count(height * width)

    fields = [field for field in msg.fields if _is_scalar(field)]
    check_names([field.name for field in fields])
    layout = {}
    for field in fields:
        dtype = np.dtype((">" if msg.is_bigendian else "<") + _TYPES[field.datatype])
        offset = int(field.offset)
        if not 0 <= offset <= point_step - dtype.itemsize:
            raise CloudError(
                f"the field {field.name!r} takes {dtype.itemsize} bytes at offset {offset}, "
                f"outside the point_step of {point_step}"
            )
        if field.name.lower() in PACKED_COLOURS and dtype.itemsize < 4:
            raise CloudError(f"the field {field.name!r} is {dtype.name}: a colour takes 4 bytes")
        layout[field.name] = (dtype, offset)
    _check_apart([layout[name] for name in layout if name.lower() in AXES])

    if height and row_step < width * point_step:
        raise CloudError(
            f"row_step is {row_step}, too short for {width} points of {point_step} bytes"
        )
    if width and len(msg.data) < height * row_step:
        raise CloudError(
            f"data has {len(msg.data)} bytes, too short for {height} rows of {row_step}"
        )
    return layout


def _is_scalar(field: Any) -> bool:
    """Whether a field is one number. Others are skipped, unless they hold a position or colour."""
    # Publishers that never set `count` leave it at 0, which PCL also reads as 1.
    if field.datatype in _TYPES and field.count in (0, 1):
        return True
    if field.name.lower() in (*AXES, *PACKED_COLOURS):
        raise CloudError(
            f"the field {field.name!r} has datatype {field.datatype} and count {field.count}: "
            "it needs a datatype of 1 to 8 and a count of 1"
        )
    return False


def _check_apart(axes: list[tuple[np.dtype, int]]) -> None:
    """Refuse coordinates that share bytes, as when FLOAT64 is declared on float32 offsets."""
    taken = [offset + byte for dtype, offset in axes for byte in range(dtype.itemsize)]
    if len(set(taken)) < len(taken):
        raise CloudError("the fields x, y and z overlap: check their offsets and datatypes")
