"""The paper's model behind the pipeline's interface (Figure 4)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from paris3d_ros.errors import ModelError
from paris3d_ros.geometry.render import Views, render
from paris3d_ros.geometry.subject import Subject
from paris3d_ros.models.base import Answer, Captured, Reply, Turn
from paris3d_ros.models.compact.reasons import listed
from paris3d_ros.models.lmm import grammar
from paris3d_ros.models.lmm.generation import Sight, look, sam_features
from paris3d_ros.models.lmm.lifting import LEAST_SCORE, OUR_LEAST_SCORE, Labels, lift, view_scores
from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.reading import Said, read_views
from paris3d_ros.models.lmm.released_views import POSES, render_released

# Where a query names the kind of some object in view, the others fit this well.
_OTHER_KIND_FIT = 0.05
# On validation objects, a part with less confidence than this was nearly always the wrong one.
_LEAST_CONFIDENCE = 0.3


@dataclass(frozen=True)
class Seen:
    """An object, its views, and what the network made of them."""

    subject: Subject
    views: Views
    sight: Sight


class LmmModel:
    """Implements `Model` and `Talker`."""

    at_once = 1

    def __init__(self, network: Network) -> None:
        self.network = network

    @torch.inference_mode()
    def see(self, images: Tensor) -> Sight:
        """Encode (K, 3, H, H) views."""
        network, images = self.network, images.to(self.network.device)
        with network.arithmetic():
            return look(network, network.eyes(images), sam_features(network, images))

    def encode(self, subject: Subject) -> Seen:
        config, device = self.network.config, self.network.device
        if not config.released:
            views = render(subject.sample, subject.cameras, config.view_pixels, device)
        elif len(subject.cameras) <= len(POSES):
            assert isinstance(subject, Captured), "these cameras draw every input point"
            views = render_released(subject, config.view_pixels, device)
        else:
            raise ModelError(f"a released checkpoint has {len(POSES)} cameras: lower `views`")
        return Seen(subject, replace(views, images=torch.empty(0)), self.see(views.images))

    def answer(self, query: str, encodings: Sequence[Seen]) -> Reply:
        answers = list(map(self._answer, self._read(encodings, query), encodings))
        named = [bool(re.search(rf"\b{a.kind}s?\b", query, re.I)) for a in answers]
        named = [
            yes and a.kind != grammar.UNKNOWN_KIND for yes, a in zip(named, answers, strict=True)
        ]
        fits = [1.0 if yes or not any(named) else _OTHER_KIND_FIT for yes in named]
        return Reply([replace(a, fit=fit) for a, fit in zip(answers, fits, strict=True)])

    def follow_up(self, query: str, encoding: Seen, history: Sequence[Turn]) -> Reply:
        (said,) = self._read([encoding], query, history)
        return Reply([self._answer(said, encoding)])

    def describe(self, encoding: Seen) -> list[Answer]:
        (said,) = self._read([encoding], grammar.DESCRIBE)
        if not said.names:
            return []
        labels = self._lift(said, encoding)
        answers = [
            self._found(said, labels, [part], encoding)
            for part in np.flatnonzero(labels.chosen.any(1)).tolist()
        ]
        return sorted(answers, key=lambda answer: -answer.chosen.sum())

    def _read(
        self, objects: Sequence[Seen], query: str, history: Sequence[Turn] = ()
    ) -> list[Said]:
        sights, size = [seen.sight for seen in objects], objects[0].views.point_at.shape[-1]
        return read_views(self.network, sights, query, size, history)

    def _lift(self, said: Said, seen: Seen) -> Labels:
        avoid = np.array([name.startswith(grammar.AVOID) for name in said.names])
        least = LEAST_SCORE if self.network.config.released else OUR_LEAST_SCORE
        return lift(said.masks, avoid, seen.views, seen.subject.superpoints, least)

    def _answer(self, said: Said, seen: Seen) -> Answer:
        kind, confidence = said.kind, said.certainty
        statement = max(said.statements, key=said.statements.count)
        reason = f"Not found: no part of this {kind} that was seen fits that."
        if said.names:
            labels = self._lift(said, seen)
            if len(parts := np.flatnonzero(labels.chosen.any(1))):
                found = self._found(said, labels, parts.tolist(), seen)
                if found.confidence >= _LEAST_CONFIDENCE:
                    return found
                reason = f"Not found: it is not clear which part of this {kind} fits that."
            statement = grammar.Statement(statement.kind, (), "")
            confidence = 1 - said.certainty * float(labels.scores.max(1).min())
        elif not statement.about_parts:
            reason = grammar.without_unmeasured(statement.remark) or _looks_like(kind)
        nothing = np.zeros(len(seen.subject.sample.grains.xyz), bool)
        words = self._words(statement)
        return Answer(
            "", reason, confidence, nothing, 0.0 * nothing, nothing, kind, None, words=words
        )

    def _found(self, said: Said, labels: Labels, parts: list[int], seen: Seen) -> Answer:
        """The answer that these of the parts make, explained by the view that fits them best."""
        chosen, scores = labels.chosen[parts].max(0), labels.scores[parts].max(0)
        fits = view_scores(said.masks[parts].any(0), chosen, seen.views, seen.subject.superpoints)
        kind, statement = said.kind, said.statements[int(fits.argmax())]

        names = list(dict.fromkeys(grammar.label_of(said.names[part]) for part in parts))
        shunned = [grammar.label_of(n) for n in said.names if n.startswith(grammar.AVOID)]
        whole = "rest" if labels.avoided.any() else "whole object"
        label = listed([whole if name == grammar.WHOLE else name for name in names])
        keeping_off = f", keeping off the {listed(shunned)}" if labels.avoided.any() else ""
        remark = grammar.without_unmeasured(statement.remark)
        group = seen.subject.superpoint_of_grain
        clarity = np.average(scores[chosen], weights=seen.subject.superpoints.size[chosen])
        return Answer(
            label=label,
            reason=f"On this {kind}, that is the {label}{keeping_off}. {remark}".strip(),
            confidence=float(said.certainty * clarity),
            chosen=chosen[group],
            scores=scores[group],
            avoided=labels.avoided[group],
            kind=kind,
            usual_length=None,
            words=self._words(statement),
        )

    def _words(self, statement: grammar.Statement) -> str:
        """An answer as a follow-up is shown it: plain text, with no [SEG]."""
        if self.network.config.named_parts:
            return (replace(statement, remark="") if statement.about_parts else statement).text("")
        named = f"It is the {listed(statement.names)}." if statement.names else ""
        return f"{named} {statement.remark}".strip()


def _looks_like(kind: str) -> str:
    if kind == grammar.UNKNOWN_KIND:
        return "It is not clear what this is."
    return f"This looks like {'an' if kind[0] in 'aeiou' else 'a'} {kind}."
