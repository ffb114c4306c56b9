"""What has arrived on one topic, and whether more is overdue."""

import threading
from collections import deque
from dataclasses import dataclass
from itertools import count
from statistics import median

# A stream is never stale sooner than this, so that a busy machine's hiccup is not taken for a stop.
MIN_OVERDUE_SECONDS = 2.0
_MIN_INTERVALS = 7
_serials = count()


@dataclass(frozen=True)
class Arrival:
    """One cloud, still serialised.

    Attributes:
        serial: Differs between any two arrivals.
        time: When it came, in seconds on the node's clock.
    """

    topic: str
    serial: int
    time: float
    payload: bytes


class Stream:
    """The newest cloud on a topic and the rhythm of those before it. Safe across threads."""

    def __init__(self, topic: str) -> None:
        self.topic = topic
        self.newest: Arrival | None = None
        self._intervals: deque[float] = deque(maxlen=20)
        self._lock = threading.Lock()

    def add(self, payload: bytes, now: float) -> None:
        """Replace the newest cloud."""
        period = self.period()
        with self._lock:
            if self.newest is not None:
                gap = now - self.newest.time
                # After a stop or a jump back in time, the old rhythm says nothing about this cloud.
                if gap < 0 or (period and gap > max(10 * period, MIN_OVERDUE_SECONDS)):
                    self._intervals.clear()
                elif gap > 0:
                    self._intervals.append(gap)
            self.newest = Arrival(self.topic, next(_serials), now, payload)

    def period(self) -> float | None:
        """Seconds between clouds, or None unless they have come regularly."""
        with self._lock:
            intervals = list(self._intervals)
        if len(intervals) < _MIN_INTERVALS:
            return None
        typical = median(intervals)
        usual = sum(typical / 3 <= interval <= typical * 3 for interval in intervals)
        return typical if usual >= 0.7 * len(intervals) else None

    def age(self, now: float) -> float | None:
        """Seconds since the newest cloud came, or None if none has."""
        newest = self.newest
        return None if newest is None else max(0.0, now - newest.time)

    def is_stale(self, now: float, periods: float) -> bool:
        """Whether a regular stream is more than `periods` overdue. With 0, it never is."""
        period, age = self.period(), self.age(now)
        if not (periods and period and age):
            return False
        return age > max(periods * period, MIN_OVERDUE_SECONDS)
