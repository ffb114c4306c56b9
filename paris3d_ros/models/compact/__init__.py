"""The default model: a frozen image backbone, a part decoder and a tuned text encoder."""

from pathlib import Path

SHIPPED = Path(__file__).parent / "weights"
DECODER_FILE = "decoder.safetensors"
CLOSEUP_FILE = "closeup.safetensors"
LANGUAGE_FILE = "language.safetensors"
CALIBRATION_FILE = "calibration.safetensors"
