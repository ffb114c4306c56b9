"""The default model: a frozen image backbone, a part decoder and a tuned text encoder."""
