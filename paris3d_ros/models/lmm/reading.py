"""Ask every view one question, and decode the masks that the answers request."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from paris3d_ros.models.base import Turn
from paris3d_ros.models.lmm.generation import Sight, Speech, decode_masks, speak
from paris3d_ros.models.lmm.grammar import UNKNOWN_KIND, Statement, read_free_text, read_statement
from paris3d_ros.models.lmm.network import Network

_SURE_OF_KIND = 0.5
# Each token costs a pass through all the LM's weights, however many views share it.
_VIEWS_AT_ONCE = 32


@dataclass(frozen=True)
class Said:
    """What K views answered. Each view's j-th [SEG] is part j.

    Attributes:
        statements: Each view's answer.
        kind: Of object; `UNKNOWN_KIND` where that is doubtful.
        names: Of the P parts.
        masks: (P, K, H, H) booleans: M of Eq. 4. Empty where a view has no such [SEG].
        certainty: 0 to 1, of the choice of parts, or of none.
    """

    statements: list[Statement]
    kind: str
    names: list[str]
    masks: Tensor
    certainty: float


@torch.inference_mode()
def read_views(
    network: Network, sights: Sequence[Sight], query: str, size: int, history: Sequence[Turn] = ()
) -> list[Said]:
    """Eqs. 1 to 3 on each object, with masks `size` pixels a side."""
    question = network.prompter.question(query + network.config.request, history)
    # An LM whose keys and values are too large to keep has room for only one object.
    step = max(1, _VIEWS_AT_ONCE // len(sights[0].prefix)) if sights[0].memory else 1
    said = []
    with network.arithmetic():
        for start in range(0, len(sights), step):
            batch = sights[start : start + step]
            speeches = speak(network, batch, question, together=network.config.named_parts)
            said += [_said(network, *pair, size) for pair in zip(batch, speeches, strict=True)]
    return said


def _said(network: Network, sight: Sight, speech: Speech, size: int) -> Said:
    utterances, chances = speech
    read = read_statement if network.config.named_parts else read_free_text
    statements = [read(utterance.text) for utterance in utterances]
    shape = max(len(statement.names) for statement in statements), len(statements), size, size
    masks, names = torch.zeros(shape, dtype=torch.bool, device=network.device), []
    for part in range(len(masks)):
        views = [view for view, one in enumerate(statements) if part < len(one.names)]
        prompts = torch.stack([utterances[view].prompts[part] for view in views])
        features = [level[views] for level in sight.features]
        masks[part, views] = decode_masks(network, prompts, features, size)
        given = [statements[view].names[part] for view in views]
        names.append(max(given, key=given.count))
    kind = statements[0].kind if chances[0] >= _SURE_OF_KIND else UNKNOWN_KIND
    return Said(statements, kind, names, masks, chances[-1])
