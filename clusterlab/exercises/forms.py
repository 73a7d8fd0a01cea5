"""The kinds of answer. An answer is stored as its entries: the texts that were typed or tapped.

Each form reads entries into a value, or raises ValueError with advice.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, ClassVar

import numpy as np

from clusterlab.exercises.figures import GRID, Figure, Plot
from clusterlab.exercises.typed import Typed
from clusterlab.wording import as_set, capital, groups, number, points, readings

Entries = list[str]
Place = tuple[float, float]

MOST_BUILT = 10


class Form(ABC):
    kind: ClassVar[str]
    how: ClassVar[str] = ""  # to give it on a screen

    @abstractmethod
    def read(self, entries: Entries) -> Any: ...

    @abstractmethod
    def write(self, value: Any) -> Entries: ...

    @abstractmethod
    def say(self, entries: Entries) -> str:
        """Readable entries, as a line of text."""

    @property
    def blank(self) -> Entries:
        return []

    def is_outdated(self, entries: Entries) -> bool:
        """Whether they were given before an earlier answer changed, and no longer make sense."""
        return False

    def rivals(self, value: Any) -> list[Any]:
        """The other values that a tie could make right too."""
        return []

    def tapped(self, entries: Entries, target: str, group: int) -> Entries:
        """The entries after a tap on a point, a place or an option."""
        return [target]

    def shown_on(self, figure: Figure, entries: Entries) -> Figure:
        return figure


@dataclass(frozen=True)
class Pick(Form):
    """One point, as its index."""

    kind = "pick"
    how = "Tap it in the picture, or here."
    count: int
    taken: frozenset[int]  # those that sit on a hub

    def read(self, entries: Entries) -> int:
        (point,) = _whole_numbers(entries, 1, 1, self.count, "Choose a point first.")
        if point - 1 in self.taken:
            raise ValueError(f"Point {point} is at a hub already. Choose another.")
        return point - 1

    def write(self, value: int) -> Entries:
        return [str(value + 1)]

    def say(self, entries: Entries) -> str:
        return f"Point {self.read(entries) + 1}"

    def rivals(self, value: int) -> list[int]:
        return sorted(set(range(self.count)) - self.taken - {value})

    def shown_on(self, figure: Figure, entries: Entries) -> Figure:
        return replace(figure, picked=self.read(entries)) if isinstance(figure, Plot) else figure


@dataclass(frozen=True)
class Choice(Form):
    """One option, as its index."""

    kind = "choice"
    options: tuple[str, ...]

    def read(self, entries: Entries) -> int:
        return _whole_numbers(entries, 1, 1, len(self.options), "Choose an answer first.")[0] - 1

    def write(self, value: int) -> Entries:
        return [str(value + 1)]

    def say(self, entries: Entries) -> str:
        return self.options[self.read(entries)]

    def rivals(self, value: int) -> list[int]:
        return [option for option in range(len(self.options)) if option != value]


@dataclass(frozen=True)
class Pair(Form):
    """Two clusters, as their places among the options, the earlier first."""

    kind = "pair"
    how = "Choose two."
    options: tuple[str, ...]

    def read(self, entries: Entries) -> tuple[int, int]:
        # Stored by name, since an earlier answer that changes also changes the options.
        places = sorted({self.options.index(name) for name in entries if name in self.options})
        if not len(places) == len(entries) == 2:
            raise ValueError("Choose two clusters first.")
        return places[0], places[1]

    def write(self, value: tuple[int, int]) -> Entries:
        return [self.options[place] for place in value]

    def say(self, entries: Entries) -> str:
        return " and ".join(self.write(self.read(entries)))

    def is_outdated(self, entries: Entries) -> bool:
        return not set(entries) <= set(self.options)

    def rivals(self, value: tuple[int, int]) -> list[tuple[int, int]]:
        return [pair for pair in combinations(range(len(self.options)), 2) if pair != value]

    def tapped(self, entries: Entries, target: str, group: int) -> Entries:
        others = [name for name in entries if name != target and name in self.options]
        return others if target in entries else [*others[-1:], target]


@dataclass(frozen=True)
class Groups(Form):
    """Clusters under any numbers, as each point's label. A point left out is a cluster of one."""

    kind = "groups"
    how = "Choose a cluster, then tap its points. A point left out stands alone."
    count: int

    @property
    def clusters(self) -> int | None:
        """How many there are to fill, unless that is for the student to find."""
        return None

    @property
    def blank(self) -> Entries:
        return ["0"] * self.count

    def read(self, entries: Entries) -> tuple[int, ...]:
        labels = self._labels(entries)
        if not any(labels):
            raise ValueError("Put the points into clusters first.")
        return renumbered(label or -point for point, label in enumerate(labels, 1))

    def write(self, value: Sequence[int]) -> Entries:
        return [str(label) for label in value]

    def say(self, entries: Entries) -> str:
        return groups(self.read(entries), most=self.count)

    def tapped(self, entries: Entries, target: str, group: int) -> Entries:
        entries = list(entries if len(entries) == self.count else self.blank)
        point = _whole_numbers([target], 1, 1, self.count, "There is no such point.")[0] - 1
        entries[point] = self.blank[point] if entries[point] == str(group) else str(group)
        return entries

    def shown_on(self, figure: Figure, entries: Entries) -> Figure:
        return replace(figure, groups=tuple(self._labels(entries)))

    def _labels(self, entries: Entries) -> list[int]:
        return _whole_numbers(entries, self.count, 0, 99, "Put the points into clusters first.")


@dataclass(frozen=True)
class HubGroups(Groups):
    """Each point's hub, from 1. Whatever its number, a hub's cluster is the one that holds it."""

    kind = "hubs"
    how = "Tap each point that moves. If none does, go straight on."
    hubs: tuple[int, ...]
    before: tuple[int, ...]  # the labels before the newest hub

    @property
    def clusters(self) -> int:
        return len(self.hubs)

    @property
    def blank(self) -> Entries:
        labels = list(self.before)
        labels[self.hubs[-1]] = len(self.hubs)
        return self.write(labels)

    def read(self, entries: Entries) -> tuple[int, ...]:
        labels = self._labels(entries)
        hub_of = {labels[hub]: k for k, hub in enumerate(self.hubs, 1)}
        if len(hub_of) < len(self.hubs) or not set(labels) <= set(hub_of):
            raise ValueError("Each cluster needs exactly one hub.")
        return tuple(hub_of[label] for label in labels)

    def say(self, entries: Entries) -> str:
        labels, start = self.read(entries), self.read(self.blank)
        moved = [point for point, label in enumerate(labels) if label != start[point]]
        if any(labels[point] != len(self.hubs) for point in moved):
            return super().say(entries)
        return capital(points(moved, most=self.count)) if moved else "None"

    def moves(self, labels: Sequence[int]) -> dict[int, int]:
        """What this step adds: each point that changed its hub, and the hub that it took."""
        return {point: k for point, k in enumerate(labels) if k != self.before[point]}

    def with_moves(self, moves: Mapping[int, int]) -> Entries:
        older = {hub: k for k, hub in enumerate(self.hubs[:-1], 1)}
        return self.write([*(dict(enumerate(self.before)) | dict(moves) | older).values()])

    def rivals(self, value: tuple[int, ...]) -> list[tuple[int, ...]]:
        movers = (point for point in self.moves(value) if point not in self.hubs)
        return [(*value[:point], self.before[point], *value[point + 1 :]) for point in movers]

    def is_outdated(self, entries: Entries) -> bool:
        at_hubs = {entries[hub] for hub in self.hubs if hub < len(entries)}
        return len(at_hubs) < len(self.hubs)

    def tapped(self, entries: Entries, target: str, group: int) -> Entries:
        changed = super().tapped(entries, target, min(group, len(self.hubs)))
        for k, hub in enumerate(self.hubs, 1):
            changed[hub] = str(k)
        return changed

    def shown_on(self, figure: Figure, entries: Entries) -> Figure:
        return replace(figure, groups=self.read(entries))


@dataclass(frozen=True)
class TwoGroups(Groups):
    """Every point in cluster 1 or 2, starting from the clusters of the round before."""

    how = "Choose a centre's cluster, then tap its points."
    before: tuple[int, ...]

    @property
    def clusters(self) -> int:
        return 2

    @property
    def blank(self) -> Entries:
        return self.write(self.before)

    def read(self, entries: Entries) -> tuple[int, ...]:
        advice = "There are two centres, so put every point into cluster 1 or cluster 2."
        return tuple(_whole_numbers(entries, self.count, 1, 2, advice))

    def say(self, entries: Entries) -> str:
        labels = self.read(entries)
        members = ([str(n) for n, label in enumerate(labels, 1) if label == k] for k in (1, 2))
        return " ".join(map(as_set, members))


@dataclass(frozen=True)
class Numbers(Form):
    """One typed number for each label."""

    kind = "numbers"
    labels: tuple[str, ...]
    decimals: int = 2  # that a solution is written to

    @property
    def blank(self) -> Entries:
        return [""] * len(self.labels)

    def read(self, entries: Entries) -> tuple[Typed, ...]:
        if len(entries) != len(self.labels) or not all(text.strip() for text in entries):
            raise ValueError(
                f"Type {'a number' if len(self.labels) == 1 else 'each number'} first."
            )
        return tuple(map(Typed.read, entries))

    def write(self, value: tuple[Typed, ...]) -> Entries:
        return [number(typed.values[0], self.decimals) for typed in value]

    def say(self, entries: Entries) -> str:
        return "; ".join(f"{a} = {b.strip()}" for a, b in zip(self.labels, entries, strict=True))


@dataclass(frozen=True)
class Places(Numbers):
    """An x and a y for each of some places."""

    def say(self, entries: Entries) -> str:
        texts = [text.strip() for text in entries]
        between = "; " if "," in "".join(texts) else ", "
        return " and ".join(
            f"({x}{between}{y})" for x, y in zip(texts[::2], texts[1::2], strict=True)
        )


@dataclass(frozen=True)
class Build(Form):
    """Points of the student's own, in one text: (1, 2) (5, 3)."""

    kind = "build"
    how = "Tap the grid to add or remove a point, or type: (1, 2) (5, 3)"
    labels: tuple[str, ...] = ("Points",)

    @property
    def blank(self) -> Entries:
        return [""]

    def read(self, entries: Entries) -> list[Place]:
        places = self._places(entries)
        if len(set(places)) < 3:
            raise ValueError("Place at least three different points first.")
        return places

    def write(self, value: Iterable[Place]) -> Entries:
        return [" ".join(f"({x:g}, {y:g})" for x, y in value)]

    def say(self, entries: Entries) -> str:
        return self.write(self.read(entries))[0]

    def tapped(self, entries: Entries, target: str, group: int) -> Entries:
        places, new = self._places(entries), self._places([target])
        toggled = self.write([p for p in places + new if (p in places) != (p in new)])
        self._places(toggled)
        return toggled

    def shown_on(self, figure: Figure, entries: Entries) -> Figure:
        return Plot(np.array(self._places(entries), dtype=np.float64).reshape(-1, 2))

    def _places(self, entries: Entries) -> list[Place]:
        text = " ".join(entries)
        # With a semicolon between x and y, a comma is a decimal comma.
        pair = (
            r"\(([^();]+);([^();]+)\)"
            if ";" in text.replace(");", "")
            else r"\(([^(),]+),([^(),]+)\)"
        )
        if re.sub(pair, "", text).strip(" ,;"):
            raise ValueError("Write each point in brackets, like this: (1, 2) (5, 3).")
        places = [(readings(x)[0], readings(y)[0]) for x, y in re.findall(pair, text)]
        if len(places) > MOST_BUILT:
            raise ValueError(f"Use up to {MOST_BUILT} points.")
        if any(not 0 <= value <= GRID for place in places for value in place):
            raise ValueError(f"Keep x and y between 0 and {GRID}.")
        if any(value != round(value, 2) for place in places for value in place):
            raise ValueError("Give x and y to at most 2 decimals.")
        return places


def renumbered(labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Clusters numbered in order of appearance, so that equal groupings are equal."""
    numbers: dict[Hashable, int] = {}
    return tuple(numbers.setdefault(label, len(numbers) + 1) for label in labels)


def _whole_numbers(entries: Entries, count: int, low: int, high: int, advice: str) -> list[int]:
    numbers = [int(text) for text in entries if re.fullmatch(r"[0-9]{1,4}", text)]
    if not len(numbers) == len(entries) == count or not all(low <= n <= high for n in numbers):
        raise ValueError(advice)
    return numbers
