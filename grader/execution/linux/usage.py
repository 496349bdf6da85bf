"""What the kernel tells of a running child."""

from typing import NamedTuple


class Usage(NamedTuple):
    seconds_queued: float = 0.0  # waiting for a processor
    bytes_written: int = 0


def usage_of(pid: int) -> Usage:
    """Zeros where the system does not tell."""
    try:
        with open(f"/proc/{pid}/schedstat") as scheduler, open(f"/proc/{pid}/io") as transfers:
            return Usage(int(scheduler.read().split()[1]) / 1e9, int(transfers.read().split()[3]))
    except (OSError, IndexError):
        return Usage()
