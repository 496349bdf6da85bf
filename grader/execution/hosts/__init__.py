"""The ways to start a child: forked from a warm server, or spawned."""

import os
import sys

from grader.execution.hosts.host import Host


def new_host() -> Host:
    if sys.platform == "linux" and hasattr(os, "fork"):
        from grader.execution.hosts.fork import ForkHost

        return ForkHost()
    from grader.execution.hosts.spawn import SpawnHost

    return SpawnHost()
