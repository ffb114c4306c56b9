"""Keep numpy's threads out of torch's way."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _numpy_blas() -> ThreadpoolController:
    """The OpenBLAS of numpy's and scipy's wheels. One that torch uses is left alone."""
    return ThreadpoolController().select(prefix="libscipy_openblas")


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """After each small product, idle OpenBLAS threads spin on the cores that torch needs next."""
    with _numpy_blas().limit(limits=1):
        yield
