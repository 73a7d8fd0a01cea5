"""The hub algorithm from every first hub, grouped by the clusters that it ends in."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from clustering import align
from clustering.arrays import Ints
from clusterlab.jobs import worker
from clusterlab.runs.caching import remembered
from clusterlab.runs.hub_run import MAX_HUBS, HubRun
from clusterlab.runs.settings import HubSettings
from clusterlab.state.space import Space

MOST_STARTS = 200
SAMPLED_STARTS = 60
_QUICK_CELLS = 10_000


@dataclass(frozen=True)
class Start:
    hubs: tuple[int, ...]
    radius: float | None


@dataclass(frozen=True)
class Outcome:
    labels: Ints  # numbered to match the commonest outcome
    starts: list[Start]


@remembered(bytes_a_point=500)
def outcomes(space: Space) -> list[Outcome]:
    """Commonest first. Raises ValueError, with advice, when there are none to show."""
    return worker.run(_outcomes, space, large=space.raw.size > _QUICK_CELLS)


def _outcomes(space: Space) -> list[Outcome]:
    firsts = np.arange(len(space))
    if len(space) > MOST_STARTS:
        firsts = np.sort(np.random.RandomState(1).permutation(firsts)[:SAMPLED_STARTS])
    found: dict[bytes, Outcome] = {}
    for first in firsts.tolist() or [0]:
        run = HubRun(space, HubSettings(first=first + 1))
        if run.problem:
            raise ValueError(run.problem)
        end = run.end
        if not end.last:
            raise ValueError(f"This data needs more than {MAX_HUBS} hubs. Choose fewer columns.")
        labels = pd.factorize(end.labels)[0] + 1  # the same groups get the same numbers
        outcome = found.setdefault(labels.tobytes(), Outcome(labels, []))
        outcome.starts.append(Start(end.hubs, end.radius))
    ranked = sorted(found.values(), key=lambda outcome: -len(outcome.starts))
    return [Outcome(align(one.labels, ranked[0].labels), one.starts) for one in ranked]
