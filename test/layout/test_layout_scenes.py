"""Tables, floors and walls are removed, and what stands on them is told apart."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from paris3d_ros.errors import CloudError
from paris3d_ros.io.files import read_cloud
from paris3d_ros.layout import find_layout
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.camera import DepthCamera, disc_radius
from paris3d_ros.shapes.mesh import box
from paris3d_ros.shapes.table import table_top
from paris3d_ros.shapes.workshop import Workshop

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")
KINDS = ("mug", "bowl", "spray bottle", "hammer", "box")
UP = np.array([0, 0, 1.0])


@cache
def thing(kind):
    if kind != "box":
        return generate(kind, 1, 20_000)
    # A narrow packet. The generator's parcels and chests would hide the mug.
    w = Workshop(np.random.default_rng(1))
    w.add("body", box(0.136, 0.06, 0.205).move(z=0.1025), w.finish.printed())
    return w.sample(kind, 15_000)


@cache
def scene(kinds=KINDS, gap=0.01, seed=1):
    return table_top([thing(kind) for kind in kinds], seed, gap)


def ious(layout, owner):
    """Each true object's IoU with the found object that matches it best."""
    return np.array(
        [
            max(
                (owner[o] == k).sum() / ((owner == k).sum() + (owner[o] != k).sum())
                for o in layout.objects
            )
            for k in np.unique(owner[owner >= 0])
        ]
    )


def sheet(low, high, step):
    ticks = [np.arange(a, b + step / 2, step) for a, b in zip(low, high, strict=True)]
    return np.stack(np.meshgrid(*ticks), -1).reshape(-1, 3), step


def photograph(things, surfaces, eyes):
    """World points and owners of (kind, place) things among (points, step) surfaces."""
    clouds = [thing(kind).xyz + np.array(place) for kind, place in things]
    xyz = np.concatenate([*clouds, *(points for points, _ in surfaces)])
    radius = np.concatenate([*map(disc_radius, clouds), *(np.full(len(p), s) for p, s in surfaces)])
    owner = np.repeat(
        [*range(len(clouds)), -1], [*map(len, clouds), sum(len(p) for p, _ in surfaces)]
    )
    points, owners = [], []
    for eye in eyes:
        camera = DepthCamera(np.array(eye), np.zeros(3), 380, 320, 420)
        seen, shown = camera.capture(xyz, radius, np.random.default_rng(0))
        points.append(seen @ camera.rotation + eye)
        owners.append(np.where(shown >= 0, owner[shown], -1))
    return np.concatenate(points), np.concatenate(owners)


TABLE = sheet([-0.35, -0.25, 0], [0.35, 0.25, 0], 0.004)
FLOOR = sheet([-2, -0.6, -0.7], [2, 2.5, -0.7], 0.015)
WALL = sheet([-1, 0.25, -0.7], [1, 0.25, 0.7], 0.006)
PAIR = [("mug", [-0.15, 0, 0]), ("spray bottle", [0.15, 0.05, 0])]


@pytest.mark.parametrize(("gap", "least"), [(0.01, 0.9), (-0.005, 0.85)])
def test_objects_on_a_table_are_separated_with_their_parts(gap, least):
    frame = scene(gap=gap, seed=3)  # All five are in view.
    layout = find_layout(frame.xyz, frame.rgb)
    assert layout.supported
    assert layout.up @ frame.up > 0.999
    assert np.array_equal(layout.viewpoint, np.zeros(3))
    assert ious(layout, frame.owner).min() > least
    # A few dozen points that show past a neighbour may be left as a shred.
    assert sum(len(members) > 50 for members in layout.objects) == len(KINDS)


def test_low_flat_things_are_kept():
    frame = scene(("knife", "pen", "scissors", "fork"), 0.04)
    assert ious(find_layout(frame.xyz, frame.rgb), frame.owner).min() > 0.8


def test_the_tops_of_flat_things_are_not_taken_for_the_table():
    frame = table_top([generate(kind, 6003) for kind in ("bowl", "knife", "hammer", "scissors")], 3)
    assert ious(find_layout(frame.xyz, frame.rgb), frame.owner).min() > 0.5


def test_a_scene_is_the_same_in_another_unit_place_and_order():
    frame = scene()
    order = np.random.default_rng(0).permutation(len(frame.xyz))
    moved = Rotation.from_rotvec([1, 2, 3]).apply(frame.xyz.astype(float))[order] * 1000 + 5e9
    owner = np.full(len(order), -1)
    for number, members in enumerate(find_layout(frame.xyz, frame.rgb).objects):
        owner[members] = number
    assert ious(find_layout(moved, frame.rgb[order]), owner[order]).min() > 0.97


def test_reordering_changes_no_point_of_a_scene():
    frame = scene()
    forward, backward = (find_layout(frame.xyz[::s], frame.rgb[::s]).objects for s in (1, -1))
    for first, second in zip(forward, backward, strict=True):
        assert np.array_equal(first, len(frame.xyz) - 1 - second[::-1])


@pytest.mark.parametrize("known", ["nothing", "up", "viewpoint"])
@pytest.mark.parametrize("background", [[FLOOR], [FLOOR, WALL]], ids=["floor", "wall"])
def test_the_table_is_chosen_over_a_larger_floor_or_wall(background, known):
    eye = np.array([0, -0.9, 0.5])
    xyz, owner = photograph(PAIR, [TABLE, *background], [eye])
    layout = find_layout(
        xyz, None, UP if known == "up" else None, eye if known == "viewpoint" else None
    )
    assert layout.up @ UP > 0.999
    assert len(layout.objects) == 2
    assert ious(layout, owner).min() > 0.9


def test_views_fused_in_a_base_frame_are_separated():
    xyz, owner = photograph(PAIR, [TABLE], [[0, -0.7, 0.6], [0.6, 0.4, 0.5], [-0.6, 0.4, 0.7]])
    layout = find_layout(xyz, None, UP)
    assert layout.viewpoint is None
    assert ious(layout, owner).min() > 0.9


@pytest.mark.parametrize("background", [[], [FLOOR], [FLOOR, WALL]], ids=["none", "floor", "wall"])
def test_a_bare_table_is_refused(background):
    eye = np.array([0, -0.7, 0.5])
    xyz, _ = photograph([], [TABLE, *background], [eye])
    with pytest.raises(CloudError, match="bare table"):
        find_layout(xyz, None, UP, eye)


@needs_data
def test_real_labelled_objects_are_separated():
    scores = []
    for path in sorted(DATA.glob("scenes/osd_*.pcd")):
        cloud = read_cloud(path)
        owner = cloud.fields["label"].astype(int) // 10 - 2
        owner[~np.isfinite(cloud.xyz).all(1)] = -1
        scores += list(ious(find_layout(cloud.xyz, cloud.rgb), owner))
    assert np.mean(scores) >= 0.8


@needs_data
def test_every_sample_file_gives_objects_or_a_cloud_error():
    for path in sorted([*DATA.glob("formats/*.p*"), *DATA.glob("bags/*.[bc][ad][gr]")]):
        try:
            cloud = read_cloud(path)
            layout = find_layout(cloud.xyz, cloud.rgb)
        except CloudError:
            continue
        assert layout.objects
        assert all(np.isfinite(cloud.xyz[members]).all() for members in layout.objects)
