"""The compact model's lessons as instructions: roles, negation, several parts and absent ones."""

from functools import cache

import numpy as np

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.models.compact.choosing import choose_parts
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.models.compact.parts import Part
from paris3d_ros.models.lmm.grammar import AVOID, WHOLE, word
from paris3d_ros.shapes import recipes
from paris3d_ros.training.lessons import Lesson, Lessons
from paris3d_ros.training.lmm.instructions import Instruction, Mask
from paris3d_ros.training.lmm.records import Record
from paris3d_ros.training.lmm.wording import Wording
from paris3d_ros.training.references import Reference
from paris3d_ros.training.things import Thing

# How often each form is drawn: about the object's own kind, and about any, which it often lacks.
_OWN = {
    "ask": 16, "refer": 5, "name": 5, "role": 22, "absent": 5, "off topic": 1, "attribute": 14,
    "together": 1, "whole": 1.5, "except": 6, "besides": 2, "avoid": 2, "keep off": 2, "both": 1.5,
    "not other": 2,
}  # fmt: skip
_ANY = {"name": 8, "generic": 3, "ask": 4, "foreign": 1}
_LEAST_TRUST = 0.4


@cache
def _lessons(kinds: frozenset[str], held_out: bool) -> Lessons:
    return Lessons({name: load_kinds()[name] for name in sorted(kinds)}, held_out)


def borrow(
    record: Record, count: int, rng: np.random.Generator, held_out: bool
) -> list[Instruction]:
    """Up to `count` instructions; none for an object that the corpus does not cover."""
    kind = load_kinds().get(name := word(record.kind))
    if not kind or not record.parts.keys() <= kind.parts.keys():
        return []
    thing = Thing(name, name, {p: kind.parts[p].materials[0] for p in record.parts}, np.empty(0))
    wording = Wording(record, rng)
    forms = [(form, own) for own, table in ((True, _OWN), (False, _ANY)) for form in table]
    odds = np.array([*_OWN.values(), *_ANY.values()])
    found: list[Instruction] = []
    for index in rng.choice(len(forms), 4 * count, p=odds / odds.sum()):
        form, own = forms[index]
        kinds = frozenset([name] if own else [name, *recipes()])
        try:
            lesson = _lessons(kinds, held_out).draw(rng, form)
        except ValueError:  # This kind has no line of this form.
            continue
        masks = _masks(lesson, thing, record, wording, rng)
        if masks is not None and (own or lesson.fields["names_object"] == NONE):
            remark = wording.purpose(masks[-1][0]) if masks else ""
            found.append(Instruction("lesson", lesson.text, masks, remark))
        if len(found) == count:
            break
    return found


def _masks(
    lesson: Lesson, thing: Thing, record: Record, wording: Wording, rng: np.random.Generator
) -> list[Mask] | None:
    """The lesson's answer on this object; None where it has no clear one."""
    if any(lesson.fields[name] != NONE for name in ("object_pick", "instance_pick")):
        return None
    wanted = _meant(lesson.want, thing, record)
    avoided = _meant(lesson.avoid, thing, record) if lesson.avoid else []
    if wanted is None or avoided is None:
        return None

    def phrases(reference: Reference, parts: list[str]) -> list[Mask]:
        if reference.colour != NONE and reference.intent == "attribute":
            return [(f"{reference.colour} part", parts)]
        masks = [(p, [name for name in wording.mask(p)[1] if name in parts]) for p in parts]
        inner = {name for _, covered in masks for name in covered[1:]}
        return [mask for mask in masks if mask[0] not in inner]

    intent, left = lesson.want.intent, [part for part in wanted if part not in avoided]
    if lesson.want.colour != NONE and not wanted and rng.random() < 0.75:
        return None
    masks = phrases(lesson.want, left)
    if intent in ("whole", "remainder") or (intent in ("hold", "give") and wanted and not left):
        masks = [(WHOLE, list(record.parts))]
    if lesson.avoid and avoided and masks:
        masks = [(AVOID + name, parts) for name, parts in phrases(lesson.avoid, avoided)] + masks
    return masks


def _meant(reference: Reference, thing: Thing, record: Record) -> list[str] | None:
    """The parts that a reference means, largest first, settled by what was measured."""
    names, trust = reference.answer(thing)
    if trust < _LEAST_TRUST or (record.up is None and reference.measure in ("top", "bottom")):
        return None
    parts = [Part(name, np.empty(0), np.empty(0), facts) for name, facts in record.parts.items()]
    parts.sort(key=lambda part: -part.facts.share)
    meant = np.array([float(part.name in names) for part in parts])
    up = np.zeros(3) if record.up is None else record.up
    chosen = choose_parts(parts, meant, reference.colour, reference.measure, up)
    if names and not chosen.any() and reference.intent != "attribute":
        return None
    return [part.name for part, yes in zip(parts, chosen, strict=True) if yes]
