"""The page's scene. Every number of hubs goes ahead, so only the moved hubs are asked for."""

import base64
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from clustering.arrays import Floats, Ints
from clusterlab.drawing.data_address import image_address
from clusterlab.labs.satellite import story
from clusterlab.labs.satellite.moving import move_hubs
from clusterlab.labs.satellite.photo import MAX_MEGABYTES, read_photo
from clusterlab.labs.satellite.picture import Picture, landsat
from clusterlab.labs.satellite.run import PixelRun, cluster_pixels
from clusterlab.live.scene import Part
from clusterlab.live.session import Session

_MOST_LOSSLESS_PIXELS = 200_000
# Shares of the width and the height. In the Landsat scene these are forest, town and sea.
_SAMPLES = {"A": (0.2, 0.33), "B": (0.36, 0.76), "C": (0.88, 0.72)}


@dataclass(frozen=True)
class SamplePixel:
    name: str
    pixel: int
    values: list[int]


@dataclass(frozen=True)
class PackedClusters:
    """One row for each cluster, as `_packed` writes it."""

    sizes: str
    tenths: str  # the mean in each band
    colours: str


@dataclass(frozen=True)
class HubMaps:
    title: str
    width: int
    height: int
    bands: tuple[str, ...]
    picture: str
    samples: list[SamplePixel]
    hubs: Ints
    stop: int | None
    about_table: str
    about_stop: str
    about_maps: list[str]  # at 1 hub, 2 hubs and so on, like the savings
    savings: list[story.Saving]
    trail_of: str
    trail_before: str
    trail_hub: str
    clusters: PackedClusters  # the one at 1 hub, the two at 2 hubs, and so on


@dataclass(frozen=True)
class MovedMap:
    hubs: int
    labels: str
    clusters: PackedClusters
    about: str


@dataclass(frozen=True, eq=False)
class Clustered:
    part: Part[HubMaps]
    picture: Picture
    hubs: Ints
    stop: int
    about: str = ""  # a photo, and how it was read

    @classmethod
    def of(cls, run: PixelRun, title: str, about: str = "") -> "Clustered":
        return cls(run_part(run, title), run.picture, run.hubs, run.stop or len(run.hubs), about)


@dataclass
class OwnPhoto:
    """Kept in the session, where no other visitor can see it."""

    shown: Clustered | None = None
    moved: tuple[int, Part[MovedMap]] | None = None  # the last one, and its number of hubs


@dataclass(frozen=True)
class SatelliteWords:
    invitation: str = story.INVITATION
    how: str = story.HOW
    how_moved: str = story.HOW_MOVED
    small_print: str = f"{story.CREDIT} {story.LIMITS}"


@dataclass(frozen=True)
class SatelliteScene:
    run: Part[HubMaps]
    moved: Part[MovedMap]
    pixel_hubs: int | None
    pixel_cluster: int | None
    moved_cluster: int | None
    about_photo: str
    words: Part[SatelliteWords]
    megabytes: int = MAX_MEGABYTES


_WORDS = Part(SatelliteWords())


def satellite_scene(session: Session) -> SatelliteScene:
    settings, shown = session.workspace.settings, picture_on_show(session)
    hubs, own = hubs_on_show(session), session.kept(OwnPhoto)
    if own.shown and not (own.moved and own.moved[0] == hubs):
        own.moved = hubs, _moved_part(shown, hubs)
    return SatelliteScene(
        run=shown.part,
        moved=own.moved[1] if own.moved else _moved_landsat(hubs),
        pixel_hubs=settings.pixel_hubs,
        pixel_cluster=settings.pixel_cluster,
        moved_cluster=settings.moved_cluster,
        about_photo=shown.about,
        words=_WORDS,
    )


def picture_on_show(session: Session) -> Clustered:
    return session.kept(OwnPhoto).shown or _landsat()


def hubs_on_show(session: Session) -> int:
    shown = picture_on_show(session)
    return int(min(session.workspace.settings.pixel_hubs or shown.stop, len(shown.hubs)))


@cache
def _landsat() -> Clustered:
    return Clustered.of(cluster_pixels(landsat()), "Olinda, Brazil, from Landsat 7")


@lru_cache(maxsize=64)
def _moved_landsat(hubs: int) -> Part[MovedMap]:
    return _moved_part(_landsat(), hubs)


def _moved_part(shown: Clustered, hubs: int) -> Part[MovedMap]:
    moved = move_hubs(shown.picture.table, shown.hubs[:hubs])
    clusters = _clusters(shown.picture, moved.sizes, moved.means)
    return Part(MovedMap(hubs, _deflated(moved.labels), clusters, story.about_moved(moved)))


def clustered_photo(content: bytes, title: str, on_hub: Callable[[int], None]) -> Clustered:
    """Raises what `read_photo` does."""
    picture, notes = read_photo(content)
    about = [f"You are looking at {title}.", *notes, "A refresh brings back the Landsat scene."]
    return Clustered.of(cluster_pixels(picture, on_hub), title, " ".join(about))


def run_part(run: PixelRun, title: str) -> Part[HubMaps]:
    picture, levels = run.picture, run.levels
    sizes = np.concatenate([level.sizes for level in levels])
    means = np.concatenate([level.means for level in levels])
    return Part(
        HubMaps(
            title=title,
            width=picture.width,
            height=picture.height,
            bands=picture.bands,
            picture=_data_address(picture),
            samples=_samples(picture),
            hubs=run.hubs,
            stop=run.stop,
            about_table=story.about_table(picture),
            about_stop=story.about_stop(run),
            about_maps=[story.about_map(level.sizes, level.error) for level in levels],
            savings=[story.saving(run, hubs) for hubs in range(1, len(levels) + 1)],
            trail_of=_packed(run.trail_of),
            trail_before=_packed(run.trail_before),
            trail_hub=_packed(run.trail_hub),
            clusters=_clusters(picture, sizes, means),
        )
    )


def _clusters(picture: Picture, sizes: Ints, means: Floats) -> PackedClusters:
    tenths = np.floor(10 * means + 0.5)
    return PackedClusters(_packed(sizes), _packed(tenths), _packed(picture.on_screen(means)))


def _samples(picture: Picture) -> list[SamplePixel]:
    """A few rows of the table. In a tiny picture, some of the places are the same pixel."""
    pixels = dict.fromkeys(
        int(down * picture.height) * picture.width + int(across * picture.width)
        for across, down in _SAMPLES.values()
    )
    return [
        SamplePixel(name, pixel, picture.table[pixel].tolist())
        for name, pixel in zip(_SAMPLES, pixels, strict=False)
    ]


def _packed(numbers: NDArray[Any]) -> str:
    return _deflated(numbers.astype("<i4"))


def _deflated(numbers: NDArray[Any]) -> str:
    """A plain megapixel would take over 5 MB to send."""
    return base64.b64encode(zlib.compress(numbers.tobytes(), 3)).decode()


def _data_address(picture: Picture) -> str:
    kind = "png" if len(picture.table) <= _MOST_LOSSLESS_PIXELS else "jpeg"
    image = Image.fromarray(picture.on_screen(picture.values))
    return image_address(image, kind, quality=92, subsampling=0)
