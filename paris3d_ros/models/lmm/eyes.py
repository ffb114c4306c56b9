"""The multimodal LMs' own vision towers, which turn views into the LM's input tokens."""

from typing import Any

import torch
from torch import Tensor, nn

from paris3d_ros.models.lmm.pixels import CLIP, SIGLIP, prepared


class SmolEyes(nn.Module):
    """SmolVLM's SigLIP tower and connector: a token for each 64 px square."""

    def __init__(self, tower: Any, connector: nn.Module, pixels: int) -> None:
        super().__init__()
        self.tower, self.connector, self._pixels = tower, connector, pixels

    def forward(self, images: Tensor) -> Tensor:
        pixels = prepared(images, self._pixels, SIGLIP).to(self.tower.dtype)
        return torch.as_tensor(self.connector(self.tower(pixels).last_hidden_state))


class ClipEyes(nn.Module):
    """LLaVA's CLIP tower and projector: one layer's patches, without the class token."""

    def __init__(self, tower: Any, connector: nn.Module, layer: int) -> None:
        super().__init__()
        self.tower, self.connector, self._layer = tower, connector, layer

    def forward(self, images: Tensor) -> Tensor:
        pixels = prepared(images, self.tower.config.image_size, CLIP, "bicubic")
        layers = self.tower(pixels.to(self.tower.dtype), output_hidden_states=True).hidden_states
        return torch.as_tensor(self.connector(layers[self._layer][:, 1:]))
