"""The ways to start a child: forked from a warm server, or spawned."""

import os
import sys

from grader.execution.environment import Environment
from grader.execution.hosts.host import Host


def new_host(environment: Environment | None = None) -> Host:
    """By default in the environment of this process."""
    environment = environment or Environment.own()
    if sys.platform == "linux" and hasattr(os, "fork"):
        from grader.execution.hosts.fork import ForkHost

        return ForkHost(environment)
    from grader.execution.hosts.spawn import SpawnHost

    return SpawnHost(environment)
