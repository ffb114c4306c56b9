"""Room in Fast DDS's shared memory for a whole reply or cloud.

Its own segment is 512 KiB. What overruns that is dropped, and sent again in rounds of 10 ms.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PROFILE = Path(__file__).with_suffix(".xml")
# Fast DDS 2 reads the first, and 3 the second.
_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")


@contextmanager
def roomy_transport() -> Iterator[None]:
    """Make a process's first node in here. Any setting of the user's for Fast DDS overrules it."""
    chosen = any(name.startswith(("FASTRTPS_", "FASTDDS_")) for name in os.environ)
    names = () if chosen or any(Path().glob("DEFAULT_FAST*_PROFILES.xml")) else _VARIABLES
    os.environ.update(dict.fromkeys(names, str(_PROFILE)))
    try:
        yield
    finally:
        for name in names:
            os.environ.pop(name, None)
