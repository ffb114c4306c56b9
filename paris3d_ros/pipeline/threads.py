"""Share the cores between numpy, torch and a scene's objects."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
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


def share_out(
    work: Callable[[int], None], jobs: Sequence[int], most: int, check: Callable[[], object]
) -> None:
    """Do the jobs on at most this many threads, this one among them, which divide torch's own.

    `check` is called on this thread before each of its jobs. After an exception no more begin.
    """
    threads, waiting = torch.get_num_threads(), iter(jobs)
    workers = min(most, threads, len(jobs))

    def take(check: Callable[[], object]) -> None:
        try:
            for job in waiting:
                check()
                work(job)
        finally:
            deque(waiting, 0)

    if workers < 2:
        return take(check)
    share = threads // workers
    try:
        with ThreadPoolExecutor(workers - 1, "paris3d", _take_threads, (share,)) as pool:
            helpers = [pool.submit(take, lambda: None) for _ in range(workers - 1)]
            _take_threads(share)
            take(check)
    finally:
        torch.set_num_threads(threads)
    for helper in helpers:
        helper.result()


@contextmanager
def meanwhile(work: Callable[[], None]) -> Iterator[None]:
    """Do optional work in torch beside a block that keeps to one core. Its errors are dropped."""
    threads = torch.get_num_threads()
    try:
        with ThreadPoolExecutor(1, "paris3d", _take_threads, (max(1, threads - 1),)) as pool:
            pool.submit(work)
            yield
    finally:
        torch.set_num_threads(threads)


def _take_threads(count: int) -> None:
    torch.get_num_threads()  # A thread's first call would overwrite what is set before it.
    torch.set_num_threads(count)
