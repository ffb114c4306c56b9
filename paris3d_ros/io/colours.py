"""Colours as users bring them, and as PCL packs them into one field."""

import numpy as np
from numpy.typing import ArrayLike

from paris3d_ros.errors import CloudError

# Filtering and noise push float colours a little past their range.
_OVERSHOOT = 0.25


def to_uint8(rgb: ArrayLike) -> np.ndarray:
    """Convert (N, 3) or (N, 4) colours to (N, 3) uint8. Alpha is dropped; NaN and inf become 0.

    The largest value decides the range: 0 to 1 (floats only), 0 to 255, or 0 to 65535.
    """
    try:
        colours = np.asarray(rgb)
    except (TypeError, ValueError, RuntimeError) as error:
        raise CloudError("the colours must be an (N, 3) or (N, 4) array of numbers") from error
    if colours.ndim != 2 or colours.shape[1] not in (3, 4):
        raise CloudError(f"the colours must have shape (N, 3) or (N, 4), not {colours.shape}")
    if colours.dtype.kind not in "uif":
        raise CloudError(f"the colours must be integers or floats, not {colours.dtype}")
    colours = colours[:, :3]
    if colours.dtype == np.uint8 or not len(colours):
        return np.ascontiguousarray(colours, dtype=np.uint8)

    is_float = colours.dtype.kind == "f"
    if is_float:
        colours = np.where(np.isfinite(colours), colours, 0)
    low, high = float(colours.min()), float(colours.max())
    slack = _OVERSHOOT if is_float else 0
    for white in (1, 255, 65535) if is_float else (255, 65535):
        if high <= white * (1 + slack):
            if low < -white * slack:
                break
            scaled = colours.astype(np.float32, order="C") * np.float32(255 / white)
            return np.rint(scaled).clip(0, 255).astype(np.uint8)
    raise CloudError(
        f"the colours run from {low:g} to {high:g}: give them in 0 to 1, 0 to 255 or 0 to 65535"
    )


def pack(rgb: np.ndarray) -> np.ndarray:
    """Pack (N, 3) uint8 into the (N,) float32 whose bits are 0x00RRGGBB.

    Alpha stays 0. At 255, half of all reds would be NaN, and readers that skip NaN drop those.
    """
    bgra = np.zeros((len(rgb), 4), np.uint8)
    for channel in range(3):
        bgra[:, 2 - channel] = rgb[:, channel]
    return bgra.view("<f4")[:, 0]


def unpack(packed: np.ndarray) -> np.ndarray:
    """Unpack an (N,) `rgb` or `rgba` field of 0xAARRGGBB into (N, 3) uint8.

    A float32 holds the colour in its bits, as in PCL and RViz. A float64 is either that float
    or the integer, widened.
    """
    if packed.dtype.itemsize < 4:
        raise CloudError(f"a packed colour needs 4 bytes, but the field is {packed.dtype}")
    with np.errstate(all="ignore"):
        if packed.dtype == np.float64 and not np.array_equal(packed, packed.astype(np.uint32)):
            packed = packed.astype(np.float32)
        if packed.dtype == np.float32:
            packed = packed.view(np.uint32)
        bgra = packed.astype("<u4").view(np.uint8).reshape(-1, 4)
    return np.stack([bgra[:, 2], bgra[:, 1], bgra[:, 0]], axis=1)
