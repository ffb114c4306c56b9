"""A few convolutions between SAM's encoder and decoder. They are ours, and not in the paper.

SAM's features tell where edges are, and little of what a part is. Its decoder is too shallow to
learn that in a short training, so the neck learns it first and hands it over as the dense prompt.
"""

import torch
from torch import Tensor, nn

WIDTH = 192
_BLOCKS = 3


class Neck(nn.Module):
    """`mean` and `deviation` standardise the encoder's channels."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.mean: Tensor
        self.deviation: Tensor
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("deviation", torch.ones(channels))
        blocks = [_Block() for _ in range(_BLOCKS)]
        self.trunk = nn.Sequential(nn.Linear(channels, WIDTH), *blocks, nn.LayerNorm(WIDTH))
        self.out = nn.Linear(WIDTH, channels)

    def hidden(self, features: Tensor) -> Tensor:
        """(K, h, h, WIDTH) from the encoder's (K, C, h, h)."""
        standard = (features.permute(0, 2, 3, 1).contiguous() - self.mean) / self.deviation
        return torch.as_tensor(self.trunk(standard))

    def forward(self, features: Tensor) -> Tensor:
        """(K, C, h, h) the dense prompt. No gradient reaches the trunk from here."""
        with torch.no_grad():
            hidden = self.hidden(features)
        return torch.as_tensor(self.out(hidden)).permute(0, 3, 1, 2)


class _Block(nn.Module):
    """Mixes each place with its neighbours and with the whole view."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.near = nn.Conv2d(WIDTH, WIDTH, 5, padding=2, groups=WIDTH)
        self.whole = nn.Linear(WIDTH, WIDTH)
        self.mlp = nn.Sequential(
            nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, hidden: Tensor) -> Tensor:
        own = self.norm(hidden)
        near = self.near(own.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        return torch.as_tensor(hidden + self.mlp(own + near + self.whole(own.mean((1, 2), True))))
