"""Room in Fast DDS's shared memory for a whole reply or cloud.

Its own segment is 512 KiB. What overruns that is dropped, and sent again in rounds of 10 ms.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

_PROFILE = Path(__file__).with_suffix(".xml")
# Kilted, whose rclpy is 9, renamed the variable and warns of the old name.
_PREFIX = "FASTDDS" if int(version("rclpy").partition(".")[0]) >= 9 else "FASTRTPS"
_VARIABLE = f"{_PREFIX}_DEFAULT_PROFILES_FILE"


@contextmanager
def roomy_transport() -> Iterator[None]:
    """Make a process's first node in here. Any setting of the user's for Fast DDS overrules it."""
    chosen = any(name.startswith(("FASTRTPS_", "FASTDDS_")) for name in os.environ)
    names = () if chosen or any(Path().glob("DEFAULT_FAST*_PROFILES.xml")) else (_VARIABLE,)
    os.environ.update(dict.fromkeys(names, str(_PROFILE)))
    try:
        yield
    finally:
        for name in names:
            os.environ.pop(name, None)
