"""The notebooks, run by Jupyter in an environment that lacks our package. uv fills that."""

import json
import subprocess
import sys

from tests.exports.test_notebook import SAME, notebook_of
from tests.visiting import Visitor

PACKAGES = ("nbclient", "ipykernel", "pandas", "scipy", "scikit-learn", "plotly")
VISITS = [
    ("hubs", "data=towns&first=1&step=last"),
    ("tree", "data=penguins&standardize=1&method=ward&maxclust=3"),
    ("tree", "data=us-cities&maxclust=3"),
    ("tree", "data=three-pairs&method=single&cutoff=0.9"),
    ("density", "data=landsat&sample=2000&eps=9"),
    ("k-means", "data=iris&k_step=last"),
    ("density", "data=moons&eps=0.01"),
]


def test_jupyter_runs_each_notebook_to_its_end(tmp_path):
    files = [tmp_path / f"{number}.ipynb" for number in range(len(VISITS))]
    for file, visit in zip(files, VISITS, strict=True):
        file.write_text(notebook_of(Visitor(*visit)), encoding="utf-8")
    uv, scripts = [sys.executable, "-m", "uv", "--quiet"], tmp_path / "env" / "bin"
    subprocess.run([*uv, "venv", "--python", sys.executable, scripts.parent], check=True)
    subprocess.run([*uv, "pip", "install", "--python", scripts / "python", *PACKAGES], check=True)
    subprocess.run([scripts / "jupyter-execute", "--inplace", *files], cwd=tmp_path, check=True)
    for file in files:
        cells = json.loads(file.read_text(encoding="utf-8"))["cells"]
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        assert SAME in "".join(line for output in outputs for line in output.get("text", []))
        assert not [output for output in outputs if output.get("name") == "stderr"]
        assert any("application/vnd.plotly.v1+json" in one.get("data", {}) for one in outputs)
