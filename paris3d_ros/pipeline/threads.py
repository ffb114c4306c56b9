"""Share the cores between numpy, torch and a scene's objects."""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

import torch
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


@contextmanager
def sharing_threads(most: int) -> Iterator[Executor]:
    """At most this many workers, which divide torch's threads. Leaving drops work not begun."""
    threads = torch.get_num_threads()
    workers = min(most, threads)
    pool = ThreadPoolExecutor(workers, "paris3d", _take_threads, (threads // workers,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        # A worker's count would otherwise be the default of every thread to come.
        torch.set_num_threads(threads)


def _take_threads(count: int) -> None:
    torch.get_num_threads()  # A thread's first call would overwrite what is set before it.
    torch.set_num_threads(count)
