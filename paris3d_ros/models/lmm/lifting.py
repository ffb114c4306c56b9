"""From the views' masks to 3D labels (Eq. 4), and back to the view that explains them best."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from paris3d_ros.geometry.render import Views
from paris3d_ros.geometry.superpoints import Superpoints
from paris3d_ros.geometry.voting import vote

# The paper gives no rule for "no part". Its code leaves a superpoint under this unlabelled.
LEAST_SCORE = 0.5
# The models that we train do best on the validation objects with this.
OUR_LEAST_SCORE = 0.4


@dataclass(frozen=True)
class Labels:
    """P parts on S superpoints.

    Attributes:
        scores: (P, S) Eq. 4.
        chosen: (P, S) each superpoint is in the wanted part that scores highest, if in any.
        avoided: (S,) in a part to keep off, and so in none of the chosen.
    """

    scores: np.ndarray
    chosen: np.ndarray
    avoided: np.ndarray


def lift(
    masks: Tensor,
    avoid: np.ndarray,
    views: Views,
    superpoints: Superpoints,
    least: float = LEAST_SCORE,
) -> Labels:
    """Label superpoints from (P, K, H, H) masks, of which (P,) are of parts to keep off."""
    scores = vote(masks.float(), views, superpoints).cpu().numpy()
    avoided = (scores[avoid] >= least).any(0)
    wanted = scores * ~avoid[:, None] * ~avoided
    highest = np.arange(len(scores))[:, None] == wanted.argmax(0)
    return Labels(scores, highest & (wanted >= least), avoided)


def overlap(first: Tensor, second: Tensor) -> Tensor:
    """(K,) the IoU of two sets of (K, H, H) masks; 0 where both are empty."""
    return (first & second).sum((1, 2)) / (first | second).sum((1, 2)).clamp(min=1)


def view_scores(
    masks: Tensor, chosen: np.ndarray, views: Views, superpoints: Superpoints
) -> Tensor:
    """View-guided scoring: (K,) the IoU of each view's mask with the (S,) labels projected."""
    on_object = views.point_at >= 0
    labelled = torch.as_tensor(chosen[superpoints.of_sample], device=masks.device)
    return overlap(masks & on_object, labelled[views.point_at] & on_object)
