"""3D semantic voting: the paper's Eq. 4."""

import torch
from torch import Tensor

from paris3d_ros.geometry.render import Views
from paris3d_ros.geometry.superpoints import Superpoints


def vote(evidence: Tensor, views: Views, superpoints: Superpoints) -> Tensor:
    """Score each superpoint by the share of its visible points that lie in each part's masks.

    Args:
        evidence: From 0 to 1, for P parts: (P, K, H, H) a mask for each view, or (P, n) a score
            for each sample point from a model that has already pooled its views.
        views: The views that the evidence came from.
        superpoints: Of the same sample.

    Returns:
        (P, S) the scores s_ij. From masks, a superpoint that no view sees scores 0.
    """
    sightings = views.visible.sum(0).float()
    if evidence.dim() == 4:
        inside = evidence.flatten(2).gather(2, views.pixel_of.expand(len(evidence), -1, -1))
        votes = (inside * views.visible).sum(1)
    else:
        # Such a model scores hidden points too. They decide only where nothing was seen.
        sightings = sightings.clamp(min=1e-3)
        votes = evidence * sightings
    group = torch.as_tensor(superpoints.of_sample, device=evidence.device)
    totals = votes.new_zeros(len(votes) + 1, len(superpoints.size))
    totals.index_add_(1, group, torch.cat([votes, sightings[None]]))
    return totals[:-1] / totals[-1].clamp(min=1e-6)
