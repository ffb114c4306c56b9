import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from paris3d_ros.geometry.haze import haze_width
from paris3d_ros.geometry.sampling import sample_object
from paris3d_ros.shapes import generate

RADIUS, NOISE = 0.15, 0.03


def noisy_tube(seed):
    rng = np.random.default_rng(seed)
    along, angle = rng.uniform([-0.9, 0], [0.9, 2 * np.pi], (30_000, 2)).T
    tube = np.c_[along, RADIUS * np.cos(angle), RADIUS * np.sin(angle)]
    return tube + rng.normal(0, NOISE, tube.shape)


@pytest.mark.parametrize("seed", range(3))
def test_a_haze_round_a_tube_is_measured_and_condensed_onto_it(seed):
    tube = noisy_tube(seed)
    assert haze_width(tube, tube) == pytest.approx(NOISE, rel=0.2)
    sample = sample_object(tube, None)
    xyz = sample.xyz @ sample.rotation.T * sample.radius + tube.mean(0)
    radii = np.linalg.norm(xyz[np.abs(xyz[:, 0]) < 0.8, 1:], axis=1)
    assert radii.std() < NOISE / 5
    assert radii.mean() == pytest.approx(RADIUS, rel=0.15)


def test_a_condensed_haze_does_not_depend_on_pose_unit_or_order():
    rng = np.random.default_rng(0)
    xyz = generate("fork", 900).xyz + rng.normal(0, 0.002, (30_000, 3))
    order = rng.permutation(len(xyz))
    moved = Rotation.from_rotvec([1, 2, 3]).apply(xyz[order]) * 1000
    first, second = (sample_object(points, None).grains.xyz for points in (xyz, moved))
    assert np.quantile(np.abs(first[order] - second), 0.99) < 1e-3


@pytest.mark.parametrize("points", [2_000, 30_000])
@pytest.mark.parametrize("kind", ["whisk", "cart", "glasses", "pen", "mug"])
def test_clean_wires_rods_and_thin_walls_stay_where_they_are(kind, points):
    xyz = generate(kind, 900, points).xyz
    sample = sample_object(xyz, None)
    local = (xyz - xyz.mean(0)) @ sample.rotation / sample.radius
    assert np.abs(local - sample.grains.xyz[sample.grains.of_point]).max() < 1e-4


@pytest.mark.parametrize("seed", range(3))
def test_a_solid_blob_keeps_its_size(seed):
    blob = np.random.default_rng(seed).uniform(-1, 1, (2_000 * 4**seed, 3))
    sample = sample_object(blob, None)
    assert np.ptp(sample.grains.xyz * sample.radius, axis=0).min() > 1.7
