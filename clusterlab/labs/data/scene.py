"""The Data page's scene: where data can come from, and the table in use."""

from dataclasses import dataclass

from clusterlab import tables
from clusterlab.dataset import MAX_MEASURED, MAX_POINTS, OWN, Recipe
from clusterlab.drawing.board.scene import SAMPLE
from clusterlab.labs.data import gallery
from clusterlab.labs.data.file import open_doubt, reading_in_use
from clusterlab.labs.data.grid import GridRow, MarkedGrid, marked_grid
from clusterlab.live.fields import Button, Control, Switch
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.runs import board_story
from clusterlab.state import saved
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from clusterlab.tables.limits import MAX_WORKBOOK_CELLS
from clusterlab.wording import counted, shortened

_SIZES = (10, 20, 30, 50, 100, 150, 300, 500, 1000, 2000, 5000, MAX_POINTS)
_MARKED_ON_THE_GRID = ("header", "header_row", "footer")
_FIXED = "The link that you opened has fixed the data. Share can show all the controls again."


@dataclass(frozen=True)
class Limits:
    table_megabytes: int = tables.MAX_BYTES // 2**20
    saved_megabytes: int = saved.MAX_MEGABYTES
    text: str = (
        f"A file may have {table_megabytes} MB, {tables.MAX_ROWS:,} rows and {tables.MAX_COLUMNS} "
        f"columns. A workbook may unpack to {tables.MAX_UNPACKED_BYTES // 2**20} MB and hold "
        f"{MAX_WORKBOOK_CELLS:,} cells. The other pages take up to {MAX_POINTS:,} rows at a time, "
        "and offer a sample of more. The server stores nothing. A small table goes into the page's "
        "address, and one up to 2 MB stays in this browser tab. A larger one is read-only, and you "
        "are asked for it again after a refresh."
    )


@dataclass(frozen=True)
class Asked:
    key: str
    text: str
    options: list[tuple[str, str]]  # answers and their labels
    chosen: str | None

    @classmethod
    def of(cls, question: tables.Question, before: str = "") -> "Asked":
        options = list(question.options.items())
        return cls(question.key, before + question.text, options, question.chosen)


@dataclass(frozen=True)
class Generator:
    recipe: Recipe
    sizes: list[int]
    picture: gallery.Picture


@dataclass(frozen=True)
class Sample:
    rows: int
    seed: int


@dataclass(frozen=True)
class InUse:
    title: str
    card: str | None  # of the gallery
    shelf: str | None  # on which the page opens; None for the student's own data
    summary: str
    warnings: list[str]
    notes: list[str]
    choices: list[Asked]
    controls: list[Control]
    generator: Generator | None
    sample: Sample | None


@dataclass(frozen=True)
class DataScene:
    shelves: Part[dict[str, list[gallery.Card]]]
    limits: Limits
    fixed: str
    question: Asked | None
    in_use: InUse
    grid: MarkedGrid | None
    rows: Part[list[GridRow]] | None


def data_scene(session: Session) -> DataScene:
    workspace, doubt = session.workspace, open_doubt(session)
    data, space = workspace.data, Space.of(workspace, takes_distances=True)
    grid, rows = (None, None) if data.awaited or not len(data) else marked_grid(session, space)
    return DataScene(
        shelves=gallery.shelves(),
        limits=Limits(),
        # Even a link that fixes the data must take the file that it is waiting for.
        fixed=_FIXED if "data" in workspace.settings.hide and not data.awaited else "",
        question=Asked.of(doubt.question, f"{doubt.file.title} is not in use yet. ")
        if doubt
        else None,
        in_use=_in_use(session, space),
        grid=grid,
        rows=rows,
    )


def _in_use(session: Session, space: Space) -> InUse:
    workspace, reading = session.workspace, reading_in_use(session)
    data, settings = workspace.data, workspace.settings
    stuck = data.awaited or space.needs_sample or len(space) < 2
    warnings = [board_story.cannot_cluster(space)] if stuck else []
    choices = reading.excerpt.choices if reading else ()
    return InUse(
        title=f"In use: {shortened(data.title, 60)}{', edited' if data.edited else ''}",
        card=None if data.edited else data.source,
        shelf=None if data.source == OWN or data.awaited else gallery.shelf_of(workspace),
        summary="" if data.awaited else _summary(workspace, space),
        warnings=warnings + board_story.left_out(space),
        notes=list(reading.excerpt.notes) if reading else [],
        choices=[Asked.of(one) for one in choices if one.key not in _MARKED_ON_THE_GRID],
        controls=_controls(workspace, space),
        generator=_generator(workspace, data.recipe) if data.recipe else None,
        sample=Sample(settings.sample, settings.sample_seed) if settings.sample else None,
    )


def _generator(workspace: Workspace[Settings], recipe: Recipe) -> Generator:
    return Generator(recipe, sorted({*_SIZES, recipe.size}), gallery.picture(workspace))


def _summary(workspace: Workspace[Settings], space: Space) -> str:
    data = workspace.data
    if space.as_distances:
        return f"The distances between {counted(len(data), 'item')}."
    columns = counted(len(data.order), "column")
    return f"{counted(len(data), 'row')}, clustered on {len(space.columns)} of {columns}."


def _controls(workspace: Workspace[Settings], space: Space) -> list[Control]:
    controls: list[Control] = []
    if space.is_square:
        label = "Read this square table as distances, on the Tree page"
        controls.append(Switch("distances", label, workspace.settings.distances))
    if workspace.settings.sample and not space.needs_sample:
        controls.append(Button("sample", "Use all the rows", "change", {"sample": None}))
    elif space.complete > MAX_MEASURED:
        controls.append(
            Button("sample", f"Use a sample of {SAMPLE:,}", "change", {"sample": SAMPLE})
        )
    return controls
