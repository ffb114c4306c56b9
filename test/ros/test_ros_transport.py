import os
import subprocess
import sys
from pathlib import Path

import pytest

from paris3d_ros.ros.client import Client
from paris3d_ros.ros.loopback import private_network, running

_LARGEST_SEGMENT = """
import os
from paris3d_ros.ros.client import Client
before = dict(os.environ)
with Client():
    mapped = [line.split()[-1] for line in open("/proc/self/maps") if "/dev/shm/fast" in line]
    print(max((os.stat(name).st_size for name in mapped if os.path.exists(name)), default=0))
assert dict(os.environ) == before
"""


def largest_segment(folder, **settings):
    """In a process that is alone in its domain, and so maps no other's."""
    with private_network():
        if "fastrtps" not in os.environ.get("RMW_IMPLEMENTATION", "fastrtps"):
            pytest.skip("needs Fast DDS")
        command = [sys.executable, "-c", _LARGEST_SEGMENT]
        return int(subprocess.check_output(command, cwd=folder, env=os.environ | settings))


def test_a_whole_frame_fits_in_shared_memory_and_the_environment_is_left_alone(tmp_path):
    assert largest_segment(tmp_path) > 640 * 480 * 16


def test_the_users_own_settings_are_not_overruled(tmp_path):
    assert largest_segment(tmp_path, FASTDDS_BUILTIN_TRANSPORTS="SHM") < 1e6
    plain = '<profiles><participant profile_name="mine" is_default_profile="true"/></profiles>'
    (tmp_path / "DEFAULT_FASTRTPS_PROFILES.xml").write_text(plain)
    assert largest_segment(tmp_path) < 1e6


def test_a_node_that_is_stopped_leaves_no_segment_behind():
    def segments():
        return {path for path in Path("/dev/shm").glob("fast*") if path.stat().st_size > 8e6}

    with private_network(), Client() as client:
        before = segments()
        with running(["paris3d_node", "--ros-args", "-p", "autostart:=false"]):
            client.ask("the handle")
            own = segments() - before
    if not own:
        pytest.skip("needs Fast DDS")
    assert not own & segments()
