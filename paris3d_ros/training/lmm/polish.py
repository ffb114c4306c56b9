"""Train the mask side anew on the finished LM's states: a mask costs far less than an answer."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.weights_file import add_neck
from paris3d_ros.training.lmm.batches import Row, answer_states, tokenise
from paris3d_ros.training.lmm.examples import Example
from paris3d_ros.training.lmm.neck import train_neck
from paris3d_ros.training.lmm.objective import Target, decoding_loss
from paris3d_ros.training.lmm.projection import fit_projection
from paris3d_ros.training.lmm.recipe import Recipe
from paris3d_ros.training.loop import optimise

BATCH = 32
RATE, DECAY = 8e-4, 0.05
_STATES_EACH = 2
# The LM often takes an object for another kind, and sometimes names a part that it lacks.
_OTHER_KIND, _ABSENT = 0.4, 0.08
# For each phrase, by kind of object, states that wrote [SEG] after it.
Pool = dict[str, dict[str, list[Tensor]]]


def polish(network: Network, examples: Sequence[Example], recipe: Recipe, cache: Path) -> None:
    """Train the projection and the decoder on states that the LM gave for each phrase."""
    pool = collect_states(network, examples)
    examples = [e for e in examples if any(entry.masks for entry in e.instructions)]
    # An object's parts are drawn alike, so that rare and small ones get their turn.
    masks = [
        list({m[0]: m for e in one.instructions for m in e.masks or []}.values())
        for one in examples
    ]
    named = [part for example in examples for part in example.record.parts if part in pool]

    def loss_of(rng: np.random.Generator) -> Tensor:
        states, targets = [], list[Target]()
        for index in rng.integers(len(examples), size=BATCH):
            example, record = examples[index], examples[index].record
            odds = np.array([1 if name in record.parts else 0.2 for name, _ in masks[index]])
            mask = masks[index][rng.choice(len(odds), p=odds / odds.sum())]
            if rng.random() < _ABSENT and (other := rng.choice(named)) not in record.parts:
                mask = other, []
            kinds = pool[mask[0]]
            own = record.kind in kinds and rng.random() > _OTHER_KIND
            found = kinds[record.kind if own else rng.choice(list(kinds))]
            states.append(found[rng.integers(len(found))])
            targets.append((example, int(rng.integers(record.views)), mask))
        with network.arithmetic():
            return decoding_loss(network, torch.stack(states), targets, recipe)

    torch.manual_seed(0)
    pairs = [(name, s) for name in pool for found in pool[name].values() for s in found]
    fit_projection(network.projection, torch.stack([s for _, s in pairs]), [n for n, _ in pairs])
    decoder = network.masker.sam.mask_decoder
    trained = nn.ModuleList([network.projection[-1], decoder])
    if recipe.neck_steps:
        train_neck(neck := add_neck(network), examples, recipe, cache / "neck.safetensors")
        trained.append(neck.out)
    attention = [
        weight
        for name, weight in decoder.transformer.named_parameters()
        if weight.dim() == 2 and "mlp" not in name
    ]
    checkpoint = cache / "polish.safetensors"
    optimise(trained, loss_of, recipe.polish_steps, RATE, DECAY, checkpoint, attention)


@torch.no_grad()
def collect_states(network: Network, examples: Sequence[Example]) -> Pool:
    """A few states for each phrase on each kind of object."""
    pool: Pool = defaultdict(lambda: defaultdict(list))
    for example in tqdm(examples, "states", disable=None):
        row, kind = Row(example, 0, [], []), example.record.kind
        for instruction in example.instructions:
            names = {name for name, _ in instruction.masks or []} - {name for name, _ in row.masks}
            if any(_wanted(pool[name], name in example.record.parts, kind) for name in names):
                row.texts.append(tokenise(network.prompter, example, instruction, False))
                row.masks.extend(instruction.masks or [])
        if row.texts:
            with network.arithmetic():
                states, tokens = answer_states(network, [row])
            written = states[tokens == network.prompter.seg].float()
            for (name, _), state in zip(row.masks, written, strict=True):
                pool[name][kind].append(state)
    return pool


def _wanted(kinds: dict[str, list[Tensor]], is_part: bool, kind: str) -> bool:
    """A part's name needs states from this kind. For any other phrase, a few kinds will do."""
    return len(kinds.get(kind, [])) < _STATES_EACH if is_part else len(kinds) < 4 * _STATES_EACH
