"""Output that appears whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a temporary path beside `path`, with its suffix, that replaces it on success.

    The caller creates the file, so it gets ordinary permissions. After any exception, Ctrl-C
    included, the temporary file is gone and `path` is as it was. A link is written through.
    """
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".partial-{secrets.token_hex(8)}{Path(path).suffix}")
    try:
        yield temporary
        os.replace(temporary, target)
    finally:
        temporary.unlink(missing_ok=True)
