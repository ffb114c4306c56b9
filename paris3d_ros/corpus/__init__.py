"""The model-written text that the language side learns from. docs/training.md gives its format."""
