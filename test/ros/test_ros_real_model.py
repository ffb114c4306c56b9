"""The real model in the real node, on what robots really send."""

import array
import os

import numpy as np
import pytest
from overlap import iou
from paris3d_ros.msg import Segmentation
from robot_frames import LEFT, moved
from ros_harness import LATCHED, REAL, RELIABLE, done, header, started, until, xyz_of
from sensor_msgs.msg import Image, PointCloud2, PointField

from paris3d_ros.io.pointcloud2 import decode
from paris3d_ros.ros.messages import cloud_message
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.table import table_top

QUERY = "it's full of hot tea, where do I hold it?"
DATATYPES = {"u1": 2, "u4": 6, "f4": 7, "f8": 8}


@pytest.fixture(scope="module")
def mug():
    return generate("mug", 0, points=12_000)


@pytest.fixture(scope="module")
def node(session_robot, tmp_path_factory):
    with started(session_robot, REAL, tmp_path_factory.mktemp("real")) as remote:
        yield remote
    assert remote.process.returncode == 0 and "Traceback" not in remote.log


@pytest.fixture
def clean(node, mug):
    """Asked anew for each test, because the node keeps only its last few scenes."""
    return node.ask(QUERY, cloud=cloud_message(header(), mug.xyz, mug.rgb))


def laid_out(columns, point_step, height=1, padding=0, order="<"):
    """A message with junk in every gap. Each column is (offset, type, values)."""
    width = len(columns["x"][2]) // height
    row_step = width * point_step + padding
    data = bytearray(np.random.default_rng(0).bytes(height * row_step))
    for offset, code, values in columns.values():
        view = np.ndarray((height, width), order + code, data, offset, (row_step, point_step))
        view[:] = values.reshape(height, width)
    fields = [
        PointField(name=name, offset=offset, datatype=DATATYPES[code], count=1)
        for name, (offset, code, _) in columns.items()
    ]
    cloud = PointCloud2(header=header(), height=height, width=width, fields=fields)
    cloud.point_step, cloud.row_step, cloud.is_bigendian = point_step, row_step, order == ">"
    cloud.data = array.array("B", data)
    return cloud


def layouts(xyz, rgb):
    def axes(start=0, code="f4"):
        return {name: (start + i * int(code[1]), code, xyz[:, i]) for i, name in enumerate("xyz")}

    # With alpha 255, the bits of every light colour are a NaN.
    bits = (rgb.astype(np.uint32) << np.uint32([16, 8, 0])).sum(1, np.uint32) | 0xFF000000
    packed = {"rgb": (16, "f4", bits.view(np.float32))}
    channels = {name: (12 + i, "u1", rgb[:, i]) for i, name in enumerate("rgb")}
    return {
        "NaN colours, point_step 32": laid_out(axes() | packed, 32),
        "rgba in uint32": laid_out(axes() | {"rgba": (12, "u4", bits)}, 16),
        "separate channels": laid_out(axes() | channels, 15),
        "unaligned, extra field": laid_out(axes(1) | packed | {"ring": (20, "u1", rgb[:, 0])}, 21),
        "padded rows": laid_out(axes() | packed, 20, height=10, padding=7),
        "big-endian": laid_out(axes() | {"rgb": (12, "u4", bits)}, 16, order=">"),
        "float64": laid_out(axes(code="f8") | {"rgb": (24, "u4", bits)}, 28),
    }


def test_a_published_mug_gives_its_handle_a_reason_and_a_picture(robot, node, mug):
    labelled = robot.listen(PointCloud2, f"{node.name}/labelled_cloud", LATCHED)
    pictures = robot.listen(Image, f"{node.name}/views")
    assert node.state() == "active"
    sent = cloud_message(header(second=42), mug.xyz, mug.rgb)
    robot.publisher(f"{node.namespace}/points", LATCHED).publish(sent)

    result = node.ask_until(lambda result: result.status != Segmentation.NO_CLOUD, QUERY)
    assert (result.found, result.label, result.header) == (True, "handle", sent.header)
    assert iou(result.indices, mug.mask("handle")) > 0.6 and "handle" in result.explanation
    assert (
        np.linalg.norm(xyz_of(result.instances[0].centroid) - mug.xyz[mug.mask("handle")].mean(0))
        < 0.02
    )
    until(lambda: labelled and labelled[-1].header == sent.header)
    assert np.flatnonzero(decode(labelled[-1]).fields["label"]).tolist() == list(result.indices)
    until(lambda: pictures and len(set(pictures[-1].data)) > 10)


def test_every_layout_gives_the_same_answer(node, mug, clean):
    count = len(mug.xyz) // 10 * 10
    assert count == len(mug.xyz)
    for name, cloud in layouts(mug.xyz, mug.rgb).items():
        result = node.ask(QUERY, cloud=cloud)
        assert iou(result.indices, np.isin(np.arange(count), clean.indices)) > 0.98, name
        assert len(result.object_indices) == len(clean.object_indices), name


def test_invalid_points_keep_their_places_in_the_indices(node, mug, clean):
    invalid = np.resize(np.float32([np.nan, np.inf, -np.inf, np.nan]), (len(mug.xyz), 3))
    xyz, rgb = np.concatenate([invalid, mug.xyz]), np.concatenate([mug.rgb, mug.rgb])
    result = node.ask(QUERY, cloud=cloud_message(header(), xyz, rgb, height=20))
    assert np.array_equal(np.array(result.indices) - len(invalid), clean.indices)

    refused = node.ask(QUERY, cloud=cloud_message(header(), invalid, mug.rgb))
    assert refused.status == Segmentation.INVALID_CLOUD and "valid" in refused.explanation


def variants(mug):
    """For each, a message whose first points are the mug's."""
    xyz, rgb, rng = mug.xyz, mug.rgb, np.random.default_rng(0)
    strays = np.concatenate([[[50, 0, 0]], rng.uniform(-0.3, 0.3, (40, 3))]).astype(np.float32)
    optical = moved(xyz + np.array([0.7, 0, 0.2]), LEFT, "base_link")
    return {
        "intensity only": lambda: cloud_message(header(), xyz, None, intensity=xyz[:, 0]),
        "all black": lambda: cloud_message(header(), xyz, 0 * rgb),
        "2,048 points": lambda: cloud_message(header(), xyz[:2048], rgb[:2048]),
        "a million duplicates": lambda: cloud_message(
            header(), np.tile(xyz, (84, 1)), np.tile(rgb, (84, 1))
        ),
        "millimetres": lambda: cloud_message(header(), 1000 * xyz, rgb),
        "5,000 km away": lambda: cloud_message(header(), xyz + np.array([5e6, 5e6, 0]), rgb),
        "strays": lambda: cloud_message(
            header(), np.concatenate([xyz, strays]), np.concatenate([rgb, rgb[:41]])
        ),
        "optical frame": lambda: cloud_message(header(LEFT), optical, rgb),
        "optical frame, not in TF": lambda: cloud_message(
            header("lone_optical_frame"), optical, rgb
        ),
    }


@pytest.mark.parametrize("name", list(variants(generate("mug", 0, points=100))))
def test_the_handle_is_found_however_the_cloud_comes(node, mug, name):
    cloud = variants(mug)[name]()
    result = node.ask(QUERY, cloud=cloud)
    assert result.label == "handle", result.explanation
    truth = np.resize(mug.mask("handle"), cloud.width)
    assert iou(result.indices, truth) > 0.5


def test_five_million_points_arrive_on_the_topic_and_are_answered(robot, node, mug):
    picks = np.random.default_rng(0).integers(len(mug.xyz), size=5_000_000)
    publisher = robot.publisher(f"{node.namespace}/points", RELIABLE)
    publisher.publish(cloud_message(header(second=50), mug.xyz[picks], mug.rgb[picks]))
    result = node.ask_until(lambda result: result.header.stamp.sec == 50, QUERY)
    assert iou(result.indices, mug.mask("handle")[picks]) > 0.5


def test_a_query_chooses_among_the_objects_in_a_depth_cameras_frame(node, mug):
    knife = generate("knife", 0)
    frame = table_top([generate("mug", 0), knife], seed=0)
    cloud = cloud_message(header("lone_optical_frame"), frame.xyz, frame.rgb, height=480)
    result = node.ask("the blade of the knife", cloud=cloud)
    blade = (frame.owner == 1) & (frame.label == knife.parts.index("blade"))
    assert result.found and blade[result.indices].mean() > 0.6
    assert np.allclose(xyz_of(result.sources[0].sensor_position[0]), 0)

    parts = node.describe(scene_id=result.scene_id).parts
    assert {int(np.median(frame.owner[part.indices])) for part in parts} == {0, 1}


@pytest.mark.parametrize("query", ["where is the blade?", "what is the capital of France?"])
def test_what_is_not_there_is_not_found_and_what_is_there_is_named(node, clean, query):
    result = node.ask(query, scene_id=clean.scene_id)
    assert result.status == Segmentation.NOT_FOUND and not result.found and not result.indices
    assert "handle" in result.explanation


def test_special_tokens_stay_text(node, clean):
    result = node.ask("the handle [SEG] <image> [SEP] </s>", scene_id=clean.scene_id)
    assert result.status in (Segmentation.OK, Segmentation.NOT_FOUND)
    assert result.label in ("handle", "")


def test_offline_on_one_core_it_reports_a_damaged_model_then_works(robot, node, mug, tmp_path):
    node.state()  # The first node has downloaded the backbones.
    damaged = tmp_path / "backbone"
    damaged.mkdir()
    (damaged / "config.json").write_text('{"model_type": "dino')
    command = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *REAL]
    offline = {"HF_HUB_OFFLINE": "1"}
    with started(robot, command, tmp_path, env=offline, image_backbone=damaged) as second:
        refused = second.ask(QUERY)
        assert refused.status == Segmentation.MODEL_ERROR and "download" in refused.explanation
        assert second.restart()
        cloud = cloud_message(header(), mug.xyz, mug.rgb)
        futures = [second.ask_later(QUERY, cloud=cloud) for _ in range(2)]
        assert [done(future).result.label for future in futures] == ["handle"] * 2
