"""3D semantic voting: the paper's Eq. 4."""

import torch
from torch import Tensor

from paris3d_ros.geometry.render import Views
from paris3d_ros.geometry.superpoints import Superpoints


def vote(masks: Tensor, views: Views, superpoints: Superpoints) -> Tensor:
    """Score each superpoint by the share of its visible points that lie in each part's masks.

    Args:
        masks: (P, K, H, H) from 0 to 1: for P parts, one for each view.
        views: The views that they came from.
        superpoints: Of the same sample.

    Returns:
        (P, S) the scores s_ij. A superpoint that no view sees scores 0.
    """
    inside = masks.flatten(2).gather(2, views.pixel_of.expand(len(masks), -1, -1))
    votes, sightings = (inside * views.visible).sum(1), views.visible.sum(0).float()
    group = torch.as_tensor(superpoints.of_sample, device=masks.device)
    totals = votes.new_zeros(len(votes) + 1, len(superpoints.size))
    totals.index_add_(1, group, torch.cat([votes, sightings[None]]))
    return totals[:-1] / totals[-1].clamp(min=1e-6)
