"""The process that children come from. It is started by exec and never reads a job, so it holds no one's code."""

import contextlib
import gc
import importlib
import json
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from grader.execution.guest.child import Child
from grader.execution.guest.surroundings import hide_grader
from grader.execution.protocol import Ended, Unconfinable, UngrantedError, message_line
from grader.execution.runs import Fault, FaultKind

_SIGKILL = 9


def serve_once() -> None:
    """Where there is no fork, this process is itself the child."""
    incoming, outgoing = os.dup(0), os.dup(1)
    _silence()
    hide_grader()
    _preload(json.loads(_read_line(incoming)))
    _become_child(incoming, outgoing, _leave_unconfined)


def serve_forks(control_descriptor: int) -> None:
    """Fork a child for each request, then wait for the word to end it."""
    import _socket

    from grader.execution.linux.confinement import Confinement, obstacle
    from grader.execution.linux.readable import within_readable

    control = _socket.socket(fileno=control_descriptor)
    _silence()
    scratch = os.getcwd()
    carved_out: list[str] = []  # private paths that lie inside the libraries' folders
    confinement = None if obstacle() else Confinement(scratch, carved_out)  # now, while the grader is busy
    hide_grader()
    while True:
        data = b""
        with contextlib.suppress(ConnectionResetError):  # the grader was killed with a reply unread
            data, ancillary, _, _ = control.recvmsg(1 << 16, _socket.CMSG_SPACE(4))
        if not data:
            break
        request, channel = json.loads(data), int.from_bytes(ancillary[0][2], sys.byteorder)
        _preload(request["preload"])
        confine = _leave_unconfined
        if confinement and request["private"] is not None:
            if (inside := within_readable(request["private"])) != carved_out:
                confinement.close()
                confinement, carved_out = Confinement(scratch, inside), inside
            confine = confinement.enter
        gc.freeze()  # or the child's collector would touch, and so copy, every page
        pid = os.fork()
        if pid == 0:
            control.close()
            os.setpgid(0, 0)
            _become_child(channel, channel, confine)
        os.close(channel)
        with contextlib.suppress(OSError):  # the grader may have been killed
            control.send(str(pid).encode())
            control.recv(16)
        _kill_with_group(pid)
        with contextlib.suppress(OSError):
            control.send(b"ended")
    import shutil

    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _leave_unconfined() -> None:
    pass


def _kill_with_group(pid: int) -> None:
    for target in (pid, -pid):
        with contextlib.suppress(OSError):
            os.kill(target, _SIGKILL)
    os.waitpid(pid, 0)


def _silence() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)


def _read_line(descriptor: int) -> bytes:
    """Unbuffered, so that the job behind it stays in the pipe."""
    return b"".join(iter(lambda: os.read(descriptor, 1).strip(b"\n"), b""))


def _preload(modules: list[str]) -> None:
    for module in modules:
        if module not in sys.modules:
            with contextlib.suppress(Exception):  # the student's own import will say what is wrong
                importlib.import_module(module)


def _become_child(incoming: int, outgoing: int, confine: Callable[[], None]) -> NoReturn:
    try:
        gc.enable()
        Child(open(incoming, "rb"), open(outgoing, "wb", closefd=False), confine).run()  # noqa: SIM115
    except UngrantedError as error:
        os.write(outgoing, message_line(Unconfinable(str(error))))
    except BaseException as error:
        os.write(outgoing, message_line(Ended(Fault(FaultKind.CRASH, detail=repr(error)))))
    finally:
        os._exit(0)
