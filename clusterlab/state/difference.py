"""A table kept as the few rows in which it differs from another."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from clusterlab.dataset import Dataset


@dataclass(frozen=True, slots=True)
class Difference:
    middle: Dataset  # the table, without the rows at each end that it shares with the other
    head: int  # the number of shared rows at the start
    tail: int  # and at the end

    @classmethod
    def of(cls, data: Dataset, other: Dataset) -> "Difference | None":
        """None if their columns differ."""
        if _headings(data) != _headings(other):
            return None
        most = min(len(data), len(other))
        head = _shared(data, other, most, direction=1)
        tail = _shared(data, other, most - head, direction=-1)
        rows = slice(head, len(data) - tail)
        text = {name: cells[rows] for name, cells in data.text.items()}
        # A copy, because a slice would keep the whole array alive.
        values = data.values[rows].copy()
        spelled = data.spelled.take(np.arange(len(data.spelled))[rows])
        return cls(replace(data, values=values, text=text, spelled=spelled), head, tail)

    def restore(self, other: Dataset) -> Dataset:
        head, tail = slice(self.head), slice(len(other) - self.tail, None)
        values = np.concatenate([other.values[head], self.middle.values, other.values[tail]])
        text = {
            name: other.text[name][head] + cells + other.text[name][tail]
            for name, cells in self.middle.text.items()
        }
        spelled = self.middle.spelled
        if len(spelled.columns):
            pieces = [other.spelled.iloc[head], spelled, other.spelled.iloc[tail]]
            spelled = pd.concat(pieces, ignore_index=True)
        return replace(self.middle, values=values, text=text, spelled=spelled)


def _headings(data: Dataset) -> object:
    return data.columns, data.text.keys(), list(data.spelled)


def _shared(one: Dataset, other: Dataset, most: int, direction: int) -> int:
    """How many rows are the same in both, counted from one end."""
    # As bits, so that a missing value equals itself.
    ours, theirs = (data.values[::direction][:most].view(np.int64) for data in (one, other))
    count = int(np.append((ours != theirs).any(axis=1), True).argmax())
    columns = [(one.text[name], other.text[name]) for name in one.text]
    columns += [(tuple(one.spelled[name]), tuple(other.spelled[name])) for name in one.spelled]
    for pair in columns:
        cells, others = (column[::direction][:count] for column in pair)
        if cells != others:
            count = next(row for row in range(count) if cells[row] != others[row])
    return count
