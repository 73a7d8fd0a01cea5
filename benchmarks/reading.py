"""How long the reader takes over large CSV files, in CPU time and beside pandas.

    python -m benchmarks.reading [another checkout]

With the folder of another checkout, such as a release, that one's reader is timed too.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

ROWS = 200_000
# It runs in a process of its own, whose folder decides which reader is imported.
_TIMING = """
import io, sys, time, timeit
import pandas as pd
from clusterlab.tables import read_table
content = open(sys.argv[1], "rb").read()
print(min(timeit.repeat(lambda: {}, timer=time.process_time, number=1, repeat=5)))
"""


def tables() -> dict[str, pd.DataFrame]:
    dice = np.random.default_rng(0)

    def numbers(columns: int, decimals: int) -> pd.DataFrame:
        return pd.DataFrame(dice.normal(size=(ROWS, columns)).round(decimals)).add_prefix("c")

    names = [f"Town {row}, East" for row in range(ROWS)]
    kinds = dice.choice(["red", "green", "blue"], ROWS)
    gaps = dice.random((ROWS, 8)) < 0.01
    return {
        "12 columns of 4 decimals": numbers(12, 4),
        "6 columns in which no number repeats": numbers(6, 11),
        "quoted names, classes and gaps": numbers(8, 4).mask(gaps).assign(name=names, kind=kinds),
    }


def seconds(call: str, file: Path, checkout: Path) -> float:
    command = [sys.executable, "-c", _TIMING.format(call), str(file)]
    return float(subprocess.check_output(command, cwd=checkout))


def main() -> None:
    here = Path(__file__).parents[1]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "table.csv")
        for title, table in tables().items():
            table.to_csv(file, index=False)
            ours = seconds("read_table(content)", file, here)
            others = {"pandas": seconds("pd.read_csv(io.BytesIO(content))", file, here)}
            others |= {at: seconds("read_table(content)", file, Path(at)) for at in sys.argv[1:]}
            beside = (f"{name} {time:.2f} s ({time / ours:.1f}×)" for name, time in others.items())
            print(f"{file.stat().st_size / 1e6:.0f} MB, {title}: {ours:.2f} s", *beside, sep="; ")


if __name__ == "__main__":
    main()
