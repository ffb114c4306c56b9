"""Half precision, on hardware that has it."""

import os

import torch
from torch import nn


def has_half_precision(device: torch.device | str) -> bool:
    """Whether the device multiplies bfloat16 itself. Emulating it is slower than float32."""
    if torch.device(device).type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    # An older torch cannot say, and keeps to float32.
    return hasattr(torch.cpu, "get_capabilities") and bool(
        torch.cpu.get_capabilities().get("avx512_bf16")
    )


def keep_few_kernels() -> None:
    """oneDNN compiles a kernel for each new shape. A thousand of them would hold 300 MB."""
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "96")
    os.environ.setdefault("LRU_CACHE_CAPACITY", "32")


def half_precision(device: torch.device | str) -> torch.autocast:
    """A context that multiplies matrices in bfloat16, where the device has it."""
    return torch.autocast(torch.device(device).type, torch.bfloat16, has_half_precision(device))


def full_precision(device: torch.device | str) -> torch.autocast:
    """A context that suspends `half_precision`."""
    return torch.autocast(torch.device(device).type, enabled=False)


def halve_frozen(module: nn.Module, device: torch.device | str) -> None:
    """Convert frozen linear layers once, where `half_precision` would on every call."""
    if not has_half_precision(device):
        return
    for layer in module.modules():
        if isinstance(layer, nn.Linear) and not layer.weight.requires_grad:
            layer.bfloat16()
