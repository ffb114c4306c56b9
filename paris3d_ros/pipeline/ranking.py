"""Which of a scene's objects a query means."""

from collections.abc import Sequence

import numpy as np

from paris3d_ros.geometry.picking import Viewer, pick_order
from paris3d_ros.models.base import Reply

# An object fits the query if it does this well against the best.
_NEARLY_BEST = 0.25
# How far lacking the part counts against being the object that is meant.
_WITHOUT_THE_PART = 0.15


def rank_objects(reply: Reply, clouds: Sequence[np.ndarray], viewer: Viewer) -> list[int]:
    """The objects that fit, best first. The first may lack the part; the others have it."""
    answers = reply.answers
    fits = np.array([answer.fit for answer in answers])
    having = np.array([answer.confidence if answer.label else 0.0 for answer in answers])
    merit = fits * (_WITHOUT_THE_PART + (1 - _WITHOUT_THE_PART) * having)
    order = np.argsort(-merit, kind="stable")
    order = order[fits[order] >= _NEARLY_BEST * fits[order[0]]]
    if reply.object_pick:
        order = order[merit[order] >= 0.15 * merit[order[0]]]
        order = order[pick_order(reply.object_pick, [clouds[i] for i in order], viewer)]
    first, *others = order.tolist()
    return [first, *(index for index in others if answers[index].label)]
