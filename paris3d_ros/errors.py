"""Errors that a user can act on. Each message is one line that names the cause."""


class Paris3dError(Exception):
    """Base of every error that this package raises on purpose."""


class CloudError(Paris3dError, ValueError):
    """A cloud or its file is malformed, or holds nothing to segment."""


class QueryError(Paris3dError, ValueError):
    """A query, or the region it is narrowed to, is empty or malformed."""


class LimitError(Paris3dError, ValueError):
    """The input is past one of the limits in `paris3d_ros.limits`."""


class ModelError(Paris3dError, RuntimeError):
    """A model could not be loaded or run. The message names the remedy."""
