"""The paper's network: Eqs. 1 to 3."""

import inspect
from typing import Any

import torch
from torch import Tensor, nn

from paris3d_ros.models.lmm.config import LmmConfig
from paris3d_ros.models.lmm.masker import Masker
from paris3d_ros.models.lmm.prompts import Prompter


class Network(nn.Module):
    """The multimodal LM F, the projection of Eq. 2, and SAM.

    Attributes:
        eyes: F's vision tower: (K, 3, H, H) images to (K, T, width) tokens.
        body: F's transformer.
        head: F's output layer.
        seg_rows: (2, width) what is added to [SEG]'s input and output embeddings.
        projection: From the state that writes [SEG] to SAM's prompt.
        masker: SAM.
    """

    def __init__(
        self,
        config: LmmConfig,
        prompter: Prompter,
        eyes: nn.Module,
        body: Any,
        head: nn.Module,
        masker: Masker,
    ) -> None:
        super().__init__()
        self.config, self.prompter = config, prompter
        self.eyes, self.body, self.head, self.masker = eyes, body, head, masker
        # transformers renamed this argument during version 5.
        renamed = "cache" in inspect.signature(body.forward).parameters
        self._cache_name = "cache" if renamed else "past_key_values"
        width = body.config.hidden_size
        self.seg_rows = nn.Parameter(torch.zeros(2, width))
        self.projection = nn.Sequential(
            nn.Linear(width, width), nn.ReLU(), nn.Linear(width, masker.width)
        )
        self.eval().requires_grad_(False)

    @property
    def device(self) -> torch.device:
        return self.seg_rows.device

    def arithmetic(self) -> torch.autocast:
        """A context that multiplies matrices in the precision of the LM's frozen weights."""
        dtype = self.body.norm.weight.dtype
        return torch.autocast(self.device.type, dtype, enabled=dtype != torch.float32)

    def embed(self, ids: Tensor) -> Tensor:
        """(..., width) input embeddings."""
        rows = self.body.get_input_embeddings()(ids)
        return rows + ((ids == self.prompter.seg)[..., None] * self.seg_rows[0]).to(rows.dtype)

    def prefix(self, tokens: Tensor) -> Tensor:
        """(K, P, width) the prompt up to the end of the image, for (K, T, width) `eyes` tokens."""
        before, after = (
            self.embed(torch.tensor(ids, dtype=torch.long, device=self.device))
            for ids in (self.prompter.before_image, self.prompter.after_image)
        )
        pieces = before, tokens.to(before.dtype), after
        return torch.cat([piece.expand(len(tokens), -1, -1) for piece in pieces], 1)

    def advance(self, inputs: Tensor, cache: Any) -> Tensor:
        """(K, width) the LM's last state after (K, L, width) more inputs, which join the cache."""
        output = self.body(inputs_embeds=inputs, use_cache=True, **{self._cache_name: cache})
        return torch.as_tensor(output.last_hidden_state[:, -1])

    def logits(self, states: Tensor) -> Tensor:
        """(N, vocabulary) the scores of the next token, from (N, width) last-layer states."""
        logits = self.head(states).float()
        logits[:, self.prompter.seg] += states.to(self.seg_rows.dtype) @ self.seg_rows[1]
        return torch.as_tensor(logits)

    def project(self, states: Tensor) -> Tensor:
        """Eq. 2: (N, 256) h_seg from (N, width) states that write [SEG]."""
        return torch.as_tensor(self.projection(states.to(self.seg_rows.dtype)))
