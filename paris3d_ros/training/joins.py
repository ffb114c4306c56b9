"""Fit the network that joins patches. Run it with `python -m paris3d_ros.training.joins`."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch

from paris3d_ros.errors import CloudError
from paris3d_ros.layout.cells import take_probe
from paris3d_ros.layout.cues import pair_cues
from paris3d_ros.layout.patches import Patches, cut_patches
from paris3d_ros.layout.pieces import Pieces
from paris3d_ros.layout.planes import find_planes
from paris3d_ros.layout.points import clean_points
from paris3d_ros.layout.separate import WEIGHTS, log_odds, separate
from paris3d_ros.layout.standing import find_standing
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.shapes.finish import any_colour
from paris3d_ros.shapes.heaps import PRINTED, heap
from paris3d_ros.shapes.workshop import Surface

_VESSELS = (
    "mug",
    "bowl",
    "cup",
    "pot",
    "pan",
    "pitcher",
    "bottle",
    "bottle",
    "mug",
    "spray bottle",
)
_TOOLS = (
    "hammer", "hammer", "axe", "screwdriver", "wrench", "pliers", "spring clamp", "scissors",
    "knife", "fork", "spoon", "spatula", "ladle", "brush", "tongs", "drill", "drill", "pen", "pan",
    "pan", "pot", "kettle", "spray bottle", "saw", "mug", "mug", "mug", "knife", "scissors",
    "pitcher", "bottle", "bowl", "box", "teapot",
)  # fmt: skip
_FURNITURE = (
    "cabinet", "cart", "chair", "dishwasher", "door", "oven", "refrigerator", "safe", "table",
    "toilet", "trash can", "washing machine", "window",
)  # fmt: skip

Scene = tuple[Patches, np.ndarray]  # With (P, objects) how many cells each object has in a patch.


def scenes(count: int, seed: int = 0) -> Iterator[Scene]:
    """About `count` heaps, cut into patches."""
    rng = np.random.default_rng(seed)
    kinds = [kind for kind in recipes() if kind not in _FURNITURE]
    bulky = [*PRINTED * 2, *("box", "book") * 9, *_VESSELS * 3]
    made = [
        generate(kind, 1000 * (seed + 1) + i, 14_000)
        for i, kind in enumerate(kinds * 2 + bulky * 2)
    ]
    for _ in range(count):
        stock = made if rng.random() < 0.6 else made[2 * len(kinds) :]
        chosen = [stock[i] for i in rng.choice(len(stock), rng.integers(2, 15))]
        yield from _cut(*heap(chosen, rng), rng)


def tool_scenes(count: int, seed: int = 1) -> Iterator[Scene]:
    """About `count` tidy tables of things whose parts differ most, and so are easily cut apart."""
    rng = np.random.default_rng(seed)
    made = [generate(kind, 1000 * (seed + 1) + i, 14_000) for i, kind in enumerate(_TOOLS * 12)]
    for _ in range(count):
        chosen = [_two_tone(made[i], rng) for i in rng.choice(len(made), rng.integers(5, 11))]
        yield from _cut(*heap(chosen, rng, tidy=True), rng)


def _two_tone(surface: Surface, rng: np.random.Generator) -> Surface:
    paints = np.array([255 * any_colour(rng).clip(0, 1) for _ in surface.parts], np.uint8)
    return replace(surface, rgb=paints[surface.label]) if rng.random() < 0.6 else surface


def _cut(
    xyz: np.ndarray,
    rgb: np.ndarray,
    owner: np.ndarray,
    eye: np.ndarray | None,
    rng: np.random.Generator,
) -> Iterator[Scene]:
    """The frame's scene, unless its table is not found."""
    try:
        points = clean_points(xyz, rgb if rng.random() < 0.88 else None)
    except CloudError:
        return
    probe = take_probe(points.xyz, 3000)
    planes = find_planes(probe)
    floor, up = points.place(np.zeros(3)), points.rotation[2]
    tables = [p for p in planes if abs(p.local(floor)[2]) < p.band and abs(p.normal @ up) > 0.99]
    if not tables:
        return
    table = tables[0] if tables[0].normal @ up > 0 else tables[0].flipped()
    standing = find_standing(points.xyz, points.rgb, probe, table, [])
    if standing is None:
        return
    patches = cut_patches(standing, None if eye is None else table.local(points.place(eye)))
    cell = np.r_[standing.of_point, -1][points.of_input]
    known = (cell >= 0) & (owner >= 0)
    shares = np.zeros((len(patches.normals), owner.max() + 1))
    np.add.at(
        shares, (patches.of_cell[cell[known]], owner[known]), 1 / standing.counts[cell[known]]
    )
    yield patches, shares


def examples(scene: Scene, layers: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    """Rows of cues, answer and weight, from a run that `layers` steers and the truth corrects."""
    patches, shares = scene
    rows = [np.zeros((0, 0), np.float32)]

    def judge(pieces: Pieces, chosen: np.ndarray) -> np.ndarray:
        cues = pair_cues(pieces, chosen)
        owners = np.zeros((len(pieces.areas), shares.shape[1]))
        np.add.at(owners, pieces.of_patch, shares)
        pairs = pieces.pairs[chosen]
        same = np.equal(*owners.argmax(1)[pairs].T)
        # A mistake costs more between large pieces, which are also far rarer.
        stake = owners.max(1)[pairs].min(1) ** 0.8 * np.where(same, 1, 1.3)
        drawn = rng.random(len(stake)) < stake / 80
        rows.append(np.c_[cues, same, np.maximum(stake / 80, 1)][drawn].astype(np.float32))
        if layers:
            odds = log_odds(cues, layers)
            return np.where(same, np.maximum(odds, 0.5 + odds / 100), np.where(odds > 3, odds, -9))
        touch = pieces.touch[chosen]
        guess = np.where(touch[:, 0] > 0, 4.5 - 6 * touch[:, 1] / touch[:, 0].clip(1), 0.5)
        return np.where(same, guess.clip(0.5) + rng.random(len(same)) / 3, -9)

    separate(patches, judge)
    return np.concatenate(rows[1:]) if len(rows) > 1 else rows[0]


def train(rows: np.ndarray, steps: int) -> list[np.ndarray]:
    """Fit the layers that `log_odds` takes."""
    torch.manual_seed(0)
    mean, scale = rows[:, :-2].mean(0), rows[:, :-2].std(0) + 1e-3
    cues = torch.as_tensor((rows[:, :-2] - mean) / scale)
    same, weight = torch.as_tensor(rows[:, -2:]).T
    linear = [torch.nn.Linear(len(mean), 128), torch.nn.Linear(128, 64), torch.nn.Linear(64, 1)]
    network = torch.nn.Sequential(linear[0], torch.nn.ReLU(), linear[1], torch.nn.ReLU(), linear[2])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps)
    for batch in torch.multinomial(weight, steps * 512, replacement=True).view(steps, -1):
        odds = network(cues[batch] + 0.2 * torch.randn(len(batch), len(mean)))[:, 0]
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(odds, same[batch]).backward()
        optimiser.step()
        schedule.step()
    layers = [torch.cat([one.weight.T, one.bias[None]]).detach().numpy() for one in linear]
    layers[0][:-1] /= scale[:, None]
    layers[0][-1] -= mean @ layers[0][:-1]
    return layers


def fit(heaps: list[Scene]) -> list[np.ndarray]:
    """Train in rounds, each adding the pairs that the last round's network came to face."""
    rng = np.random.default_rng(0)
    layers: list[np.ndarray] = []
    rows: list[np.ndarray] = []
    for share, steps in ((heaps[::4], 1000), (heaps, 16_000)):
        rows += [found for scene in share if len(found := examples(scene, layers, rng))]
        layers = train(np.concatenate(rows), steps)
    return layers


if __name__ == "__main__":
    np.savez(WEIGHTS, *fit([*scenes(260), *tool_scenes(450)]))
