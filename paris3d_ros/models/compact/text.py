"""A pretrained sentence encoder, tuned by low-rank adapters."""

from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from paris3d_ros.models.hub import WEIGHTS, damaged, load_backbone, locate
from paris3d_ros.models.precision import half_precision, halve_frozen

TEXT_BACKBONE = "sentence-transformers/all-mpnet-base-v2"
RANK = 48
# The layers below these need no gradient, which saves a fifth of the training time.
ADAPTED_LAYERS = 8
_MOST_TOKENS = 512


class Adapted(nn.Module):
    """A frozen linear layer plus a trained low-rank term (LoRA)."""

    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Linear(base.in_features, RANK, bias=False)
        self.up = nn.Linear(RANK, base.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, hidden: Tensor) -> Tensor:
        return self.base(hidden) + self.up(self.down(hidden))


class TextEncoder(nn.Module):
    """A pretrained sentence encoder with an adapter on each linear map of its upper layers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        folder = locate(name, (*WEIGHTS, "tokenizer.json"))
        # The fused kernels are for long texts, and slow on short ones.
        self.net = load_backbone(folder, attn_implementation="eager")
        self.width: int = self.net.config.hidden_size
        self.net.pooler = None
        self.net.get_input_embeddings().half()
        try:
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:
            raise damaged(folder, error) from error
        self.tokenizer.enable_padding(pad_id=self.net.config.pad_token_id)
        self.tokenizer.enable_truncation(_MOST_TOKENS)
        # A query that spells "[SEP]" means those letters.
        self.tokenizer.encode_special_tokens = True
        for layer in self.net.encoder.layer[-ADAPTED_LAYERS:]:
            for path, module in list(layer.named_modules()):
                if isinstance(module, nn.Linear):
                    layer.set_submodule(path, Adapted(module))

    @torch.no_grad()
    def merge_adapters(self, device: torch.device) -> None:
        """Fold the adapters into the encoder, after which they cost nothing."""
        for path, module in list(self.net.named_modules()):
            if isinstance(module, Adapted):
                base = module.base
                base.weight.data = base.weight + module.up.weight @ module.down.weight
                halve_frozen(base, device)  # At once, so that all are never held in float32.
                self.net.set_submodule(path, base)

    def forward(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """(B, T, width) token states, and (B, T) which of them are real."""
        encoded = self.tokenizer.encode_batch([t.encode(errors="replace").decode() for t in texts])
        ids = torch.tensor([e.ids for e in encoded], device=self.net.device)
        mask = torch.tensor([e.attention_mask for e in encoded], device=self.net.device)
        with half_precision(self.net.device):
            hidden = self.net(input_ids=ids, attention_mask=mask).last_hidden_state
        return hidden.float(), mask.bool()
