"""Finding the ways in which a grid can be read as a square of items against the same items."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np

from clusterlab.tables.grid import ABSENT, EMPTY, Grid, Ints
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS
from clusterlab.tables.rows.footer import is_remark

_MOST_TITLES = 4  # with a number in them
_CROSS = "[xX×]"  # on the diagonal


@dataclass(frozen=True)
class Square:
    codes: Ints  # EMPTY where the file gives no number
    rows: Ints  # the grid's row for each item, or that of its neighbour if it has none
    items: list[int]  # the same, with -1 for an item that has no row
    top: int | None  # the grid's row of headings
    side: int  # how many columns at the left name the items
    names: list[str]
    headings: list[str]
    corner: str
    labelled: bool  # the top and the side name the same items
    headed: bool  # words stand above it that are not the items' names
    shift: int  # of the top, which starts over the names when spaces part the cells
    first_column: int  # the item of the first column of numbers

    def __len__(self) -> int:
        return len(self.codes)


def in_order(grid: Grid) -> tuple[Grid, Ints]:
    """The grid with its names first and its columns in their order, and the columns left over."""
    rows = np.flatnonzero(grid.is_number.any(axis=1))
    # A road atlas writes each name on the diagonal, at the end of its row.
    lengths = grid.filled.sum(axis=1)
    if len(rows) > 2 and (lengths[rows] == np.arange(len(rows)) + 2).all():
        codes = grid.codes.copy()
        if grid.is_text[rows, lengths[rows] - 1].all():
            for row in rows:
                codes[row, : lengths[row]] = np.roll(codes[row, : lengths[row]], 1)
            return replace(grid, codes=codes, counted=None), codes[:, :0]
    words = grid.words(grid.codes.ravel()).str.lower().to_numpy().reshape(grid.codes.shape)
    sides = np.flatnonzero(grid.is_text.sum(axis=0) > 2)[:3].tolist()
    for top, side in product(range(len(grid))[:_MOST_TITLES], sides):
        # R puts the name of the matrix first, as in cov.height.
        tops = [*enumerate(word.partition(".")[2] for word in words[top]), *enumerate(words[top])]
        places = {word: k for k, word in tops if k != side and word}
        under = np.flatnonzero(grid.is_text[:, side] & (np.arange(len(grid)) > top))
        names = [
            name
            for row, name in zip(under, words[under, side], strict=True)
            if (name in places or row in rows) and not is_remark(name)
        ]
        # Between spaces, a corner of several words pushes the headings past their columns.
        in_line = (grid.kinds[top + 1 :, -1] != ABSENT).any() or not grid.filled[top, -1]
        if in_line and len(names) == len(set(names) & set(places)) > 2:
            numbered = [0] * (side == 1 and 0 not in map(places.get, names))
            order = [*numbered, side, *(places[name] for name in names)]
            counted = None if grid.counted is None else grid.counted[:, order]
            ordered = replace(grid, codes=grid.codes[:, order], counted=counted)
            return ordered, np.delete(grid.codes, order, axis=1)
    return grid, grid.codes[:, :0]


def find_squares(grid: Grid) -> Iterator[Square]:
    """Those whose top and side agree come first."""
    rows = np.flatnonzero(grid.is_number.any(axis=1))
    if len(rows) > min(MAX_COLUMNS, grid.codes.shape[1]) + MARGIN:
        return
    while len(rows) and is_remark(grid.label(rows[-1])):
        rows = rows[:-1]
    found = []
    # The items may have both a number and a name.
    sides = (0, 1, 2) if grid.is_text[rows[-2:], 1:2].any() else (0, 1)
    for skipped, side in product(range(min(_MOST_TITLES, len(rows) - 1)), sides):
        block = rows[skipped:]
        # An item's row may hold its name or number and nothing else.
        block = block[grid.is_number[block, side:].any(axis=1)]
        square = _square(grid, block, side)
        if square and _leaves_nothing_out(grid, square, rows):
            found.append(square)
    # A first row of 0, 1, 2 may look like labels, but a corner of labels holds no number.
    plain = [one for one in found if not one.side and grid.is_number[one.rows[0], 0]]
    whole = [one for one in plain if one.rows[0] == rows[0] and (one.codes != EMPTY).all()]
    yield from whole + sorted(found, key=lambda square: not square.labelled)


def _leaves_nothing_out(grid: Grid, square: Square, numeric_rows: Ints) -> bool:
    """A square must account for the numbers above it, and without matching labels for all else."""
    rows = np.unique(square.rows)
    titles = np.setdiff1d(numeric_rows, [*rows, -1 if square.top is None else square.top])
    if (grid.is_number[titles].sum(axis=1) > 1)[~grid.is_text[titles, 0]].any():
        return False
    if square.labelled:
        return True
    words = grid.codes[rows, square.side :][grid.is_text[rows, square.side :]]
    if (np.diff(rows) > 1).any() or not grid.words(words).str.fullmatch(_CROSS).all():
        return False
    if (grid.is_number[titles].sum(axis=1) > 1).any() or not grid.is_text[titles, 0].all():
        return False
    # Numbers on top are a row of data, unless they count the columns of a whole square.
    top = [] if square.top is None else grid.codes[square.top, grid.is_number[square.top]]
    if _is_whole(square.codes):
        return bool((np.diff(grid.values(np.array(top, int))) == 1).all())
    if len(top):
        return False
    numbered = square.side and not grid.is_text[rows, 0].all()
    return not numbered or bool((np.diff(grid.values(grid.codes[rows, 0])) == 1).all())


def _is_whole(codes: Ints) -> bool:
    return not (codes == EMPTY)[~np.eye(len(codes), dtype=bool)].any()


def _square(grid: Grid, rows: Ints, side: int) -> Square | None:
    """The square that these rows make, written whole or as one triangle."""
    numbers = grid.is_number[rows, side:]
    if len(rows) < 2 or (side and not grid.filled[rows, 0].all()):
        return None
    counts, steps = numbers.sum(axis=1), np.arange(len(rows)) + 1
    lower, upper = np.array_equal(counts, steps), np.array_equal(counts[::-1], steps)
    cells = grid.codes[rows, side:]
    if grid.is_text[rows, side].all() and (not side or grid.is_number[rows, 0].all()):
        return None
    items = rows.tolist()
    unbroken = (np.diff(numbers, prepend=False, axis=1) & numbers).sum() == len(rows)
    if unbroken and (upper or (lower and numbers[:, 0].all())):
        written = cells[numbers]
        ends = grid.values(written)[np.cumsum(counts) - (1 if lower else counts)]
        gap = int(not _is_diagonal(grid, rows, side, ends, np.nanmax(grid.values(written))))
        size = len(rows) + gap
        codes = np.full((size, size), EMPTY)
        codes[np.tril_indices(size, -gap) if lower else np.triu_indices(size, gap)] = written
        if gap:
            row = rows[0] - 1 if lower else rows[-1] + 1
            own = 0 <= row < len(grid) and _is_lone(grid, row, side)
            items.insert(0 if lower else len(items), row if own else -1)
    else:
        width = int(np.flatnonzero(grid.filled[rows, side:].any(axis=0)).max()) + 1
        if width != len(rows):
            return None
        codes = np.where(numbers, cells, EMPTY)[:, :width]
    return _with_labels(grid, codes, items, side) if len(codes) > 2 else None


def _is_diagonal(grid: Grid, rows: Ints, side: int, ends: np.ndarray, largest: float) -> bool:
    """Whether a triangle's long edge is each item against itself."""
    if (np.abs(ends) <= 1e-6 * largest).all() or (ends == largest).all():
        return True
    top = _words(grid, rows[0] - 1)[-len(rows) :] if rows[0] else []
    return bool(side) and _same(top, grid.words(grid.codes[rows, 0]).tolist())


def _is_lone(grid: Grid, row: int, side: int) -> bool:
    """Whether the row is that of an item with no numbers: its name, and perhaps dashes."""
    rest = grid.is_number[row, side:] | grid.is_text[row, side:]
    crossed = grid.words(grid.codes[row, side:][rest]).str.fullmatch(_CROSS).all()
    return bool(crossed and (grid.filled[row, 0] or not side))


def _with_labels(grid: Grid, codes: Ints, items: list[int], side: int) -> Square:
    size = len(codes)
    rows = np.array(
        [row if row >= 0 else items[1 if k == 0 else -2] for k, row in enumerate(items)]
    )
    names = [grid.words(grid.codes[row])[side - 1] if side and row >= 0 else "" for row in items]
    above = int(rows[0]) - 1
    # A rule may be drawn under the headings.
    above -= above > 0 and not (grid.is_text[above] | grid.is_number[above]).any()
    top = _words(grid, above) if above >= 0 else []
    # Without a diagonal, the top lacks the last item of a lower triangle, or an upper's first.
    lower = codes[0, -1] == EMPTY
    hollow = (codes.diagonal() == EMPTY).all()
    short = [*top[1 - size :], ""] if lower else ["", *top[1 - size :]]
    fitting = [
        (labels, top[: len(top) - sum(map(bool, labels))])
        for labels in [top[-size:], *[short] * bool(hollow)]
        if len(labels) == size and len(top) - sum(map(bool, labels)) <= side * 4
    ]
    # Named items may go by their numbers on top.
    numbers = [str(k + 1) for k in range(size)] if grid.is_text[rows, side - 1].all() else []
    matching = [
        pair for pair in fitting if side and (_same(pair[0], names) or _same(pair[0], numbers))
    ]
    # Labels that do not match must at least be all there.
    whole = [pair for pair in fitting if all(pair[0]) and len(pair[1]) <= side]
    whole = whole if all(names) or not side else []
    labels, corner = next(iter(matching or whole), ([], []))
    merged = [name or label for name, label in zip(names, labels or names, strict=True)]
    merged = merged if all(merged) else []
    is_whole = _is_whole(codes)
    return Square(
        codes,
        rows,
        items,
        above if labels else None,
        side,
        names=merged if side or not is_whole else [],
        headings=labels if is_whole and labels else merged * (not is_whole),
        corner=" ".join(corner[side - 1 :]) if is_whole else "",
        labelled=bool(matching),
        headed=(len(top) > 1 and not labels) or bool(labels and is_whole and not side),
        shift=side if labels and not corner and grid.filled[above, 0] else 0,
        first_column=int(bool(labels) and not labels[0]),
    )


def _words(grid: Grid, row: int) -> list[str]:
    return list(grid.words(grid.codes[row, grid.filled[row]]))


def _same(top: list[str], side: list[str]) -> bool:
    """Whether the labels agree wherever there are two. Those on top may be shortened."""
    pairs = [(a.lower(), b.lower()) for a, b in zip(top, side, strict=False) if a and b]
    agree = all(a == b or (len(a) > 2 and b.startswith(a.removesuffix("."))) for a, b in pairs)
    if len(pairs) < 3 and all(label.isdecimal() for label in top + side if label):
        # So few numbers may agree by chance, unless they count the items.
        merged = [int(a or b or 0) for a, b in zip(top, side, strict=False)]
        agree = agree and all(after - before == 1 for before, after in pairwise(merged))
    return len(top) == len(side) and bool(pairs) and agree
