"""Numbers as a program writes them: a matrix, a data frame, or a list for each axis."""

import re

from clusterlab.tables.grid import Row
from clusterlab.tables.limits import MAX_ROWS
from clusterlab.tables.model import Dialogue, Question
from clusterlab.tables.text.points import coordinates

# A bare row of x needs four numbers, since three points may also be called x, y and z.
_AXIS = re.compile(
    r"([xyzXYZ]) *(?:[=:]|<-|(?=(?:[,;\s]+[-\d.]+){4})[,;\s]) *"
    r"(?:c|np\.array)?[(\[]{0,2}([^()\[\]=]+)[)\]]{0,2}'?;?"
)
_NUMBERS = r"(?:[-+−\d\s.,;eE]|NaN)*+"
_MATRIX = re.compile(rf"(?:(?:>> *)?\w+ *= *)?(?:\[({_NUMBERS})\]('?)|\(({_NUMBERS})\))[ ;.]*")
_COMMENT = re.compile(r"(?:^|(?<=[\s;\[\]]))%.*")
_ASSIGNED = r"\s*+(?:[\w.]++ *(?:=|<-) *)?"
_FRAME = re.compile(
    rf"{_ASSIGNED}(?:data\.frame|tibble|cbind|(?:pd\.)?DataFrame)\((.*)\)\s*", re.DOTALL
)
_COLUMN = re.compile(
    r"""[\s{]*+(?:["']?([\w. ]{1,60}?)["']? ?(?:[=:]|<-) *+)?(?:c\(|\[)([^()\[\]]++)[)\]][\s,;}]*"""
)
_R_MATRIX = re.compile(rf"{_ASSIGNED}matrix\(\s*c\(([^()]+)\)([^()]*)\)\s*")
_DISTANCE = re.compile(
    r"(?i)[\s,;]*d(?:ist)? ?\((\w[\w ]*), ?(\w[\w ]*)\) *= *(\d+(?:[.,]\d+)?)[\s.]*"
)
_LISTS = Question(
    "lists",
    "Is each list a column, or a point?",
    {"columns": "A column, with a number for each point", "points": "A point"},
)


def split_calls(text: str, dialogue: Dialogue) -> list[Row]:
    """The rows of a data frame, of R's `matrix` or of `d(A, B) = 5`; none for any other text."""
    if dialogue.format_1:
        return []
    if (frame := _FRAME.fullmatch(text)) and (columns := _all_of(_COLUMN, frame[1])):
        return _side_by_side([(name, _items(cells)) for name, cells in columns])
    lists = [(name, _items(cells)) for name, cells in _all_of(_COLUMN, text)]
    # A = [1, 2] is a point, but a long list under a word such as height is likelier a column.
    long = all(
        re.fullmatch("[a-z_. ]{2,}|[xyz]", n) and len(c) > max(3, len(lists)) for n, c in lists
    )
    if len(lists) > 1 and long and dialogue.decide(_LISTS, "columns") == "columns":
        return _side_by_side(lists)
    if matrix := _R_MATRIX.fullmatch(text):
        return _r_matrix(_items(matrix[1]), matrix[2])
    pairs = _all_of(_DISTANCE, text)
    return list(enumerate([["from", "to", "distance"], *pairs], 1)) if pairs else []


def _all_of(pattern: re.Pattern[str], text: str) -> list[list[str]]:
    """The groups of each match, if the text is nothing but matches."""
    found, end = [], 0
    while match := pattern.match(text, end):
        found.append(list(match.groups("")))
        end = match.end()
    return found if end == len(text) else []


def _items(inside: str) -> list[str]:
    return [
        cell.strip().strip("\"'")
        for cell in inside.rstrip(", \n").split("," if "," in inside else None)
    ]


def _side_by_side(lists: list[tuple[str, list[str]]]) -> list[Row]:
    names, columns = zip(*lists, strict=True)
    if len(set(map(len, columns))) > 1:
        raise ValueError(
            f"The lists for {' and '.join(n or 'a column' for n in names)} have different lengths."
        )
    return [(1, list(names)), *((1, list(point)) for point in zip(*columns, strict=True))]


def _r_matrix(cells: list[str], options: str) -> list[Row]:
    size = re.search(r"(?:n(row|col) *= *)?([1-9]\d{0,6})", options)
    if not size or len(cells) % int(size[2]):
        raise ValueError(f"The matrix has {len(cells)} numbers. Give an nrow or ncol that fits.")
    width = int(size[2]) if size[1] == "col" else len(cells) // int(size[2])
    height = len(cells) // width
    if re.search(r"byrow *= *T", options):
        return [(1, cells[row * width : (row + 1) * width]) for row in range(height)]
    return [(1, cells[row::height]) for row in range(height)]


def split_axes(text: str) -> list[Row]:
    """The rows that lines such as `x = 1, 3` and `y = 2, 4` make; none for any other text."""
    lines = [_AXIS.fullmatch(line.strip()) for line in text.strip().split("\n", 3)]
    axes = {line[1]: coordinates(line[2], MAX_ROWS) for line in lines if line}
    return _side_by_side(list(axes.items())) if 2 <= len(axes) == len(lines) else []


def split_matrix(text: str) -> list[Row]:
    """The rows of `X = [1 2; 3 5]`, with or without its brackets; none for any other text."""
    comments = _COMMENT.findall(text) if "%" in text and "[" in text else []
    text = (_COMMENT.sub("", text) if comments else text).strip()
    if match := _MATRIX.fullmatch(text):
        inside, turned = match[1] or match[3] or "", bool(match[2])
    elif re.fullmatch(r"[-+\d.]+(?:,? +[-+\d.]+)+ *;[-+\d .,;]+", text):
        inside, turned = text, False
    else:
        return []
    lines = re.split(r"[;\n]", re.sub(r"\.\.\. *\n", " ", inside))
    rows = [cells for line in lines if (cells := line.replace(",", " ").split())]
    if uneven := [k for k, row in enumerate(rows, 1) if len(row) != len(rows[0])]:
        raise ValueError(
            f"Row {uneven[0]} of the matrix has {len(rows[uneven[0] - 1])} numbers, "
            f"but row 1 has {len(rows[0])}."
        )
    if len(rows) < 2:
        return []
    rows = [list(column) for column in zip(*rows, strict=True)] if turned else rows
    return list(enumerate([[comment] for comment in comments] + rows, 1))
