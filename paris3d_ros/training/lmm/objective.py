"""The paper's objective: Eqs. 5 to 7."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, interpolate

from paris3d_ros.models.lmm.network import Network
from paris3d_ros.training.lmm.batches import Row, answer_states
from paris3d_ros.training.lmm.examples import Example
from paris3d_ros.training.lmm.instructions import Mask
from paris3d_ros.training.lmm.recipe import Recipe

# A mask to decode, and the view to decode it on.
Target = tuple[Example, int, Mask]


def mask_loss(logits: Tensor, truth: Tensor, recipe: Recipe) -> Tensor:
    """Eq. 6 over the object's pixels, since no point is ever read from the background.

    Args:
        logits: (M, h, h).
        truth: (M, 2, H, H) as `Example.truth` gives it.
        recipe: For the weights.
    """
    inside, shown = interpolate(truth.float(), logits.shape[1:], mode="area").flatten(2).unbind(1)
    logits = logits.flatten(1)
    bce = binary_cross_entropy_with_logits(logits, inside / shown.clamp(1e-6), reduction="none")
    bce = (bce * shown).sum(1) / shown.sum(1).clamp(1)
    chances = logits.sigmoid()
    dice = 1 - (2 * (chances * inside).sum(1) + 1) / ((chances * shown + inside).sum(1) + 1)
    return (recipe.bce_weight * bce + recipe.dice_weight * dice).mean()


def decoding_loss(
    network: Network, states: Tensor, targets: Sequence[Target], recipe: Recipe
) -> Tensor:
    """Eqs. 2, 3 and 6, for (M, width) states that write [SEG]."""
    levels = zip(*(example.features(view) for example, view, _ in targets), strict=True)
    features = [torch.stack(level).to(network.device) for level in levels]
    truth = torch.stack([example.truth(mask, view) for example, view, mask in targets])
    logits = network.masker(network.project(states), features)
    return mask_loss(logits, truth.to(network.device), recipe)


class Objective(nn.Module):
    """The network as a module whose output is its loss, which is what data parallelism wraps."""

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__()
        self.network, self._recipe = network, recipe

    def forward(self, rows: Sequence[Row], rng: np.random.Generator) -> tuple[Tensor, Tensor]:
        """Eq. 5, and (2,) its text and mask losses for display."""
        network, recipe = self.network, self._recipe
        with network.arithmetic():
            states, tokens = answer_states(network, rows)
            text = cross_entropy(network.logits(states), tokens)
            masks = [(row, mask) for row in rows for mask in row.masks]
            targets = [(row.example, row.view, mask) for row, mask in masks] + [
                (row.example, int(rng.integers(row.example.record.views)), mask)
                for row, mask in masks * recipe.other_views
            ]
            if targets:
                prompts = states[tokens == network.prompter.seg].repeat(1 + recipe.other_views, 1)
                mask = decoding_loss(network, prompts, targets, recipe)
            else:
                # Every process must give every weight a gradient, if only zero.
                mask = 0 * decoding_loss(
                    network, states[:1], [(rows[0].example, 0, ("", []))], recipe
                )
        loss = recipe.text_weight * text + recipe.mask_weight * mask
        return loss, torch.stack([text, mask]).detach()
