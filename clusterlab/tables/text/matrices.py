"""Numbers as a program writes them: a MATLAB matrix, or a list for each axis."""

import re

from clusterlab.tables.grid import Row
from clusterlab.tables.limits import MAX_ROWS
from clusterlab.tables.text.points import coordinates

# A bare row of x needs four numbers, since three points may also be called x, y and z.
_AXIS = re.compile(
    r"([xyzXYZ]) *(?:[=:]|<-|(?=(?:[,;\s]+[-\d.]+){4})[,;\s]) *"
    r"(?:c|np\.array)?[(\[]{0,2}([^()\[\]=]+)[)\]]{0,2}'?;?"
)
_NUMBERS = r"(?:[-+−\d\s.,;eE]|NaN)*+"
_MATRIX = re.compile(rf"(?:(?:>> *)?\w+ *= *)?(?:\[({_NUMBERS})\]('?)|\(({_NUMBERS})\))[ ;.]*")
_COMMENT = re.compile(r"(?:^|(?<=[\s;\[\]]))%.*")


def split_axes(text: str) -> list[Row]:
    """The rows that lines such as `x = 1, 3` and `y = 2, 4` make; none for any other text."""
    lines = [_AXIS.fullmatch(line.strip()) for line in text.strip().split("\n", 3)]
    axes = {line[1]: coordinates(line[2], MAX_ROWS) for line in lines if line}
    if not 2 <= len(axes) == len(lines):
        return []
    if len({len(values) for values in axes.values()}) > 1:
        raise ValueError(f"The lists for {' and '.join(axes)} have different lengths.")
    return [(1, list(axes)), *((1, list(point)) for point in zip(*axes.values(), strict=True))]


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
