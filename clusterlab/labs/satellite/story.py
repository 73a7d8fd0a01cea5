"""The Satellite page's sentences, written from the run."""

import math
from dataclasses import dataclass

from clustering.arrays import Ints
from clusterlab.labs.satellite import photo
from clusterlab.labs.satellite.moving import Moved
from clusterlab.labs.satellite.picture import Picture
from clusterlab.labs.satellite.run import MAX_HUBS, PixelRun
from clusterlab.wording import counted, listed

_ROUNDING = 1e-4


@dataclass(frozen=True)
class Saving:
    """How much room the map takes at one number of hubs."""

    headline: str
    before: int  # bytes
    after: int
    working: str


INVITATION = (
    "Each pixel is a point, and its colour gives its coordinates. "
    "Click or tap a place to see the cluster that it is in."
)
HOW = (
    "Each pixel is a point, and its bands are its coordinates. Two pixels are close when their "
    "numbers are alike, wherever they lie in the picture. Every pixel joins its closest hub. The "
    "first hub is the top left pixel. Each new hub is the pixel farthest from its own hub, so "
    "rare, odd pixels get hubs early. That is why some clusters are tiny."
)
HOW_MOVED = (
    "k-means lets each hub move to the mean of its cluster, lets each pixel join the nearest, and "
    "repeats. To be quick, it does so on a sample of the pixels. A centre that is left with "
    "almost no pixels, or with pixels much like its neighbour’s, jumps to split a wide cluster. "
    "At the end every pixel joins its nearest centre."
)
CREDIT = (
    "The scene is Olinda, Brazil, by USGS Landsat 7, from the R package stars (Apache-2.0). "
    "The names of its bands are that package's guess. Its contrast is raised on screen only."
)
LIMITS = (
    f"{listed(photo.FORMATS)} photos work, up to {photo.MAX_MEGABYTES} MB and "
    f"{photo.MAX_MEGAPIXELS} million pixels ({photo.MAX_JPEG_MEGAPIXELS} million for a JPEG). "
    "A photo is turned upright, and scaled down to a million pixels at most. It is never saved "
    "or put in a link, so a refresh brings back the Landsat scene."
)


def about_table(picture: Picture) -> str:
    bands = len(picture.bands)
    text = f"Each pixel is a row, with {counted(bands, 'number')} from 0 to 255. "
    if bands == 1:
        return text + "It says how bright the pixel is. That column is called a band."
    text += "Each column is a band: one colour of light."
    return text + (" IR is infrared, which eyes cannot see." if bands > 3 else "")


def about_stop(run: PixelRun) -> str:
    if len(run.hubs) == 1:
        return "This picture has only one colour, so it is one cluster. Try a photo with more."
    text = (
        "A hub is a pixel that leads a cluster of pixels like it. "
        "R is half the mean distance between hubs. "
    )
    if run.stop is None:
        text += f"Even at {MAX_HUBS} hubs, some pixel is more than R from its hub."
    else:
        text += (
            f"At {run.stop} hubs, every pixel is within R of its hub, so the algorithm would stop."
        )
    if len(run.hubs) < MAX_HUBS:
        text += f" There are only {len(run.hubs)} colours here, so there can be no more hubs."
    return text


def about_map(sizes: Ints, error: float) -> str:
    off = f"about {error:.0f}" if error >= 1 else "less than 1"
    cost = f"a typical number is off by {off}" if error > _ROUNDING else "nothing is lost"
    share = sizes.max() / sizes.sum()
    largest = "over 99%" if 0.99 < share < 1 else f"{share:.0%}"
    return f"The largest cluster has {largest} of the pixels, and {cost}."


def about_moved(moved: Moved) -> str:
    sampled = f" The hubs moved on a sample of {moved.sample:,} pixels."
    return about_map(moved.sizes, moved.error) + sampled * (moved.sample < len(moved.labels))


def saving(run: PixelRun, hubs: int) -> Saving:
    pixels, bands = run.picture.table.shape
    bits = (hubs - 1).bit_length()
    before, after = pixels * bands, math.ceil(pixels * bits / 8) + hubs * bands
    times = f"{before / after:,.1f}".removesuffix(".0")
    return Saving(
        f"{times} times smaller" if before > after and times != "1" else "No smaller",
        before,
        after,
        f"A pixel took {8 * bands} bits (8 bits make a byte). Its cluster’s number takes {bits}. "
        f"We also keep {counted(hubs, 'row')} of means.",
    )
