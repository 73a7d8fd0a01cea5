"""The largest jobs that the app allows."""

import io
import zipfile
from collections.abc import Awaitable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image

from benchmarks.visitor import Visitor
from clusterlab.exercises.assignment import MOST_STUDENTS
from clusterlab.exercises.paper import hand_in
from clusterlab.shell.site import LABS
from tests.homework.class_work import solved

_HAND_INS = 200


def make_files() -> dict[str, bytes]:
    random, workbook = np.random.default_rng(0), io.BytesIO()
    wide = pd.DataFrame(random.normal(size=(5000, 200)).round(3)).add_prefix("c")
    wide.to_excel(workbook, index=False)
    long = pd.DataFrame(random.normal(size=(200_000, 6)).round(9)).add_prefix("c")
    return {
        "long.csv": long.to_csv(index=False).encode(),
        "wide.xlsx": workbook.getvalue(),
        "photo.png": _photo(random),
        "class.zip": hand_ins(_HAND_INS),
    }


def large_jobs(one: Visitor, files: dict[str, bytes]) -> Iterator[tuple[str, Awaitable[None]]]:
    """Each with its title. A job goes on from where the one before it ended."""

    async def drop(page: str, action: str, name: str) -> None:
        await one.open(page)
        await one.upload(action, name, files[name])
        if notices := one.frame("notices"):
            raise RuntimeError(notices)

    async def show(page: str, **settings: Any) -> None:
        await one.open(page)
        await one.act("change", **settings)
        if problem := one.scene.get("problem"):
            raise RuntimeError(problem)

    async def download(ending: str) -> None:
        await one.unfold(download=True)
        names = (offer["file_name"] for offer in one.frame("menus")["downloads"])
        await one.act("download", file_name=next(name for name in names if name.endswith(ending)))

    async def print_keys() -> None:
        await one.act("change_draft", class_list="\n".join(map(_name, range(MOST_STUDENTS))))
        await one.act("download_paper", paper="Answer keys")
        if not one.downloaded:
            raise RuntimeError(one.frame("notices"))

    yield "reads 200,000 x 6 as CSV", drop("data", "open_file", "long.csv")
    ward = show("tree", sample=20_000, method="ward", criterion="inconsistent")
    yield "builds Ward's tree of 20,000 x 6", ward
    yield "downloads the table with its clusters", download("clusters.csv")
    yield "saves the workspace", download(".json")
    files["saved.json"] = one.downloaded
    yield "opens the saved file", drop("data", "open_file", "saved.json")
    yield "reads 5,000 x 200 as a workbook", drop("data", "open_file", "wide.xlsx")
    for page, lab in LABS.items():
        if lab.group == "Labs" and lab.shows_data:
            yield f"opens {page} on it", one.open(page)
    yield "runs 200 hubs on it", show("hubs", first=1, step="last")
    yield "opens its table of points", one.unfold(table="Points")
    yield "brings a photo of 25 megapixels", drop("satellite", "open_photo", "photo.png")
    yield f"marks {_HAND_INS} hand-ins", drop("teacher", "add_hand_ins", "class.zip")
    yield f"prints {MOST_STUDENTS} answer keys", print_keys()


def _photo(random: np.random.Generator) -> bytes:
    """Nearly every pixel that is kept has a colour of its own."""
    noise = Image.fromarray(random.integers(256, size=(1000, 1000, 3), dtype=np.uint8))
    file = io.BytesIO()
    noise.resize((5000, 5000), Image.Resampling.NEAREST).save(file, "png", compress_level=1)
    return file.getvalue()


def hand_ins(students: int) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for work in map(solved, map(_name, range(students))):
            archive.writestr(hand_in.file_name(work), hand_in.write(work))
    return file.getvalue()


def _name(number: int) -> str:
    return f"Student {number}"
