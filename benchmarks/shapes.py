"""Tables of points for the engine's benchmark and tests: ordinary ones, and awkward ones."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from clustering.arrays import Floats

Shape = Callable[[int, int], Floats]  # from the numbers of points and of columns

_SCENE = Path(__file__).parents[1] / "datasets" / "landsat_olinda.npz"


def _random() -> np.random.Generator:
    return np.random.default_rng(5)


def uniform(count: int, columns: int) -> Floats:
    return _random().random((count, columns))


def normal(count: int, columns: int) -> Floats:
    return _random().normal(size=(count, columns))


def rounded(count: int, columns: int) -> Floats:
    """Two decimals, like the points that the app generates, so many distances tie."""
    return normal(count, columns).round(2)


def far_blobs(count: int, columns: int) -> Floats:
    """Eight groups with wide gaps between them."""
    return normal(count, columns) + 60 * uniform(8, columns)[np.arange(count) % 8]


def specks(count: int, columns: int) -> Floats:
    """Very tight groups of 50."""
    return 1e-4 * normal(count, columns) + uniform(count, columns)[np.arange(count) // 50]


def pixels(count: int, columns: int) -> Floats:
    """The Landsat scene's first bands, up to six. Past its end it repeats, with a little noise."""
    with np.load(_SCENE) as scene:
        bands = scene["bands"].reshape(-1, 6)[:, :columns]
    table = np.resize(bands, (count, bands.shape[1])).astype(np.float64)
    table[len(bands) :] += _random().integers(-2, 3, size=table[len(bands) :].shape)
    return table


def duplicates(count: int, columns: int) -> Floats:
    """About ten copies of each point."""
    return _random().permutation(uniform(count // 10, columns)[np.arange(count) % (count // 10)])


def grid(count: int, columns: int) -> Floats:
    side = int(np.ceil(count ** (1 / columns)))
    return np.column_stack(np.unravel_index(np.arange(count), (side,) * columns)).astype(np.float64)


def collinear(count: int, columns: int) -> Floats:
    return uniform(count, 1) * np.arange(1, columns + 1)


def chain(count: int, columns: int) -> Floats:
    """Points on a line, each gap wider than the last."""
    return np.arange(count, dtype=np.float64)[:, None] ** 2.1 * np.arange(1, columns + 1)


def offset(count: int, columns: int) -> Floats:
    return uniform(count, columns) + 1e9


AWKWARD: tuple[Shape, ...] = (pixels, duplicates, grid, collinear, chain, offset, far_blobs, specks)
