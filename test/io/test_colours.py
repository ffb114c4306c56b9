"""Colours mean the same in every range and packing."""

import numpy as np
import pytest

from paris3d_ros.errors import CloudError
from paris3d_ros.io.colours import pack, to_uint8, unpack

RGB = np.array([[0, 1, 2], [200, 16, 16], [255, 128, 127]], np.uint8)


@pytest.mark.parametrize(
    "given",
    [
        RGB,
        RGB.tolist(),
        RGB.astype(np.int32),
        RGB.astype(np.uint16),
        RGB.astype(">u2") * 257,
        RGB * 257.0,
        RGB / 255,
        (RGB / 255).astype(np.float16),
        RGB.astype(np.float32),
        np.column_stack([RGB / 255, [255, 255, 255]]),
    ],
)
def test_every_range_gives_the_same_colours(given):
    converted = to_uint8(given)
    assert converted.dtype == np.uint8
    np.testing.assert_array_equal(converted, RGB)


def test_nan_and_overshoot_do_not_change_the_range():
    given = [[np.nan, np.inf, 0.2], [1.02, -0.01, 1.0]]
    assert to_uint8(given).tolist() == [[0, 0, 51], [255, 0, 255]]


def test_conversion_leaves_the_callers_array_alone():
    given = np.array([[np.nan, 0.5, 1.0]], np.float32)
    to_uint8(given)
    np.testing.assert_array_equal(given, [[np.nan, 0.5, 1.0]])


@pytest.mark.parametrize(
    "given",
    [None, [1, 2, 3], [[1, 2]], [[1, 2, 3], [1]], [["a"] * 3], [[-1.0, 0, 1]], [[0, 0, 70000]]],
)
def test_what_is_not_colour_is_refused(given):
    with pytest.raises(CloudError, match="colours"):
        to_uint8(given)


def test_packed_colours_are_pcls_bits_and_never_nan():
    packed = pack(RGB)
    assert packed.view(np.uint32).tolist() == [0x000102, 0xC81010, 0xFF807F]
    assert np.isfinite(packed).all()


@pytest.mark.parametrize("widened", [pack(RGB), pack(RGB).view(np.uint32)])
def test_a_packed_colour_survives_widening_to_float64(widened):
    np.testing.assert_array_equal(unpack(widened.astype(np.float64)), RGB)
