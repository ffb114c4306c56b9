"""When glibc keeps freed memory, and when it hands it back. Another C library is left alone."""

import ctypes

# Below this, touching the pages again would cost more than they are worth.
_LARGE = 1_000_000
# mallopt's M_TRIM_THRESHOLD, M_TOP_PAD and M_MMAP_THRESHOLD, in megabytes.
_KEPT = {-1: 256, -2: 64, -3: 32}


def make_room(points: int) -> None:
    """glibc keeps hundreds of freed megabytes, in pieces too small for such a cloud's arrays."""
    if points >= _LARGE and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def keep_freed_memory() -> None:
    """For the whole process. Off the main thread, each answer would fault its pages in anew."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        for option, megabytes in _KEPT.items():
            mallopt(option, megabytes << 20)
