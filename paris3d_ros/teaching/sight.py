"""Fit an adapter to the taught objects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize
from tqdm import tqdm

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.geometry.subject import prepare, stood_up
from paris3d_ros.models.compact.adapter import Adapter
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.models.compact.naming import Naming
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.teaching.examples import TaughtObject
from paris3d_ros.training.decoder import BATCH, SUPERPOINTS, part_loss
from paris3d_ros.training.features import decoder_inputs, encode_capture, few_views
from paris3d_ros.training.loop import optimise
from paris3d_ros.training.wear import Capture, capture

CAPTURES = 60
STEPS = (200, 300)
_RATE = 1e-3
# Generated objects of each kind, and of a kind that a taught object is taken for.
_OTHERS, _RIVALS = 1, 6
_KIND_DECAY = 0.05
_PRIOR = 0.7
_DEFERENCE = 0.4


@dataclass(frozen=True)
class _Sighting:
    """A capture as the built-in model names it, and its superpoints' (S, N) labelled shares."""

    naming: Naming
    shares: Tensor


def fit_sight(model: CompactModel, objects: Sequence[TaughtObject], names: list[str]) -> Adapter:
    """An adapter for these objects, whose part names start with the built-in ones."""
    rng, base = np.random.default_rng(0), model.namer
    adapter = Adapter(base, len(objects), len(names)).to(model.backbone.device)
    sightings = [
        [_sight(model, *one, names) for one in _captures(own, CAPTURES // len(objects), rng)]
        for own in tqdm(objects, "examples", leave=False)
    ]
    for likeness, own in zip(adapter.likeness, sightings, strict=True):
        likeness[:] = torch.stack([one.naming.built_in for one in own]).mean(0)

    # A built-in kind that is taught, by any of its names, is not to be told from itself.
    named = {one.name for one in objects}
    same = {k for k, kind in load_kinds().items() if named.intersection((k, *kind.names))}
    rivalry = dict(zip(base.own_kinds, adapter.likeness.amax(0).tolist(), strict=True))
    others = []
    for kind in tqdm([k for k in recipes() if k in rivalry], "other objects", leave=False):
        rival = rivalry[kind] > 0.08
        for seed in range(0 if rival and kind in same else _RIVALS if rival else _OTHERS):
            seen = capture(generate(kind, seed, 20_000), True, rng)
            others.append(_sight(model, seen, few_views(seen, rng), names))
    _fit_kinds(adapter, [*sightings, others])
    _fit_parts(adapter, model, objects, sightings, names)
    return adapter


def _captures(
    one: TaughtObject, count: int, rng: np.random.Generator
) -> Iterator[tuple[Capture, int]]:
    """Each cloud as it is, then worn, with its number of views: `count` in all, or more."""
    for cloud in one.clouds:
        yield Capture(cloud, bool(cloud.rgb.any()), None, None), 10
        upright = stood_up(prepare(cloud.xyz, None, 1)).up is not None
        for turn in range(1, max(3, -(-count // len(one.clouds)))):
            # The clouds have their sensor's faults already, so most get only light wear.
            seen = capture(cloud, upright, rng, large=turn % 3 > 0)
            yield seen, few_views(seen, rng)


@torch.no_grad()
def _sight(model: CompactModel, seen: Capture, views: int, names: list[str]) -> _Sighting:
    features, device = encode_capture(model.backbone, seen, views, names), model.backbone.device
    naming = model.namer(*(value.to(device) for value in decoder_inputs(features)))
    return _Sighting(naming, features["shares"].to(device, torch.float32))


def _fit_kinds(adapter: Adapter, groups: list[list[_Sighting]]) -> None:
    """Logistic regression, on each taught kind's captures and then on other objects'."""
    namings = [one.naming for group in groups for one in group]
    built_in = torch.stack([naming.built_in for naming in namings])
    summaries = torch.stack([naming.summary for naming in namings])
    centre = summaries.mean(0)
    kinds = torch.tensor([n for n, group in enumerate(groups) for _ in group], device=centre.device)
    optimiser = torch.optim.LBFGS(
        adapter.kind.parameters(), max_iter=60, line_search_fn="strong_wolfe"
    )

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = cross_entropy(adapter.kind_logits(built_in, summaries - centre), kinds)
        value = value + _KIND_DECAY * adapter.kind.weight.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    adapter.kind.requires_grad_(False)
    adapter.kind.bias.sub_(adapter.kind.weight @ centre)


def _fit_parts(
    adapter: Adapter,
    model: CompactModel,
    objects: Sequence[TaughtObject],
    sightings: list[list[_Sighting]],
    names: list[str],
) -> None:
    examples = []
    for number, (one, own) in enumerate(zip(objects, sightings, strict=True)):
        with torch.no_grad():
            told = [model.namer.chances_as(s.naming, adapter.likeness[number]).T for s in own]
        # Faint chances over a whole object would outweigh a small part's own superpoints.
        sure = [normalize(chances**4, 1) for chances in told]
        completed = _completed(model, one, sure, [s.shares for s in own], names)
        examples += [
            (s.naming, chances, shares, number)
            for s, chances, shares in zip(own, told, completed, strict=True)
        ]
        adapter.translation[number] = _translation(
            one, torch.cat(sure), torch.cat(completed), names
        )

    def loss_of(rng: np.random.Generator) -> Tensor:
        batch = []
        for index in rng.integers(len(examples), size=BATCH):
            naming, chances, shares, number = examples[index]
            kept = rng.choice(len(shares), SUPERPOINTS, replace=len(shares) < SUPERPOINTS)
            look = naming.look * (torch.rand_like(naming.look[0]) > 0.3) / 0.7
            columns = naming.survey.hidden[0], naming.survey.steering[0], look, chances, shares
            batch.append([*(column[kept] for column in columns), look.new_tensor(number).long()])
        hidden, steering, look, chances, shares, kinds = map(torch.stack, zip(*batch, strict=True))
        logits = adapter(hidden, steering, look, chances, kinds)
        # The translation has a say too, or the quirks of a few clouds would overrule it anywhere.
        translated = chances @ adapter.translation[kinds]
        return part_loss(logits, shares) + _DEFERENCE * part_loss(logits, translated)

    optimise(adapter, loss_of, int(np.clip(3 * len(examples), *STEPS)), _RATE, 0.1, None)


def _translation(one: TaughtObject, chances: Tensor, shares: Tensor, names: list[str]) -> Tensor:
    """(P, N) what each built-in part mostly is here, from superpoints' chances and true shares."""
    counts = chances.T @ shares * (shares.sum(0) + 1) ** -0.3
    counts = normalize(counts + 1e-3 * normalize(shares.sum(0), 1, 0), 1)
    # A built-in part keeps its name, where that was taught and the examples do not object.
    for column in (names.index(name) for name in one.parts):
        counts[column : column + 1, column] += _PRIOR
    return normalize(counts**3, 1)


def _completed(
    model: CompactModel,
    one: TaughtObject,
    told: list[Tensor],
    labelled: list[Tensor],
    names: list[str],
) -> list[Tensor]:
    """Each capture's (S, N) shares with the unlabelled points named, by its (S, P) chances.

    They are a built-in kind's other parts, or else body. Where a cloud has no label at all for a
    part, and the built-in model sees that part there, the label was probably left out.
    """
    has = torch.stack([shares.any(0) for shares in labelled])
    seen = torch.stack([chances.sum(0) for chances in told]).T @ has.float()
    meaning = torch.cat(told).T @ torch.cat(labelled) / (seen + 1)
    base, taken = model.namer, meaning.sum(1) > 0.5
    own = model.language.glossary.purposes[one.name] if one.name in base.own_kinds else {}
    rest = [i for i, n in enumerate(base.names) if n in own and n not in one.parts and not taken[i]]
    rest = rest or [names.index("body")]
    labels, completed = torch.eye(len(names), device=has.device), []
    for chances, shares, named in zip(told, labelled, has, strict=True):
        chance, left_out = (chances @ meaning * ~named).max(1)
        guess = torch.where(
            (chance > 0.4)[:, None], labels[left_out], labels[rest][chances[:, rest].argmax(1)]
        )
        completed.append(shares + (1 - shares.sum(1, keepdim=True)).clamp(min=0) * guess)
    return completed
