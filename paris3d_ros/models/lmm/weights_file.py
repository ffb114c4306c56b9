"""What training changes in the network, and how that is stored and put back."""

from dataclasses import asdict, replace
from pathlib import Path

import torch
from torch import Tensor

from paris3d_ros.errors import ModelError
from paris3d_ros.models.hub import damaged
from paris3d_ros.models.lmm import WEIGHTS_FILE
from paris3d_ros.models.lmm.building import build_network, require
from paris3d_ros.models.lmm.config import LmmConfig
from paris3d_ros.models.lmm.neck import Neck
from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.released import load_released
from paris3d_ros.models.storage import load_state, read_tensors, write_weights

_DOWN, _UP = ".lora_A.default.weight", ".lora_B.default.weight"


def starting_network(config: LmmConfig, device: torch.device, precision: str = "auto") -> Network:
    """The network before any training of ours."""
    return (load_released if config.released else build_network)(config, device, precision)


def add_adapters(network: Network) -> None:
    """Put trainable LoRA adapters on the LM."""
    require("lmm-training", "peft")
    from peft import LoraConfig, inject_adapter_in_model

    config = network.config
    lora = LoraConfig(
        r=config.lora_rank, lora_alpha=config.lora_alpha, target_modules=list(config.lora_targets)
    )
    inject_adapter_in_model(lora, network.body)


def add_neck(network: Network) -> Neck:
    """Put a new, trainable neck before the decoder."""
    network.config = replace(network.config, neck=True)
    network.masker.neck = Neck(network.masker.width).to(network.device)
    return network.masker.neck


def unfreeze(network: Network) -> None:
    """Section 3.3.3: the decoder, the projection and the token embeddings train, in float32."""
    network.masker.unfreeze_decoder()
    network.projection.requires_grad_(True)
    network.seg_rows.requires_grad_(True)
    if network.config.whole_vocabulary:
        network.body.get_input_embeddings().requires_grad_(True)
        network.head.requires_grad_(True)


def save_network(network: Network, folder: Path) -> None:
    """Write what trains, with the config, as a folder for `model=`."""
    write_weights(folder / WEIGHTS_FILE, network, config=asdict(network.config))


def load_network(
    folder: Path,
    device: torch.device,
    precision: str = "auto",
    sam: str | None = None,
    language_model: str | None = None,
) -> Network:
    """The network that `save_network` wrote. A backbone of None is the one it was trained on."""
    tensors, header = read_tensors(folder / WEIGHTS_FILE)
    try:
        config = LmmConfig.from_header(header["config"])
    except (KeyError, TypeError) as error:
        raise damaged(folder / WEIGHTS_FILE, error) from error
    config = replace(
        config, sam=sam or config.sam, language_model=language_model or config.language_model
    )
    network = starting_network(config, device, precision)
    if precision in ("8bit", "4bit"):
        add_adapters(network)
    else:
        _merge_adapters(network, tensors)
    if config.neck:
        add_neck(network)
    unfreeze(network)
    load_state(network, tensors)
    return network.requires_grad_(False)


def _merge_adapters(network: Network, tensors: dict[str, Tensor]) -> None:
    """Take the adapters out of `tensors` and into the LM's matrices, where they cost no time."""
    scale = network.config.lora_alpha / network.config.lora_rank
    for layer in [name.removesuffix(_DOWN) for name in tensors if name.endswith(_DOWN)]:
        try:
            matrix = network.get_parameter(f"{layer}.weight")
            up, down = (tensors.pop(layer + end).to(matrix.device).float() for end in (_UP, _DOWN))
            matrix.copy_(matrix.float().addmm(up, down, alpha=scale))
        except (AttributeError, KeyError, RuntimeError) as error:
            raise ModelError(
                f"the adapter for {layer} does not fit: use the language model that it was "
                "trained on"
            ) from error
