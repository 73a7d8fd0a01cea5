"""Three real things that the engine has sorted into groups, to show what clustering is for."""

from dataclasses import dataclass
from threading import Condition

import numpy as np
import pandas as pd
from cachetools import cached
from PIL import Image
from scipy.spatial.distance import cdist

from clustering import align, kmeans, standardize
from clustering.arrays import Floats, Ints
from clusterlab import gallery
from clusterlab.drawing.board.scene import Axis
from clusterlab.drawing.data_address import image_address
from clusterlab.drawing.looks import COLOURS
from clusterlab.gallery.entries import landsat_bands
from clusterlab.live.scene import Part

_SEA_TOWN_FOREST = (0, 1, 2)  # their looks: blue, orange and green


@dataclass(frozen=True)
class Cloud:
    x: Axis
    y: Axis
    labels: Ints


@dataclass(frozen=True)
class Example:
    title: str
    caption: str
    cloud: Cloud | None = None
    images: tuple[str, ...] = ()  # or else a photograph, and the same in its clusters' colours


@cached({}, condition=Condition())  # a class arrives all at once
def showcase() -> Part[list[Example]]:
    return Part([_satellite(), _penguins(), _geyser()])


def _cloud(name: str, across: str, up: str, clusters: int) -> tuple[Cloud, list[int]]:
    """With the rows of the table that it shows."""
    data = gallery.load(name)
    values = data.values[:, [data.columns.index(across), data.columns.index(up)]]
    rows = np.flatnonzero(~np.isnan(values).any(axis=1))
    x, y = values[rows].T
    labels = kmeans(standardize(values[rows]), clusters).labels
    return Cloud(Axis(across, x), Axis(up, y), labels), rows.tolist()


def _penguins() -> Example:
    cloud, rows = _cloud("penguins", "flipper_length_mm", "bill_length_mm", 3)
    species = pd.factorize(np.array(gallery.load("penguins").cells("species", rows)))[0] + 1
    agreeing = np.mean(align(cloud.labels, species) == species)
    caption = f"Bills and flippers alone put {agreeing:.0%} of them with their own species."
    return Example(f"{len(rows)} penguins", caption, cloud)


def _geyser() -> Example:
    cloud, rows = _cloud("old-faithful", "eruptions", "waiting", 2)
    return Example(f"{len(rows)} eruptions", "One geyser has two habits: short and long.", cloud)


def _satellite() -> Example:
    bands = landsat_bands()
    pixels: Floats = bands.reshape(-1, bands.shape[2]).astype(float)
    centres = kmeans(pixels[::23], 3).centres
    # Water is dark in the far infrared, plants are dim and roofs are bright.
    sea, forest, town = centres[centres[:, 4].argsort()]
    nearest = cdist(pixels, [sea, town, forest]).argmin(axis=1)
    sorted_out = Image.fromarray(nearest.reshape(bands.shape[:2]).astype(np.uint8))
    sorted_out.putpalette(b"".join(bytes.fromhex(COLOURS[look][1:]) for look in _SEA_TOWN_FOREST))

    light = bands[:, :, 2::-1]
    low, high = np.percentile(light, [1, 99], axis=(0, 1))
    brightened = ((light - low) / (high - low)).clip(0, 1) ** 0.7
    photograph = Image.fromarray((255 * brightened).astype(np.uint8))
    return Example(
        f"{len(pixels):,} pixels from a satellite",
        "The same coast, sorted by a computer into sea, forest and town.",
        images=(image_address(photograph, "jpeg"), image_address(sorted_out, "png")),
    )
