"""Batches in which several instructions share one image's tokens, and cannot see each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.prompts import Prompter
from paris3d_ros.training.lmm.examples import Example
from paris3d_ros.training.lmm.instructions import Instruction, Mask
from paris3d_ros.training.lmm.recipe import Recipe

UNSCORED = -100
_TRIES = 12


@dataclass(frozen=True)
class Row:
    """One view of an object, and instructions on it, each as its question's and answer's ids."""

    example: Example
    view: int
    texts: list[tuple[list[int], list[int]]]
    masks: list[Mask]


def tokenise(
    prompter: Prompter, example: Example, instruction: Instruction, explained: bool
) -> tuple[list[int], list[int]]:
    """An answer that is cut before its explanation has no end, so that none is learned there."""
    statement = instruction.statement(example.record.kind)
    cut = bool(statement.remark) and statement.about_parts and not explained
    answer = prompter.answer((replace(statement, remark="") if cut else statement).text())
    question = prompter.question(instruction.question, instruction.history)
    return question, answer if cut else [*answer, prompter.end]


def draw_row(prompter: Prompter, example: Example, recipe: Recipe, rng: np.random.Generator) -> Row:
    """One random instruction, and as many more as the recipe has room for."""
    view = int(rng.integers(min(recipe.spoken_views, example.record.views)))
    row, used = Row(example, view, [], []), 0
    for index in rng.permutation(len(example.instructions))[:_TRIES]:
        instruction = example.instructions[index]
        text = tokenise(prompter, example, instruction, rng.random() < recipe.explained)
        length = sum(map(len, text)) - 1
        if not row.texts or used + length <= recipe.packed_tokens:
            used += length
            row.texts.append(text)
            row.masks.extend(instruction.masks or [])
    return row


def answer_states(network: Network, rows: Sequence[Row]) -> tuple[Tensor, Tensor]:
    """Run the LM with the true answers as its input.

    Returns:
        (N, width) its last layer wherever it should write an answer's token, and (N,) those.
    """
    tokens = torch.stack([row.example.tokens()[row.view] for row in rows])
    prefix = network.prefix(tokens.to(network.device))
    start = prefix.shape[1]
    columns = [_columns(row, start) for row in rows]
    padded = pad_sequence(columns, batch_first=True, padding_value=UNSCORED).to(network.device)
    ids, targets, positions, owners = padded.unbind(2)

    earlier = torch.ones(ids.shape[1], ids.shape[1], dtype=torch.bool, device=ids.device).tril()
    sees = earlier & ((owners[:, :, None] == owners[:, None]) | (owners[:, None] == 0))
    states = network.body(
        inputs_embeds=torch.cat([prefix, network.embed(ids[:, start:].clamp(min=0))], 1),
        attention_mask=(~sees[:, None] * torch.finfo(prefix.dtype).min).to(prefix.dtype),
        position_ids=positions.clamp(min=0),
        use_cache=False,
    ).last_hidden_state
    return states[targets != UNSCORED], targets[targets != UNSCORED]


def _columns(row: Row, start: int) -> Tensor:
    """(L, 4) each place's token, next token if scored, position, and instruction from 1."""
    columns = [(0, UNSCORED, position, 0) for position in range(start)]
    for owner, (question, answer) in enumerate(row.texts, start=1):
        targets = [UNSCORED] * (len(question) - 1) + answer
        pairs = zip(question + answer[:-1], targets, strict=True)
        columns += [(*pair, position, owner) for position, pair in enumerate(pairs, start)]
    return torch.tensor(columns)
