"""A second opinion on an object's kind, from the backbone's features alone.

The decoder learns its training objects' quirks. A linear discriminant cannot, and the two together
name new objects better than either.
"""

import torch
from torch import Tensor

# Both are from the validation objects: the covariance's shrinkage, and each opinion's weight.
_SHRINKAGE = 0.1
_DECODER, _PROBE = 0.8, 0.09


def summary(look: Tensor, overall: Tensor) -> Tensor:
    """(D,) from an object's (S, C) pooled features, zeros where unseen, and its class token."""
    look = look.float()
    return torch.cat([look.sum(0) / look.any(1).sum().clamp(min=1), overall.float()])


def fit_probe(summaries: Tensor, kinds: Tensor) -> Tensor:
    """(D + 1, kinds) weights, then biases, from (N, D) summaries and their (N,) kinds."""
    members = torch.nn.functional.one_hot(kinds).float()
    centre, means = summaries.mean(0), members.T @ summaries / members.sum(0)[:, None]
    spread = torch.cov((summaries - means[kinds]).T, correction=0)
    spread += (_SHRINKAGE * spread.diag().mean() + 1e-3) * torch.eye(len(spread))
    weights = torch.linalg.solve(spread, (means - centre).T)
    return torch.cat([weights, -((means + centre) / 2 * weights.T).sum(1)[None]])


def combine(kind_logits: Tensor, probe: Tensor, about: Tensor) -> Tensor:
    """The decoder's (kinds,) logits, with the probe's on the object's `summary`."""
    return _DECODER * kind_logits + _PROBE * (about @ probe[:-1] + probe[-1])
