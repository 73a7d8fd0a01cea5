"""Set up a private environment in .venv, then open the app, or run the tests.

python run.py          opens the app; further arguments go to the `clusterlab` command
python run.py test     runs the tests; further arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str) -> None:
    """Install once, and again only when the lists of dependencies change."""
    lists = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    stamp = VENV / f"installed-{hashlib.sha256(lists + target.encode()).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up .venv. This takes a minute or two, the first time only.", flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT):
        sys.exit(f"The installation failed. {advice(sysconfig.get_platform())}")
    stamp.touch()


def advice(platform: str) -> str:
    """pyarrow, which Streamlit needs, is not built for these two kinds of Python."""
    if platform in ("win-arm64", "win32"):
        kind = "ARM" if platform == "win-arm64" else "32-bit"
        return (
            f"This is a Python for {kind} Windows, for which the library pyarrow is not made. "
            'Get the "Windows installer (64-bit)" from python.org, which Windows 11 on ARM runs '
            "too. Then delete the folder .venv, and run this again with that Python."
        )
    return (
        "The lines above say why. If they speak of the network, check the connection and run this "
        "again. If a library could not be found or built, try an earlier Python, from 3.11 on."
    )


def open_app(arguments: list[str]) -> int:
    with subprocess.Popen([str(PYTHON), "-m", "clusterlab", *arguments], cwd=ROOT) as server:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the command by itself
        signal.signal(signal.SIGTERM, lambda *_: server.terminate())
        return server.wait()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before anything is installed)
        sys.exit(f"Cluster Lab needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install(".[test]")
        pytest = [
            str(PYTHON),
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            "--dist=worksteal",
            "-m=not slow",
        ]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    install(".")
    return open_app(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
