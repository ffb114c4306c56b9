"""SAM or SAM 2: the frozen encoder F_enc of Eq. 1, and the decoder F_dec of Eq. 3."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from paris3d_ros.errors import ModelError
from paris3d_ros.models.lmm.neck import Neck
from paris3d_ros.models.lmm.pixels import IMAGENET, prepared


class Masker(nn.Module):
    """Wraps a transformers `SamModel` or `Sam2Model`, to be prompted by one vector a mask."""

    def __init__(self, sam: Any, pixels: int, dtype: torch.dtype) -> None:
        super().__init__()
        self.sam, self._pixels = sam.eval().requires_grad_(False), pixels
        self._has_levels = hasattr(sam.mask_decoder, "conv_s0")
        prompts = sam.config.prompt_encoder_config
        self.width: int = prompts.hidden_size
        if self._has_levels:
            side = pixels // prompts.patch_size
            sam.prompt_encoder.image_embedding_size = side, side
            sam.backbone_feature_sizes = [(side * scale,) * 2 for scale in (4, 2, 1)]
            # Only the first mask token is trained, so the others must not stand in for it.
            sam.mask_decoder.dynamic_multimask_via_stability = False
        elif pixels != prompts.image_size:
            raise ModelError(f"this SAM takes {prompts.image_size} px images, not {pixels}")
        self.neck: Neck | None = None
        self.positions: Tensor
        self.register_buffer("positions", sam.get_image_wide_positional_embeddings(), False)
        del sam.shared_image_embedding, sam.prompt_encoder.shared_embedding
        sam.vision_encoder.to(dtype)

    def unfreeze_decoder(self) -> None:
        """Train all of the decoder that lies between `encode`'s features and the mask."""
        decoder = self.sam.mask_decoder.requires_grad_(True)
        decoder.output_hypernetworks_mlps[1:].requires_grad_(False)
        for name in ("iou_prediction_head", "pred_obj_score_head", "conv_s0", "conv_s1"):
            getattr(decoder, name, nn.Identity()).requires_grad_(False)

    def encode(self, images: Tensor) -> list[Tensor]:
        """f for (K, 3, H, H) images: (K, C, h, h) at each level, the coarsest last."""
        pixels = prepared(images, self._pixels, IMAGENET).to(self.sam.vision_encoder.dtype)
        features = self.sam.get_image_embeddings(pixels)
        return [level.contiguous() for level in (features if self._has_levels else [features])]

    def forward(self, prompts: Tensor, features: Sequence[Tensor]) -> Tensor:
        """(M, 4h, 4h) mask logits for (M, width) prompts, each on its own row of the features."""
        *fine, coarse = features
        dense = self.sam.prompt_encoder.no_mask_embed.weight[..., None, None]
        masks = self.sam.mask_decoder(
            image_embeddings=coarse.to(self.positions.dtype),
            image_positional_embeddings=self.positions.expand(len(coarse), -1, -1, -1),
            sparse_prompt_embeddings=prompts[:, None, None],
            dense_prompt_embeddings=dense + self.neck(coarse) if self.neck else dense,
            multimask_output=False,
            **({"high_resolution_features": fine} if fine else {}),
        )[0]
        return torch.as_tensor(masks[:, 0, 0]).float()
