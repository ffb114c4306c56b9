"""Train the part decoder on cached features, and validate it on held-out objects."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import compress
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.models.compact.backbone import IMAGE_BACKBONE
from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.models.compact.descriptors import UP_COLUMNS
from paris3d_ros.models.compact.naming import Namer
from paris3d_ros.models.compact.probe import fit_probe, summary
from paris3d_ros.models.precision import half_precision
from paris3d_ros.models.storage import write_tensors
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.training.features import Features, decoder_inputs, load_table
from paris3d_ros.training.loop import optimise
from paris3d_ros.training.plan import Example, Table, list_kinds
from paris3d_ros.vocabulary import PARTS, SCRAP

BATCH = 16
RATE = 2e-3
# Each step sees a random part of an object's superpoints: cheaper, and a regulariser.
SUPERPOINTS = 224
_TOLD_TRULY = 0.4
_ON_TABLES = 0.35

Labelled = tuple[Features, int]


def train_decoder(
    examples: list[Example],
    folder: Path,
    out: Path,
    checkpoint: Path,
    steps: int,
    device: str,
    tables: Sequence[Table] = (),
) -> dict[str, float]:
    """Write the decoder's weights to `out`, and return its validation scores."""
    trained = [example for example in examples if not example.held_out]
    kinds = list_kinds(trained)
    cached = [load_file(example.path(folder)) for example in trained]
    torch.manual_seed(0)
    decoder = PartDecoder(len(PARTS), len(kinds)).to(device)
    labelled = [(one, kinds.index(e.kind)) for one, e in zip(cached, trained, strict=True)]
    # Real objects are drawn twice as often.
    real = [e.source is not None and e.source.complete for e in trained]
    pool = [*labelled, *compress(labelled, real)]
    fit_decoder(decoder, drawing(pool), steps, RATE, checkpoint)
    if tables:
        seen = [(f, kinds.index(k)) for table in tables for f, k in load_table(table.path(folder))]
        second = checkpoint.with_stem(f"{checkpoint.stem}-single-views")
        fit_decoder(decoder, drawing(pool, seen, _ON_TABLES), 1 + steps // 5, RATE / 6, second)
        labelled += seen
    summaries = torch.stack([summary(*decoder_inputs(one)[::2]) for one, _ in labelled])
    probe = fit_probe(summaries, torch.tensor([kind for _, kind in labelled]))
    weights = {name: value.half() for name, value in decoder.state_dict().items()}
    header = {"backbone": IMAGE_BACKBONE, "kinds": kinds, "lengths": _usual_lengths(kinds)}
    write_tensors(out, weights | {"probe": probe}, **header)
    held_out = {e: load_file(e.path(folder)) for e in examples if e.held_out}
    parts_of = {name: kind.parts for name, kind in load_kinds().items()}
    return validate(Namer(decoder.cpu(), kinds, parts_of, probe), held_out)


def drawing(
    usual: list[Labelled], others: Sequence[Labelled] = (), share: float = 0.0
) -> Callable[[np.random.Generator], Labelled]:
    """Draws objects at random, that share of them from `others`."""

    def draw(rng: np.random.Generator) -> Labelled:
        pool = others if share and rng.random() < share else usual
        return pool[int(rng.integers(len(pool)))]

    return draw


def fit_decoder(
    decoder: PartDecoder,
    draw: Callable[[np.random.Generator], Labelled],
    steps: int,
    rate: float,
    checkpoint: Path | None = None,
) -> None:
    """Train on the objects that `draw` gives, each with the index of its kind."""
    device = decoder.part.weight.device

    def loss_of(rng: np.random.Generator) -> Tensor:
        objects, kinds = zip(*(draw(rng) for _ in range(BATCH)), strict=True)
        views = [_augment(features, rng) for features in objects]
        batch = {name: torch.stack([view[name] for view in views]).to(device) for name in views[0]}
        return _loss(decoder, batch, torch.tensor(kinds, device=device))

    heads = (decoder.part, decoder.kind, decoder.presence)
    hidden = [m.weight for m in decoder.modules() if isinstance(m, nn.Linear) and m not in heads]
    optimise(decoder, loss_of, steps, rate, 0.1, checkpoint, hidden)


def _usual_lengths(kinds: list[str]) -> dict[str, float]:
    """Each generated kind's usual longest side in metres, by which a cloud's unit is told."""
    return {
        kind: float(np.median([np.ptp(generate(kind, s, 500).xyz, axis=0).max() for s in range(5)]))
        for kind in kinds
        if kind in recipes()
    }


def _augment(features: Features, rng: np.random.Generator) -> Features:
    count = len(features["shape"])
    kept = torch.as_tensor(rng.choice(count, SUPERPOINTS, replace=count < SUPERPOINTS))
    (look, shape, overall), shares = (
        decoder_inputs(features, kept),
        features["shares"][kept].float(),
    )
    # Whole channels are dropped, since noise on single superpoints would average away.
    look *= (torch.rand(look.shape[1]) > 0.15) / 0.85 * (torch.rand(SUPERPOINTS, 1) > 0.1)
    overall *= (torch.rand(len(overall)) > 0.3) / 0.7
    # Mirror the principal axes, whose signs are arbitrary.
    signs = torch.as_tensor(rng.choice([-1.0, 1.0], 3), dtype=torch.float32)
    shape[:, :3] *= signs
    shape[:, 6:9] *= signs * signs.roll(1)
    if rng.random() < 0.1:
        shape[:, -UP_COLUMNS:] = 0
    present = (features["shares"].float().sum(0) > 0.5).float()
    return {"look": look, "shape": shape, "overall": overall, "shares": shares, "present": present}


def _loss(decoder: PartDecoder, batch: Features, kind: Tensor) -> Tensor:
    with half_precision(kind.device):
        survey = decoder.survey(batch["look"], batch["shape"], batch["overall"])
        # It is told the truth, as by a query, or else its own guess with some noise.
        guess = (survey.kinds.detach() + torch.randn_like(survey.kinds)).softmax(1)
        truth = one_hot(kind, guess.shape[1]).float()
        told = torch.where(torch.rand_like(guess[:, :1]) < _TOLD_TRULY, truth, guess)
        logits, presence = (output.float() for output in decoder(survey, told))
    return (
        part_loss(logits, batch["shares"])
        + 0.5 * cross_entropy(survey.kinds, kind, label_smoothing=0.05)
        + 4 * binary_cross_entropy_with_logits(presence, batch["present"])
    )


def part_loss(logits: Tensor, shares: Tensor) -> Tensor:
    """Cross-entropy and Dice, of (B, S, P) logits against each superpoint's true shares."""
    area = shares.sum(1)
    # Small parts count for more than their area, and Dice counts every part alike.
    weighted = shares * (area[:, None] + 2) ** -0.3
    entropy = -(weighted * logits.log_softmax(2)).sum((1, 2)) / weighted.sum((1, 2)).clamp(min=1)
    predicted = logits.softmax(2) * shares.sum(2, keepdim=True)
    dice = 1 - (2 * (predicted * shares).sum(1) + 0.5) / ((predicted**2 + shares**2).sum(1) + 0.5)
    counted = area > 0.5
    return entropy.mean() + (dice * counted).sum() / counted.sum().clamp(min=1)


@torch.no_grad()
def validate(namer: Namer, examples: dict[Example, Features]) -> dict[str, float]:
    """Mean part IoU and kind accuracy in percent, for each sort of object."""
    scores: dict[str, list[float]] = defaultdict(list)
    for example, cached in examples.items():
        naming = namer(*decoder_inputs(cached))
        logits = namer.draft(naming.survey, naming.built_in)
        kind = namer.own_kinds[int(naming.built_in.argmax())] if naming.wholeness > 0.5 else SCRAP
        truth = cached["shares"].float() * cached["size"][:, None]
        predicted = torch.eye(len(PARTS))[logits.argmax(1)]
        common = (predicted * truth).sum(0)
        union = truth.sum(0) + truth.sum(1) @ predicted - common
        source = example.source
        sort = "generated" if source is None else "real and artists'" if source.complete else "CAD"
        scores[f"{sort}: part IoU"] += (common / union)[truth.sum(0) > 0.002 * truth.sum()].tolist()
        scores[f"{sort}: kind"].append(kind == example.kind)
    return {name: 100 * float(np.mean(values)) for name, values in sorted(scores.items())}
