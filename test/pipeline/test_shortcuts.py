"""What is arranged for speed takes effect, and gives what the plain way gives."""

import os
import subprocess
import sys

import pytest
import torch
from torch import nn
from torch.nn.functional import interpolate

from paris3d_ros.geometry.subject import prepare
from paris3d_ros.models.compact.backbone import GRID, IMAGE_BACKBONE, ImageBackbone
from paris3d_ros.models.packing import Packed, pack_frozen
from paris3d_ros.models.precision import half_precision, halve_frozen
from paris3d_ros.shapes import generate

CPU = torch.device("cpu")


@pytest.mark.skipif(
    not torch.backends.cpu.get_cpu_capability().startswith("AVX"), reason="needs an x86 CPU"
)
@pytest.mark.parametrize("allow_bfloat16", [True, False])
@pytest.mark.parametrize("shape", [(1,), (7,), (3, 129)])
def test_frozen_layers_are_packed_and_compute_the_same(shape, allow_bfloat16, monkeypatch):
    if not allow_bfloat16:
        monkeypatch.setattr(torch.cpu, "get_capabilities", dict, raising=False)
    torch.manual_seed(0)
    net = nn.Sequential(nn.Linear(40, 72), nn.Linear(72, 33, bias=False), nn.Linear(33, 5))
    net[:2].requires_grad_(False)
    halve_frozen(net, CPU)
    rows = torch.randn(*shape, 80)[..., ::2]
    with torch.no_grad(), half_precision(CPU):
        plain = net(rows)
        pack_frozen(net, CPU)
        assert torch.allclose(net(rows), plain, atol=1e-2 if allow_bfloat16 else 1e-5)
    assert [type(layer) for layer in net] == [Packed, Packed, nn.Linear]


@torch.no_grad()
def test_the_backbones_tokens_are_its_own_for_the_doubled_view():
    backbone, mug = ImageBackbone(IMAGE_BACKBONE, CPU), generate("mug", 0, 3_000)
    subject = prepare(mug.xyz, mug.rgb, 2)
    views, given = backbone.render(subject), []
    views.images.copy_(torch.rand(views.images.shape, generator=torch.manual_seed(0)))
    views.point_at[:, :7, :7] = views.point_at[:, -7:, -7:] = 0  # Corners, where it is padded.
    backbone.net.encoder.layer[0].register_forward_pre_hook(lambda _, inputs: given.extend(inputs))
    backbone(subject, views)

    pixels = (views.images - backbone.mean) / backbone.deviation
    plain = backbone.net.embeddings(interpolate(pixels, scale_factor=2, mode="bilinear"))
    gaps, which = torch.cdist(given[0], plain, p=float("inf")).min(2)
    assert gaps.max() < 1e-4 and {0, 1, GRID**2} <= set(which[0].tolist())


@pytest.mark.parametrize(
    ("settings", "spins"),
    [({}, 1000), ({"GOMP_SPINCOUNT": "7"}, 7), ({"OMP_WAIT_POLICY": "passive"}, 0)],
)
def test_torchs_threads_spin_only_briefly_unless_the_user_says_otherwise(settings, spins):
    env = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    env |= {"OMP_DISPLAY_ENV": "verbose", **settings}
    command = [sys.executable, "-c", "from paris3d_ros import Segmenter"]
    shown = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stderr
    if "GOMP_SPINCOUNT" not in shown:
        pytest.skip("needs GNU OpenMP")
    assert f"GOMP_SPINCOUNT = '{spins}'" in shown
