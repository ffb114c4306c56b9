"""Eq. 1: encode a batch of views once, then write an answer for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import interpolate
from transformers import DynamicCache

from paris3d_ros.models.lmm.network import Network

# The LM's keys and values for the images are kept up to this size. A 13B model's take gigabytes.
_KEPT_BYTES = 2**27
# SAM's encoder takes this many pixels at a time, which bounds its memory.
_BATCH_PIXELS = 2**21


@dataclass(frozen=True)
class Sight:
    """K views, encoded.

    Attributes:
        prefix: (K, P, width) the prompt up to the end of the image.
        memory: Each LM layer's keys and values for the prefix; None where they are too large.
        features: f, as `Masker.encode` gives it.
    """

    prefix: Tensor
    memory: list[tuple[Tensor, Tensor]] | None
    features: list[Tensor]


@dataclass(frozen=True)
class Utterance:
    """One view's answer: its text, and (M, 256) h_seg of Eq. 2 for each [SEG] in it."""

    text: str
    prompts: Tensor


class Speech(NamedTuple):
    """Each view's answer on one object, and the chance of each clause that they wrote together."""

    utterances: list[Utterance]
    chances: list[float]


def sam_features(network: Network, images: Tensor) -> list[Tensor]:
    """f for (K, 3, H, H) images."""
    batches = images.split(max(1, _BATCH_PIXELS // network.config.sam_pixels**2))
    return [torch.cat(level) for level in zip(*map(network.masker.encode, batches), strict=True)]


def look(network: Network, tokens: Tensor, features: list[Tensor]) -> Sight:
    """All that does not depend on the question, from the two image encoders' outputs."""
    prefix, sizes = network.prefix(tokens), network.body.config
    per_value = 2 * sizes.num_hidden_layers * sizes.num_key_value_heads / sizes.num_attention_heads
    if prefix.nbytes * per_value > _KEPT_BYTES:
        return Sight(prefix, None, features)
    cache: Any = DynamicCache()
    network.advance(prefix, cache)
    return Sight(prefix, [(layer.keys, layer.values) for layer in cache.layers], features)


def speak(
    network: Network, sights: Sequence[Sight], question: Sequence[int], together: bool = False
) -> list[Speech]:
    """Decode greedily, all the objects' views at once, dropping each from the batch when it ends.

    With `together`, an object's views write their first sentence as one: each token is the
    likeliest on average, so that a view which sees little is outvoted before it can mislead itself.
    """
    prompter = network.prompter
    owners = np.repeat(range(len(sights)), [len(sight.prefix) for sight in sights])
    inputs, cache = _start(network, sights, question)
    speaking, chances = np.arange(len(owners)), [[1.0] for _ in sights]
    voting = list(range(len(sights))) if together else []
    written: list[list[int]] = [[] for _ in speaking]
    states: list[list[Tensor]] = [[] for _ in speaking]
    for _ in range(network.config.longest_answer):
        last = network.advance(inputs, cache)
        logits = network.logits(last)
        tokens = logits.argmax(1)
        for owner in voting.copy():
            rows = np.flatnonzero(owners[speaking] == owner).tolist()
            chance, agreed = logits[rows].softmax(1).mean(0).max(0)
            tokens[rows], text = agreed, prompter.text([int(agreed)])
            chances[owner][-1] *= float(chance)
            chances[owner] += [1.0] * (":" in text)
            if "." in text or agreed == prompter.end:
                voting.remove(owner)
        for view, token, state in zip(speaking, tokens.tolist(), last, strict=True):
            written[view].append(token)
            # As in LISA, the state is the one that writes [SEG], not the one that reads it.
            if token == prompter.seg:
                states[view].append(state)
        going = (tokens != prompter.end).nonzero()[:, 0]
        if not len(going):
            break
        if len(going) < len(speaking):
            cache.batch_select_indices(going)
            speaking = speaking[going.tolist()]
        inputs = network.embed(tokens[going, None])
    prompts = [network.project(torch.stack(found) if found else last[:0]) for found in states]
    said = list(map(Utterance, map(prompter.text, written), prompts))
    return [Speech(list(compress(said, owners == i)), own) for i, own in enumerate(chances)]


def _start(
    network: Network, sights: Sequence[Sight], question: Sequence[int]
) -> tuple[Tensor, DynamicCache]:
    """What the LM has yet to read, and a cache of its own with what it has read."""
    prefix = torch.cat([sight.prefix for sight in sights])
    ids = torch.tensor([question], device=network.device)
    inputs, cache = network.embed(ids).expand(len(prefix), -1, -1), DynamicCache()
    memories = [sight.memory for sight in sights if sight.memory]
    if len(memories) < len(sights):
        return torch.cat([prefix, inputs], 1), cache
    for layer, pairs in enumerate(zip(*memories, strict=True)):
        keys, values = zip(*pairs, strict=True)
        cache.update(torch.cat(keys), torch.cat(values), layer)
    return inputs, cache


def decode_masks(network: Network, prompts: Tensor, features: list[Tensor], size: int) -> Tensor:
    """Eq. 3: (K, size, size) booleans, for (K, 256) prompts, one a view."""
    logits = network.masker(prompts, features)
    return interpolate(logits[:, None], size, mode="bilinear")[:, 0] > 0
