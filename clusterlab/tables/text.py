"""From a text file's bytes to its cells."""

import csv
import re

from charset_normalizer import from_bytes

from clusterlab.tables.grid import Grid
from clusterlab.tables.limits import check_size
from clusterlab.tables.model import Dialogue
from clusterlab.tables.points import holds_points, split_axes, split_points
from clusterlab.tables.separators import choose_separator
from clusterlab.tables.splitting import split

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_CHARACTERS = 50_000
_SPREADSHEET_ROWS = 2**20  # an export may be padded with blank lines up to here
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r'\s*(?:<[?!]|<html|<table|\{\\rtf|(?:\[\s*)?\{\s*")', re.IGNORECASE)
_FENCE = re.compile(r"```\w*$", re.MULTILINE)  # around a table copied from a chat
_EXCEL_HINT = re.compile(r'"?sep=([^\n"])"?(?=\n)')


def read_text(content: bytes, dialogue: Dialogue) -> tuple[Grid, str | None]:
    """The file's cells, and the character that separates them, if one does."""
    text = _FENCE.sub("", _decode(content))
    sample = _sample(text)
    if axes := split_axes(text):
        return Grid.of(axes), ","
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    elif holds_points(sample):
        dialogue.notes.append("Each pair of brackets was read as one point.")
        return Grid.of(split_points(text)), ","
    else:
        separator = choose_separator(sample, dialogue)
    try:
        return Grid.of(split(text, separator, sample)), separator
    except csv.Error as error:
        raise ValueError(
            "A cell is far too long for a table. Look for a quotation mark that is never closed."
        ) from error


def _decode(content: bytes) -> str:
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
    text = text.rstrip("\r\n").replace("\r\n", "\n").replace("\r", "\n")
    if (lines := text.count("\n")) > _SPREADSHEET_ROWS:
        check_size(lines, 0)
    return text


def _sample(text: str) -> str:
    """The first lines: enough to see how the file is written."""
    start = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    whole_lines = start.rpartition("\n")[0] if len(start) == _SAMPLE_CHARACTERS else start
    return whole_lines or start
