"""The paper's model: a multimodal LM whose [SEG] token prompts SAM's decoder."""

from pathlib import Path

SHIPPED = Path(__file__).parent / "weights"
WEIGHTS_FILE = "lmm.safetensors"
