"""When a stream counts as regular, and as stopped."""

import numpy as np
import pytest

from paris3d_ros.ros.stream import Stream


def stream_at(times):
    stream = Stream("/points")
    for time in times:
        stream.add(b"", float(time))
    return stream


@pytest.mark.parametrize("period", [1 / 30, 1.0, 20.0])
def test_a_jittery_stream_with_drops_is_stale_only_when_many_periods_overdue(period):
    times = np.delete(np.arange(40) + np.random.default_rng(0).uniform(0, 0.4, 40), [25, 26, 33])
    stream, last = stream_at(times * period), times[-1] * period
    assert not stream.is_stale(last + 5 * period, 10)
    assert stream.is_stale(last + 15 * period + 2, 10)


@pytest.mark.parametrize(
    "times", [[0], [0, 0.1, 0.2], np.cumsum([1, 60, 2, 300, 9, 1, 90, 25, 700])]
)
def test_clouds_that_come_now_and_then_are_never_stale(times):
    assert not stream_at(times).is_stale(1e6, 10)


def test_one_cloud_after_a_stream_has_stopped_holds():
    assert not stream_at([*range(20), 500]).is_stale(1e6, 10)


def test_a_short_hiccup_in_a_fast_stream_is_not_a_stop():
    assert not stream_at(np.arange(30) / 30).is_stale(2.5, 10)
