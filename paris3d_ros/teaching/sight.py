"""Fit an adapter to the taught objects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize, one_hot
from tqdm import tqdm

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.geometry.subject import prepare, stood_up
from paris3d_ros.models.compact.adapter import Adapter, built_in_view
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.models.compact.naming import Naming
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.teaching.examples import TaughtObject
from paris3d_ros.training.decoder import BATCH, SUPERPOINTS, part_loss
from paris3d_ros.training.drafts import sight
from paris3d_ros.training.features import few_views
from paris3d_ros.training.loop import optimise
from paris3d_ros.training.wear import Capture, capture

CAPTURES = 60
STEPS = (200, 300)
_RATE = 1e-3
_GRAINS = 3
# Generated objects of each kind, and of a kind that a taught object is taken for.
_OTHERS, _RIVALS = 1, 6
_KIND_DECAY = 0.05
# Taken this often for the kind of its own name, its name outweighs its looks so many times.
_ALIKE, _NAMED = 0.08, 4
# In votes of one cloud: that a built-in part is like any other point, and that it keeps its name.
_ANY, _PRIOR = 0.5, 3
# Powers: of how much more a small part's grains count, and by which the winning vote is favoured.
_RARITY, _SHARPNESS = 0.3, 2
_DEFERENCE = 0.4
_LEFT_OUT = 0.4
# The correction is surer on its own examples than it should be on new objects.
_TRUST = 0.6


@dataclass(frozen=True)
class _Sighting:
    """A capture as the built-in model sees it, with `_GRAINS` grains of each superpoint.

    Attributes:
        chances: (S * _GRAINS, P) of the built-in parts.
        close: (S * _GRAINS, FEATURES) from the close look.
        shares: (S * _GRAINS, N) 1 for the true name, with the unlabelled points named.
    """

    naming: Naming
    chances: Tensor
    close: Tensor
    shares: Tensor


@torch.no_grad()
def _sightings(
    model: CompactModel,
    one: TaughtObject,
    captures: Iterator[tuple[Capture, int]],
    names: list[str],
) -> tuple[Tensor, list[_Sighting]]:
    """The (K,) built-in kinds that the object is taken for, and its captures seen as those."""
    seen = [sight(model.eye, *capture, names) for capture in captures]
    likeness = torch.stack([naming.built_in for naming, *_ in seen]).mean(0)
    called = _called(one)
    named = likeness.new_tensor([kind in called for kind in model.eye.namer.own_kinds])
    likeness = normalize(likeness + _NAMED * named * (likeness > _ALIKE), 1, 0)
    sightings, generator = [], torch.Generator().manual_seed(0)
    for naming, specks, label in seen:
        sizes = torch.bincount(specks.group)[:, None]
        luck = torch.rand(len(sizes), _GRAINS, generator=generator).to(sizes.device)
        rows = specks.group.argsort()[sizes.cumsum(0) - sizes + (luck * sizes).long()].flatten()
        chances, close = built_in_view(model.eye.namer, naming, specks, likeness)
        shares = one_hot(label[rows] + 1, len(names) + 1)[:, 1:].float()
        sightings.append(_Sighting(naming, chances[rows], close[rows], shares))
    told, labelled = [_sure(s.chances) for s in sightings], [s.shares for s in sightings]
    completed = zip(sightings, _completed(model, one, told, labelled, names), strict=True)
    return likeness, [replace(sighting, shares=shares) for sighting, shares in completed]


def _called(one: TaughtObject) -> set[str]:
    """The built-in kinds that go by the object's name."""
    return {k for k, kind in load_kinds().items() if one.name in (k, *kind.names)}


def _sure(chances: Tensor) -> Tensor:
    """Faint chances over a whole object would outweigh a small part's own grains."""
    return normalize(chances**4, 1)


def fit_sight(model: CompactModel, objects: Sequence[TaughtObject], names: list[str]) -> Adapter:
    """An adapter for these objects, whose part names start with the built-in ones."""
    rng, base = np.random.default_rng(0), model.eye.namer
    adapter, sightings = Adapter(base, len(objects), len(names)).to(model.eye.device), []
    for number, one in enumerate(tqdm(objects, "examples", leave=False)):
        captures = _captures(one, CAPTURES // len(objects), rng)
        adapter.likeness[number], own = _sightings(model, one, captures, names)
        adapter.translation[number] = _translation(model, one, adapter.likeness[number], own, names)
        sightings.append(own)

    # A built-in kind that is taught, by any of its names, is not to be told from itself.
    same = {kind for one in objects for kind in _called(one)}
    rivalry = dict(zip(base.own_kinds, adapter.likeness.amax(0).tolist(), strict=True))
    others = []
    for kind in tqdm([k for k in recipes() if k in rivalry], "other objects", leave=False):
        rival = rivalry[kind] > _ALIKE
        for seed in range(0 if rival and kind in same else _RIVALS if rival else _OTHERS):
            seen = capture(generate(kind, seed, 20_000), True, rng)
            others.append(sight(model.eye, seen, few_views(seen, rng), names)[0])
    _fit_kinds(adapter, [*([one.naming for one in own] for own in sightings), others])
    _fit_parts(adapter, sightings)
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


def _fit_kinds(adapter: Adapter, groups: list[list[Naming]]) -> None:
    """Logistic regression, on each taught kind's captures and then on other objects'."""
    namings = [naming for group in groups for naming in group]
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


def _fit_parts(adapter: Adapter, sightings: list[list[_Sighting]]) -> None:
    examples = [(one, number) for number, own in enumerate(sightings) for one in own]

    def loss_of(rng: np.random.Generator) -> Tensor:
        batch = []
        for one, number in (examples[i] for i in rng.integers(len(examples), size=BATCH)):
            survey, look = one.naming.survey, one.naming.look
            kept = rng.choice(len(look), SUPERPOINTS, replace=len(look) < SUPERPOINTS)
            rows = (_GRAINS * kept[:, None] + np.arange(_GRAINS)).ravel()
            look = look[kept] * (torch.rand_like(look[0]) > 0.3) / 0.7
            columns = survey.hidden[0, kept], survey.steering[0, kept], look
            grains = one.chances[rows], one.close[rows], one.shares[rows] / _GRAINS
            batch.append([*columns, look.new_tensor(number).long(), *grains])
        *inputs, kinds, chances, close, shares = map(torch.stack, zip(*batch, strict=True))
        correction = adapter(*inputs, kinds).repeat_interleave(_GRAINS, 1)
        logits = adapter.logits(chances, close, correction, kinds)
        # The translation has a say too, or the quirks of a few clouds would overrule it anywhere.
        translated = chances @ adapter.translation[kinds] / _GRAINS
        return part_loss(logits, shares) + _DEFERENCE * part_loss(logits, translated)

    optimise(adapter, loss_of, int(np.clip(3 * len(examples), *STEPS)), _RATE, 0.1, None)
    for value in adapter.part.parameters():
        value.data *= _TRUST


def _translation(
    model: CompactModel, one: TaughtObject, likeness: Tensor, own: list[_Sighting], names: list[str]
) -> Tensor:
    """(P, N) what each built-in part mostly is here. A capture that shows the part has one vote."""
    base = model.eye.namer
    area = torch.stack([s.shares.sum(0) for s in own]).mean(0)
    votes = _ANY * normalize(area, 1, 0).repeat(len(base.names), 1)
    for s in own:
        overlap = _sure(s.chances).T @ s.shares
        shown = overlap.sum(1, keepdim=True)
        weighted = normalize(overlap * (area + _GRAINS) ** -_RARITY, 1)
        votes += weighted * shown / (shown + _GRAINS) * len(one.clouds) / len(own)
    # A part that is called by the taught name starts with votes for it.
    kind = base.own_kinds[int(likeness.argmax())]
    for name in one.parts:
        called = model.language.glossary.called(name, kind, base.names)
        votes[called, names.index(name)] += _PRIOR
    return normalize(votes**_SHARPNESS, 1)


def _completed(
    model: CompactModel,
    one: TaughtObject,
    told: list[Tensor],
    labelled: list[Tensor],
    names: list[str],
) -> list[Tensor]:
    """Each capture's (G, N) shares with the unlabelled points named, by its (G, P) chances.

    They are a built-in kind's other parts, or else body. Where a cloud has no label at all for a
    part, and the built-in model sees that part there, the label was probably left out.
    """
    has = torch.stack([shares.any(0) for shares in labelled])
    seen = torch.stack([chances.sum(0) for chances in told]).T @ has.float()
    meaning = torch.cat(told).T @ torch.cat(labelled) / (seen + 1)
    base, taken = model.eye.namer, meaning.sum(1) > 0.5
    own = model.language.glossary.purposes[one.name] if one.name in base.own_kinds else {}
    rest = [i for i, n in enumerate(base.names) if n in own and n not in one.parts and not taken[i]]
    rest = rest or [names.index("body")]
    labels, completed = torch.eye(len(names), device=has.device), []
    for chances, shares, named in zip(told, labelled, has, strict=True):
        chance, left_out = (chances @ meaning * ~named).max(1)
        missed, unnamed = (chance > _LEFT_OUT)[:, None], 1 - shares.sum(1, keepdim=True)
        guess = torch.where(missed, labels[left_out], labels[rest][chances[:, rest].argmax(1)])
        completed.append(shares + unnamed * guess)
    return completed
