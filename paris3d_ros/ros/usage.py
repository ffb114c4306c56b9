"""What a process and its children use, from /proc."""

import os
from contextlib import suppress
from pathlib import Path

# Among the fields of /proc/PID/stat that follow the name.
_PARENT, _USER, _SYSTEM, _RESIDENT = 1, 11, 12, 21


def family(process: int) -> list[int]:
    """It and its children."""
    found = [process]
    for other in map(int, filter(str.isdigit, os.listdir("/proc"))):
        if _total([other], _PARENT) == process:
            found.append(other)
    return found


def resident_megabytes(processes: list[int]) -> float:
    """Libraries that they share count for each."""
    return _total(processes, _RESIDENT) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(processes: list[int]) -> float:
    return (_total(processes, _USER) + _total(processes, _SYSTEM)) / os.sysconf("SC_CLK_TCK")


def _total(processes: list[int], field: int) -> int:
    total = 0
    for process in processes:
        with suppress(OSError):  # It has ended.
            stat = Path(f"/proc/{process}/stat").read_bytes()
            total += int(stat.rpartition(b")")[2].split()[field])
    return total
