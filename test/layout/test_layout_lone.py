"""A cloud that is already one object is left whole, whatever a driver adds to it."""

from functools import cache

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from paris3d_ros.errors import CloudError
from paris3d_ros.layout import MOST_OBJECTS, find_layout
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.camera import DepthCamera, disc_radius

FLAT_SIDED = ["box", "pan", "plate", "pot lid", "laptop", "keyboard", "door", "table", "cabinet"]


@cache
def thing(kind):
    return generate(kind, 3, 12_000)


def seen(kind):
    surface = thing(kind)
    size = np.ptp(surface.xyz, axis=0).max()
    eye = size * np.array([1, -2.5, 2.2])
    camera = DepthCamera(eye, surface.xyz.mean(0), 450, 200, 200, 0.0003 / size)
    xyz, shown = camera.capture(surface.xyz, disc_radius(surface.xyz), np.random.default_rng(0))
    return xyz[shown >= 0], surface.rgb[shown[shown >= 0]]


def only_object(xyz, rgb=None):
    layout = find_layout(xyz, rgb)
    assert not layout.supported
    assert len(layout.objects) == 1
    return layout.objects[0]


def sphere(count, rng):
    points = rng.normal(size=(count, 3))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


@pytest.mark.parametrize("kind", [*FLAT_SIDED, "mug", "scissors"])
def test_an_object_is_left_whole_dense_sparse_or_seen_from_one_side(kind):
    xyz, rgb = thing(kind).xyz, thing(kind).rgb
    for points, colours in ((xyz, rgb), (xyz[:2048], None), (xyz[:400], None), seen(kind)):
        assert len(only_object(points, colours)) >= 0.98 * len(points)


def test_a_detached_handle_stays_with_its_mug():
    mug = thing("mug")
    body = mug.xyz[~mug.mask("handle")]
    away = mug.xyz[mug.mask("handle")].mean(0) - body.mean(0)
    xyz = np.r_[body, mug.xyz[mug.mask("handle")] + 0.2 * away]
    assert len(only_object(xyz)) == len(xyz)


def test_invalid_points_and_far_outliers_change_nothing():
    xyz = thing("mug").xyz
    junk = np.r_[[[np.nan, 0, 1], [0, np.inf, 1], [50, 0, 0], [1e30, 0, 0]], np.zeros((5000, 3))]
    assert np.array_equal(only_object(np.r_[junk, xyz]) - len(junk), only_object(xyz))


def test_speckle_is_dropped():
    xyz = thing("mug").xyz
    speckle = np.random.default_rng(0).uniform(-0.25, 0.25, (300, 3))
    kept = only_object(np.r_[xyz, speckle])
    assert (kept < len(xyz)).sum() >= 0.999 * len(xyz)
    assert (kept >= len(xyz)).sum() < 15


def test_a_million_duplicates_belong_to_their_object():
    xyz = thing("mug").xyz
    kept = only_object(np.r_[xyz, np.tile(xyz[7], (1_000_000, 1))])
    assert np.array_equal(kept, np.r_[only_object(xyz), len(xyz) + np.arange(1_000_000)])


def test_unit_place_and_order_do_not_matter():
    xyz, _ = seen("mug")
    order = np.random.default_rng(0).permutation(len(xyz))
    moved = Rotation.from_rotvec([1, 2, 3]).apply(xyz.astype(float))[order] * 1000 + 5e9
    assert np.array_equal(np.sort(order[only_object(moved)]), only_object(xyz))


def test_the_origin_is_the_viewpoint_of_a_depth_view_only():
    assert np.array_equal(find_layout(*seen("mug")).viewpoint, np.zeros(3))
    assert find_layout(thing("mug").xyz + np.array([0, 0, 0.6]), None).viewpoint is None
    assert find_layout(seen("mug")[0] + np.array([0, 0, 5e6]), None).viewpoint is None


def test_objects_that_are_clearly_apart_are_separated_without_a_table():
    clouds = [thing(k).xyz + np.array([0.4 * i, 0, 0]) for i, k in enumerate(["mug", "pot lid"])]
    layout = find_layout(np.concatenate(clouds), None)
    assert not layout.supported
    assert sorted((o >= len(clouds[0])).mean() for o in layout.objects) == [0, 1]


def test_objects_past_the_limit_are_counted_and_the_smallest():
    rng = np.random.default_rng(0)
    balls = [
        sphere(300 + 10 * i, rng) + 6 * np.array([i % 3, i // 3 % 3, i // 9]) for i in range(27)
    ]
    layout = find_layout(np.concatenate(balls), None)
    assert [len(o) for o in layout.objects] == [len(b) for b in balls[::-1][:MOST_OBJECTS]]
    assert layout.left_out == 3


@pytest.mark.parametrize(
    ("xyz", "cause"),
    [
        (np.zeros((0, 3)), "no valid point"),
        (np.full((50, 3), np.nan), "no valid point"),
        (np.zeros((50, 3)), "no valid point"),
        (np.tile(np.eye(3), (500, 1)), "too few distinct points: 3"),
        (np.arange(1, 500)[:, None] * np.array([1.0, 2, 3]), "line"),
        (np.random.default_rng(0).uniform(size=(9000, 3)) * [1, 0.7, 0.002], "bare"),
        (np.mgrid[1:80, 1:60, 0:1].reshape(3, -1).T * 0.01, "bare"),
    ],
)
def test_a_cloud_with_no_object_is_refused_with_the_cause(xyz, cause):
    with pytest.raises(CloudError, match=cause):
        find_layout(xyz, None)


@pytest.mark.parametrize("seed", range(40))
def test_any_cloud_gives_disjoint_objects_or_a_cloud_error(seed):
    rng = np.random.default_rng(seed)
    blobs = [
        rng.uniform(size=(int(10 ** rng.uniform(0.5, 3.3)), 3)) * rng.choice([0, 0.02, 0.2, 1], 3)
        + rng.uniform(0, 0.5, 3) * (i > 0)
        for i in range(rng.integers(1, 5))
    ]
    xyz = np.concatenate(blobs).round(rng.choice([1, 2, 9]))
    rgb = rng.integers(256, size=xyz.shape, dtype=np.uint8) if seed % 2 else None
    try:
        layout = find_layout(
            xyz, rgb, np.eye(3)[2] if seed % 3 else None, xyz[0] if seed % 5 == 0 else None
        )
    except CloudError:
        return
    assert all(len(o) and o.dtype == np.int64 and (np.diff(o) > 0).all() for o in layout.objects)
    assert np.bincount(np.concatenate(layout.objects)).max() == 1
