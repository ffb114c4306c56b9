"""DINOv2 features of an object's views, pooled within its superpoints."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, pad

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
_FRAMED = CELL + 2
TOKENS = 128


class ImageBackbone(nn.Module):
    """Runs the frozen backbone on the patches that show the object, and skips the background."""

    def __init__(self, name: str, device: torch.device) -> None:
        super().__init__()
        self.device = device
        # On views this small, the CPU's fused attention takes twice as long.
        attention = "eager" if device.type == "cpu" else "sdpa"
        self.net = load_backbone(locate(name), attn_implementation=attention)
        side = GRID * PATCH
        positions = self.net.embeddings.interpolate_pos_encoding(
            torch.empty(1, GRID**2 + 1, WIDTH), side, side
        )
        self.first = (self.net.embeddings.cls_token + positions[0, 0]).to(device)
        projection = self.net.embeddings.patch_embeddings.projection
        self.positions = (positions[0, 1:] + projection.bias).to(device)
        self.mean = torch.tensor([0.485, 0.456, 0.406], device=device)[:, None, None]
        self.deviation = torch.tensor([0.229, 0.224, 0.225], device=device)[:, None, None]
        self.projection = _from_cells(projection).to(device)
        halve_frozen(self.to(device), device)
        pack_frozen(self, device)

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
        owners = views.point_at.unfold(1, CELL, CELL).unfold(2, CELL, CELL).flatten(3).flatten(1, 2)
        coverage = (owners >= 0).sum(2)
        kept = coverage.topk(min(TOKENS, int((coverage > 0).sum(1).max())), dim=1).indices
        view = torch.arange(count, device=self.device)[:, None]

        images = pad(views.images, (1, 1, 1, 1), "replicate")
        cells = images.unfold(2, _FRAMED, CELL).unfold(3, _FRAMED, CELL)
        pixels = (cells[view, :, kept // GRID, kept % GRID] - self.mean) / self.deviation
        tokens = pixels.flatten(2) @ self.projection + self.positions[kept]
        hidden, taps = torch.cat([self.first.expand(count, -1, -1), tokens], 1), []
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


def _from_cells(projection: nn.Conv2d) -> Tensor:
    """(3 * _FRAMED², WIDTH) the patch projection, with the bilinear doubling of a view folded in.

    A doubled patch depends on its own cell and on a frame of one pixel round it.
    """
    pixels = torch.eye(_FRAMED**2).view(-1, 1, _FRAMED, _FRAMED)
    doubled = interpolate(pixels, scale_factor=2, mode="bilinear")[:, 0, 2:-2, 2:-2]
    return torch.einsum("pyx,wcyx->cpw", doubled, projection.weight).flatten(0, 1)
