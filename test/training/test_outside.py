import numpy as np
import pytest

from paris3d_ros.shapes.mesh import box, ellipsoid, lathe
from paris3d_ros.shapes.workshop import Workshop


def sample(seed, **pieces):
    w = Workshop(np.random.default_rng(seed))
    for part, mesh in pieces.items():
        w.add(part, mesh, w.finish.plastic())
    return w.sample("thing", 20_000)


@pytest.mark.parametrize("seed", range(4))
def test_the_back_of_a_door_and_what_it_covers_get_no_points(seed):
    thick = np.random.default_rng(seed).uniform(0.004, 0.03)
    door = box(0.6, thick, 0.6).move(y=-0.5 - thick / 2)
    surface = sample(seed, body=box(1, 1, 1), door=door, drawer=box(0.9, 0.9, 0.9))
    x, y, z = surface.xyz.T
    before = (np.maximum(abs(x), abs(z)) < 0.29) & (y < 0)
    assert len(x) == 20_000
    assert np.allclose(y[before], -0.5 - thick, atol=1e-5)
    assert before.mean() == pytest.approx(0.58**2 / 6, rel=0.1)
    assert surface.mask("drawer").mean() < 0.001


@pytest.mark.parametrize("seed", range(4))
def test_small_round_things_and_the_inside_of_a_cup_keep_their_share(seed):
    cup = lathe([(0, 0), (1, 0), (1, 1.5), (0.9, 1.5), (0.9, 0.1), (0, 0.1)])
    surface = sample(seed, body=cup, knob=ellipsoid(0.2, 0.2, 0.2).move(1.6))
    x, y, z = surface.xyz.T
    inside, ball, rest = 0.81 + 1.8 * 1.4, 0.16, 1 + 3 + 0.19
    whole = inside + ball + rest
    within = (np.hypot(x, y) < 0.9001) & (z > 0.05)
    assert within.mean() == pytest.approx(inside / whole, rel=0.05)
    assert surface.mask("knob").mean() == pytest.approx(ball / whole, rel=0.15)
