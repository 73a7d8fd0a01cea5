"""The Satellite page's scene. Every number of hubs goes ahead, so a drag needs no help."""

import base64
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from clusterlab.labs.satellite import story
from clusterlab.labs.satellite.photo import MAX_MEGABYTES, read_photo
from clusterlab.labs.satellite.picture import Picture, landsat
from clusterlab.labs.satellite.run import PixelRun, cluster_pixels
from clusterlab.live.scene import Part
from clusterlab.live.session import Session

_MOST_LOSSLESS_PIXELS = 200_000
# Shares of the width and the height. In the Landsat scene these are forest, town and sea.
_SAMPLES = {"A": (0.2, 0.33), "B": (0.36, 0.76), "C": (0.88, 0.72)}


@dataclass(frozen=True)
class Clustered:
    part: Part[object]
    most: int  # hubs
    stop: int
    about: str = ""  # a photo, and how it was read

    @classmethod
    def of(cls, run: PixelRun, title: str, about: str = "") -> "Clustered":
        return cls(run_part(run, title), len(run.hubs), run.stop or len(run.hubs), about)


@dataclass
class OwnPhoto:
    """Kept in the session, where no other visitor can see it."""

    shown: Clustered | None = None


@dataclass(frozen=True)
class SatelliteScene:
    run: Part[object]
    pixel_hubs: int | None
    pixel_cluster: int | None
    about_photo: str
    words: Part[dict[str, str]]
    megabytes: int = MAX_MEGABYTES


_WORDS = Part(
    {"headline": story.HEADLINE, "how": story.HOW, "small_print": f"{story.CREDIT} {story.LIMITS}"}
)


def satellite_scene(session: Session) -> SatelliteScene:
    settings, shown = session.workspace.settings, picture_on_show(session)
    return SatelliteScene(
        shown.part, settings.pixel_hubs, settings.pixel_cluster, shown.about, _WORDS
    )


def picture_on_show(session: Session) -> Clustered:
    return session.kept(OwnPhoto).shown or _landsat()


@cache
def _landsat() -> Clustered:
    return Clustered.of(cluster_pixels(landsat()), "Olinda, Brazil, from Landsat 7")


def clustered_photo(content: bytes, title: str, on_hub: Callable[[int], None]) -> Clustered:
    """Raises what `read_photo` does."""
    picture, notes = read_photo(content)
    about = [f"You are looking at {title}.", *notes, "A refresh brings back the Landsat scene."]
    return Clustered.of(cluster_pixels(picture, on_hub), title, " ".join(about))


def run_part(run: PixelRun, title: str) -> Part[object]:
    picture, counts = run.picture, range(1, len(run.hubs) + 1)
    means = np.concatenate([level.means for level in run.levels])
    return Part(
        {
            "title": title,
            "width": picture.width,
            "height": picture.height,
            "bands": picture.bands,
            "picture": _data_address(picture),
            "samples": _samples(picture),
            "hubs": run.hubs,
            "stop": run.stop,
            "about_table": story.about_table(picture),
            "about_stop": story.about_stop(run),
            "savings": [story.saving(run, hubs) for hubs in counts],
            "packed": {
                "trail_of": _packed(run.trail_of),
                "trail_before": _packed(run.trail_before),
                "trail_hub": _packed(run.trail_hub),
                # One row for the cluster at 1 hub, two for those at 2 hubs, and so on.
                "sizes": _packed(np.concatenate([level.sizes for level in run.levels])),
                "tenths": _packed(np.floor(10 * means + 0.5)),
                "colours": _packed(picture.on_screen(means)),
            },
        }
    )


def _samples(picture: Picture) -> list[dict[str, object]]:
    """A few rows of the table. In a tiny picture, some of the places are the same pixel."""
    pixels = dict.fromkeys(
        int(down * picture.height) * picture.width + int(across * picture.width)
        for across, down in _SAMPLES.values()
    )
    return [
        {"name": name, "pixel": pixel, "values": picture.table[pixel].tolist()}
        for name, pixel in zip(_SAMPLES, pixels, strict=False)
    ]


def _packed(numbers: NDArray[Any]) -> str:
    """Whole numbers, deflated: a plain megapixel would take over 5 MB to send."""
    return base64.b64encode(zlib.compress(numbers.astype("<i4").tobytes(), 3)).decode()


def _data_address(picture: Picture) -> str:
    """The picture inside its own address, so that the server has no file to hand out."""
    kind = "png" if len(picture.table) <= _MOST_LOSSLESS_PIXELS else "jpeg"
    file = BytesIO()
    Image.fromarray(picture.on_screen(picture.values)).save(file, kind, quality=92, subsampling=0)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
