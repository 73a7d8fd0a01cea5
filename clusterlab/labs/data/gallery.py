"""The gallery's cards."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from clusterlab import gallery
from clusterlab.drawing.board.scene import board_scene
from clusterlab.gallery.entries import REAL
from clusterlab.live.scene import Part
from clusterlab.state import actions
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

_SIZE, _MARGIN = np.array([96, 84]), 8
_MOST_DOTS = 300


@dataclass(frozen=True)
class Picture:
    """The data's shape, in a box of 96 by 84. It has no colours, so it gives no answer away."""

    dots: str  # an SVG path
    size: float


@dataclass(frozen=True)
class Card:
    name: str
    title: str
    story: str
    credit: str
    picture: Picture


@cache
def shelves() -> Part[dict[str, list[Card]]]:
    cards: dict[str, list[Card]] = {shelf: [] for shelf in gallery.SHELVES}
    for name, entry in gallery.ENTRIES.items():
        cards[entry.shelf].append(
            Card(name, entry.title, entry.story, entry.credit, thumbnail(name))
        )
    return Part(cards)


def shelf_of(workspace: Workspace[Settings]) -> str:
    """Where to look first: beside the data that the student chose, or else among the real data."""
    return gallery.ENTRIES[workspace.data.source].shelf if workspace.chosen else REAL


def thumbnail(name: str) -> Picture:
    workspace = actions.load_data(Workspace(gallery.load("empty"), Settings()), name)
    if gallery.ENTRIES[name].shelf == REAL:  # whose units would squash it
        workspace = workspace.but(standardize=True, axes="pca")
    return picture(workspace, _MOST_DOTS)


def picture(workspace: Workspace[Settings], most: int = 2_000) -> Picture:
    at = board_scene(Space.of(workspace, takes_distances=True), workspace).places * [1, -1]
    at = at[:: max(len(at) // most, 1)]
    dots = ""
    if len(at):
        scale = 1 / (np.ptp(at, axis=0) / (_SIZE - 2 * _MARGIN)).max()
        pixels = (at - (at.min(axis=0) + at.max(axis=0)) / 2) * scale + _SIZE / 2
        dots = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in pixels)
    return Picture(dots, 5 if len(at) <= 40 else 2.4 if len(at) < 2 * _MOST_DOTS else 1.2)
