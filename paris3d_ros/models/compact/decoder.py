"""The part decoder: a transformer over superpoints that names each one, and the object."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from paris3d_ros.models.compact.backbone import LAYERS, WIDTH
from paris3d_ros.models.compact.descriptors import DESCRIPTOR_WIDTH, STEERING
from paris3d_ros.models.precision import full_precision

HIDDEN = 192
DEPTH = 4
TOLD_DEPTH = 2
# How each head starts out: its sensitivity to gaps in position, orientation and colour.
_HEADS = ((9.0, 0.7, 3.0), (5.0, 0.3, 6.0), (2.5, 0.2, 1.0), (0.3, 0.1, 0.3))


class Block(nn.Module):
    """Attention in which each head learns how much to prefer near and alike superpoints."""

    def __init__(self) -> None:
        super().__init__()
        self.content = HIDDEN // len(_HEADS) - STEERING - 1
        self.sensitivity = nn.Parameter(torch.tensor(_HEADS).log())
        self.norm = nn.LayerNorm(HIDDEN)
        self.project = nn.Linear(HIDDEN, HIDDEN + 2 * len(_HEADS) * self.content)
        self.merge = nn.Linear(HIDDEN, HIDDEN)
        self.mlp = nn.Sequential(
            nn.LayerNorm(HIDDEN),
            nn.Linear(HIDDEN, 2 * HIDDEN),
            nn.GELU(),
            nn.Linear(2 * HIDDEN, HIDDEN),
        )

    def silenced(self) -> "Block":
        """Zero what it adds."""
        for value in (*self.merge.parameters(), *self.mlp[-1].parameters()):
            nn.init.zeros_(value)
        return self

    def forward(self, hidden: Tensor, steering: Tensor) -> Tensor:
        projected = self.project(self.norm(hidden)).float()
        heads = projected.unflatten(2, (len(_HEADS), -1)).transpose(1, 2)
        query, key, value = heads.split([self.content, self.content, HIDDEN // len(_HEADS)], 3)
        # -|a - b|² is 2a·b - |b|² but for a constant, so the preference rides in the dot
        # product, and no S x S bias is ever built.
        scales = self.sensitivity.exp()[:, [0] * 3 + [1] * 6 + [2] * 3]
        place = steering[:, None] * scales[:, None]
        length = place.square().sum(3, keepdim=True)
        query = torch.cat([query * self.content**-0.5, 2 * place, torch.ones_like(length)], 3)
        key = torch.cat([key, place, -length], 3)
        # Small gaps are differences of large products, which half precision would lose.
        with full_precision(hidden.device):
            attention = (query @ key.mT).softmax(3)
        hidden = hidden + self.merge((attention @ value).transpose(1, 2).flatten(2))
        return hidden + self.mlp(hidden)


@dataclass(frozen=True)
class Survey:
    """What the decoder makes of B objects before their kinds are settled.

    Attributes:
        hidden: (B, S, HIDDEN) for each superpoint.
        steering: (B, S, STEERING) its position, orientation and colour.
        kinds: (B, kinds) logits of the object's name.
        presence: (B, parts) logits that the object has each part.
    """

    hidden: Tensor
    steering: Tensor
    kinds: Tensor
    presence: Tensor


class PartDecoder(nn.Module):
    """Scores `kinds` names for the object, and then, told its kind, `parts` for each superpoint."""

    def __init__(self, parts: int, kinds: int) -> None:
        super().__init__()
        self.look = nn.Linear(len(LAYERS) * WIDTH, HIDDEN)
        self.shape = nn.Sequential(
            nn.Linear(DESCRIPTOR_WIDTH, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, HIDDEN)
        )
        self.overall = nn.Linear(WIDTH, HIDDEN)
        self.blocks = nn.ModuleList(Block() for _ in range(DEPTH))
        self.norm = nn.LayerNorm(HIDDEN)
        self.part = nn.Linear(HIDDEN, parts)
        self.summary = nn.Sequential(nn.Linear(3 * HIDDEN, 2 * HIDDEN), nn.GELU())
        self.kind = nn.Linear(2 * HIDDEN, kinds)
        self.presence = nn.Linear(2 * HIDDEN, parts)
        # The second stage starts out changing nothing.
        self.told = nn.Parameter(torch.zeros(kinds, HIDDEN))
        self.told_presence = nn.Parameter(torch.zeros(kinds, parts))
        self.told_blocks = nn.ModuleList(Block().silenced() for _ in range(TOLD_DEPTH))

    def survey(self, look: Tensor, shape: Tensor, overall: Tensor) -> Survey:
        """The first stage, on a batch.

        Args:
            look: (B, S, C) pooled image features.
            shape: (B, S, DESCRIPTOR_WIDTH) from `describe_superpoints`.
            overall: (B, WIDTH) the views' class token.
        """
        hidden, steering = self.look(look).float() + self.shape(shape), shape[..., :STEERING]
        for block in self.blocks:
            hidden = block(hidden, steering)
        normed = self.norm(hidden)
        summary = self.summary(
            torch.cat([normed.mean(1), normed.amax(1), self.overall(overall)], 1)
        )
        return Survey(hidden, steering, self.kind(summary).float(), self.presence(summary).float())

    def forward(self, survey: Survey, kinds: Tensor) -> tuple[Tensor, Tensor]:
        """The second stage, given the (B, kinds) chance of each kind.

        Returns:
            Logits: (B, S, parts) of each superpoint's name, and (B, parts) that each is there.
        """
        # The scale lets these few rows keep up with the matrices, at one learning rate.
        hidden = survey.hidden + 8 * (kinds @ self.told)[:, None]
        for block in self.told_blocks:
            hidden = block(hidden, survey.steering)
        presence = survey.presence + 4 * kinds @ self.told_presence
        return self.part(self.norm(hidden)) + nn.functional.logsigmoid(presence)[:, None], presence
