"""The models. Each implements `base.Model`."""
