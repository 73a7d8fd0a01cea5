"""What one lab is showing: the data, and the lab's settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from clusterlab.dataset import Dataset
from clusterlab.state.settings import Settings

S = TypeVar("S", bound=Settings, covariant=True)


@dataclass(frozen=True)
class Workspace(Generic[S]):
    data: Dataset
    settings: S
    chosen: bool = True  # False while the data is only an example

    # What the action that made this copy did to the data, for Undo and for the other labs.
    loaded: bool = field(default=False, compare=False)  # it put other data in its place
    # It edited the rows: each one's old index, or None for a new one.
    origins: Sequence[int | None] | None = field(default=None, compare=False)

    def but(self, **settings: Any) -> Self:
        """With other settings. A choice of columns or classes never clusters the known classes."""
        changed = replace(self, settings=self.settings.but(**settings))
        if not {"columns", "classes"} & set(settings) or changed.classes not in self.data.columns:
            return changed
        known = self.data.columns.index(changed.classes)
        same = (changed.classes, changed.columns) == (self.classes, self.columns)
        if same or known not in changed.columns:
            return changed
        if changed.columns == (known,):
            raise ValueError(
                f"“{changed.classes}” cannot be the known classes and also the only column to "
                "cluster on."
            )
        others = tuple(index + 1 for index in changed.columns if index != known)
        return replace(changed, settings=changed.settings.but(columns=others))

    @property
    def names(self) -> str:
        """The heading of the column of names, or ""."""
        if self.data.awaited:
            return ""
        return self.data.likely_names if self.settings.names is None else self.settings.names

    @property
    def classes(self) -> str:
        """The heading of the column of known classes, or ""."""
        if self.data.awaited:
            return ""
        return self.data.likely_classes if self.settings.classes is None else self.settings.classes

    @cached_property
    def columns(self) -> tuple[int, ...]:
        """The indices of the columns to cluster on."""
        every = range(len(self.data.columns))
        if self.settings.columns and not self.data.awaited:
            return tuple(index for index in every if index + 1 in self.settings.columns)
        aside = {self.names, self.classes, *self.data.identifiers}
        return tuple(i for i in every if self.data.columns[i] not in aside) or tuple(every)

    def without(self, *names: str) -> Self:
        """Put these settings back to their defaults."""
        return replace(self, settings=self.settings.without(*names)) if names else self
