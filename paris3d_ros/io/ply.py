"""The vertices of a PLY file, ascii or binary. Faces are not read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.io import colours, records
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.columns import check_names, cloud_of, columns_of, interleave, record_type
from paris3d_ros.limits import check_point_count

_Columns = dict[str, np.ndarray]

_NAMES = {
    "i1": "char",
    "u1": "uchar",
    "i2": "short",
    "u2": "ushort",
    "i4": "int",
    "u4": "uint",
    "f4": "float",
    "f8": "double",
}
_TYPES = {name: code for code, name in _NAMES.items()} | {
    np.dtype(code).name: code for code in (*_NAMES, "i8", "u8")
}
_BYTE_ORDERS = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}


class _Property(NamedTuple):
    name: str
    dtype: np.dtype
    length_dtype: np.dtype | None  # None for a scalar.


@dataclass
class _Element:
    name: str
    count: int
    properties: list[_Property] = field(default_factory=list)


def read(path: Path) -> Cloud:
    """Read a PLY file's vertices, and the rows and viewpoint in PCL's `camera` element."""
    with path.open("rb") as file:
        encoding, elements = _read_header(file)
        elements = [element for element in elements if element.count]
        names = [element.name for element in elements]
        if "vertex" not in names:
            raise CloudError("the file holds no points")
        last = names.index("vertex")
        check_point_count(elements[last].count)
        check_names([p.name for p in elements[last].properties if p.length_dtype is None])
        if names[last + 1 : last + 2] == ["camera"]:
            last += 1
        read_element = _read_ascii if encoding == "ascii" else _read_binary
        found = {element.name: read_element(file, element) for element in elements[: last + 1]}
        if last == len(elements) - 1:
            records.check_end(file)
    vertices = found["vertex"]
    return cloud_of(vertices, *_sensor(found.get("camera", {}), len(next(iter(vertices.values())))))


def write(path: Path, cloud: Cloud, extra: Mapping[str, np.ndarray]) -> None:
    """Write a binary little-endian PLY file."""
    columns = columns_of(cloud.xyz, None)
    if cloud.rgb is not None:
        columns.update(zip(("red", "green", "blue"), colours.to_uint8(cloud.rgb).T, strict=True))
    check_names([*columns, *extra])
    columns.update(extra)
    record = record_type(columns)
    header = [
        "ply",
        "format binary_little_endian 1.0",
        f"element vertex {len(cloud.xyz)}",
        *(f"property {_NAMES[record[name].str[1:]]} {name}" for name in columns),
        "end_header\n",
    ]
    with path.open("wb") as file:
        file.write("\n".join(header).encode())
        file.write(interleave(columns, record).data)


def _read_header(file: BinaryIO) -> tuple[str, list[_Element]]:
    lines = records.header_lines(file)
    if next(lines) not in (["ply"], ["PLY"]):
        raise CloudError("not a PLY file: its first line is not 'ply'")
    encoding = ""
    elements: list[_Element] = []
    while (words := next(lines)) != ["end_header"]:
        match words:
            case ["comment" | "obj_info", *_]:
                pass
            case ["format", name, _] if name in _BYTE_ORDERS:
                encoding = name
            case ["element", name, count] if encoding:
                elements.append(_Element(name, records.whole_number(count, f"the {name} count")))
            case ["property", kind, name] if elements:
                elements[-1].properties.append(_Property(name, _dtype(kind, encoding), None))
            case ["property", "list", length, kind, name] if elements:
                elements[-1].properties.append(
                    _Property(name, _dtype(kind, encoding), _dtype(length, encoding))
                )
            case _:
                raise CloudError(f"the PLY header has an unexpected line: {' '.join(words)[:60]!r}")
    return encoding, elements


def _dtype(name: str, encoding: str) -> np.dtype:
    if name not in _TYPES:
        raise CloudError(f"the PLY header has an unknown type: {name[:24]!r}")
    return np.dtype(_BYTE_ORDERS[encoding] + _TYPES[name])


def _read_ascii(file: BinaryIO, element: _Element) -> _Columns:
    table = records.read_table(file, element.count)
    columns, index = {}, 0
    for name, dtype, length_dtype in element.properties:
        if index < table.shape[1]:
            values = table[:, index]
            if length_dtype is None:
                columns[name] = records.as_declared(values, dtype, name)
            else:
                index += _list_length(values, name)
        index += 1
    if index != table.shape[1]:
        raise CloudError(
            f"a {element.name} has {table.shape[1]} values, but the header lists {index}"
        )
    return columns


def _read_binary(file: BinaryIO, element: _Element) -> _Columns:
    start = file.tell()
    offsets = []
    for name, dtype, length_dtype in element.properties:  # Measure the first record.
        offsets.append(file.tell() - start)
        length = 1
        if length_dtype is not None:
            stored = records.read_bytes(file, length_dtype.itemsize)
            length = _list_length(np.frombuffer(stored, length_dtype), name)
        records.read_bytes(file, length * dtype.itemsize)
    step = file.tell() - start
    file.seek(start)
    data = records.read_bytes(file, element.count * step)

    columns = {}
    for (name, dtype, length_dtype), offset in zip(element.properties, offsets, strict=True):
        if length_dtype is None:
            columns[name] = np.ndarray(element.count, dtype, data, offset, (step,))
        else:
            _list_length(np.ndarray(element.count, length_dtype, data, offset, (step,)), name)
    return columns


def _list_length(lengths: np.ndarray, name: str) -> int:
    """The one length of a list in every record, as PCL writes for descriptors and padding."""
    if not (0 <= lengths[0] < 2**32 and np.all(lengths == int(lengths[0]))):
        raise CloudError(f"the list {name!r} varies in length: save the file with points alone")
    return int(lengths[0])


def _sensor(camera: _Columns, count: int) -> tuple[int, np.ndarray | None]:
    """Rows and viewpoint. PCL writes a camera at the origin whether or not it knows of one."""
    keys = ("view_px", "view_py", "view_pz", "viewportx", "viewporty")
    if not set(keys) <= set(camera):
        return 1, None
    *position, width, height = (float(camera[key][0]) for key in keys)
    rows = int(height) if height >= 1 and width * height == count else 1
    is_stated = (rows > 1 or any(position)) and np.isfinite(position).all()
    return rows, np.array(position) if is_stated else None
