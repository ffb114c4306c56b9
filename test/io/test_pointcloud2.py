"""Every PointCloud2 layout gives the same cloud, and every broken one a named cause."""

import array
import random
from contextlib import suppress
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paris3d_ros.errors import CloudError, LimitError
from paris3d_ros.io.pointcloud2 import check, columns_of, decode, encode
from paris3d_ros.limits import MAX_POINTS

DATATYPES = {"i1": 1, "u1": 2, "i2": 3, "u2": 4, "i4": 5, "u4": 6, "f4": 7, "f8": 8}
XYZ = np.random.default_rng(0).normal(size=(12, 3)).astype(np.float32)
RGB = np.random.default_rng(1).integers(0, 256, (12, 3), dtype=np.uint8)
RGB[0] = 0xC8, 0x10, 0x10  # With alpha, a quiet NaN.
RGB[1] = 0x90, 0x10, 0x10  # With alpha, a signalling NaN.
ARGB = (RGB @ [1 << 16, 1 << 8, 1] + 0xFF000000).astype(np.uint32)
POINTS = dict(zip("xyz", XYZ.T, strict=True))
COLOURED = POINTS | {"rgb": ARGB.view(np.float32)}


def message(columns, gaps=None, tail=0, height=1, row_padding=0, big=False):
    """Lay out columns byte by byte, with junk in every gap."""
    count = len(next(iter(columns.values())))
    junk = np.random.default_rng(2)
    fields, blocks = [], []
    for (name, column), gap in zip(columns.items(), gaps or [0] * len(columns), strict=True):
        blocks.append(junk.integers(0, 256, (count, gap), dtype=np.uint8))
        code, length = column.dtype.str[1:], int(np.prod(column.shape[1:]))
        offset = sum(block.shape[1] for block in blocks)
        fields.append(
            SimpleNamespace(name=name, offset=offset, datatype=DATATYPES[code], count=length)
        )
        stored = column.astype((">" if big else "<") + code, order="C")
        blocks.append(stored.view(np.uint8).reshape(count, length * column.itemsize))
    points = np.hstack([*blocks, junk.integers(0, 256, (count, tail), dtype=np.uint8)])
    rows = points.reshape(height, points.size // height)
    rows = np.hstack([rows, junk.integers(0, 256, (height, row_padding), dtype=np.uint8)])
    return SimpleNamespace(
        header=SimpleNamespace(frame_id="camera"),
        height=height,
        width=count // height,
        fields=fields,
        is_bigendian=big,
        point_step=points.shape[1],
        row_step=rows.shape[1],
        data=array.array("B", rows.tobytes()),
    )


def message_of(packed):
    return SimpleNamespace(
        header=SimpleNamespace(frame_id=""),
        height=1,
        width=len(packed.data) // packed.point_step,
        is_bigendian=False,
        row_step=len(packed.data),
        **vars(packed),
    )


LAYOUTS = {
    "rgb bits that are NaN": message(COLOURED),
    "rgba": message(POINTS | {"rgba": ARGB}),
    "uint32 rgb": message(POINTS | {"rgb": ARGB}),
    "int32 rgb": message(POINTS | {"rgb": ARGB.view(np.int32)}),
    "r, g, b": message(POINTS | dict(zip("rgb", RGB.T, strict=True))),
    "float r, g, b": message(POINTS | dict(zip("rgb", RGB.T / 255, strict=True))),
    "point_step 32": message(COLOURED, gaps=[0, 0, 0, 4], tail=12),
    "unaligned": message(COLOURED, gaps=[1, 2, 0, 3], tail=1),
    "extra fields": message({"t": np.arange(12.0), "normal": XYZ} | COLOURED),
    "padded rows": message(COLOURED, height=3, row_padding=7),
    "big-endian": message(COLOURED, big=True),
    "float64": message(COLOURED | {name: axis.astype(float) for name, axis in POINTS.items()}),
    "capitals": message({name.upper(): column for name, column in COLOURED.items()}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_points_and_colours(layout):
    cloud = decode(LAYOUTS[layout])
    np.testing.assert_array_equal(cloud.xyz, XYZ)
    np.testing.assert_array_equal(cloud.rgb, RGB)
    assert cloud.frame_id == "camera"


@pytest.mark.parametrize("container", [bytes, list, memoryview, np.array])
def test_the_data_may_be_any_sequence_of_bytes(container):
    msg = message(POINTS)
    msg.data = container(msg.data)
    np.testing.assert_array_equal(decode(msg).xyz, XYZ)


def test_invalid_points_keep_their_places():
    xyz = XYZ.copy()
    xyz[:8] = np.nan
    xyz[9, :2] = np.inf, -np.inf
    cloud = decode(message(columns_of(xyz, None), height=3))
    np.testing.assert_array_equal(cloud.xyz, xyz)
    assert (cloud.height, cloud.width) == (3, 4)


def test_intensity_is_a_view_of_the_message_and_not_a_colour():
    msg = message(POINTS | {"intensity": XYZ[:, 0]})
    cloud = decode(msg)
    assert cloud.rgb is None
    assert np.shares_memory(cloud.fields["intensity"], np.frombuffer(msg.data, np.uint8))


def test_an_offset_of_5000_km_loses_nothing():
    xyz = XYZ.astype(float) / 100 + 5e6
    np.testing.assert_array_equal(decode(message_of(encode(columns_of(xyz, RGB)))).xyz, xyz)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda m: setattr(m, "row_step", m.row_step - 1), "row_step"),
        (lambda m: m.data.pop(), "data has 191 bytes"),
        (lambda m: m.fields.pop(2), "no z field"),
        (lambda m: m.fields.clear(), "no x, y, z field"),
        (lambda m: m.fields.append(m.fields[0]), "more than one field named x"),
        (lambda m: setattr(m, "point_step", 0), "point_step"),
        (lambda m: setattr(m.fields[3], "offset", 13), "'rgb'.*point_step"),
        (lambda m: setattr(m.fields[3], "datatype", 2), "'rgb'.*4 bytes"),
        (lambda m: setattr(m.fields[0], "datatype", 0), "'x' has datatype 0"),
        (lambda m: setattr(m.fields[0], "datatype", 8), "overlap"),
    ],
)
@pytest.mark.parametrize("function", [check, decode])
def test_a_broken_layout_is_refused_by_its_cause(function, damage, cause):
    msg = message(COLOURED, height=3)
    damage(msg)
    with pytest.raises(CloudError, match=cause):
        function(msg)


def test_too_many_points_are_refused_from_the_header_alone():
    msg = message(POINTS)
    msg.width, msg.data = MAX_POINTS + 1, None
    with pytest.raises(LimitError):
        check(msg)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_valid_layout_survives_a_round_trip(data):
    height, width = data.draw(st.integers(1, 4)), data.draw(st.integers(0, 5))
    noise = np.random.default_rng(data.draw(st.integers(0, 99)))
    extras = data.draw(st.lists(st.sampled_from(list(DATATYPES)), max_size=4))
    codes = dict.fromkeys("xyz", data.draw(st.sampled_from(["f4", "f8"])))
    codes["rgb"] = data.draw(st.sampled_from(["f4", "u4", "i4"]))
    codes |= {f"extra{index}": code for index, code in enumerate(extras)}
    columns = {
        name: np.frombuffer(noise.bytes(height * width * int(code[1])), code)
        for name, code in data.draw(st.permutations(list(codes.items())))
    }
    tail, padding, *gaps = (data.draw(st.integers(0, 9)) for _ in range(len(columns) + 2))

    first = decode(message(columns, gaps, tail, height, padding, data.draw(st.booleans())))
    second = decode(message_of(encode(columns_of(first.xyz, first.rgb, **first.fields))))

    for cloud in (first, second):
        assert cloud.xyz.tobytes() == np.column_stack([columns[a] for a in "xyz"]).tobytes()
        packed = cloud.rgb @ [1 << 16, 1 << 8, 1]
        np.testing.assert_array_equal(packed, columns["rgb"].view(np.uint32) & 0xFFFFFF)
        assert {name: column.tobytes() for name, column in cloud.fields.items()} == {
            name: column.tobytes() for name, column in columns.items() if "extra" in name
        }


@pytest.mark.filterwarnings("error")
def test_a_damaged_message_is_refused_by_check_or_else_decodes():
    chance = random.Random(0)
    values = [*range(18), 64, 255, 2**31, 2**32 - 1]
    for _ in range(600):
        msg = message(COLOURED | {"ring": RGB[:, 0]}, height=3, tail=3)
        for _ in range(chance.randint(1, 3)):
            field = chance.choice(msg.fields)
            target, name, value = chance.choice(
                [
                    (msg, chance.choice(["height", "width", "point_step", "row_step"]), None),
                    (field, chance.choice(["offset", "datatype", "count"]), None),
                    (field, "name", chance.choice(["x", "X", "rgba", "r", "", "_", "\n"])),
                    (msg, "data", chance.randbytes(chance.randint(0, 400))),
                    (msg, "is_bigendian", True),
                ]
            )
            setattr(target, name, chance.choice(values) if value is None else value)
        accepted = False
        with suppress(CloudError, LimitError):
            check(msg)
            accepted = True
        if accepted:
            assert decode(msg).xyz.shape == (msg.height * msg.width, 3)


def test_a_cloud_of_many_blocks_is_encoded_whole():
    xyz = np.arange(150_000, dtype=np.float32).reshape(-1, 3)
    assert encode(columns_of(xyz, None)).data.tobytes() == xyz.tobytes()


@pytest.mark.parametrize("label", [np.zeros(11, np.uint32), np.zeros(12, np.int64)])
def test_a_column_that_does_not_fit_is_refused_by_name(label):
    with pytest.raises(CloudError, match="'label'"):
        encode(columns_of(XYZ, RGB, label=label))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_sensor_msgs_py_reads_every_point_that_we_encode(dtype):
    reader = pytest.importorskip("sensor_msgs_py.point_cloud2")
    from sensor_msgs.msg import PointCloud2, PointField

    label = np.arange(12, dtype=np.uint32)
    packed = encode(columns_of(XYZ.astype(dtype), RGB, label=label, score=XYZ[:, 0]))
    msg = PointCloud2(
        height=1,
        width=12,
        fields=[PointField(**field._asdict()) for field in packed.fields],
        point_step=packed.point_step,
        row_step=len(packed.data),
        data=packed.data,
    )
    points = reader.read_points(msg, skip_nans=True)
    np.testing.assert_array_equal(points["z"], XYZ[:, 2])
    np.testing.assert_array_equal(points["label"], label)
    np.testing.assert_array_equal(points["rgb"].view(np.uint32), ARGB & 0xFFFFFF)
    np.testing.assert_array_equal(decode(msg).rgb, RGB)
