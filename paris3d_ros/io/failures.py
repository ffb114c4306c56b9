"""One line, with the file's name, for whatever goes wrong with a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from paris3d_ros.errors import CloudError, LimitError


@contextmanager
def naming(path: Path, action: str = "read") -> Iterator[None]:
    """Turn any exception into a `CloudError` that starts with `path`; a `LimitError` stays one."""
    try:
        yield
    except LimitError as error:
        raise LimitError(_one_line(path, str(error))) from error
    except CloudError as error:
        raise CloudError(_one_line(path, str(error))) from error
    except Exception as error:  # On damaged files, rosbags, zipfile and Pillow raise all sorts.
        cause = getattr(error, "strerror", None) or str(error)[:300] or type(error).__name__
        raise CloudError(_one_line(path, f"cannot be {action}: {cause}")) from error


def _one_line(path: Path, cause: str) -> str:
    return "".join(c if c.isprintable() else " " for c in f"{path}: {cause}")
