"""From a text file's bytes to its cells."""

import re
from dataclasses import replace

from charset_normalizer import from_bytes

from clusterlab.tables.grid import Grid
from clusterlab.tables.limits import check_size
from clusterlab.tables.model import Dialogue
from clusterlab.tables.text.matrices import split_axes, split_calls, split_matrix
from clusterlab.tables.text.points import LABELS, holds_points, rejoined, split_points
from clusterlab.tables.text.separators import choose_separator
from clusterlab.tables.text.splitting import split
from clusterlab.tables.wording import quote

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_CHARACTERS, _SAMPLE_LINES = 50_000, 300
_SPREADSHEET_ROWS = 2**20  # an export may be padded with blank lines up to here
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r'\s*(?:<[?!]|<html|<table|\{\\rtf|(?:\[\s*)?\{\s*")', re.IGNORECASE)
_ARFF = re.compile(r"(?im)^\s*@(?:relation|attribute)\s")
_FENCE = re.compile(r"```\w*$", re.MULTILINE)  # around a table copied from a chat
_BOLD = re.compile(r"(?<![^\s|,;])\*\*([^*\n]+)\*\*(?![^\s|,;])")  # in such a table
_PAIRS = re.compile(r"(?:-?\d+,-?\d+[; ]++){2,}+-?\d+,-?\d+")  # as in 1,2; 3,5; 8,1
# Points in brackets, perhaps after a word or two, or a list for each axis.
_TYPED_IN_FORMAT_1 = re.compile(
    r"(?m)^ *(?:[^\W\d]\w*[ =:]*){0,2}+[(\[{]|^\w+[(\[{]"
    r"|\A *[xyzXYZ] *[=:][^=\n]*\n *[xyzXYZ] *[=:]"
)
_EXCEL_HINT = re.compile(r'"?sep=([\t !#-~])"?(?=\n)')


def read_text(content: bytes, dialogue: Dialogue) -> tuple[Grid, str | None]:
    """The file's cells, and the character that separates them, if one does."""
    text = _decode(content, dialogue)
    text = _FENCE.sub("", text) if "`" in text else text
    if "**" in text[:_SAMPLE_CHARACTERS] and not dialogue.format_1:
        text = _BOLD.sub(r"\1", text)
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    if _PAIRS.fullmatch(text) and not dialogue.format_1:
        text = re.sub("[; ]+", "\n", text)
    sample = _sample(text)
    format_1 = dialogue.format_1
    typed = not format_1 or _TYPED_IN_FORMAT_1.search(sample)
    if typed and (rows := split_axes(text) or split_matrix(text) or split_calls(text, dialogue)):
        return Grid.of(rows), ","
    if typed and holds_points(start := sample if format_1 else rejoined(sample), format_1):
        dialogue.notes.append("This was read as a list of points.")
        points = split_points(text if format_1 else rejoined(text), start, format_1)
        return replace(Grid.of(points), labels=LABELS), ","
    separator = hint[1] if hint else choose_separator(sample, dialogue)
    return split(text, separator, sample), separator


def _decode(content: bytes, dialogue: Dialogue) -> str:
    # Tables are full of symbols, which the library's statistics take for a wrong encoding. A
    # sample this small turns them off, and the first encoding that fits the whole file wins.
    match = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=10,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if match is None or _BINARY.search(text := str(match), 0, _SAMPLE_CHARACTERS):
        raise ValueError(
            "This file is not a table, or its text encoding is unusual. "
            "Save the table as CSV (UTF-8) or xlsx."
        )
    if _MARKUP.match(text):
        raise ValueError("This is a web page, XML, RTF or JSON. Save the table as CSV or xlsx.")
    if _ARFF.search(text, 0, _SAMPLE_CHARACTERS):
        raise ValueError("This is an ARFF file, from Weka. Save it there as CSV.")
    if match.encoding == "cp1252" and (letter := re.search(r"[^\x00-\x7f]", text)):
        around = text[max(0, letter.start() - 20) : letter.end() + 20]
        word = re.findall(r'[^\s,;|"]*[^\x00-\x7f][^\s,;|"]*', around)[0]
        dialogue.notes.append(
            f"The text is not UTF-8, so it was read as Windows-1252. If letters look wrong, as "
            f"they may in {quote(word)}, save the file as CSV (UTF-8) or xlsx."
        )
    text = text.rstrip("\r\n")
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    if (lines := text.count("\n")) > _SPREADSHEET_ROWS:
        check_size(lines, 0)
    return text


def _sample(text: str) -> str:
    """The first lines: enough to see how the file is written."""
    start = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    whole_lines = start.rpartition("\n")[0] if len(start) == _SAMPLE_CHARACTERS else start
    return "\n".join((whole_lines or start).split("\n")[:_SAMPLE_LINES])
