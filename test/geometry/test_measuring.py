import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from paris3d_ros.geometry.colour import COLOURS, colour_names
from paris3d_ros.geometry.picking import Viewer, pick_order
from paris3d_ros.geometry.pieces import fit_box, split_pieces, tight_axes
from paris3d_ros.geometry.sampling import sample_object


@pytest.mark.parametrize(
    ("name", "rgb"),
    [
        ("black", (20, 22, 25)),
        ("white", (225, 222, 215)),
        ("grey", (120, 122, 125)),
        ("red", (200, 20, 25)),
        ("red", (120, 25, 25)),
        ("orange", (245, 130, 20)),
        ("yellow", (235, 210, 30)),
        ("green", (40, 140, 60)),
        ("blue", (30, 70, 190)),
        ("blue", (120, 180, 230)),
        ("purple", (120, 40, 160)),
        ("pink", (250, 150, 190)),
        ("brown", (120, 80, 45)),
    ],
)
def test_colours_get_their_everyday_names(name, rgb):
    assert COLOURS[colour_names(np.array([rgb]) / 255)[0]] == name


@pytest.mark.parametrize("seed", range(6))
def test_a_turned_bricks_box_is_the_brick(seed):
    rng = np.random.default_rng(seed)
    size = np.array([0.2, rng.choice([0.05, 0.03]), 0.03])
    local = rng.uniform(-0.5, 0.5, (6000, 3))
    local[np.arange(6000), rng.integers(3, size=6000)] = rng.choice([-0.5, 0.5], 6000)
    turn = Rotation.random(None, rng)
    xyz = turn.apply(local * size) + np.array([3, -2, 1])
    box = fit_box(xyz, tight_axes(xyz))
    assert box.size == pytest.approx(size, abs=0.004)
    assert box.centre == pytest.approx([3, -2, 1], abs=0.002)
    assert abs(box.rotation[:, 0] @ turn.apply([1, 0, 0])) > 0.999
    assert np.linalg.det(box.rotation) == pytest.approx(1)


def test_far_pieces_are_apart_and_a_crumb_joins_its_neighbour():
    grid = np.stack(np.meshgrid(np.arange(30), np.arange(30), [0]), -1).reshape(-1, 3) / 30
    crumb = grid[(grid[:, :2] < 0.15).all(1)] + [1.15, 0, 0]
    sample = sample_object(np.r_[grid, grid + np.array([4, 0, 0]), crumb], None)
    pieces = split_pieces(sample, np.ones(len(sample.xyz), bool))[sample.of_point]
    assert len(set(pieces)) == 2
    assert set(pieces[:900]) == set(pieces[1800:]) != set(pieces[900:1800])


@pytest.mark.parametrize(
    ("viewpoint", "left", "top"),
    [(np.zeros(3), (-1, 0, 0), (0, -1, 0)), (None, (0, 1, 0), (0, 0, 1))],
)
def test_left_and_top_are_the_viewers(viewpoint, left, top):
    centre = np.array([0, 0, 5.0])
    clouds = [centre + np.array([offset]) for offset in ((0, 0, 0), left, top)]
    viewer = Viewer.facing(centre, None, viewpoint)
    assert pick_order("left", clouds, viewer)[0] == 1
    assert pick_order("top", clouds, viewer)[0] == 2
