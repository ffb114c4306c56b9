"""Make room for a very large cloud."""

import ctypes

# Below this, touching the pages again would cost more than they are worth.
_LARGE = 1_000_000


def make_room(points: int) -> None:
    """glibc keeps hundreds of freed megabytes, in pieces too small for such a cloud's arrays."""
    if points >= _LARGE and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
