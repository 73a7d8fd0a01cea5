"""The `clusterlab` command, as a process."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ENVIRONMENT = Path(os.environ.get("CLUSTERLAB_ENV", sys.prefix))
COMMAND, PYTHON = ENVIRONMENT / "bin" / "clusterlab", ENVIRONMENT / "bin" / "python"
LARGE_JOB = "tree?data=blobs&size=3000&method=average"  # which goes to the worker


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


class Command:
    def __init__(self, folder, *options, program=(COMMAND,), env=None):
        self.port = free_port()
        self.url = f"http://localhost:{self.port}/"
        self._command = [*program, "--no-browser", "--port", str(self.port), *options]
        self._folder, self._env = folder, os.environ | (env or {})
        self._log = folder / f"{self.port}.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self._folder,
                env=self._env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_until(lambda: "Ctrl+C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)  # a terminal signals the whole group
        return self.process.wait(15)

    def kill(self):
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
