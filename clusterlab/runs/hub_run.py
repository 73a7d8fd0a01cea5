"""A student's place in a run of the hub algorithm, and the moves from there."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from threading import Lock
from typing import Any, NamedTuple, get_args

import numpy as np

from clustering import HubStep, hub_steps
from clustering.arrays import Floats
from clusterlab.runs.board_story import cannot_cluster
from clusterlab.runs.caching import remembered
from clusterlab.runs.settings import HubSettings, Phase
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

PHASES: tuple[Phase, ...] = get_args(Phase)
# In many dimensions nearly every point becomes a hub, and each step holds a row for each point.
MAX_HUBS = 200
MOST_REMEMBERED = 300  # points; the steps of a larger run would crowd everything else out


class Position(NamedTuple):
    hubs: int  # 0 before the first hub is picked
    phase: Phase = "test"  # the last phase: this hub is done


class _Steps:
    """The engine's steps, computed only as far as somebody looks."""

    def __init__(self, space: Space, first: int, choices: tuple[int, ...]) -> None:
        self._made: list[HubStep] = []
        self._upcoming: Iterator[HubStep] = iter(())
        self._turn = Lock()
        self.problem: str | None = None
        try:
            allowed = _allowed(space.points, first - 1, choices)
            self._upcoming = hub_steps(space.points, first - 1, allowed)
        except ValueError:
            self.problem = cannot_cluster(space)

    def up_to(self, hubs: int) -> list[HubStep]:
        with self._turn:
            self._made += islice(self._upcoming, max(hubs - len(self._made), 0))
            return self._made[:hubs]


@remembered(bytes_a_point=400)
def _shared_steps(space: Space, first: int, choices: tuple[int, ...]) -> _Steps:
    return _Steps(space, first, choices)


class HubRun:
    def __init__(self, space: Space, settings: HubSettings, *, on_show: bool = False) -> None:
        """A run that is `on_show` is asked for at every press, so its steps are remembered."""
        self.space = space
        self.settings = settings
        self.first = settings.first or 1  # "Next hub" with nothing picked starts from point 1
        steps_of = _shared_steps if on_show and len(space) <= MOST_REMEMBERED else _Steps
        self._steps = steps_of(space, self.first, settings.hub_choices)
        self.problem = self._steps.problem

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HubRun) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[object, ...]:
        """All that decides the steps and their words, so that cached results are shared."""
        settings = self.settings
        return self.space, settings.first, settings.hub_choices, "first" in settings.hide

    @classmethod
    def of(cls, workspace: Workspace[HubSettings]) -> "HubRun":
        return cls(Space.of(workspace), workspace.settings, on_show=True)

    def steps(self, hubs: float) -> list[HubStep]:
        """The records up to that many hubs, or to the end of the run."""
        return self._steps.up_to(int(min(hubs, MAX_HUBS)))

    @property
    def end(self) -> HubStep:
        """The run's last record, or the one at MAX_HUBS. There is none if it has a `problem`."""
        return self.steps(MAX_HUBS)[-1]

    @property
    def position(self) -> Position:
        settings = self.settings
        if settings.first is None or self.problem:
            return Position(0)
        hubs = len(self.steps(np.inf if settings.step == "last" else settings.step))
        return Position(hubs, settings.phase if 1 < hubs == settings.step else "test")

    def is_finished(self, position: Position) -> bool:
        return position.hubs > 0 and position.phase == "test" and self.steps(position.hubs)[-1].last

    def moves(self, position: Position) -> dict[str, Position]:
        """Where each button leads. A button that can do nothing is left out."""
        hubs, phase = position
        index, moves = PHASES.index(phase), {}
        if not self.problem and not self.is_finished(position) and position != Position(MAX_HUBS):
            if phase == "test":
                moves["next"] = Position(hubs + 1)
                moves["next_phase"] = Position(hubs + 1, "farthest" if hubs else "test")
            else:
                moves["next"], moves["next_phase"] = (
                    Position(hubs),
                    Position(hubs, PHASES[index + 1]),
                )
        if hubs:
            moves["back"], moves["reset"] = Position(hubs - 1), Position(0)
            within = hubs > 1 and index > 0
            moves["back_phase"] = Position(hubs, PHASES[index - 1]) if within else moves["back"]
        return moves

    def settings_at(self, position: Position) -> dict[str, Any]:
        # "last" keeps a finished run finished when a dragged point changes the number of hubs.
        return {
            "first": self.first,
            "step": "last" if self.is_finished(position) else position.hubs,
            "phase": position.phase,
        }

    def choosing(self, point: int) -> tuple[int, ...]:
        """The `hub_choices` with which this point, if it ties for farthest, is the next hub."""
        step = self.steps(self.position.hubs + 1)[-1]
        if point - 1 not in step.tied:
            return self.settings.hub_choices
        return (*(hub + 1 for hub in step.hubs[1:-1]), point)

    def settled(self, position: Position) -> list[HubStep]:
        """The steps whose hubs are on the board: a farthest point is not a hub yet."""
        return self.steps(position.hubs - (position.phase == "farthest"))


def _allowed(points: Floats, first: int, choices: tuple[int, ...]) -> list[int]:
    """The student's choices as row indices, as far as the rules allow them for these points."""
    wanted = [point - 1 for point in takewhile(lambda point: point <= len(points), choices)]
    allowed: list[int] = []
    if wanted:
        with suppress(ValueError):  # a choice sits on a hub
            for step in islice(hub_steps(points, first, wanted), 1, len(wanted) + 1):
                if step.new_hub not in step.farthest:
                    break
                allowed.append(step.new_hub)
                if not step.beyond.size:
                    break
    return allowed


def between_hubs(steps: list[HubStep]) -> list[tuple[int, int, float]]:
    """Each pair of hubs, as two point indices and their distance."""
    return [(hub, s.new_hub, float(s.to_new_hub[hub])) for s in steps for hub in s.hubs[:-1]]


def to_each_hub(steps: list[HubStep]) -> Floats:
    """(points, hubs) distances."""
    return np.column_stack([step.to_new_hub for step in steps])
