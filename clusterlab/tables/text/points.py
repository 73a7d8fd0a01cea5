"""Points as people type them: `(1, 2)`, `1. Elm Park (3, 4)`, `A: 1, 2` or `[[1, 2], [3, 4]]`."""

import io
import re
from collections.abc import Iterator
from itertools import pairwise

from clusterlab.tables.grid import Row
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS

# The cells before a point's coordinates: its number in the list, its name, and what follows it.
LABELS = 3

_BRACKETS = re.compile(r"[(\[{⟨]([^()\[\]{}⟨⟩]+)[)\]}⟩]")
_ANGLED = re.compile(r"<([^<>]*\d)>")
_BARE = re.compile(r"(?<![(\[{])\bx ?[=:] ?[-+−\d.]+(?:[,; ]+[yz] ?[=:] ?[-+−\d.]+)+")
# A list that was saved as CSV has quotation marks around its pieces.
_TIDY = str.maketrans("\uff08\uff09\uff0c\uff1b\uff1a", "(),;:", '"')
_SAVED_AS_CELLS = re.compile(r'["\t]|\)[;|]\S')  # the signs of a table that a program wrote
_TWO_NUMBERS = re.compile(r"\d\.?[,;|\s]+(?:[xyz] ?[=:] ?)?[-+−–.]*\d")
_AXIS_NAME = re.compile(r"\b[xyz] ?[=:] ?")
_FRACTION = re.compile(r"(?<![\d./])(\d{1,6})/([1-9]\d{0,5})(?![\d./])")
_BULLET = r"[-*+•·◦▪‣●○■–—>➢\uf0a7\uf0b7\uf0d8]"  # The last three are Word's.
_NUMBER = r"\(?\d{1,6}[.):]+|\[\d+\]|#\d+[.:]?|\((?:[a-zA-Z]|[ivx]+)\)|(?:[a-z]|[ivx]+)[.)]"
_LABEL = re.compile(rf"(?:{_BULLET}\s*)?(?:({_NUMBER}|\d+(?=\s|$))\s*)?(.*)", re.DOTALL)
_JOINING = re.compile(r"^(?:[\s,;|.\]})']|and\b)+|[\s,;|:=→>'–—-]+$")
_NOT_A_NAME = re.compile(r"[,;|\t] *[-+]?\d|(?:^|\s)[\d.]+\s+[-\d.]+(?:\s|$)")
_OPENING = re.compile(r"(.*[(\[{])(?![^(\[{]*[)\]}])(.*)|(.*[^\W\d].*:)\s+([^\W\d].*)")
# A point with a bracket or a comma too few, and the name of the next.
_BROKEN = re.compile(r"(\w* ?\([-−\d.,; ]*\d\)?|[-−\d.]+, ?[-−\d.]+\))[\s,;]*([^\W\d]\w*|)")
_INSIDE = r"[-−–\d., ;]{1,200}"
_WRAPPED = re.compile(rf"(\({_INSIDE}[,;]|\), \w{{1,9}}) ?\n ?(\(?{_INSIDE}\))")
_LOOSE_MINUS = re.compile(r"([(,;] ?[-−–]) (?=[\d.]+[,;)])")
_ITEM = re.compile(rf"\s*(?:{_BULLET}|(\d{{1,6}}[.):]|\(\d+\)|[a-z][.)]))\s+(\S.*)")
_NAMED = re.compile(r"\s*([^\W\d][^,;:=\t]{0,60}?) *(?::\s|=)\s*([-+−\d.,;\s]+)")


def rejoined(text: str) -> str:
    """A copy from a PDF may break a point over two lines, and part a minus from its number."""
    return _LOOSE_MINUS.sub(r"\1", _WRAPPED.sub(r"\1 \2\n", text))


def holds_points(sample: str, format_1: bool) -> bool:
    """Whether at least half of the lines with numbers are nothing but points."""
    lines = _with_digits(sample)
    points = [line for line in lines if _bracketed(line, format_1)]
    return (bool(points) and 2 * len(points) >= len(lines)) or _is_list(lines)


def split_points(text: str, sample: str, format_1: bool) -> Iterator[Row]:
    """One row for each point: its `LABELS`, which may be empty, and its coordinates."""
    listed = _is_list(_with_digits(sample))
    firsts = (row for line in sample.split("\n") for row in _points(line, listed, format_1))
    width = next((len(row) - LABELS for row in firsts if len(row) > LABELS), 0)
    for number, line in enumerate(io.StringIO(text), 1):
        if rows := _points(line, listed, format_1):
            yield from ((number, row) for row in rows)
        elif line.strip("[](){};, \n"):
            yield number, _other_line(line, width)


def coordinates(inside: str, limit: int = MAX_COLUMNS) -> list[str]:
    # In (1,5; 2,5) and (1,5, 2,5) the bare commas are decimal commas.
    inside = inside.strip().rstrip(",;")
    separator = next((mark for mark in (";", "|", "\t", ", ", ",") if mark in inside), None)
    return inside.split(separator, limit + MARGIN)


def _with_digits(sample: str) -> list[str]:
    return [line for line in sample.split("\n") if re.search(r"\d", line)]


def _points(line: str, listed: bool, format_1: bool) -> list[list[str]]:
    return _bracketed(line, format_1) or (_item(line) if listed else [])


def _bracketed(line: str, format_1: bool) -> list[list[str]]:
    """The points in brackets, and a row for any words that are no point's name."""
    is_loose = not _SAVED_AS_CELLS.search(line)
    line = _BARE.sub(r"(\g<0>)", _ANGLED.sub(r"(\1)", line.translate(_TIDY)))
    rows: list[list[str]] = []
    end = 0
    for point in _BRACKETS.finditer(line):
        if not _TWO_NUMBERS.search(point[1]):
            continue
        label = _JOINING.sub("", line[end : point.start()][-300:])
        # (8) is the number of a point, unless the one before it has none.
        odd = label.count("(") != label.count(")") or (rows and ")" not in "".join(rows[-1][:2]))
        if odd and not format_1 and (broken := _BROKEN.fullmatch(label)):
            rows.append(["", broken[1]])
            label = broken[2]
        elif opening := _OPENING.fullmatch(label):  # "points = [", or "Cluster these: A"
            words, label = opening[1] or opening[3], opening[2] or opening[4] or ""
            if re.search(r"\w", words):
                rows.append(["", words])
        number, name = _LABEL.fullmatch(label.strip(" '")).groups("")  # type: ignore[union-attr]
        if _NOT_A_NAME.search(name):
            return []
        name = _JOINING.sub("", name)
        inside = _FRACTION.sub(lambda part: repr(int(part[1]) / int(part[2])), point[1])
        rows.append([number, name, "", *coordinates(_AXIS_NAME.sub("", inside))])
        end = point.end()
    rest = _JOINING.sub("", line[end:][:300]).lstrip("-–—:=→ ")
    if not (rows and rest):
        return rows
    if len(rows) > 1:  # The words end a sentence.
        return [] if re.match(r"[-+]?\d", rest) else [["", rest], *rows]
    # Numbers after a point may be its class, or the columns of an ordinary table.
    signs = is_loose + (not any(rows[0][:2])) + bool(re.fullmatch(r"\d\d?", rest))
    if signs < 2 and re.search(r"(?:^|[,;|\t] *)[-+]?\d", rest):
        return []
    return [[*rows[0][:2], rest, *rows[0][LABELS:]]]


def _item(line: str) -> list[list[str]]:
    """A point without brackets, after a bullet, a number or a name."""
    item = _ITEM.fullmatch(line.rstrip())
    number, rest = item.groups("") if item else ("", line.rstrip())
    if named := _NAMED.fullmatch(rest):
        return [[number, named[1], "", *coordinates(named[2])]]
    if not item:
        return []
    name, numbers = re.split(r"(?:^|[,;:\s]+)(?=[-+−.]*\d)|$", rest, maxsplit=1)
    return [[number, name, "", *coordinates(numbers)]]


def _is_list(lines: list[str]) -> bool:
    """Whether the lines, after a title, all start with a bullet, a name or the next number."""
    if not all(_item(line) and '"' not in line for line in lines[1:]):
        return False
    items = [item[0] for line in lines if (item := _item(line))]
    if len(items) < 2:
        return False
    # A first line that is no item must be a title, and rows that grow are a triangle of distances.
    if (re.match(r"[-+\d\s,;]*$", lines[0]) and not _item(lines[0])) or len(items[0]) != len(
        items[-1]
    ):
        return False
    # NumPy prints whole numbers with a point, as in "1. 2.".
    if sum(cell.endswith(".") for item in items for cell in item[LABELS:-1]) or all(
        item[0].endswith(".") and item[-1].endswith(".") for item in items
    ):
        return False
    numbers = [int(digits[0]) for item in items if (digits := re.search(r"\d+", item[0]))]
    return all(after - before == 1 or after == before == 1 for before, after in pairwise(numbers))


def _other_line(line: str, width: int) -> list[str]:
    """A title, a heading such as (x, y), or a point without its brackets."""
    bare = line.translate(_TIDY).strip()
    cells = coordinates(re.sub(r"\s*\(([^(]*?)\)?$", r", \1", bare).lstrip(", "))
    bare_cells = [cell.strip().lower() for cell in cells]
    start = bare_cells.index("x") if "x" in bare_cells else max(0, len(cells) - width)
    labels, last, rest = cells[:start], cells[start : start + width], cells[start + width :]
    axes = all(len(cell.strip()) == 1 for cell in last)
    # A heading over the points, as in "name, point", names no axis.
    titled = re.search(r"(?i)\b(?:points?|coordinates|position|location)\b", " ".join(last))
    if not (re.search(r"[,;\t]|^[-\d]", bare) or axes) or titled or len(labels) >= LABELS:
        return ["", bare]
    return [*["", "", *labels][-2:], ", ".join(rest), *last]
