"""The Satellite page's scene. Every number of hubs goes ahead, so a drag needs no help."""

import base64
import zlib
from collections.abc import Callable
from functools import cache
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from clusterlab.labs.satellite import story
from clusterlab.labs.satellite.photo import read_photo
from clusterlab.labs.satellite.picture import Picture, landsat
from clusterlab.labs.satellite.run import PixelRun, cluster_pixels
from clusterlab.live.scene import Part, Scene
from clusterlab.live.session import Session

PHOTO = "photo"  # the key in `at_hand` of a photo's part, which no other visitor may see

_MOST_LOSSLESS_PIXELS = 200_000
# Shares of the width and the height. In the Landsat scene these are forest, town and sea.
_SAMPLES = {"A": (0.2, 0.33), "B": (0.36, 0.76), "C": (0.88, 0.72)}


def satellite_scene(session: Session) -> Scene:
    settings = session.workspace.settings
    return {
        "run": session.at_hand.get(PHOTO) or _landsat_part(),
        "pixel_hubs": settings.pixel_hubs,
        "pixel_cluster": settings.pixel_cluster,
    }


@cache
def _landsat_part() -> Part:
    return run_part(cluster_pixels(landsat()), "Olinda, Brazil, from Landsat 7")


def photo_part(content: bytes, title: str, on_hub: Callable[[int], None]) -> tuple[Part, list[str]]:
    """With the notes on how the file was read. Raises what `read_photo` does."""
    picture, notes = read_photo(content)
    return run_part(cluster_pixels(picture, on_hub), title), notes


def run_part(run: PixelRun, title: str) -> Part:
    picture, counts = run.picture, range(1, len(run.hubs) + 1)
    means = np.concatenate([level.means for level in run.levels])
    return Part.of(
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
