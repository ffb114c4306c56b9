"""DINOv2 features of an object's views, pooled within its superpoints."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from paris3d_ros.geometry.render import Views, render
from paris3d_ros.geometry.subject import Subject
from paris3d_ros.models.hub import load_backbone, locate
from paris3d_ros.models.packing import pack_frozen
from paris3d_ros.models.precision import half_precision, halve_frozen

IMAGE_BACKBONE = "facebook/dinov2-small"
LAYERS = (8, 12)
WIDTH = 384
PATCH = 14
GRID = 28
# Views are drawn at half the backbone's resolution, about a pixel for each visible point.
CELL = PATCH // 2
TOKENS = 128


class ImageBackbone(nn.Module):
    """Runs the frozen backbone on the patches that show the object, and skips the background."""

    def __init__(self, name: str, device: torch.device) -> None:
        super().__init__()
        self.device = device
        self.net = load_backbone(locate(name))
        side = GRID * PATCH
        positions = self.net.embeddings.interpolate_pos_encoding(
            torch.empty(1, GRID**2 + 1, WIDTH), side, side
        )
        self.positions = positions[0].to(device)
        self.mean = torch.tensor([0.485, 0.456, 0.406], device=device)[:, None, None]
        self.deviation = torch.tensor([0.229, 0.224, 0.225], device=device)[:, None, None]
        halve_frozen(self.to(device), device)
        pack_frozen(self)

    def render(self, subject: Subject) -> Views:
        """The subject's views, zoomed so that it covers about `TOKENS` patches."""
        size, cover = GRID * CELL, TOKENS / GRID**2
        return render(subject.sample, subject.cameras, size, self.device, cover, embossed=True)

    def forward(self, subject: Subject, views: Views) -> tuple[Tensor, Tensor]:
        """Encode and pool.

        Returns:
            (S, len(LAYERS) * WIDTH) for each superpoint, the mean over the pixels that show it,
            zeros where none does; and (WIDTH,) the mean class token.
        """
        count = len(views.images)
        owners = _patches(views.point_at[:, None], CELL)
        coverage = (owners >= 0).sum(2)
        kept = coverage.topk(min(TOKENS, int((coverage > 0).sum(1).max())), dim=1).indices
        view = torch.arange(count, device=self.device)[:, None]

        images = ((views.images - self.mean) / self.deviation).contiguous()
        pixels = _patches(interpolate(images, scale_factor=2, mode="bilinear"), PATCH)[view, kept]
        embeddings = self.net.embeddings
        projection = embeddings.patch_embeddings.projection
        tokens = (
            pixels @ projection.weight.flatten(1).T + projection.bias + self.positions[kept + 1]
        )
        first = (embeddings.cls_token + self.positions[0]).expand(count, -1, -1)
        hidden, taps = torch.cat([first, tokens], 1), []
        for depth, layer in enumerate(self.net.encoder.layer[: LAYERS[-1]], start=1):
            with half_precision(self.device):
                hidden = layer(hidden)
            if depth in LAYERS:
                taps.append(nn.functional.layer_norm(hidden, (WIDTH,)))

        owners = owners[view, kept].flatten(0, 1)
        group = torch.as_tensor(subject.superpoints.of_sample, device=self.device)
        weights = hidden.new_zeros(len(owners), len(subject.superpoints.size))
        weights.scatter_add_(1, group[owners], (owners >= 0).float())
        weights /= weights.sum(0).clamp(min=1)
        return weights.T @ torch.cat(taps, 2)[:, 1:].flatten(0, 1), taps[-1][:, 0].mean(0)


def _patches(images: Tensor, side: int) -> Tensor:
    """(K, GRID², C * side²) from (K, C, H, H)."""
    tiles = images.view(len(images), -1, GRID, side, GRID, side)
    return tiles.permute(0, 2, 4, 1, 3, 5).reshape(len(images), GRID**2, -1)
