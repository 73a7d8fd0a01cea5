"""A picture: one number from 0 to 255 for each band of each pixel."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clustering.arrays import Floats
from clusterlab.gallery.entries import landsat_bands

Bytes = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Picture:
    values: Bytes  # (height, width, bands)
    bands: tuple[str, ...]
    visible: tuple[int, int, int]  # the bands to show as red, green and blue
    # The values to show as black and as white. They change the screen, never the clusters.
    black: Floats | float = 0
    white: Floats | float = 255
    gamma: float = 1

    @property
    def height(self) -> int:
        return int(self.values.shape[0])

    @property
    def width(self) -> int:
        return int(self.values.shape[1])

    @property
    def table(self) -> Bytes:
        """(pixels, bands), in reading order from the top left."""
        return self.values.reshape(-1, len(self.bands))

    def on_screen(self, values: Bytes | Floats) -> Bytes:
        """The red, green and blue that show (..., bands) values."""
        light = (values[..., self.visible].astype(float) - self.black) / (self.white - self.black)
        return np.asarray((255 * light.clip(0, 1) ** self.gamma).round(), dtype=np.uint8)


def landsat() -> Picture:
    values, visible = landsat_bands(), (2, 1, 0)
    # Seen through the air, the scene is dim and blue until each band is stretched.
    black, white = np.percentile(values[..., visible], [0.1, 99.5], axis=(0, 1))
    bands = ("blue", "green", "red", "infrared 1", "infrared 2", "infrared 3")
    return Picture(values, bands, visible, black, white, gamma=0.8)
