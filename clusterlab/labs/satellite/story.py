"""The Satellite page's sentences, written from the run."""

import math
from dataclasses import dataclass

from clusterlab.labs.satellite.picture import Picture
from clusterlab.labs.satellite.run import MAX_HUBS, PixelRun
from clusterlab.wording import counted


@dataclass(frozen=True)
class Saving:
    """How much room the map takes at one number of hubs, and what that costs."""

    headline: str
    before: int  # bytes
    after: int
    working: str
    cost: str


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
        "A hub is a pixel that leads a cluster of pixels like it. Drag the slider for more hubs. "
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


def saving(run: PixelRun, hubs: int) -> Saving:
    pixels, bands = run.picture.table.shape
    bits = (hubs - 1).bit_length()
    before, after = pixels * bands, math.ceil(pixels * bits / 8) + hubs * bands
    times = f"{before / after:,.1f}".removesuffix(".0")
    error = run.levels[hubs - 1].error
    off = f"about {error:.0f}" if error >= 1 else "less than 1"
    return Saving(
        f"{times} times smaller" if before > after and times != "1" else "No smaller",
        before,
        after,
        f"A pixel took {8 * bands} bits (8 bits make a byte). Its cluster’s number takes {bits}. "
        f"We also keep {counted(hubs, 'row')} of means.",
        f"The price: a typical number is off by {off}." if error else "Nothing is lost.",
    )
