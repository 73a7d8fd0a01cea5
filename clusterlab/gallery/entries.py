"""The built-in data sets. Links name them, so a name and its points never change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clusterlab.dataset import Recipe
from clusterlab.folders import ROOT
from clusterlab.gallery import generators

LESSONS, REAL, GENERATED = SHELVES = ("Lesson set-ups", "Real data", "Generators")

_FOLDER = ROOT / "datasets"
_EIGHT = [(1, 1), (1, 2), (2, 1), (8, 1), (9, 1), (6, 6), (5, 5), (9, 9)]
_CLASON = "After Clason, The Mathematics Teacher (1990)"
_MADE_UP = "Made up for Cluster Lab"

Reader = Callable[[Recipe], pd.DataFrame]


@dataclass(frozen=True)
class Entry:
    shelf: str
    title: str
    story: str
    credit: str
    read: Reader
    settings: dict[str, Any] = field(default_factory=dict)  # that show what it is for


def _points(*points: Sequence[float]) -> Reader:
    return lambda _: pd.DataFrame(
        points, columns=["x", "y"][: len(points[0]) if points else 2], dtype=float
    )


def _line(*places: float) -> Reader:
    return _points(*((place,) for place in places))


def _file(name: str) -> Reader:
    return lambda _: pd.read_csv(_FOLDER / name)


def landsat_bands() -> NDArray[np.uint8]:
    """The Landsat scene, as (height, width, band)."""
    with np.load(_FOLDER / "landsat_olinda.npz") as scene:
        return np.asarray(scene["bands"])


def _landsat(_: Recipe) -> pd.DataFrame:
    bands = ["blue", "green", "red", "infrared_1", "infrared_2", "infrared_3"]
    return pd.DataFrame(landsat_bands().reshape(-1, len(bands)), columns=bands)


def _cube(_: Recipe) -> pd.DataFrame:
    """MATLAB's rand(20000,3), from its default seed."""
    return pd.DataFrame(np.random.RandomState(5489).random_sample((3, 20000)).T, columns=[*"xyz"])


def _generator(title: str, story: str, shape: generators.Shape) -> Entry:
    credit = "Generated from a seed"
    return Entry(GENERATED, title, story, credit, lambda recipe: generators.generate(shape, recipe))


_BY_COEFFICIENT = {
    "method": "single",
    "metric": "euclidean",
    "criterion": "inconsistent",
    "depth": 2,
}

ENTRIES = {
    "eight-points": Entry(
        LESSONS,
        "Eight points",
        "The classroom example: four groups from any first hub.",
        _CLASON,
        _points(*_EIGHT),
    ),
    "five-points": Entry(
        LESSONS,
        "Five points",
        "Here the first hub matters: there are three outcomes.",
        _MADE_UP,
        _points((1, 1), (2, 2), (5, 1), (8, 2), (10, 1)),
    ),
    "eight-points-stretched": Entry(
        LESSONS,
        "Eight points, y × 100,000",
        "The same points in other units give other clusters.",
        _CLASON,
        _points(*((x, y * 100_000) for x, y in _EIGHT)),
        {"standardize": False},
    ),
    "towns": Entry(
        LESSONS,
        "Towns (made up)",
        "Unemployment runs 1 to 10, housing cost to 1,000,000. Which decides?",
        "Made up: no town or number is real",
        _file("towns.csv"),
        {"standardize": False},
    ),
    "noisy-y": Entry(
        LESSONS,
        "Two groups, and noise in y",
        "Standardizing blows the noise up, and spoils two clear groups.",
        _MADE_UP,
        _points(
            (1, 5.0),
            (1.5, 5.3),
            (2, 4.7),
            (2.5, 5.1),
            (2, 5.0),
            (8, 5.0),
            (8.5, 4.7),
            (9, 5.3),
            (9.5, 5.0),
            (8.5, 4.9),
        ),
        {"standardize": False},
    ),
    "three-pairs": Entry(
        LESSONS,
        "Three pairs",
        "Tight and loose pairs, which no level cut separates.",
        _MADE_UP,
        _line(0, 1, 5, 6.2, 30, 40),
        _BY_COEFFICIENT | {"cutoff": 0.9},
    ),
    "small-gap": Entry(
        LESSONS,
        "A small gap",
        "0, 1 and 3: the top link's coefficient is 0.707.",
        _MADE_UP,
        _line(0, 1, 3),
        _BY_COEFFICIENT | {"link": 5},
    ),
    "huge-gap": Entry(
        LESSONS,
        "A huge gap",
        "0, 1 and 1001: the coefficient is still 0.707.",
        _MADE_UP,
        _line(0, 1, 1001),
        _BY_COEFFICIENT | {"link": 5},
    ),
    "two-blobs": Entry(
        LESSONS,
        "Two blobs",
        "A wide group and a tight one, from MATLAB's first example.",
        "MathWorks' documentation of cluster",
        _file("two_blobs.csv"),
    ),
    "cube": Entry(
        LESSONS,
        "MATLAB example 4",
        "20,000 random points in a cube, which Ward cuts into four.",
        "MathWorks' documentation of cluster",
        _cube,
        {"method": "ward", "criterion": "maxclust", "maxclust": 4}
        | {"groups": 4, "compared": "ward", "standardize": False},
    ),
    "empty": Entry(
        LESSONS,
        "Empty board",
        "Place your own points.",
        "Yours to fill",
        _points(),
        {"standardize": False},
    ),
    "iris": Entry(
        REAL,
        "Iris flowers",
        "Can four measurements tell three species apart?",
        "Anderson (1935), Fisher (1936)",
        _file("iris.csv"),
    ),
    "penguins": Entry(
        REAL,
        "Penguins",
        "Three species, with mass in grams and bills in millimetres.",
        "Palmer Station LTER; Gorman, Williams and Fraser (2014)",
        _file("penguins.csv"),
    ),
    "us-counties": Entry(
        REAL,
        "US counties",
        "Unemployment and home values in the 24 most populous counties, in 2010.",
        "US Bureau of Labor Statistics; US Census Bureau",
        _file("us_counties.csv"),
    ),
    "mammal-milk": Entry(
        REAL,
        "Mammals' milk",
        "Do animals that live alike make milk alike?",
        "Hartigan (1975), after Spector (1956)",
        _file("mammal_milk.csv"),
    ),
    "personality": Entry(
        REAL,
        "Personality survey",
        "200 people rate themselves from 1 to 6. Are there types?",
        "SAPA project; IPIP items",
        _file("personality_survey.csv"),
    ),
    "old-faithful": Entry(
        REAL,
        "Old Faithful",
        "A geyser's eruptions and the waits between them, in minutes.",
        "Azzalini and Bowman (1990), Härdle (1991)",
        _file("old_faithful.csv"),
    ),
    "ruspini": Entry(
        REAL,
        "Ruspini's points",
        "A classic test: 75 points in four groups.",
        "Ruspini (1970)",
        _file("ruspini.csv"),
    ),
    "us-cities": Entry(
        REAL,
        "US cities",
        "Only the distances between ten cities: no coordinates at all.",
        "Pierre Legendre",
        _file("us_city_distances.csv"),
    ),
    "landsat": Entry(
        REAL,
        "Satellite pixels",
        "Each pixel of Olinda, Brazil, in six colours of light.",
        "USGS Landsat 7",
        _landsat,
        {"sample": 2000},
    ),
    "blobs": _generator("Blobs", "Three round groups: the easy case.", generators.blobs),
    "unequal-blobs": _generator(
        "Unequal blobs",
        "One large, loose group and two small, tight ones.",
        generators.unequal_blobs,
    ),
    "moons": _generator("Moons", "Two curves that hook into each other.", generators.moons),
    "rings": _generator("Rings", "One group inside another.", generators.rings),
    "chain": _generator("A chain", "Two groups, joined by a thin bridge.", generators.chain),
    "outlier": _generator(
        "An outlier", "Two groups, and one point far from both.", generators.outlier
    ),
    "uniform": _generator(
        "Uniform noise", "No groups at all. It gets clustered anyway.", generators.uniform
    ),
}
