"""PCL's PCD format: ascii, binary and binary_compressed, from the first versions to 0.7."""

import struct
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.io import records
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.columns import (
    PACKED_COLOURS,
    check_names,
    cloud_of,
    columns_of,
    interleave,
    record_type,
)
from paris3d_ros.limits import check_point_count

_Header = dict[str, list[str]]
_Columns = dict[str, np.ndarray]

_KEYS = "VERSION FIELDS COLUMNS SIZE TYPE COUNT WIDTH HEIGHT VIEWPOINT POINTS DATA"
_TYPES = ("F4", "F8", "I1", "I2", "I4", "I8", "U1", "U2", "U4", "U8")
_IDENTITY = [0, 0, 0, 1, 0, 0, 0]
_PADDING = "_"
_PAGE = 4096
_MAX_LZF_RATIO = 88  # Three bytes stand for at most 264.


class _Field(NamedTuple):
    name: str
    dtype: np.dtype
    length: int

    @property
    def size(self) -> int:
        return self.dtype.itemsize * self.length

    @property
    def is_scalar(self) -> bool:
        return self.length == 1 and self.name != _PADDING


def read(path: Path) -> Cloud:
    """Read a PCD file."""
    readers = {"ascii": _read_ascii, "binary": _read_binary, "binary_compressed": _read_compressed}
    with path.open("rb") as file:
        header = _read_header(file)
        count, height = _size(header)
        fields = _fields(header)
        encoding = " ".join(header["DATA"]).lower()
        if encoding not in readers:
            raise CloudError(f"DATA is {encoding[:24]!r}, not one of {', '.join(readers)}")
        columns = readers[encoding](file, fields, count)
        records.check_end(file)
    return cloud_of(columns, height, _viewpoint(header, height))


def write(path: Path, cloud: Cloud, extra: Mapping[str, np.ndarray]) -> None:
    """Write a binary PCD file, with the cloud's rows and viewpoint."""
    columns = columns_of(cloud.xyz, cloud.rgb, **extra)
    record = record_type(columns)
    position = (0, 0, 0) if cloud.viewpoint is None else cloud.viewpoint
    header = [
        "# .PCD v0.7 - Point Cloud Data file format",
        "VERSION 0.7",
        "FIELDS " + " ".join(columns),
        "SIZE " + " ".join(str(record[name].itemsize) for name in columns),
        "TYPE " + " ".join(record[name].kind.upper() for name in columns),
        "COUNT" + " 1" * len(columns),
        f"WIDTH {cloud.width}",
        f"HEIGHT {cloud.height}",
        "VIEWPOINT {:.17g} {:.17g} {:.17g} 1 0 0 0".format(*position),
        f"POINTS {len(cloud.xyz)}",
        "DATA binary\n",
    ]
    with path.open("wb") as file:
        file.write("\n".join(header).encode())
        file.write(interleave(columns, record).data)


def _read_header(file: BinaryIO) -> _Header:
    header: _Header = {}
    lines = records.header_lines(file)
    while "DATA" not in header:
        key, *values = next(lines)
        if key.upper() in _KEYS.split():
            header[key.upper()] = values
        elif not key.startswith("#"):
            raise CloudError(f"not a PCD header: a line starts with {key[:24]!r}")
    return header


def _size(header: _Header) -> tuple[int, int]:
    """The number of points and of rows. Old files give only POINTS."""
    stated = {
        key: records.whole_number(" ".join(header[key]), key)
        for key in ("WIDTH", "HEIGHT", "POINTS")
        if key in header
    }
    if "WIDTH" not in stated and "POINTS" not in stated:
        raise CloudError("the header has neither POINTS nor WIDTH")
    height = stated.get("HEIGHT", 1)
    count = stated["POINTS"] if "POINTS" in stated else stated["WIDTH"] * height
    check_point_count(count)
    if count == 0:
        raise CloudError("the file holds no points")
    width = stated.get("WIDTH", count)
    if width * height != count:
        raise CloudError(f"WIDTH {width} by HEIGHT {height} does not make POINTS {count}")
    return count, height


def _fields(header: _Header) -> list[_Field]:
    """The fields. As in PCL, those without SIZE, TYPE or COUNT are single 4-byte floats."""
    names = header.get("FIELDS", header.get("COLUMNS", []))
    lists = {
        key: header.get(key, [default] * len(names))
        for key, default in (("TYPE", "F"), ("SIZE", "4"), ("COUNT", "1"))
    }
    for key, values in lists.items():
        if len(values) != len(names):
            raise CloudError(f"{key} has {len(values)} entries for {len(names)} FIELDS")
    fields = []
    for name, kind, size, length in zip(names, *lists.values(), strict=True):
        if kind.upper() + size not in _TYPES:
            raise CloudError(f"the field {name!r} has an unknown TYPE {kind} of SIZE {size}")
        field = _Field(
            name, np.dtype(f"<{kind.lower()}{size}"), records.whole_number(length, "COUNT")
        )
        if name.lower() in PACKED_COLOURS and not field.is_scalar:
            raise CloudError(f"the field {name!r} has COUNT {length}, but a packed colour has 1")
        fields.append(field)
    check_names([field.name for field in fields if field.is_scalar])
    return fields


def _viewpoint(header: _Header, height: int) -> np.ndarray | None:
    """The sensor's position. Every writer fills in the identity, so that needs rows to count."""
    words = header.get("VIEWPOINT")
    if words is None:
        return None
    try:
        pose = [float(word) for word in words]
    except ValueError:
        pose = []
    if len(pose) != 7 or not np.isfinite(pose).all():
        raise CloudError(f"VIEWPOINT must be 7 finite numbers, not {' '.join(words)[:80]!r}")
    return np.array(pose[:3]) if height > 1 or pose != _IDENTITY else None


def _read_ascii(file: BinaryIO, fields: list[_Field], count: int) -> _Columns:
    start = file.tell()
    first_row = next((line.split() for line in file if not line.isspace()), [])
    file.seek(start)
    table = records.read_table(file, count)
    if table.shape[1] != (expected := sum(field.length for field in fields)):
        raise CloudError(f"a point has {table.shape[1]} values, but the header lists {expected}")
    columns, index = {}, 0
    for field in fields:
        if field.is_scalar and field.name.lower() in PACKED_COLOURS:
            columns[field.name] = _packed_from_text(table[:, index], first_row[index], field)
        elif field.is_scalar:
            columns[field.name] = records.as_declared(table[:, index], field.dtype, field.name)
        index += field.length
    return columns


def _packed_from_text(values: np.ndarray, first: bytes, field: _Field) -> np.ndarray:
    """Writers print a packed colour as an integer or as a float, whichever TYPE they declare."""
    with np.errstate(all="ignore"):
        integers = values.astype(np.int64)
        fits = np.all((integers == values) & (integers >= -(2**31)) & (integers < 2**32))
        if fits and (field.dtype.kind != "f" or first.lstrip(b"-").isdigit()):
            return integers
        # Text keeps none of a NaN's bits. Such a colour reads as black, and its point stays.
        return np.nan_to_num(values, nan=0).astype(np.float32)


def _read_binary(file: BinaryIO, fields: list[_Field], count: int) -> _Columns:
    step = sum(field.size for field in fields)
    _skip_page_padding(file, count * step)
    data = records.read_bytes(file, count * step)
    columns, offset = {}, 0
    for field in fields:
        if field.is_scalar:
            columns[field.name] = np.ndarray(count, field.dtype, data, offset, (step,))
        offset += field.size
    return columns


def _skip_page_padding(file: BinaryIO, size: int) -> None:
    """PCL pads a file by a page: early versions before the points, later ones after them."""
    start = file.tell()
    gap = _PAGE - start
    if gap > 0 and records.bytes_left(file) == gap + size:
        before = file.read(gap)
        file.seek(start + size)
        is_early = not any(before) and any(file.read(gap))
        file.seek(_PAGE if is_early else start)


def _read_compressed(file: BinaryIO, fields: list[_Field], count: int) -> _Columns:
    import lzf

    packed_size, size = struct.unpack("<II", records.read_bytes(file, 8))
    if size != count * sum(field.size for field in fields):
        fields = [field for field in fields if field.name != _PADDING]  # PCL stores none.
    if size != (expected := count * sum(field.size for field in fields)):
        raise CloudError(f"the header promises {expected:,} bytes and the data has {size:,}")
    packed = records.read_bytes(file, packed_size)
    try:
        data = lzf.decompress(packed, size) if size <= packed_size * _MAX_LZF_RATIO else None
    except ValueError:
        data = None
    if data is None or len(data) != size:
        raise CloudError("the compressed points are damaged")
    columns, offset = {}, 0
    for field in fields:  # Stored field by field, not point by point.
        if field.is_scalar:
            columns[field.name] = np.frombuffer(data, field.dtype, count, offset)
        offset += count * field.size
    return columns
