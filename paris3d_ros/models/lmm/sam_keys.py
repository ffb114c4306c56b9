"""Turn the segment-anything package's weights into a transformers `SamModel`."""

import re

from torch import Tensor, nn
from transformers import SamConfig, SamModel

_HEAD_LAYERS = r"(iou_prediction_head|output_hypernetworks_mlps\.\d+)\.layers\."
_RENAMES = [
    (r"^image_encoder\.blocks", "image_encoder.layers"),
    (r"^image_encoder", "vision_encoder"),
    (r"patch_embed\.proj", "patch_embed.projection"),
    (r"\.norm", ".layer_norm"),
    (r"point_embeddings", "point_embed"),
    (r"pe_layer\.positional_encoding_gaussian_matrix", "shared_embedding.positional_embedding"),
    (rf"{_HEAD_LAYERS}0", r"\1.proj_in"),
    (rf"{_HEAD_LAYERS}1", r"\1.layers.0"),
    (rf"{_HEAD_LAYERS}2", r"\1.proj_out"),
    *(
        (rf"{old}\.{index}\.", f"{new}{name}.")
        for old, new, names in [
            ("neck", "neck.", "conv1 layer_norm1 conv2 layer_norm2"),
            ("mask_downscaling", "mask_embed.", "conv1 layer_norm1 - conv2 layer_norm2 - conv3"),
            ("output_upscaling", "upscale_", "conv1 layer_norm - conv2"),
        ]
        for index, name in enumerate(names.split())
    ),
]


def renamed(name: str) -> str:
    """A segment-anything key, as transformers calls it."""
    for old, new in _RENAMES:
        name = re.sub(old, new, name)
    return name


def convert_sam(original: dict[str, Tensor]) -> SamModel:
    """A float32 model whose sizes come from the tensors' shapes. Every key must match."""
    state = {renamed(name): tensor for name, tensor in original.items()}
    positions = state["prompt_encoder.shared_embedding.positional_embedding"]
    state["shared_image_embedding.positional_embedding"] = positions
    sam = SamModel(_config(state))
    sam.load_state_dict(state)
    # The original leaves these at torch's default, and transformers does not.
    for layer in sam.mask_decoder.transformer.modules():
        if isinstance(layer, nn.LayerNorm):
            layer.eps = 1e-5
    return sam.eval()


def _config(state: dict[str, Tensor]) -> SamConfig:
    _, grid, _, width = state["vision_encoder.pos_embed"].shape
    patch = state["vision_encoder.patch_embed.projection.weight"].shape[-1]
    depth = sum(name.endswith("rel_pos_h") for name in state)
    tables = [state[f"vision_encoder.layers.{layer}.attn.rel_pos_h"] for layer in range(depth)]
    windows = [(len(table) + 1) // 2 for table in tables]
    hidden = len(state["vision_encoder.neck.conv1.weight"])
    image = {"image_size": grid * patch, "patch_size": patch}
    return SamConfig(
        vision_config={
            **image,
            "hidden_size": width,
            "mlp_dim": len(state["vision_encoder.layers.0.mlp.lin1.weight"]),
            "num_hidden_layers": depth,
            "num_attention_heads": width // tables[0].shape[1],
            "window_size": min(windows),
            "global_attn_indexes": [layer for layer in range(depth) if windows[layer] == grid],
            "output_channels": hidden,
            "num_pos_feats": hidden // 2,
        },
        prompt_encoder_config={**image, "hidden_size": hidden},
        mask_decoder_config={
            "hidden_size": hidden,
            "mlp_dim": len(state["mask_decoder.transformer.layers.0.mlp.lin1.weight"]),
            "iou_head_hidden_dim": len(state["mask_decoder.iou_prediction_head.proj_in.weight"]),
        },
    )
