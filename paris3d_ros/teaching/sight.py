"""Fit a copy of the part decoder to the taught objects."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from tqdm import tqdm

from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.teaching.examples import TaughtObject
from paris3d_ros.training.decoder import fit_decoder
from paris3d_ros.training.features import Features, encode_capture, few_views
from paris3d_ros.training.wear import Capture, capture

CAPTURES = 60
STEPS = (150, 600)
_RATE = 1e-3
# The share of each batch that is generated objects, from which the taught ones must be told.
_OTHERS = 0.3


def fit_sight(
    model: CompactModel, objects: Sequence[TaughtObject], names: list[str]
) -> PartDecoder:
    """A decoder of these part names, whose kinds are the model's, then the objects."""
    rng, base = np.random.default_rng(0), model.namer
    taught = [
        (features, len(base.kinds) + number)
        for number, one in enumerate(tqdm(objects, "examples", leave=False))
        for features in _encode(model, one, names, max(2, CAPTURES // len(objects)), rng)
    ]
    others = []
    for kind in tqdm([k for k in recipes() if k in base.kinds], "other objects", leave=False):
        seen = capture(generate(kind, 0, 20_000), True, rng)
        features = encode_capture(model.backbone, seen, few_views(seen, rng), names)
        others.append((features, base.kinds.index(kind)))

    def draw(rng: np.random.Generator) -> tuple[Features, int]:
        pool = others if rng.random() < _OTHERS else taught
        return pool[rng.integers(len(pool))]

    decoder = _widened(base.decoder, len(names), len(base.kinds) + len(objects))
    fit_decoder(decoder, draw, int(np.clip(3 * len(taught), *STEPS)), _RATE)
    return decoder


def _encode(
    model: CompactModel, one: TaughtObject, names: list[str], count: int, rng: np.random.Generator
) -> Iterator[Features]:
    """Each cloud as it is, then worn: `count` in all, or else two of each."""
    for turn in range(max(count, 2 * len(one.clouds))):
        surface: Surface = one.clouds[turn % len(one.clouds)]
        seen = Capture(surface, bool(surface.rgb.any()), None, None)
        seen = seen if turn < len(one.clouds) else capture(surface, False, rng)
        features = encode_capture(model.backbone, seen, few_views(seen, rng), names)
        shares = features["shares"]
        rest = (1 - shares.sum(1, keepdim=True)).clamp(min=0)
        yield features | {"shares": shares + rest * _unlabelled(model, one, features, names)}


@torch.no_grad()
def _unlabelled(
    model: CompactModel, one: TaughtObject, features: Features, names: list[str]
) -> torch.Tensor:
    """(S, P) what unlabelled points are: a built-in kind's other parts, and otherwise body."""
    own = (
        model.language.glossary.purposes.get(one.name, {}) if one.name in model.namer.kinds else {}
    )
    allowed = [name for name in model.namer.names if name in own and name not in one.parts]
    device = model.backbone.device
    inputs = (features[name].to(device, torch.float32) for name in ("look", "shape", "overall"))
    columns = [names.index(name) for name in allowed or ["body"]]
    best = model.namer(*inputs).chances[columns].argmax(0).cpu()
    return torch.eye(len(names), dtype=torch.half)[columns][best]


def _widened(decoder: PartDecoder, parts: int, kinds: int) -> PartDecoder:
    """A copy with further outputs."""
    torch.manual_seed(0)
    wide = PartDecoder(parts, kinds).to(decoder.part.weight.device)
    state = wide.state_dict()
    for name, value in decoder.state_dict().items():
        state[name][: len(value)] = value
    return wide
