"""Each guard, on files, processes and loopback servers of the test's own. The same probe must get through unconfined."""

import os
import socket
import subprocess
import sys

import pytest
from support import RIGHT, assignment, grader, hand_in, needs_confinement, results, scores, without_fork, write

from grader.resources import BUILT_IN_UNIT, PACKAGE, TEMPLATES

pytestmark = needs_confinement


def probing(attempt):
    """Right answers, but only if the attempt succeeds."""
    return (
        f"import os, socket, subprocess, resource\ndef probe():\n    {attempt}\n    return True\nok = probe()\n"
        + RIGHT.replace("return", "return ok *")
    )


def test_guards(tmp_path):
    assignment(tmp_path)
    private = write(tmp_path / "home/private.txt", "private")
    victim = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(f"\0ols-test-{os.getpid()}")
        unix.listen()
        attempts = [
            *(
                f"open({str(path)!r}).read()"
                for path in (private, tmp_path / "assignment.yaml", tmp_path / "in/2027000.py")
            ),
            *(
                f"open({str(path)!r}, 'rb').read()"
                for path in (PACKAGE / "ols.py", BUILT_IN_UNIT / "basics-1.yaml", TEMPLATES / "page.css")
            ),
            f"os.listdir({str(tmp_path / 'in')!r})",
            f"open('/proc/{victim.pid}/environ').read()",
            f"open({str(tmp_path / 'home/new.txt')!r}, 'w')",
            f"os.chmod({str(private)!r}, 0o644)",
            f"os.utime({str(private)!r})",
            f"os.truncate({str(private)!r}, 7)",
            f"os.symlink({str(private)!r}, 'link')",
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect({unix.getsockname()!r})",
            f"os.kill({victim.pid}, 0)",
            f"resource.prlimit({victim.pid}, resource.RLIMIT_CORE, (0, 0))",
            f"import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {victim.pid})",
            "os.fork() or os._exit(0)",
            "subprocess.run(['/bin/true'])",
        ]
        hand_in(tmp_path, {f"{2027000 + number}.py": probing(attempt) for number, attempt in enumerate(attempts)})
        try:
            grader("grade", "in", "-o", "out", cwd=tmp_path)
            assert dict(zip(attempts, scores(tmp_path).values())) == dict.fromkeys(attempts, 0)
            assert not (tmp_path / "home/new.txt").exists()
            grader("grade", "in", "-o", "out", "--unconfined", cwd=tmp_path)
            assert dict(zip(attempts, scores(tmp_path).values())) == dict.fromkeys(attempts, 4)
        finally:
            victim.kill()
            victim.wait()


def test_what_a_confined_student_may_do_and_cannot_leave_behind(tmp_path):
    assignment(tmp_path)
    files = {
        "2027001.py": probing(
            "open('mine.txt', 'w').write('x'); import numpy; numpy.marker = os.environ['MARKER'] = 'x'"
        ),
        "2027002.py": probing(
            "assert not os.listdir() and 'MARKER' not in os.environ; import numpy; assert not hasattr(numpy, 'marker')"
        ),
        "2027003.py": probing(
            "os.makedirs('a/b'); os.mkdir('a/locked', 0); import threading; threading.Thread(target=int).start()"
        ),
        "2027004.py": probing("assert not os.listdir() and 'INSTRUCTOR_TOKEN' not in os.environ"),
        "2027005.py": probing(
            "import gc; assert not any('test-' + 'secret' in repr(o) for o in gc.get_objects() if type(o) is dict)"
        ),
    }
    grader("grade", hand_in(tmp_path, files), "-o", "out", "-j", "1", cwd=tmp_path, env={"INSTRUCTOR_TOKEN": "x"})
    assert set(scores(tmp_path).values()) == {4}, results(tmp_path)


def test_where_nothing_confines_code_is_refused_and_a_table_is_graded(tmp_path):
    assignment(tmp_path, "[basics-1, basics-2, check-2-2]", "variants: lecture")
    portable = without_fork(tmp_path)
    hand_in(tmp_path, {"2027001.py": RIGHT, "2027002.py": RIGHT})
    error = grader("grade", "in", "-o", "out", cwd=tmp_path, env=portable, code=2).stderr
    assert "WSL2" in error and "--unconfined" in error
    write(tmp_path / "quiz.csv", "학번,check-2-2.slope\n2027003,0.516\n")
    grader("grade", "quiz.csv", "-o", "out", cwd=tmp_path, env=portable)
    grader("grade", "in", "-o", "out", "--unconfined", cwd=tmp_path, env=portable)
    assert scores(tmp_path) == {"2027001": 4, "2027002": 4, "2027003": "held"}
    assert results(tmp_path)["2027003"]["score"] == 1  # and the functions wait for marks from paper


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_the_filter_jumps_stay_inside_it(machine):
    import struct

    from grader.execution.linux.seccomp import program

    code = list(struct.iter_unpack("HBBI", program(machine)))
    assert all(index + 1 + max(yes, no) < len(code) for index, (kind, yes, no, _) in enumerate(code) if kind != 0x06)
