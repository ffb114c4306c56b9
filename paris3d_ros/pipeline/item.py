"""One object of a scene, and how a model's answer on it maps back to the caller's points."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from paris3d_ros.geometry.picking import Viewer, pick_order
from paris3d_ros.geometry.pieces import fit_box, split_pieces, tight_axes
from paris3d_ros.geometry.region import Box
from paris3d_ros.geometry.subject import Subject
from paris3d_ros.models.base import Answer
from paris3d_ros.pipeline.explanation import measured_facts
from paris3d_ros.pipeline.result import Instance, Result

_REMEMBERED = 16


@dataclass(frozen=True)
class Item:
    """An encoded object.

    Attributes:
        indices: (M,) its points in the caller's cloud.
        xyz: (M, 3) those points.
        subject: Its sample and superpoints.
        encoding: The model's own record of it.
    """

    indices: np.ndarray
    xyz: np.ndarray
    subject: Subject
    encoding: Any
    _pieces: dict[bytes, tuple[np.ndarray, np.ndarray]] = field(default_factory=dict)

    def result(
        self, answer: Answer, viewer: Viewer, pick: str | None = None, box: Box | None = None
    ) -> Result:
        """Map an answer back, keeping the pieces that reach into `box` and that `pick` chooses."""
        grains = self.subject.sample.grains
        about = {
            "object_label": answer.kind,
            "object_indices": self.indices.copy(),
            "avoid_indices": self.indices[answer.avoided[grains.of_point]],
        }
        if not answer.label:
            return Result(False, "", answer.confidence, answer.reason, **about)

        piece_of, axes = self._split(answer.chosen)
        piece_of_point = piece_of[grains.of_point]
        pieces = {p: np.flatnonzero(piece_of_point == p) for p in range(len(axes))}
        if box is not None:
            pieces = {p: rows for p, rows in pieces.items() if box.contains(self.xyz[rows]).any()}
            if not pieces:
                reason = f"Not found: the {answer.label} of this {answer.kind} is outside the box."
                return Result(False, "", answer.confidence, reason, **about)
        kept = sorted(pieces, key=lambda piece: -len(pieces[piece]))
        picked = ""
        if pick and len(kept) > 1:
            # A stray speck is not "the left one".
            real = [piece for piece in kept if len(pieces[piece]) > 0.05 * len(pieces[kept[0]])]
            kept = [real[pick_order(pick, [self.xyz[pieces[p]] for p in real], viewer)[0]]]
            picked = f" This is the {pick} one of {len(real)}."

        instances = tuple(self._instance(pieces[piece], axes[piece]) for piece in kept)
        chosen = np.isin(piece_of, kept)
        rows, sampled = np.flatnonzero(chosen[grains.of_point]), self.subject.sample.mostly(chosen)
        facts = measured_facts(self.subject, sampled, instances, answer.usual_length)
        return Result(
            found=True,
            label=answer.label,
            confidence=answer.confidence,
            explanation=f"{answer.reason}{picked} {facts}",
            indices=self.indices[rows],
            scores=answer.scores[grains.of_point[rows]].astype(np.float32),
            instances=instances,
            **about,
        )

    def _split(self, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(G,) each grain's piece or -1, and (pieces, 3, 3) their axes. Answers recur."""
        if (key := chosen.tobytes()) not in self._pieces:
            if len(self._pieces) == _REMEMBERED:
                self._pieces.clear()
            sample, held = self.subject.sample, self.subject.sample.touched(chosen)
            piece_of = split_pieces(sample, held)
            numbers, piece_of[held] = np.unique(piece_of[held], return_inverse=True)
            axes = [tight_axes(sample.xyz[piece_of == piece]) for piece in range(len(numbers))]
            piece_of = np.where(chosen, piece_of[sample.grains.in_sample], -1)
            self._pieces[key] = piece_of, sample.rotation @ np.array(axes)
        return self._pieces[key]

    def _instance(self, rows: np.ndarray, axes: np.ndarray) -> Instance:
        xyz = self.xyz[rows]
        box = fit_box(xyz, axes)
        centroid = xyz.mean(0, np.float64)
        return Instance(self.indices[rows], centroid, box, box.rotation[:, 0], float(box.size[2]))
