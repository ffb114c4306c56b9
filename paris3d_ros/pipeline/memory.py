"""Keep the collector and the allocator from holding up an answer."""

import ctypes
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Below this, touching the pages again would cost more than they are worth.
_LARGE = 1_000_000
# mallopt's M_TRIM_THRESHOLD and M_MMAP_THRESHOLD, in megabytes.
_KEPT = {-1: 64, -3: 32}


def make_room(points: int) -> None:
    """glibc keeps hundreds of freed megabytes, in pieces too small for such a cloud's arrays."""
    if points >= _LARGE and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def keep_freed_memory() -> None:
    """For a program's own start. glibc would fault in the pages for each cloud and answer anew."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        for option, megabytes in _KEPT.items():
            mallopt(option, megabytes << 20)


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For a program's own start: what exists after this is not searched for cycles again.

    torch and transformers make so many objects that each search takes 0.2 s.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
