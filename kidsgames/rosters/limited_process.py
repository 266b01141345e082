"""Read a list in a subprocess with limits, since a small file can unpack to any size."""

import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable

import psutil

from .limits import MAX_MEMORY, MAX_SECONDS
from .problems import Cause, RosterError
from .roster import Roster

_COMMAND = (sys.executable, "-B", "-P", "-c", f"from {__name__} import main; main()")
_OVER_LIMIT = 75  # an exit status that Python itself never gives


def run_limited(read: Callable[[], Roster]) -> Roster:
    """What `read` returns or refuses, unless it takes too long or too much memory, or crashes."""
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        work, timeout = pickle.dumps(read), 6 * MAX_SECONDS
        done = subprocess.run(_COMMAND, input=work, capture_output=True, env=env, timeout=timeout)
        result = None if done.returncode else pickle.loads(done.stdout)
    except Exception as error:
        raise RosterError(Cause.READER_FAILED, value=type(error).__name__) from error
    if isinstance(result, Roster):
        return result
    if isinstance(result, RosterError):
        raise result
    # calamine aborts when one allocation is refused, before the limit can be noticed.
    if done.returncode == _OVER_LIMIT or re.search(b"memory allocation|MemoryError", done.stderr):
        raise RosterError(Cause.TOO_BIG_UNPACKED)
    raise RosterError(Cause.READER_FAILED, value=f"exit status {done.returncode}")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler would wait for calamine
    threading.Thread(target=_exit_at_the_limits, daemon=True).start()
    try:
        result = pickle.load(sys.stdin.buffer)()
    except RosterError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


def _exit_at_the_limits() -> None:
    """The subprocess watches itself, in case the server dies. Only Linux enforces an rlimit."""
    while time.process_time() < MAX_SECONDS and psutil.Process().memory_info().rss < MAX_MEMORY:
        time.sleep(0.005)
    os._exit(_OVER_LIMIT)
