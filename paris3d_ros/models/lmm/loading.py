"""The paper's model by name or from a folder."""

from dataclasses import replace
from pathlib import Path

import torch

from paris3d_ros.models.lmm import SHIPPED, WEIGHTS_FILE
from paris3d_ros.models.lmm.config import LISA, RELEASED
from paris3d_ros.models.lmm.model import LmmModel
from paris3d_ros.models.lmm.released import load_released
from paris3d_ros.models.lmm.weights_file import load_network
from paris3d_ros.models.packing import pack_frozen


def load_lmm(
    name: str | Path,
    device: torch.device,
    precision: str = "auto",
    image_backbone: str | None = None,
    text_backbone: str | None = None,
) -> LmmModel:
    """Load "lmm", a released checkpoint's name, or a folder of either sort.

    Args:
        name: A released checkpoint's folder gets LISA's prompt.
        device: Where it runs.
        precision: One of `PRECISIONS`.
        image_backbone: In place of its SAM, or of a released checkpoint's CLIP.
        text_backbone: In place of its multimodal LM, or of the released checkpoint itself.
    """
    folder = SHIPPED if name == "lmm" else Path(name).expanduser()
    config = RELEASED.get(str(name))
    if not config and (name == "lmm" or (folder / WEIGHTS_FILE).exists()):
        network = load_network(folder, device, precision, image_backbone, text_backbone)
        pack_frozen(network, device)
        return LmmModel(network)
    config = config or replace(LISA, language_model=str(folder))
    checkpoint = text_backbone or config.language_model
    config = replace(config, language_model=checkpoint, sam=image_backbone or "")
    return LmmModel(load_released(config, device, precision))
