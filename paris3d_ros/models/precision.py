"""Half precision, on hardware that has it."""

import torch


def half_precision(device: torch.device | str) -> torch.autocast:
    """A context that multiplies matrices in bfloat16, unless the device would only emulate it."""
    kind = torch.device(device).type
    if kind == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(kind, torch.bfloat16, enabled=native)


def full_precision(device: torch.device | str) -> torch.autocast:
    """A context that suspends `half_precision`."""
    return torch.autocast(torch.device(device).type, enabled=False)
