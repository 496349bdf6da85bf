"""A seccomp filter that allows what computing needs and nothing else: no sockets, signals or new processes."""

import errno
import struct

# name -> its number on (x86-64, AArch64), from the kernel's headers
_SYSCALLS: dict[str, tuple[int | None, int | None]] = {
    "read": (0, 63),
    "write": (1, 64),
    "readv": (19, 65),
    "writev": (20, 66),
    "pread64": (17, 67),
    "pwrite64": (18, 68),
    "lseek": (8, 62),
    "close": (3, 57),
    "close_range": (436, 436),
    "dup": (32, 23),
    "dup2": (33, None),
    "dup3": (292, 24),
    "open": (2, None),
    "openat": (257, 56),
    "stat": (4, None),
    "lstat": (6, None),
    "fstat": (5, 80),
    "newfstatat": (262, 79),
    "statx": (332, 291),
    "statfs": (137, 43),
    "fstatfs": (138, 44),
    "access": (21, None),
    "faccessat": (269, 48),
    "faccessat2": (439, 439),
    "readlink": (89, None),
    "readlinkat": (267, 78),
    "getdents64": (217, 61),
    "getcwd": (79, 17),
    "chdir": (80, 49),
    "fchdir": (81, 50),
    "mkdir": (83, None),
    "mkdirat": (258, 34),
    "rmdir": (84, None),
    "unlink": (87, None),
    "unlinkat": (263, 35),
    "rename": (82, None),
    "renameat": (264, 38),
    "renameat2": (316, 276),
    "ftruncate": (77, 46),
    "fsync": (74, 82),
    "fdatasync": (75, 83),
    "umask": (95, 166),
    "sendfile": (40, 71),
    "pipe": (22, None),
    "pipe2": (293, 59),
    "poll": (7, None),
    "ppoll": (271, 73),
    "select": (23, None),
    "pselect6": (270, 72),
    "epoll_create1": (291, 20),
    "brk": (12, 214),
    "mmap": (9, 222),
    "munmap": (11, 215),
    "mremap": (25, 216),
    "mprotect": (10, 226),
    "madvise": (28, 233),
    "mbind": (237, 235),
    "futex": (202, 98),
    "set_robust_list": (273, 99),
    "rseq": (334, 293),
    "sched_yield": (24, 124),
    "sched_getaffinity": (204, 123),
    "rt_sigaction": (13, 134),
    "rt_sigprocmask": (14, 135),
    "rt_sigreturn": (15, 139),
    "sigaltstack": (131, 132),
    "restart_syscall": (219, 128),
    "setitimer": (38, 103),
    "alarm": (37, None),
    "nanosleep": (35, 101),
    "clock_nanosleep": (230, 115),
    "clock_gettime": (228, 113),
    "clock_getres": (229, 114),
    "gettimeofday": (96, 169),
    "time": (201, None),
    "times": (100, 153),
    "getrusage": (98, 165),
    "getrandom": (318, 278),
    "uname": (63, 160),
    "sysinfo": (99, 179),
    "getpid": (39, 172),
    "getppid": (110, 173),
    "gettid": (186, 178),
    "getuid": (102, 174),
    "geteuid": (107, 175),
    "getgid": (104, 176),
    "getegid": (108, 177),
    "exit": (60, 93),
    "exit_group": (231, 94),
    "clone": (56, 220),
    "clone3": (435, 435),
    "fcntl": (72, 25),
    "ioctl": (16, 29),
    "prlimit64": (302, 261),
    "capset": (126, 91),
    "seccomp": (317, 277),
}
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
# name -> (argument, its allowed values). Other fcntl and ioctl requests can signal a process or change a file's flags.
_ONLY_WITH = {
    "fcntl": (1, (0, 1, 2, 3, 4, 1030)),  # F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC
    "ioctl": (1, (0x5401, 0x5413, 0x5421, 0x5450, 0x5451)),  # TCGETS, TIOCGWINSZ, FIONBIO, FIONCLEX, FIOCLEX
    "prlimit64": (0, (0,)),  # this process
}
_SETUP_ONLY = ("capset", "seccomp")
_CLONE_THREAD = 0x10000
_LOAD, _JUMP_IF_EQUAL, _JUMP_IF_SET, _RETURN = 0x20, 0x15, 0x45, 0x06
_ALLOW, _ERROR = 0x7FFF0000, 0x00050000
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # offsets in struct seccomp_data


def supports(machine: str) -> bool:
    return machine in _ARCHITECTURES and struct.calcsize("P") == 8


def syscall_number(name: str, machine: str) -> int | None:
    return _SYSCALLS[name][_ARCHITECTURES[machine][0]]


def program(machine: str) -> bytes:
    """The filter, as classic BPF."""
    allow, deny = (_RETURN, 0, 0, _ALLOW), (_RETURN, 0, 0, _ERROR | errno.EPERM)
    code = [(_LOAD, 0, 0, _ARCHITECTURE), (_JUMP_IF_EQUAL, 1, 0, _ARCHITECTURES[machine][1]), deny]
    code.append((_LOAD, 0, 0, _NUMBER))
    plain = []
    for name in _SYSCALLS:
        if (number := syscall_number(name, machine)) is None or name in _SETUP_ONLY:
            continue
        if name == "clone":
            block = [(_LOAD, 0, 0, _ARGUMENTS), (_JUMP_IF_SET, 1, 0, _CLONE_THREAD), deny, allow]
        elif name == "clone3":
            # Its flags are out of a filter's reach. On ENOSYS, libc uses clone.
            block = [(_RETURN, 0, 0, _ERROR | errno.ENOSYS)]
        elif name in _ONLY_WITH:
            argument, values = _ONLY_WITH[name]
            block = [(_LOAD, 0, 0, _ARGUMENTS + 8 * argument), *_any_of(values), deny, allow]
        else:
            plain.append(number)
            continue
        code += [(_JUMP_IF_EQUAL, 0, len(block), number), *block]
    code += [*_any_of(tuple(plain)), deny, allow]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in code)


def _any_of(values: tuple[int, ...]) -> list[tuple[int, int, int, int]]:
    """Skip the instruction after these when the loaded word is one of `values`."""
    return [(_JUMP_IF_EQUAL, len(values) - index, 0, value) for index, value in enumerate(values)]
