"""From a conversation to token ids, such that a user's words can never be a special token."""

import json
import re
from collections.abc import Sequence

from tokenizers import Tokenizer

from paris3d_ros.errors import ModelError
from paris3d_ros.models.base import Turn
from paris3d_ros.models.lmm.config import SEG, Template


class Prompter:
    """Writes and reads a model's tokens. It adds [SEG] to a vocabulary that lacks it.

    Attributes:
        seg: The id of [SEG].
        end: The id that ends an answer.
        before_image: The ids that start a prompt.
        after_image: The ids that close the image.
    """

    def __init__(self, tokenizer: Tokenizer, template: Template) -> None:
        if tokenizer.token_to_id(SEG) is None:
            tokenizer.add_tokens([SEG])
        self._tokenizer, self._template = tokenizer, template
        layout = json.loads(tokenizer.to_str())
        self._special = {token["content"]: token["id"] for token in layout["added_tokens"]}
        if template.end not in self._special:
            raise ModelError(f"the tokenizer lacks {template.end}: it does not fit the model")
        self._plain = Tokenizer.from_str(json.dumps(layout | {"added_tokens": []}))
        self._pattern = re.compile(f"({'|'.join(map(re.escape, self._special))})")
        self.seg, self.end = self._special[SEG], self._special[template.end]
        self.before_image = self._encode([template.before_image])
        self.after_image = self._encode([template.after_image])

    def question(self, text: str, history: Sequence[Turn] = ()) -> list[int]:
        """All that lies between the image and the answer."""
        template = self._template
        pieces = [template.first_question]
        for asked, answered in history:
            pieces += [asked, template.after_question, f" {answered}"]
            pieces.append(template.end + template.next_question)
        return self._encode([*pieces, text, template.after_question])

    def answer(self, text: str) -> list[int]:
        """An answer to train on, without its end. [SEG] is the one special token in it."""
        return self._encode(["", *re.split(rf" ?({re.escape(SEG)})", f" {text}")])

    def text(self, ids: Sequence[int]) -> str:
        """What the model wrote, with no special token but [SEG]."""
        runs: list[list[int]] = [[]]
        hidden = set(self._special.values())
        for token in ids:
            if token == self.seg:
                runs.append([])
            elif token not in hidden:
                runs[-1].append(token)
        # The same letters, spelt out, would pass for a request for a mask.
        return SEG.join(self._tokenizer.decode(run).replace(SEG, "SEG") for run in runs).strip()

    def _encode(self, pieces: Sequence[str]) -> list[int]:
        """Pieces alternate between the template's, first, and plain text."""
        runs = [""]
        for number, piece in enumerate(pieces):
            first, *rest = [piece] if number % 2 else self._pattern.split(piece)
            runs[-1] += first
            runs += rest
        ids = []
        for number, run in enumerate(runs):
            if number % 2:
                ids.append(self._special[run])
            elif run:
                # A lone surrogate, which a shell or JSON can deliver, is not text.
                text = run.encode(errors="replace").decode()
                ids += self._plain.encode(text, add_special_tokens=False).ids
        return ids
