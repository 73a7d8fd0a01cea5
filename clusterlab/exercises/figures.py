"""What an exercise shows. Points and nodes are indices from 0."""

from dataclasses import dataclass, field

from clustering import Tree
from clustering.arrays import Floats

GRID = 10  # a variant's points, and those that a student places, lie from 0 to this


@dataclass(frozen=True)
class Plot:
    points: Floats  # (m, 2)
    titles: tuple[str, str] = ("x", "y")
    to_scale: bool = True
    groups: tuple[int, ...] = ()  # each point's cluster, or 0
    hubs: tuple[int, ...] = ()
    spokes: bool = False  # join each point to the hub that has its cluster's number
    centres: Floats | None = None  # (k, 2), of k-means
    picked: int | None = None
    left_out: int | None = None  # its place would be the answer to an earlier step


@dataclass(frozen=True)
class Branches:
    tree: Tree
    groups: tuple[int, ...] = ()
    level: float | None = None
    marked: int | None = None  # a link's row
    lettered: bool = False  # links carry letters, in place of their heights


Figure = Plot | Branches


@dataclass(frozen=True)
class Given:
    """A table of what is given. The first cell of each row names it."""

    caption: str
    head: list[str]
    rows: list[list[str]] = field(default_factory=list)


def link_letter(row: int) -> str:
    return chr(ord("A") + row)
