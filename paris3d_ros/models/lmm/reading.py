"""Ask every view one question, and decode the masks that the answers request."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from paris3d_ros.models.base import Turn
from paris3d_ros.models.lmm.consensus import commonest, often_named
from paris3d_ros.models.lmm.generation import Sight, Utterance, decode_masks, speak
from paris3d_ros.models.lmm.grammar import Statement, read_free_text, read_statement
from paris3d_ros.models.lmm.network import Network


@dataclass(frozen=True)
class Said:
    """What K views answered.

    Attributes:
        statements: Each view's answer.
        names: The P parts that are taken from them.
        agreeing: The views whose answer that is.
        masks: (P, K, H, H) booleans: M of Eq. 4.
    """

    statements: list[Statement]
    names: tuple[str, ...]
    agreeing: list[int]
    masks: Tensor

    @property
    def share(self) -> float:
        """Of the views that agree."""
        return len(self.agreeing) / len(self.statements)


@torch.inference_mode()
def read_views(
    network: Network,
    sight: Sight,
    query: str,
    size: int,
    history: Sequence[Turn] = (),
    every_part: bool = False,
) -> Said:
    """Eqs. 1 to 3, with masks `size` pixels a side. `every_part` keeps minority answers."""
    question = network.prompter.question(query + network.config.request, history)
    with network.arithmetic():
        utterances = speak(network, sight, question)
        if network.config.named_parts:
            statements = [read_statement(utterance.text) for utterance in utterances]
            names, agreeing = commonest(statements)
            if every_part:
                names, agreeing = often_named(statements), list(range(len(statements)))
            prompts = [_by_name(name, statements, utterances) for name in names]
        else:
            statements = [read_free_text(utterance.text) for utterance in utterances]
            names, agreeing, prompts = _by_place(statements, utterances)
        shape = len(names), len(utterances), size, size
        masks = torch.zeros(shape, dtype=torch.bool, device=network.device)
        for part, by_view in enumerate(prompts):
            views = list(by_view)
            features = [level[views] for level in sight.features]
            masks[part, views] = decode_masks(
                network, torch.stack(list(by_view.values())), features, size
            )
    return Said(statements, names, agreeing, masks)


def _by_name(
    name: str, statements: list[Statement], utterances: list[Utterance]
) -> dict[int, Tensor]:
    """Each view's h_seg for the part. A view that did not name it takes the others' mean."""
    own = {
        view: utterances[view].prompts[statement.names.index(name)]
        for view, statement in enumerate(statements)
        if name in statement.names
    }
    mean = torch.stack(list(own.values())).mean(0)
    return {view: own.get(view, mean) for view in range(len(statements))}


def _by_place(
    statements: list[Statement], utterances: list[Utterance]
) -> tuple[tuple[str, ...], list[int], list[dict[int, Tensor]]]:
    """For free text: each view's j-th [SEG] is part j, and a view without one votes against it."""
    prompts = [
        {view: one.prompts[part] for view, one in enumerate(utterances) if part < len(one.prompts)}
        for part in range(max(len(one.prompts) for one in utterances))
    ]
    named = [[statements[view].names[part] for view in views] for part, views in enumerate(prompts)]
    agreeing = list(prompts[0] if prompts else range(len(statements)))
    return tuple(max(names, key=names.count) for names in named), agreeing, prompts
