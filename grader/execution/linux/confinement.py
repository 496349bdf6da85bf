"""Confinement on Linux: Landlock for files, seccomp for everything else, and no capabilities even for root."""

import ctypes
import os
import struct
import sys

from grader.execution.linux import seccomp
from grader.execution.linux.readable import library_folders, readable_paths, sample_files
from grader.execution.protocol import UngrantedError

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << bit for bit in (1, 2, 3, 4, 5))
_MAKE_DIR, _MAKE_FILE, _REFER, _TRUNCATE = (1 << bit for bit in (7, 8, 13, 14))
_READ = _READ_FILE | _READ_DIR
_SCRATCH = _READ | _WRITE_FILE | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE | _REFER | _TRUNCATE
_FILE_RIGHTS = _READ_FILE | _WRITE_FILE | _TRUNCATE
_ALL_RIGHTS = (1 << 15) - 1
_FIRST_WITH_TRUNCATE = 3  # before this version, opening a readable file with O_TRUNC empties it
_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS, _PR_GET_SECCOMP = 1, 38, 21
_SIGKILL = 9


def obstacle() -> str | None:
    """Why this system cannot confine; None if it can."""
    if sys.platform != "linux" or not hasattr(os, "fork"):
        return "confinement needs Linux"
    if not seccomp.supports(os.uname().machine):
        return "confinement needs a 64-bit x86 or ARM processor"
    libc = ctypes.CDLL(None)
    if libc.syscall(_CREATE_RULESET, None, 0, 1) < _FIRST_WITH_TRUNCATE or libc.prctl(_PR_GET_SECCOMP, 0, 0, 0, 0) < 0:
        return "confinement needs Linux 6.2 or later with Landlock and seccomp switched on"
    return None


class Confinement:
    """Built once in the server; each child then enters it with a few system calls."""

    def __init__(self, scratch: str, private: list[str]) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._machine = os.uname().machine
        self._filter = ctypes.create_string_buffer(seccomp.program(self._machine))
        self._ruleset = self._syscall(_CREATE_RULESET, struct.pack("Q", _ALL_RIGHTS), 8, 0)
        for folder in library_folders():
            self._grant(folder, _READ_DIR)
        granted = list(readable_paths(private))
        for path in granted:
            self._grant(path, _READ)
        self._scratch, self._samples = scratch, sample_files(granted)
        self._grant(os.devnull, _FILE_RIGHTS)
        self._grant(scratch, _SCRATCH)

    def enter(self) -> None:
        self._libc.prctl(_PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
        self._libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        version_3 = ctypes.create_string_buffer(struct.pack("Ii", 0x20080522, 0))
        self._syscall(seccomp.syscall_number("capset", self._machine), version_3, bytes(24))
        self._syscall(_RESTRICT_SELF, self._ruleset, 0)
        self.close()  # a rule added to the ruleset would reach later children
        described = struct.pack("HP", len(self._filter) // 8, ctypes.addressof(self._filter))
        self._syscall(seccomp.syscall_number("seccomp", self._machine), 1, 0, described)
        self._probe()

    def _probe(self) -> None:
        """On some file systems a grant is accepted and has no effect. Right code would then fail at an import."""
        trial = os.path.join(self._scratch, ".trial")
        try:
            for path in self._samples:
                os.close(os.open(path, os.O_RDONLY))
            os.close(os.open(trial, os.O_WRONLY | os.O_CREAT))
            os.unlink(trial)
        except PermissionError as error:
            raise UngrantedError(error.filename) from None

    def close(self) -> None:
        os.close(self._ruleset)

    def _grant(self, path: str, rights: int) -> None:
        try:
            descriptor = os.open(path, os.O_PATH)
        except OSError:
            return
        rights &= _ALL_RIGHTS if os.path.isdir(path) else _FILE_RIGHTS
        self._syscall(_ADD_RULE, self._ruleset, 1, struct.pack("=Qi", rights, descriptor), 0)
        os.close(descriptor)

    def _syscall(self, *arguments: object) -> int:
        result: int = self._libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
        if result < 0:
            raise OSError(ctypes.get_errno(), f"system call {arguments[0]} failed: {os.strerror(ctypes.get_errno())}")
        return result
