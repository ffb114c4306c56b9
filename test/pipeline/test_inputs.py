"""Clouds and queries as robots really send them."""

import re

import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from paris3d_ros import Segmenter
from paris3d_ros.errors import CloudError, LimitError, ModelError, QueryError
from paris3d_ros.limits import MAX_POINTS
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.shapes import generate

QUERY = "where do I hold it?"


def overlap(first, second):
    return len(np.intersect1d(first, second)) / len(np.union1d(first, second))


@pytest.fixture(scope="module")
def mug():
    return generate("mug", 900)


@pytest.fixture(scope="module")
def scene(segmenter, mug):
    return segmenter.observe(mug.xyz, mug.rgb)


@pytest.fixture(scope="module")
def clean(scene):
    return scene.ask(QUERY)


@pytest.mark.parametrize("seed", range(3))
def test_reordering_shifting_and_rescaling_leave_the_answer(segmenter, mug, clean, seed):
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(mug.xyz))
    xyz = mug.xyz[order].astype(float) * 10 ** rng.uniform(-2, 3) + rng.normal(0, 5e6, 3)
    result = segmenter.observe(xyz, mug.rgb[order]).ask(QUERY)
    assert result.label == clean.label == "handle"
    assert overlap(order[result.indices], clean.indices) > 0.97


def test_the_optical_frame_gives_the_same_answer(segmenter, mug, clean):
    xyz = Rotation.from_euler("x", 120, degrees=True).apply(mug.xyz) + np.array([0, 0, 0.7])
    assert overlap(segmenter.observe(xyz, mug.rgb).ask(QUERY).indices, clean.indices) > 0.95


def test_invalid_points_and_a_far_outlier_are_counted_and_left_out(segmenter, mug, clean):
    junk = np.r_[np.full((500, 3), np.nan), [[np.inf, 0, 0], [0, -np.inf, 0], [50, 0, 0]]]
    scene = segmenter.observe(np.r_[junk, mug.xyz], np.r_[np.zeros((503, 3), np.uint8), mug.rgb])
    result = scene.ask(QUERY)
    assert overlap(result.indices - 503, clean.indices) > 0.97
    assert result.object_indices.min() >= 503


def test_a_million_duplicates_leave_the_answer(segmenter, mug, clean):
    rows = np.r_[np.arange(len(mug.xyz)), np.full(1_000_000, np.flatnonzero(mug.mask("body"))[0])]
    result = segmenter.observe(mug.xyz[rows], mug.rgb[rows]).ask(QUERY)
    assert overlap(result.indices, clean.indices) > 0.85


@pytest.mark.parametrize("count", [2048, 5_000_000])
def test_sparse_and_huge_clouds_get_an_answer(segmenter, mug, count):
    rows = np.arange(count) % len(mug.xyz)
    noise = np.random.default_rng(0).standard_normal((count, 3), np.float32) / 5000
    result = segmenter.observe(mug.xyz[rows] + noise, mug.rgb[rows]).ask(QUERY)
    assert overlap(result.indices, np.flatnonzero(mug.mask("handle")[rows])) > 0.7


@pytest.mark.parametrize("black", [False, True])
def test_without_colour_shape_answers_and_no_colour_is_claimed(segmenter, mug, black):
    scene = segmenter.observe(mug.xyz, np.zeros_like(mug.rgb) if black else None)
    result = scene.ask(QUERY)
    assert overlap(result.indices, np.flatnonzero(mug.mask("handle"))) > 0.7
    assert not re.search("black|grey|white|colour", result.explanation)
    assert not scene.ask("the black part").found


def test_sizes_are_stated_only_in_a_unit_that_fits_the_object(segmenter, mug, clean):
    def size(scale):
        explanation = (
            segmenter.observe(mug.xyz.astype(float) * scale, mug.rgb).ask(QUERY).explanation
        )
        return [float(n) for n in re.findall(r"([\d.]+) by [\d.]+ by [\d.]+ cm", explanation)]

    assert size(1000) == pytest.approx([100 * clean.instances[0].box.size[0]], abs=0.3)
    assert size(20) == []


def test_an_organised_cloud_with_float_colours_is_the_same_cloud(segmenter, mug, clean):
    assert len(mug.xyz) % 100 == 0
    scene = segmenter.observe(mug.xyz.reshape(-1, 100, 3), mug.rgb.reshape(-1, 100, 3) / 255)
    assert np.array_equal(scene.ask(QUERY).indices, clean.indices)


def test_a_scene_outlives_the_callers_buffers(segmenter, mug, clean):
    xyz, rgb = mug.xyz.copy(), mug.rgb.copy()
    scene = segmenter.observe(xyz, rgb)
    xyz[:], rgb[:] = np.nan, 0
    assert np.array_equal(scene.ask(QUERY).indices, clean.indices)


def test_later_queries_do_not_encode_again(scene, clean, monkeypatch):
    monkeypatch.delattr(CompactModel, "encode")
    assert scene.ask("the body").found


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"xyz": np.empty((0, 3))}, "point"),
        ({"xyz": np.full((99, 3), np.nan)}, "valid"),
        ({"xyz": np.ones((99, 3))}, "point"),
        ({"xyz": np.ones((3, 99))}, r"xyz must be \(N, 3\)"),
        ({"xyz": "cloud.ply"}, r"xyz must be \(N, 3\)"),
        ({"xyz": np.ones((99, 3)), "rgb": np.ones((98, 3))}, "99 points but 98 colours"),
        ({"xyz": np.ones((99, 3)), "up": (0, 0, 0)}, "up must be a direction"),
        ({"xyz": np.ones((99, 3)), "up": "z"}, "up must be three numbers"),
    ],
)
def test_a_bad_cloud_is_refused_with_its_cause(segmenter, arguments, cause):
    with pytest.raises(CloudError, match=cause):
        segmenter.observe(**arguments)


def test_input_past_the_limits_is_refused(segmenter, scene):
    with pytest.raises(LimitError, match="points"):
        segmenter.observe(np.broadcast_to(np.float32(0), (MAX_POINTS + 1, 3)))
    with pytest.raises(LimitError, match="characters"):
        scene.ask("handle " * 150_000)
    with pytest.raises(QueryError, match="empty"):
        scene.ask(" \n")


@pytest.mark.parametrize("token", ["[SEG]", "<image>", "[SEP]", "{0} %s", "\ud800\x00"])
def test_special_tokens_in_a_query_stay_text(scene, token):
    assert scene.ask(f"the handle {token}").label == "handle"


def test_running_out_of_gpu_memory_names_the_remedy(segmenter, mug, monkeypatch):
    def exhausted(*_):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(CompactModel, "encode", exhausted)
    with pytest.raises(ModelError, match="set the device to cpu"):
        segmenter.observe(mug.xyz).ask(QUERY)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_cuda_agrees_with_the_cpu(mug, clean):
    scene = Segmenter(device="cuda").observe(mug.xyz, mug.rgb)
    result = scene.ask(QUERY)
    assert overlap(result.indices, clean.indices) > 0.95
    assert result.confidence == pytest.approx(clean.confidence, abs=0.03)
