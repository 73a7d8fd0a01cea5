"""The release that the targets are measured against, unpacked from the repository's history."""

import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.harness import ROOT

COMMIT = "83a0f44"


@contextmanager
def released() -> Iterator[Path]:
    """Its folder. It needs Matplotlib, which the `bench` extra installs."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder)
        yield Path(folder)
