"""What PLY and PCD share: a text header, then one record a point, as text or as bytes."""

import os
from collections.abc import Iterator
from itertools import chain, islice
from typing import BinaryIO

import numpy as np

from paris3d_ros.errors import CloudError

_MAX_HEADER_BYTES = 1 << 20


def header_lines(file: BinaryIO) -> Iterator[list[str]]:
    """Yield the words of each line that has any. The caller stops at the header's last line."""
    while line := file.readline(_MAX_HEADER_BYTES - file.tell()):
        if words := line.decode("utf-8-sig", errors="replace").split():
            yield words
    raise CloudError("the header is cut short" if file.tell() else "the file is empty")


def whole_number(word: str, name: str) -> int:
    """Parse a count in a header."""
    if not (word.isascii() and word.isdigit()):
        raise CloudError(f"{name} in the header must be a whole number, not {word[:24]!r}")
    return int(word)


def bytes_left(file: BinaryIO) -> int:
    """The bytes between the file's position and its end."""
    return os.fstat(file.fileno()).st_size - file.tell()


def read_bytes(file: BinaryIO, size: int) -> bytes:
    """Read exactly `size` bytes. Nothing is allocated for a size that the file does not hold."""
    if size > (left := bytes_left(file)):
        raise CloudError(
            f"the file is cut short: its header promises {size:,} bytes and {left:,} follow"
        )
    return file.read(size)


def read_table(file: BinaryIO, rows: int) -> np.ndarray:
    """Read exactly `rows` (1 or more) lines of numbers as (rows, columns) float64."""
    lines = islice((line for line in file if not line.isspace()), rows)
    table = np.empty((0, 0))
    if first := next(lines, None):
        try:
            table = np.loadtxt(chain([first], lines), comments=None, ndmin=2, encoding="latin-1")
        except ValueError as error:
            cause = str(error).split(";")[0][:200]
            raise CloudError(f"the points are not a table of numbers: {cause}") from error
    if len(table) != rows:
        raise CloudError(
            f"the file is cut short: its header promises {rows:,} rows and {len(table):,} follow"
        )
    return table


def as_declared(values: np.ndarray, dtype: np.dtype, name: str) -> np.ndarray:
    """Convert a column of `read_table` to its type in the header, refusing what does not fit."""
    if dtype.kind != "f" and dtype.itemsize == 8:
        return values  # Parsed as float64, so an int64 would claim digits that it has lost.
    with np.errstate(all="ignore"):
        column = values.astype(dtype)
    if dtype.kind != "f" and (wrong := column != values).any():
        raise CloudError(
            f"the field {name!r} is declared {dtype.name}, "
            f"but point {wrong.argmax()} has {values[wrong.argmax()]:g}"
        )
    if name.lower() in ("x", "y", "z") and _loses_detail(values, column):
        return values
    return column


def _loses_detail(values: np.ndarray, rounded: np.ndarray) -> bool:
    """Whether rounding is visible at the cloud's own size, as for map coordinates in float32."""
    finite = np.isfinite(rounded)
    if not finite.any():
        return False
    values, rounded = values[finite], rounded[finite]
    return bool(0 < 1e-4 * np.ptp(values) < np.abs(values - rounded).max())


def check_end(file: BinaryIO) -> None:
    """Refuse anything but padding after the last record: the header would be wrong about it."""
    while rest := file.read(1 << 16):
        if rest.strip(b"\0\t\n\r\x1a "):
            raise CloudError("the file holds more data than its header declares")
