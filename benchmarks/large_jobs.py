"""The largest jobs that the app allows, and a visitor who can ask for them."""

import io
import zipfile
from collections.abc import Awaitable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.visitor import Visitor
from clusterlab.exercises.assignment import MOST_STUDENTS
from clusterlab.exercises.paper import hand_in
from tests.homework.class_work import solved

_HAND_INS = 200


class Demanding(Visitor):
    """Also downloads, and works on the Teacher page."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._offers: dict[str, str] = {}  # each download's id, by its label
        self.downloaded = b""

    def _note(self, kind: str, element: Any) -> None:
        if kind == "download_button":
            self._offers[element.label] = element.deferred_file_id
        elif not getattr(element, "id", "").endswith("draft-keeper"):  # which is no live view
            super()._note(kind, element)

    async def download(self, label: str) -> None:
        asking = BackMsg()
        request = asking.backend_operation_request
        request.request_id, request.session_id = label, self._id
        request.deferred_file.file_id = self._offers[label]
        reply = (await self._ask(asking, "backend_operation_response")).backend_operation_response
        if reply.error_msg:
            raise RuntimeError(reply.error_msg)
        async with self._http.get(reply.deferred_file.url) as response:
            self.downloaded = await response.read()


def make_files() -> dict[str, bytes]:
    random, workbook = np.random.default_rng(0), io.BytesIO()
    wide = pd.DataFrame(random.normal(size=(5000, 200)).round(3)).add_prefix("c")
    wide.to_excel(workbook, index=False)
    long = pd.DataFrame(random.normal(size=(200_000, 6)).round(9)).add_prefix("c")
    return {
        "long.csv": long.to_csv(index=False).encode(),
        "wide.xlsx": workbook.getvalue(),
        "photo.png": _photo(random),
        "class.zip": _hand_ins(),
    }


def large_jobs(one: Demanding, files: dict[str, bytes]) -> Iterator[tuple[str, Awaitable[None]]]:
    """Each with its title. A job goes on from where the one before it ended."""

    async def drop(page: str, key: str, name: str) -> None:
        await one.open(page)
        await one.upload(key, name, files[name])

    async def show(page: str, **settings: Any) -> None:
        await one.open(page)
        await one.act("change", **settings)
        if problem := one.scene.get("problem"):
            raise RuntimeError(problem)

    async def download(label: str) -> None:
        await one.set("download", bool_value=True)
        await one.download(label)

    async def mark() -> None:
        await one.open("teacher")
        await one.set("task", string_value="Mark")
        await one.upload("drop-0", "class.zip", files["class.zip"])

    async def print_keys() -> None:
        await one.set("task", string_value="Print")
        await one.set("class-list", string_value="\n".join(map(_name, range(MOST_STUDENTS))))
        await one.download("Answer keys")

    yield "reads 200,000 x 6 as CSV", drop("data", "upload", "long.csv")
    ward = show("tree", sample=20_000, method="ward", criterion="inconsistent")
    yield "builds Ward's tree of 20,000 x 6", ward
    yield "downloads the tree's picture", download("PNG")
    yield "downloads the table with its clusters", download("Clusters (CSV)")
    yield "saves the workspace", download("Save to a file")
    files["saved.json"] = one.downloaded
    yield "opens the saved file", drop("data", "saved", "saved.json")
    yield "reads 5,000 x 200 as a workbook", drop("data", "upload", "wide.xlsx")
    for page in ("compare", "tree", "first-hub", "scaling"):
        yield f"opens {page} on it", one.open(page)
    yield "runs 200 hubs on it", show("hubs", first=1, step="last")
    yield "opens its table of points", one.set("hubs-tables", bool_value=True)
    yield "brings a photo of 25 megapixels", drop("satellite", "photo-0", "photo.png")
    yield f"marks {_HAND_INS} hand-ins", mark()
    yield f"prints {MOST_STUDENTS} answer keys", print_keys()


def _photo(random: np.random.Generator) -> bytes:
    """Nearly every pixel that is kept has a colour of its own."""
    noise = Image.fromarray(random.integers(256, size=(1000, 1000, 3), dtype=np.uint8))
    file = io.BytesIO()
    noise.resize((5000, 5000), Image.Resampling.NEAREST).save(file, "png", compress_level=1)
    return file.getvalue()


def _hand_ins() -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for work in map(solved, map(_name, range(_HAND_INS))):
            archive.writestr(hand_in.file_name(work), hand_in.write(work))
    return file.getvalue()


def _name(number: int) -> str:
    return f"Student {number}"
