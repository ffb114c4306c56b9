"""A private ROS network for the demo, the soak run and the tests, away from any live robot."""

import os
import signal
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from paris3d_ros.errors import Paris3dError

_REACHING_OUT = (
    "ROS_STATIC_PEERS",
    "ROS_DISCOVERY_SERVER",
    "ROS_SUPER_CLIENT",
    "FASTRTPS_DEFAULT_PROFILES_FILE",
    "FASTDDS_DEFAULT_PROFILES_FILE",
    "FASTDDS_BUILTIN_TRANSPORTS",
    "FASTDDS_ENVIRONMENT_FILE",
    "RMW_FASTRTPS_USE_QOS_FROM_XML",
    "CYCLONEDDS_URI",
    "ROS_LOCALHOST_ONLY",
)


@contextmanager
def private_network() -> Iterator[int]:
    """Keep this process and its children on loopback, in a domain of their own, which it yields."""
    before = dict(os.environ)
    with _free_domain() as domain:
        for name in _REACHING_OUT:
            os.environ.pop(name, None)
        if os.environ.get("ROS_DISTRO") == "humble":
            os.environ["ROS_LOCALHOST_ONLY"] = "1"
        # Zenoh would join the machine's router, whatever the discovery range.
        if "zenoh" in os.environ.get("RMW_IMPLEMENTATION", ""):
            os.environ["RMW_IMPLEMENTATION"] = "rmw_fastrtps_cpp"
        os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_DOMAIN_ID=str(domain))
        try:
            yield domain
        finally:
            os.environ.clear()
            os.environ.update(before)


@contextmanager
def running(command: Sequence[str], **options: Any) -> Iterator["subprocess.Popen[Any]"]:
    """A child process that is interrupted on leaving, as by Ctrl-C, and killed if it lingers."""
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def _free_domain() -> Iterator[int]:
    """Claim a domain that is not the user's and that no process on this machine is in."""
    for domain in range(101, 50, -1):
        if str(domain) == os.environ.get("ROS_DOMAIN_ID"):
            continue
        base = 7400 + 250 * domain
        with socket.socket(type=socket.SOCK_DGRAM) as claim:
            try:
                claim.bind(("127.0.0.1", base + 2))  # A port of the domain that DDS leaves unused.
                with socket.socket(type=socket.SOCK_DGRAM) as probe:
                    probe.bind(("127.0.0.1", base + 10))  # That of its first participant.
            except OSError:
                continue
            yield domain
            return
    raise Paris3dError("every ROS domain from 51 to 101 is in use on this machine")
