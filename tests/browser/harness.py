"""A real server and a real browser, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
# Without a graphics card, Chromium emulates one far more slowly than it draws by itself.
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


def find_browser(*preferred: str) -> str | None:
    """A Chromium or Chrome on this machine. CLUSTERLAB_BROWSER names one in another place."""
    folders = [
        os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
    ]
    places = [
        os.environ.get("CLUSTERLAB_BROWSER", ""),
        *preferred,
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        *(f"{folder}/Google/Chrome/Application/chrome.exe" for folder in folders if folder),
    ]
    return next(filter(None, map(shutil.which, places)), None)


class Server:
    """`streamlit run` on a free port. `root` can name another copy of the project."""

    def __init__(self, script: str = "app.py", *options: str, root: Path = ROOT) -> None:
        self._root = root
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"http://localhost:{self.port}"
        self._command = [sys.executable, "-m", "streamlit", "run", script, *options]
        self._command += ["--server.port", str(self.port)]

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self.process = subprocess.Popen(self._command, cwd=self._root, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                socket.create_connection(("localhost", self.port), timeout=1).close()
                return
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError("the server did not start")

    def stop(self) -> None:
        if self.process.poll() is None:
            for worker in psutil.Process(self.process.pid).children():
                worker.kill()
        self.process.kill()
        self.process.wait()


class Command(Server):
    """The `clusterlab` command, as a teacher starts it."""

    def __init__(self, root: Path = ROOT) -> None:
        super().__init__(root=root)
        self._command = [sys.executable, "-m", "clusterlab", "--no-browser", f"--port={self.port}"]
