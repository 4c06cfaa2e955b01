import os
import subprocess
import sys
from functools import partial

import psutil

from gameviz.analysis import pool

SCRIPT = """
import os, sys
from gameviz.analysis import pool

print(*pool.shared().submit(lambda: (os.getpid(), os.nice(0))).result(), flush=True)
sys.stdin.read()
"""


def test_a_script_needs_no_guard_and_its_niced_workers_end_when_it_is_killed(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, script], text=True, **pipes) as parent:
        pid, niceness = map(int, parent.stdout.readline().split())
        worker = psutil.Process(pid)
        assert worker.ppid() == parent.pid
        parent.kill()
        # The workers share the pipe, so it ends only when the last of them has.
        assert parent.communicate(timeout=60)[0] == ""
    assert niceness == min(19, os.nice(0) + pool.NICENESS)


def test_work_is_submitted_only_as_results_are_read():
    started = []
    results = pool.in_order(pool.InProcess(), (partial(started.append, n) for n in range(100)))
    next(results), next(results)
    results.close()
    assert started == [0, 1]
