"""Train the language side on the corpus, and validate it on held-out wording and kinds."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, layer_norm
from torch.nn.utils.rnn import pad_sequence

from paris3d_ros.corpus.loading import Kind, load_kinds, read
from paris3d_ros.models.compact.glossary import ANY_KIND, Glossary
from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.meaning import QUERY_FIELDS, SLOT_FIELDS
from paris3d_ros.models.compact.text import TEXT_BACKBONE
from paris3d_ros.models.precision import halve_frozen
from paris3d_ros.models.storage import write_weights
from paris3d_ros.training.lessons import Lesson, Lessons
from paris3d_ros.training.loop import optimise
from paris3d_ros.training.phrasebook import split_lines

BATCH = 48
RATE = 1.1e-3
VALIDATION_LESSONS = 400
_VALIDATED_FORMS = ("ask", "refer", "role", "absent", "name", "except", "besides", "off topic")


def train_language(out: Path, checkpoint: Path, steps: int, device: str) -> dict[str, float]:
    """Write the language weights to `out`, and return their validation accuracies."""
    kinds = load_kinds()
    trained = {name: kind for name, kind in kinds.items() if not kind.held_out}
    language = new_language(TEXT_BACKBONE, kinds, device)
    fit_language(language, Lessons(trained).draw, out, checkpoint, steps)
    new_kinds = Lessons({name: kind for name, kind in kinds.items() if kind.held_out})
    new_wording = Lessons(trained, held_out=True)
    return {
        **{f"new wording: {f}": accuracy(language, new_wording, f) for f in _VALIDATED_FORMS},
        **{f"new kinds: {f}": accuracy(language, new_kinds, f) for f in _VALIDATED_FORMS[:4]},
    }


def fit_language(
    language: Language,
    draw: Callable[[np.random.Generator], Lesson],
    out: Path,
    checkpoint: Path,
    steps: int,
) -> None:
    """Train on the lessons that `draw` gives, and write the weights to `out`."""

    def loss_of(rng: np.random.Generator) -> Tensor:
        batch = sorted((draw(rng) for _ in range(BATCH)), key=lambda one: len(one.text))
        # Short and long queries go apart, to waste less on padding.
        groups = batch[: BATCH // 2], batch[BATCH // 2 : -BATCH // 6], batch[-BATCH // 6 :]
        return torch.stack([_loss(language, group) for group in groups]).sum() / BATCH

    optimise(language, loss_of, steps, RATE, 0.02, checkpoint)
    glossary = asdict(language.glossary)
    write_weights(out, language.eval(), backbone=language.encoder.name, glossary=glossary)


@torch.no_grad()
def new_language(backbone: str, kinds: dict[str, Kind], device: str) -> Language:
    """An untrained language side, whose glossary is embedded from names and training lines."""
    general = read("phrases/parts")
    purposes = {name: {k: p.purpose for k, p in kind.parts.items()} for name, kind in kinds.items()}
    purposes[ANY_KIND] = {key: entry["purpose"] for key, entry in general.items()}
    nouns = {name: {k: p.names for k, p in kind.parts.items()} for name, kind in kinds.items()}
    glossary = Glossary(purposes, {name: kind.roles for name, kind in kinds.items()}, nouns)
    torch.manual_seed(0)
    language = Language(backbone, glossary).to(device)
    halve_frozen(language, device)

    def embed(texts: list[str]) -> Tensor:
        tokens, real = language.encoder(texts)
        return layer_norm((tokens * real[..., None]).sum(1), (language.encoder.width,))

    def spread(vectors: Tensor) -> Tensor:
        return layer_norm(vectors - vectors.mean(0), (language.encoder.width,))

    for (kind, key), row in glossary.rows.items():
        part = kinds[kind].parts[key] if kind else None
        texts = [f"the {name}" for name in (part.names if part else general[key]["names"])[:2]]
        texts += [f"the {key} of a {kind or 'thing'}", f"it {purposes[kind][key]}"]
        if part and not kinds[kind].held_out:
            texts += split_lines((*part.refer, *part.ask), False)[::-3][:10]
        language.part_texts[row] = embed(texts).mean(0)
    language.part_texts[:] = spread(language.part_texts)
    language.kind_texts[:] = spread(embed([", ".join(kind.names[:3]) for kind in kinds.values()]))
    return language


def _answer(
    language: Language, lessons: Sequence[Lesson], slots: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Logits, targets and weights, (rows, P): each lesson on each thing, wants before avoids."""
    asked, objects, targets, weights = [], [], [], []
    for slot in range(2):
        for number, lesson in enumerate(lessons):
            if not (reference := (lesson.want, lesson.avoid)[slot]):
                continue
            for thing in lesson.things:
                meant, trust = reference.answer(thing)
                names, palettes = list(thing.materials), torch.as_tensor(thing.palettes)
                asked.append(2 * number + slot)
                objects.append(language.embed_parts(thing.seen_as, names, palettes))
                targets.append(slots.new_tensor([name in meant for name in names]))
                weights.append(slots.new_full((len(names),), trust))
    logits = language.match(slots.flatten(0, 1)[asked], objects)
    return logits, pad_sequence(targets, True), pad_sequence(weights, True)


def _loss(language: Language, lessons: Sequence[Lesson]) -> Tensor:
    """The sum of the lessons' losses."""
    reading = language.read([lesson.text for lesson in lessons])
    logits, targets, weights = _answer(language, lessons, reading.slots)
    loss = 0.6 * binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")

    def choose(logits: Tensor, values: Sequence[str], chosen: list[str | None]) -> Tensor:
        indices = [-100 if value is None else values.index(value) for value in chosen]
        return cross_entropy(logits, torch.tensor(indices, device=logits.device), reduction="sum")

    for name, values in QUERY_FIELDS.items():
        loss += 0.4 * choose(reading.fields[name], values, [one.fields[name] for one in lessons])
    for name, values in SLOT_FIELDS.items():
        chosen = [getattr(ref, name, None) for one in lessons for ref in (one.want, one.avoid)]
        loss += 0.5 * choose(reading.fields[name].flatten(0, 1), values, chosen)
    # Recalling a line's own part among all the glossary's teaches more than a few things can.
    rows = [
        language.glossary.row(ref.kind, ref.part) if ref and ref.kind and ref.part else -100
        for lesson in lessons
        for ref in (lesson.want, lesson.avoid)
    ]
    recalled = language.recall(reading.slots.flatten(0, 1))
    loss += 0.2 * cross_entropy(recalled, torch.tensor(rows, device=loss.device), reduction="sum")
    kinds = language.kind_logits(reading)
    about = torch.zeros_like(kinds)
    for row, lesson in zip(about, lessons, strict=True):
        if lesson.about is not None:
            indices = [language.glossary.kinds[kind] for kind in lesson.about] or [-1]
            # A hint is weaker evidence than a name.
            row[indices] = (0.4 if lesson.fields["names_object"] == "yes" else 0.12) / len(indices)
    return loss + cross_entropy(kinds, about, reduction="sum")


@torch.no_grad()
def accuracy(language: Language, lessons: Lessons, form: str) -> float:
    """The percentage of lessons of one form with exactly the right parts on their own thing."""
    rng, right = np.random.default_rng(0), []
    for _ in range(VALIDATION_LESSONS // 50):
        batch = [lessons.draw(rng, form) for _ in range(50)]
        slots = language.read([lesson.text for lesson in batch]).slots
        logits, targets, weights = _answer(language, batch, slots)
        own = slice(None, None, len(batch[0].things))
        wrong = (((logits > 0) != targets) & (weights > 0)).any(1)[own].view(-1, len(batch)).any(0)
        right += (~wrong)[weights[own, 0][: len(batch)] > 0].tolist()
    return 100 * float(np.mean(right))
