"""The language side: read a query, and match it against an object's parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm, normalize
from torch.nn.utils.rnn import pad_sequence

from paris3d_ros.corpus.loading import ROLES
from paris3d_ros.geometry.colour import COLOURS
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.meaning import QUERY_FIELDS, SLOT_FIELDS
from paris3d_ros.models.compact.text import TextEncoder
from paris3d_ros.vocabulary import PARTS

HIDDEN = 128
# What is known of a part besides its description: its name, its roles and its palette.
_TRAITS = len(PARTS) + len(ROLES) + len(COLOURS) + 1


@dataclass(frozen=True)
class Reading:
    """B queries as the language side reads them.

    Attributes:
        slots: (B, 2, W) what is wanted, and what is to be kept off.
        fields: Logits: (B, 2, C) for `SLOT_FIELDS`, and (B, C) for `QUERY_FIELDS`.
        about: (B, W) the object that it is about.
        about_any: (B, 1) the logit that it could be about any object.
    """

    slots: Tensor
    fields: dict[str, Tensor]
    about: Tensor
    about_any: Tensor


class Language(nn.Module):
    """Reads queries, and scores them against parts that the glossary describes in words."""

    kind_texts: Tensor

    def __init__(self, backbone: str, glossary: Glossary) -> None:
        super().__init__()
        self.glossary = glossary
        self.encoder = TextEncoder(backbone)
        width = self.encoder.width
        self._temperature: float = width**0.5
        # Both start as the untuned encoder's vectors of what the corpus says of each entry.
        self.register_buffer("kind_texts", torch.zeros(len(glossary.kinds), width))
        self.part_texts = nn.Parameter(torch.zeros(len(glossary.rows), width))
        self.focus = nn.Linear(width, 4)
        self.slot_heads = nn.ModuleDict(
            {name: nn.Linear(width, len(values)) for name, values in SLOT_FIELDS.items()}
        )
        self.query_heads = nn.ModuleDict(
            {name: nn.Linear(2 * width, len(values)) for name, values in QUERY_FIELDS.items()}
        )
        self.about = nn.Linear(width, width)
        nn.init.eye_(self.about.weight)
        self.any_kind = nn.Linear(2 * width, 1)

        self.wanted_traits = nn.Linear(width, _TRAITS + 1)
        nn.init.zeros_(self.wanted_traits.weight)
        self.slot = nn.Linear(width, HIDDEN)
        self.part = nn.Linear(width + _TRAITS, HIDDEN)
        self.fuse = nn.Linear(3 * HIDDEN, HIDDEN)
        self.clues = nn.Linear(2, HIDDEN)
        self.compare = nn.TransformerEncoderLayer(
            HIDDEN, 4, 2 * HIDDEN, 0.0, "gelu", batch_first=True, norm_first=True
        )
        self.score = nn.Linear(HIDDEN, 1)

    def read(self, queries: Sequence[str]) -> Reading:
        """Encode the queries."""
        tokens, real = self.encoder(queries)
        focus = self.focus(tokens).masked_fill(~real[..., None], -torch.inf).softmax(1)
        pooled = layer_norm(focus.mT @ tokens, tokens.shape[2:])
        slots, whole = pooled[:, :2], pooled[:, 2:].flatten(1)
        fields = {name: head(slots) for name, head in self.slot_heads.items()}
        fields |= {name: head(whole) for name, head in self.query_heads.items()}
        return Reading(slots, fields, self.about(pooled[:, 3]), self.any_kind(whole))

    def kind_logits(self, reading: Reading) -> Tensor:
        """(B, kinds + 1) logits of the object that each query is about; the last is "any"."""
        kinds = reading.about @ self.kind_texts.T / self._temperature
        return torch.cat([kinds, reading.about_any], 1)

    @cached_property
    def likeness(self) -> np.ndarray:
        """(kinds, kinds) from 0 to 1: how readily one kind's name is used for another."""
        texts = normalize(self.kind_texts, dim=1)
        # A spring clamp is a clamp, however the two are embedded.
        names = self.glossary.kinds
        sorts = [[other.endswith(f" {name}") for other in names] for name in names]
        return np.maximum((texts @ texts.T).cpu().numpy(), 0.9 * np.array(sorts, np.float32))

    def set_glossary(self, glossary: Glossary, part_texts: Tensor, kind_texts: Tensor) -> None:
        """Replace the glossary, and the vectors of its rows and kinds."""
        self.glossary = glossary
        self.part_texts = nn.Parameter(part_texts.to(self.part_texts))
        self.kind_texts = kind_texts.to(self.kind_texts)
        vars(self).pop("likeness", None)

    def recall(self, slots: Tensor) -> Tensor:
        """(B, rows) logits of the glossary's row that each of the (B, W) slots means."""
        return slots @ self.part_texts.T / self._temperature

    def embed_parts(self, kind: str | None, names: Sequence[str], palettes: Tensor) -> Tensor:
        """(P, D) the named parts of an object of this kind, None if unknown. It needs no query."""
        device = self.part_texts.device
        named = torch.tensor([[name == part for part in PARTS] for name in names], device=device)
        roles = torch.tensor(self.glossary.role_flags(kind, names), device=device)
        rows = torch.tensor([self.glossary.row(kind, name) for name in names], device=device)
        # The row stands for its text, which `match` looks up for a whole batch at once.
        columns = [rows[:, None], named, roles, palettes.to(device)]
        return torch.cat(columns, 1).float()

    def match(self, slots: Tensor, objects: Sequence[Tensor]) -> Tensor:
        """(B, P) logits that each (B, W) slot means each part of its embedded object.

        Objects with fewer than P parts are padded with large negative logits.
        """
        parts = pad_sequence(list(objects), batch_first=True, padding_value=-1)
        traits, texts = parts[..., 1:].clamp(min=0), self.part_texts[parts[..., 0].long()]
        padding = parts[..., 0] < 0
        wanted = self.wanted_traits(slots)[:, None]
        # Two clues go straight to the score; the rest learns to correct them among rivals.
        likeness = (slots[:, None] * texts).sum(2) / (2 * self._temperature)
        clues = torch.stack([likeness - 3, (wanted[..., 1:] * traits).sum(2) + wanted[..., 0]], 2)
        part = self.part(torch.cat([texts, 6 * traits], 2))
        slot = self.slot(slots)[:, None].expand_as(part)
        hidden = self.fuse(torch.cat([slot, part, slot * part], 2)) + self.clues(clues / 3)
        logits = self.score(self.compare(hidden, src_key_padding_mask=padding))[..., 0]
        return (logits + clues.sum(2)).masked_fill(padding, -30)
