"""Add the taught objects to the glossary, and fit their vectors to the user's words."""

import copy
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, layer_norm

from paris3d_ros.corpus.loading import ROLES, load_kinds
from paris3d_ros.geometry.facts import palette
from paris3d_ros.models.compact.glossary import ANY_KIND, Glossary
from paris3d_ros.models.compact.language import Language, Reading
from paris3d_ros.models.compact.meaning import QUERY_FIELDS
from paris3d_ros.teaching.examples import TaughtObject
from paris3d_ros.training.lessons import Lessons
from paris3d_ros.training.phrasebook import Phrasebook
from paris3d_ros.vocabulary import PARTS

_FRAMES = 8
_OTHER_QUERIES = 192
_STEPS = 60
_QUESTIONS = ("what {}?", "which part {}?", "the part that {}", "show me the bit that {}")


def fit_words(language: Language, objects: Sequence[TaughtObject]) -> None:
    """Change the language side in place. Only the taught objects' own vectors move."""
    language.requires_grad_(False)
    known = language.glossary
    _extend(language, objects)
    lessons, rng = Lessons(load_kinds()), np.random.default_rng(0)
    texts = sorted((lessons.draw(rng).text for _ in range(_OTHER_QUERIES)), key=len)
    others, book = language.read(texts), Phrasebook(load_kinds(), False)
    for one in objects:
        _fit_parts(language, one, others, book)
        if one.name not in known.kinds:
            _fit_kind(language, one, others, book)


def _sentences(about: str) -> list[str]:
    return list(dict.fromkeys(filter(None, [about, *re.split(r"(?<=[.!?;])\s+", about)])))


def _queries(part: str, about: str, kind: str, book: Phrasebook) -> list[str]:
    """Ways to ask for the part. What is said as "It does this" is asked as "what does this?"."""
    framed = [book.frame("request", part=f"the {part}") for _ in range(_FRAMES)]
    deeds = re.findall(r"\bit ([^.!?;]+)", about, re.I)
    deeds += [deed.partition(",")[0] for deed in deeds if "," in deed]
    asked = [form.format(deed) for deed in deeds for form in _QUESTIONS]
    return [part, f"the {part}", f"the {part} of the {kind}", *framed, *_sentences(about), *asked]


def _extend(language: Language, objects: Sequence[TaughtObject]) -> None:
    """Add rows. A part of the vocabulary starts from its general row, and any other from zero."""
    old = language.glossary
    purposes, roles = copy.deepcopy(old.purposes), copy.deepcopy(old.roles)
    for one in objects:
        own = purposes.setdefault(one.name, {"body": old.purpose(None, "body")})
        for part, about in one.parts.items():
            usual = old.purpose(one.name, part) if part in PARTS else "was taught by that name"
            own[part] = f'was taught as "{about.rstrip(".")}"' if about else usual
            purposes[ANY_KIND].setdefault(part, own[part])
            for role in _roles(language, about):
                roles.setdefault(one.name, {}).setdefault(role, []).insert(0, [part])
    new = Glossary(purposes, roles, old.nouns)
    blank = torch.zeros_like(language.kind_texts[0])
    parts = [language.part_texts[old.row(*key)] if key[1] in PARTS else blank for key in new.rows]
    kinds = [language.kind_texts[old.kinds[k]] if k in old.kinds else blank for k in new.kinds]
    language.set_glossary(new, torch.stack(parts), torch.stack(kinds))
    language.requires_grad_(False)


def _roles(language: Language, about: str) -> set[str]:
    """The roles, such as "hold", that the sentences are read as speaking of."""
    if not about:
        return set()
    intents = language.read(_sentences(about)).fields["intent"].argmax(1)
    return {QUERY_FIELDS["intent"][index] for index in intents} & ROLES.keys()


def _fit_parts(language: Language, one: TaughtObject, others: Reading, book: Phrasebook) -> None:
    """Each part's words must mean it alone. Other queries keep their answers, or have none."""
    names = list(language.glossary.purposes[one.name])
    texts, owners = [], []
    for part, about in one.parts.items():
        said = _queries(part, about, one.name, book)
        texts += said
        owners += [names.index(part)] * len(said)
    slots = language.read(texts).slots[:, 0]
    wanted = torch.eye(len(names), device=slots.device)[owners]
    palettes = torch.as_tensor(np.array([_palette(one, name) for name in names]))
    embedded = language.embed_parts(one.name, names, palettes)
    rows = embedded[:, 0].long()
    novel = slots.new_tensor([name not in PARTS for name in names], dtype=torch.bool)
    kept = language.match(others.slots[:, 0], [embedded] * _OTHER_QUERIES).sigmoid() * ~novel
    centre = wanted.T @ (slots - others.slots[:, 0].mean(0))
    language.part_texts[rows[novel]] = layer_norm(centre[novel], centre.shape[1:])

    slots = torch.cat([slots, others.slots[:, 0]])
    weight = torch.cat([torch.ones_like(wanted), torch.full_like(kept, 0.1)])
    optimiser = torch.optim.Adam([language.part_texts.requires_grad_()], 0.02)
    for _ in range(_STEPS):
        logits = language.match(slots, [embedded] * len(slots))
        optimiser.zero_grad()
        binary_cross_entropy_with_logits(logits, torch.cat([wanted, kept]), weight).backward()
        optimiser.step()
    language.requires_grad_(False)
    for name, row in zip(names, rows, strict=True):
        if name not in PARTS:
            language.part_texts[language.glossary.row(None, name)] = language.part_texts[row]


def _palette(one: TaughtObject, part: str) -> np.ndarray:
    rgb = np.concatenate([cloud.rgb[cloud.mask(part)] for cloud in one.clouds])
    return palette(rgb / 255 if rgb.any() else None)


def _fit_kind(language: Language, one: TaughtObject, others: Reading, book: Phrasebook) -> None:
    """Its name and its own parts' must point to it, and queries about other things must not."""
    mention = f"the {one.name}"
    texts = [book.frame("whole", object=mention) for _ in range(_FRAMES)]
    texts += [book.frame("of", part=f"the {p}", object=mention) for p in (*one.parts, "handle")]
    # A part's name may be that of some built-in kind, as "stylus" is of a pen.
    texts += [
        text
        for part in one.parts
        if part not in PARTS
        for text in _queries(part, "", one.name, book)
    ]
    named = language.read(texts)
    both = replace(
        named,
        about=torch.cat([named.about, others.about]),
        about_any=torch.cat([named.about_any, others.about_any]),
    )
    index = language.glossary.kinds[one.name]
    centre = named.about.mean(0) - others.about.mean(0)
    vector = layer_norm(centre, centre.shape).requires_grad_()
    fixed, optimiser = language.kind_texts, torch.optim.Adam([vector], 0.02)
    for _ in range(_STEPS):
        language.kind_texts = torch.cat([fixed[:index], vector[None], fixed[index + 1 :]])
        chance = language.kind_logits(both).softmax(1)[:, index].clamp(1e-6, 1 - 1e-6)
        optimiser.zero_grad()
        (-chance[: len(texts)].log().mean() - (1 - chance[len(texts) :]).log().mean()).backward()
        optimiser.step()
    language.kind_texts = language.kind_texts.detach()
