"""Starting a test's server by a fork. Importing the app takes seconds, and so is done once."""

import multiprocessing
import os
import runpy
import sys

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.preloaded"])


class Forked:
    """As much of Popen as tests use."""

    def __init__(self, arguments, log, environment):
        # NiceGUI serves only from a process of this name.
        self._process = _forks.Process(None, _serve, "MainProcess", (arguments, log, environment))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()


def _serve(arguments, log, environment):
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as written:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(written.fileno(), stream.fileno())
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__")
