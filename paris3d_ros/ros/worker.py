"""The one thread that waits for the model, so that the executor is never kept waiting."""

import threading
from collections import deque
from collections.abc import Callable

_CHORE_SECONDS = 0.2
# After a task, chores wait this long: its reply is still on its way, and the next may follow.
_PAUSE_SECONDS = 0.02

Task = Callable[[], None]


class Worker:
    """Runs tasks in order, and `chores` after each one and several times a second when idle.

    Args:
        on_error: Told of any exception, after which the thread carries on.
    """

    def __init__(self, chores: Task, on_error: Callable[[Exception], None]) -> None:
        self._chores, self._on_error = chores, on_error
        self._tasks: deque[Task] = deque()
        self._changed = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="paris3d worker", daemon=True)
        self._thread.start()

    @property
    def has_tasks(self) -> bool:
        return bool(self._tasks)

    def submit(self, task: Task) -> None:
        with self._changed:
            self._tasks.append(task)
            self._changed.notify()

    def withdraw(self, task: Task) -> None:
        """Forget a task, unless it has begun."""
        with self._changed:
            if task in self._tasks:
                self._tasks.remove(task)

    def stop(self, timeout: float) -> bool:
        """Finish the tasks that were submitted. False if that takes more than `timeout` seconds."""
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join(timeout)
        return not self._thread.is_alive()

    def _run(self) -> None:
        while self._tasks or not self._stopping:
            self._guarded(self._run_next)
            if not self._stopping:
                self._guarded(self._chores)

    def _run_next(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._tasks or self._stopping, _CHORE_SECONDS)
            if not self._tasks:
                return
            task = self._tasks.popleft()
        task()
        with self._changed:
            self._changed.wait_for(lambda: self._tasks or self._stopping, _PAUSE_SECONDS)

    def _guarded(self, task: Task) -> None:
        try:
            task()
        except Exception as error:
            self._on_error(error)
