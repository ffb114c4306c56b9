import numpy as np
import pytest
import torch

from paris3d_ros.geometry.sampling import MOST_GRAINS
from paris3d_ros.geometry.sheet import PANELS, draw_sheet, sheet_axes
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.shapes import generate


def cloud(seed):
    rng = np.random.default_rng(seed)
    return torch.as_tensor(rng.random((3000, 3)) * rng.uniform(0.1, 90, 3) - 40).float()


def draw_square(xyz):
    return draw_sheet(xyz, torch.tensor([0, 1.0, 0]).expand_as(xyz))


@pytest.mark.parametrize("seed", range(8))
def test_a_pixel_has_the_nearest_of_the_grains_that_fall_on_it(seed):
    xyz = cloud(seed)
    sheet = draw_square(xyz)
    for page, side in enumerate(sheet.sides):
        for panel, (_, _, inward) in enumerate(PANELS):
            found = sheet.nearest[page].flatten()[sheet.pixel_of[panel]] - panel * len(xyz)
            assert torch.equal(sheet.pixel_of[panel, found], sheet.pixel_of[panel])
            assert (side * (xyz[:, inward] - xyz[found, inward]) > -1e-4).all()


@pytest.mark.parametrize("seed", range(8))
def test_a_cut_keeps_every_pixel_of_its_panel(seed):
    sheet, page, panel = draw_square(cloud(seed)), seed % 2, seed % 3
    cut = sheet.cut(page, slice(panel, panel + 1))
    before, after = sheet.shown[page].flatten(), cut.shown.flatten()
    assert torch.equal(after[cut.pixel_of[panel]], before[sheet.pixel_of[panel]])
    assert cut.shown.numel() < before.numel()


def test_the_back_of_a_thin_door_does_not_show_through_but_its_knob_stands_out():
    rng = np.random.default_rng(0)
    xyz = rng.random((9000, 3)) * [50, 0, 50]
    xyz[::2, 1] = 1.0
    knob = (np.linalg.norm(xyz - [25, 0, 25], axis=1) < 3) & (xyz[:, 1] == 0)
    xyz[knob, 1] = -2
    sheet = draw_square(torch.as_tensor(xyz).float())
    depth = sheet.depth[0].flatten()[sheet.pixel_of[0]].numpy()
    assert (sheet.pit[0].flatten()[sheet.pixel_of[0]] > 0.5).float().mean() > 0.05
    assert (depth > 2.5).mean() < 0.01
    assert (depth[knob] == 0).all()
    assert (depth < 1).sum() < 4 * knob.sum()


@pytest.mark.parametrize("seed", range(4))
def test_a_slope_is_as_smooth_as_it_is_wherever_its_points_fall(seed):
    rng = np.random.default_rng(seed)
    (a, b), (x, z) = rng.uniform(-0.7, 0.7, 2), rng.random((2, 30_000)) * 40
    xyz = torch.as_tensor(np.c_[x, a * x + b * z, z]).float()
    normal = torch.nn.functional.normalize(xyz.new_tensor([a, -1, b]), dim=0)
    depth = draw_sheet(xyz, normal.expand_as(xyz)).depth[0, 6:36, 6:36]
    assert (depth.diff(dim=1) - a).abs().max() < 0.01
    assert (depth.diff(dim=0) - b).abs().max() < 0.01


@pytest.mark.parametrize("points", [2_000, 30_000, 200_000])
def test_grains_are_the_points_up_to_a_bound_and_the_sheet_has_up_at_its_top(points):
    pan = generate("pan", 900, points)
    subject = prepare(pan.xyz, pan.rgb, 1, np.array([0, 0, 1.0]))
    sample, (axes, pitch) = subject.sample, sheet_axes(subject)
    grains = sample.grains
    assert min(len(pan.xyz), MOST_GRAINS // 3) <= len(grains.xyz) <= MOST_GRAINS
    local = (pan.xyz - pan.xyz.mean(0)) @ sample.rotation / sample.radius
    assert np.linalg.norm(local - grains.xyz[grains.of_point], axis=1).max() < 2 * pitch
    assert np.array_equal(grains.in_sample[grains.of_point], sample.of_point)
    assert (sample.rotation @ axes)[2, 2] < -0.9
