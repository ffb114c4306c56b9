import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from paris3d_ros.geometry.cameras import CONE_DEGREES, camera_axes, view_directions
from paris3d_ros.geometry.raster import rasterise
from paris3d_ros.geometry.render import render
from paris3d_ros.geometry.sampling import SAMPLE_POINTS, sample_object
from paris3d_ros.geometry.subject import prepare, stood_up
from paris3d_ros.geometry.superpoints import MOST_SUPERPOINTS
from paris3d_ros.geometry.voting import vote
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.mesh import box, cylinder
from paris3d_ros.shapes.workshop import Workshop

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def mug():
    return generate("mug", 900)


@pytest.fixture(scope="module")
def subject(mug):
    return prepare(mug.xyz, mug.rgb, 10)


def test_a_sample_is_bounded_and_each_point_is_near_its_stand_in(mug, subject):
    sample = subject.sample
    local = (mug.xyz - mug.xyz.mean(0)) @ sample.rotation / sample.radius
    assert SAMPLE_POINTS / 2 < len(sample.xyz) <= SAMPLE_POINTS
    assert np.linalg.norm(local - sample.xyz[sample.of_point], axis=1).max() < 3 * sample.spacing


def test_a_sample_does_not_depend_on_pose_unit_or_order(mug, subject):
    order = np.random.default_rng(0).permutation(len(mug.xyz))
    moved = Rotation.from_rotvec([1, 2, 3]).apply(mug.xyz.astype(float)[order]) * 1000 + 5e6
    sample = sample_object(moved, mug.rgb[order])
    own = subject.sample.xyz[subject.sample.of_point][order]
    # A mirror-symmetric object's third axis has no sign of its own.
    assert np.quantile(np.abs(np.abs(sample.xyz[sample.of_point]) - np.abs(own)), 0.99) < 1e-4


def test_superpoints_seldom_straddle_parts(mug, subject):
    group = subject.superpoints.of_sample[subject.sample.of_point]
    handle = mug.mask("handle")
    majority = (np.bincount(group, handle) / np.bincount(group) > 0.5)[group]
    assert len(subject.superpoints.size) <= MOST_SUPERPOINTS
    assert (majority & handle).sum() / (majority | handle).sum() > 0.85


def safe(seed):
    """A grey near-cube with a ledge that tilts its principal axes, and a small knob."""
    w = Workshop(np.random.default_rng(seed))
    grey = w.finish.plain((0.5, 0.5, 0.5))
    w.add("body", box(1, 1.02, 0.98) + box(0.3, 0.3, 0.1).move(0.6, 0.3, 0.4), grey)
    w.add("knob", cylinder(0.035, 0.49, 0.55).move(*w.rng.uniform(-0.3, 0.3, 2)), grey)
    return w.sample("safe", 40_000)


@pytest.mark.parametrize("seed", range(3))
def test_a_boxy_object_is_put_square_and_its_knob_gets_superpoints(seed):
    one, turn = safe(seed), Rotation.random(None, seed)
    subject = prepare(turn.apply(one.xyz), one.rgb, 1)
    assert np.abs(turn.as_matrix().T @ subject.sample.rotation).max(0).min() > 0.999
    group, knob = subject.superpoints.of_sample[subject.sample.of_point], one.mask("knob")
    majority = (np.bincount(group, knob) / np.bincount(group) > 0.5)[group]
    assert (majority & knob).sum() / (majority | knob).sum() > 0.55


def test_up_is_taken_for_z_only_where_it_is_unknown_and_the_object_stands_on_z(mug, subject):
    assert subject.sample.rotation @ stood_up(subject).up == pytest.approx([0, 0, 1])
    assert stood_up(prepare(Rotation.from_rotvec([1, 2, 2]).apply(mug.xyz), None, 1)).up is None
    told = stood_up(prepare(mug.xyz, None, 1, np.array([0, 1.0, 0])))
    assert told.sample.rotation @ told.up == pytest.approx([0, 1, 0])


def test_a_noisy_surface_is_smoothed():
    rng = np.random.default_rng(0)
    ball = rng.normal(size=(30_000, 3))
    ball *= rng.normal(1, 0.03, (len(ball), 1)) / np.linalg.norm(ball, axis=1, keepdims=True)
    sample = sample_object(ball, None)
    assert np.linalg.norm(sample.xyz * sample.radius, axis=1).std() < 0.015


@pytest.mark.parametrize("seed", range(5))
def test_the_rasteriser_agrees_with_a_search_of_every_pixel(seed):
    rng = np.random.default_rng(seed)
    pixels, depth = rng.uniform(-8, 28, (2, 60, 2)), rng.uniform(-1, 1, (2, 60))
    radius = rng.uniform(0.7, 3.5, (2, 60))
    drawn = rasterise(*map(torch.as_tensor, (pixels, depth, radius)), 16, 20).numpy()
    grid = np.indices((16, 20))[::-1].transpose(1, 2, 0)
    covers = (
        np.linalg.norm(grid[None, :, :, None] - pixels[:, None, None], axis=-1)
        <= radius[:, None, None]
    )
    nearest = np.where(covers, depth[:, None, None], np.inf).argmin(-1)
    assert np.array_equal(drawn, np.where(covers.any(-1), nearest, -1))


def test_a_view_sees_the_near_side_of_a_ball_only():
    sample = sample_object(view_directions(8000), None)
    cameras = camera_axes(view_directions(4))
    visible = render(sample, cameras, 128, CPU).visible.numpy()
    facing = cameras[:, 2] @ sample.xyz.T
    assert visible[facing > 0.6].all()
    assert not visible[facing < -0.2].any()


def test_views_of_a_one_sided_cloud_stay_on_the_sensors_side():
    sensor = np.array([1.0, -2, 2]) / 3
    cosines = view_directions(10, sensor) @ sensor
    assert cosines[0] == pytest.approx(1)
    assert cosines.min() == pytest.approx(np.cos(np.radians(CONE_DEGREES)))


def test_voting_on_masks_is_the_papers_equation_4(subject):
    views = render(subject.sample, subject.cameras, 64, CPU)
    masks = torch.rand(2, 10, 64, 64, generator=torch.Generator().manual_seed(0)) > 0.5
    scores = vote(masks.float(), views, subject.superpoints)
    for superpoint in (0, 77, 300):
        points = np.flatnonzero(subject.superpoints.of_sample == superpoint)
        sightings = [(k, p) for k in range(10) for p in points if views.visible[k, p]]
        inside = sum(masks[1, k].flatten()[views.pixel_of[k, p]] for k, p in sightings)
        assert scores[1, superpoint] == pytest.approx(inside / len(sightings))


def test_a_part_seen_in_three_of_ten_views_wins_its_vote():
    sample_points = view_directions(8000) * [1.2, 1.1, 1]
    subject = prepare(sample_points, None, 10)
    cameras = camera_axes(np.array([[0, 0.2, 1], [0.2, 0, 1], [0, 0, 1]] + [[0, 0, -1.0]] * 7))
    views = render(subject.sample, cameras, 128, CPU)
    cap = torch.as_tensor(subject.sample.xyz[:, 2] > 0.6)
    masks = cap[views.point_at] & (views.point_at >= 0)
    scores = vote(masks[None].float(), views, subject.superpoints)[0]
    assert masks.flatten(1).any(1).sum() == 3
    assert (scores[subject.superpoints.xyz[:, 2] > 0.7] > 0.9).all()
    assert (scores[subject.superpoints.xyz[:, 2] < 0.5] < 0.1).all()
