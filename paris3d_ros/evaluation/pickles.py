"""Read numeric arrays out of a pickled .npy file, without calling anything that it names."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np

_ARRAY_MAKERS = {
    ("numpy", "ndarray"),
    ("numpy", "dtype"),
    ("numpy.core.multiarray", "_reconstruct"),
    ("numpy._core.multiarray", "_reconstruct"),
}


class _Call:
    """Stands in for each of `_ARRAY_MAKERS`, and only notes what it was given."""

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: Any) -> None:
        self.state = state


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _ARRAY_MAKERS:
            raise ValueError(f"it asks to run {module}.{name}, and only arrays are read")
        return type("Call", (_Call,), {})


def read_pickled_arrays(path: Path) -> dict[str, np.ndarray]:
    """The dictionary of arrays that `numpy.save` wrote."""
    with path.open("rb") as file:
        first = np.lib.format.read_magic(file) == (1, 0)
        (np.lib.format.read_array_header_1_0 if first else np.lib.format.read_array_header_2_0)(
            file
        )
        (entries,) = _Reader(file).load().state[-1]
    return {name: _array(value) for name, value in entries.items() if isinstance(value, _Call)}


def _array(call: _Call) -> np.ndarray:
    _, shape, described, by_column, data = call.state
    dtype = np.dtype(described.state[1] + described.arguments[0])
    if dtype.kind not in "biuf":
        raise ValueError(f"it holds an array of {dtype}, and only numbers are read")
    return np.frombuffer(data, dtype).reshape(shape, order="F" if by_column else "C")
