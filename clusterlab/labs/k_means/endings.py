"""Where other starts end, since k-means keeps whichever good answer it comes to first."""

from dataclasses import dataclass
from itertools import islice
from math import floor, isclose, log10

from clustering import kmeans_steps
from clustering.arrays import Floats
from clusterlab.jobs import worker
from clusterlab.labs.k_means.run import MOST_STEPS, QUICK_DISTANCES, KMeansRun, random_start
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space
from clusterlab.wording import counted, decimals_apart, fixed

TRIES = 20
_MOST_SHOWN = 5


@dataclass(frozen=True)
class Ending:
    draw: int  # the first random start that ends so
    within: str
    starts: str  # how many do
    share: float  # of the largest sum of squares
    on_show: bool


@dataclass(frozen=True)
class Endings:
    sentence: str
    rows: list[Ending]  # from the best to the worst


def endings(run: KMeansRun) -> Endings:
    sums, step = sums_of_squares(run.space, run.settings.k), run.shown
    own = step.within if step and step.last else None
    draws: dict[float, list[int]] = {}
    for draw, within in enumerate(sums, 1):
        draws.setdefault(next((w for w in draws if is_same(w, within)), within), []).append(draw)
    ranked = sorted(draws)
    if len(ranked) > _MOST_SHOWN:
        spread = (round(n * (len(ranked) - 1) / (_MOST_SHOWN - 1)) for n in range(_MOST_SHOWN))
        ranked = [ranked[place] for place in spread]
    decimals = max(map(decimals_apart, ranked, ranked[1:], [0] * len(ranked)), default=0)
    rows = [
        Ending(
            draws[within][0],
            fixed(within, max(decimals, decimals_of(ranked[-1]))),
            counted(len(draws[within]), "start"),
            within / (ranked[-1] or 1),
            own is not None and is_same(within, own),
        )
        for within in ranked
    ]
    return Endings(_sentence(sums, len(draws), own), rows)


def is_same(a: float, b: float) -> bool:
    return isclose(a, b, rel_tol=1e-9)


def decimals_of(within: float) -> int:
    """For four digits, which are enough to follow a sum of squares by."""
    return min(max(0, 3 - floor(log10(within or 1))), 12)


def _sentence(sums: list[float], count: int, own: float | None) -> str:
    text = f"{TRIES} random starts end in {counted(count, 'way')}."
    if count > _MOST_SHOWN:
        text = f"{text[:-1]}; here are {_MOST_SHOWN}."
    if own is None:
        return text
    others = [within for within in sums if not is_same(within, own)]
    better, worse = sum(one < own for one in others), sum(one > own for one in others)
    return f"{text} Better than this run: {better or 'none'}. Worse: {worse or 'none'}."


@remembered(bytes_a_point=0)
def sums_of_squares(space: Space, k: int) -> list[float]:
    starts = [random_start(space, k, draw) for draw in range(1, TRIES + 1)]
    large = TRIES * len(space) * k > 2 * QUICK_DISTANCES
    return worker.run(_run_each, space.points, starts, large=large)


def _run_each(points: Floats, starts: list[Floats]) -> list[float]:
    runs = (islice(kmeans_steps(points, start), MOST_STEPS) for start in starts)
    return [min(step.within for step in steps) for steps in runs]
