"""Fit a copy of the part decoder to the taught objects."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from paris3d_ros.geometry.subject import prepare, stood_up
from paris3d_ros.models import storage
from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.models.compact.naming import Naming
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.teaching.examples import TaughtObject
from paris3d_ros.training.decoder import fit_decoder
from paris3d_ros.training.features import Features, decoder_inputs, encode_capture, few_views
from paris3d_ros.training.wear import Capture, capture

CAPTURES = 60
STEPS = (150, 600)
_RATE = 7e-4
# The share of each batch that is generated objects, from which the taught ones must be told.
_OTHERS = 0.25


def fit_sight(
    model: CompactModel, objects: Sequence[TaughtObject], names: list[str]
) -> PartDecoder:
    """A decoder of these part names, whose kinds are the model's, then the objects."""
    rng, base = np.random.default_rng(0), model.namer
    captures = [
        list(_encode(model, one, names, CAPTURES // len(objects), rng))
        for one in tqdm(objects, "examples", leave=False)
    ]
    namings = [[_name(model, features) for features in own] for own in captures]
    taught = [
        (_with_the_rest(model, one, features, naming, names), len(base.kinds) + number)
        for number, one in enumerate(objects)
        for features, naming in zip(captures[number], namings[number], strict=True)
    ]
    others, own = [], {one.name for one in objects}
    for kind in tqdm([k for k in recipes() if k in base.kinds], "other objects", leave=False):
        if kind not in own:
            seen = capture(generate(kind, 0, 20_000), True, rng)
            features = encode_capture(model.backbone, seen, few_views(seen, rng), names)
            others.append((features, base.kinds.index(kind)))

    def draw(rng: np.random.Generator) -> tuple[Features, int]:
        pool = others if rng.random() < _OTHERS else taught
        return pool[rng.integers(len(pool))]

    decoder = _extended(model, names, captures, namings)
    fit_decoder(decoder, draw, int(np.clip(3 * len(taught), *STEPS)), _RATE)
    return decoder


def _encode(
    model: CompactModel, one: TaughtObject, names: list[str], count: int, rng: np.random.Generator
) -> Iterator[Features]:
    """Each cloud as it is, then worn: `count` in all, or else three of each."""
    turns = max(3, -(-count // len(one.clouds)))
    for cloud in one.clouds:
        yield encode_capture(
            model.backbone, Capture(cloud, bool(cloud.rgb.any()), None, None), 10, names
        )
        upright = stood_up(prepare(cloud.xyz, None, 1)).up is not None
        for turn in range(1, turns):
            # The clouds have their sensor's faults already, so most get only light wear.
            seen = capture(cloud, upright, rng, large=turn % 3 > 0)
            yield encode_capture(model.backbone, seen, few_views(seen, rng), names)


@torch.no_grad()
def _name(model: CompactModel, features: Features) -> Naming:
    return model.namer(*(value.to(model.backbone.device) for value in decoder_inputs(features)))


def _with_the_rest(
    model: CompactModel, one: TaughtObject, features: Features, naming: Naming, names: list[str]
) -> Features:
    """Name the unlabelled points: as a built-in kind's other parts, and otherwise as body."""
    glossary, shares = model.language.glossary, features["shares"]
    own = glossary.purposes[one.name] if one.name in model.namer.kinds else {}
    allowed = [name for name in naming.names if name in own and name not in one.parts]
    columns = [names.index(name) for name in allowed or ["body"]]
    rest = torch.eye(len(names), dtype=torch.half)[columns][naming.chances[columns].argmax(0).cpu()]
    return features | {"shares": shares + (1 - shares.sum(1, keepdim=True)).clamp(min=0) * rest}


def _extended(
    model: CompactModel,
    names: list[str],
    captures: list[list[Features]],
    namings: list[list[Naming]],
) -> PartDecoder:
    """A copy with further outputs, each a blend of those that the examples were taken for."""
    base = model.namer
    kinds = torch.tensor(
        [
            [np.mean([n.kinds.get(kind or "", 0) for n in own]) for kind in base.kinds]
            for own in namings
        ]
    )
    overlap = torch.zeros(len(names), len(base.names))
    for features, naming in zip(chain(*captures), chain(*namings), strict=True):
        overlap += features["shares"].float().T @ naming.chances.T.cpu()
    parts = torch.nn.functional.normalize(overlap[len(base.names) :], 1)

    def extend(value: Tensor, blend: Tensor) -> Tensor:
        return torch.cat([value, blend.to(value) @ value])

    state = base.decoder.state_dict()
    for name in ("kind.weight", "kind.bias", "told", "told_presence"):
        state[name] = extend(state[name], kinds)
    for name in ("part.weight", "part.bias", "presence.weight", "presence.bias"):
        state[name] = extend(state[name], parts)
    state["told_presence"] = extend(state["told_presence"].T, parts).T
    decoder = PartDecoder(len(names), len(state["told"])).to(model.backbone.device)
    storage.load_state(decoder, state)
    return decoder
