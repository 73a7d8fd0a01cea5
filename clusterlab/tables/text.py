"""From a text file's bytes to its cells."""

import csv
import io
import re

from charset_normalizer import from_bytes

from clusterlab.tables.grid import Grid
from clusterlab.tables.model import Dialogue
from clusterlab.tables.points import holds_points, split_points
from clusterlab.tables.separators import choose_separator
from clusterlab.tables.splitting import split

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_CHARACTERS = 50_000
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r'\s*(?:<[?!]|<html|<table|\{\\rtf|\[?\s*\{\s*")', re.IGNORECASE)
_EXCEL_HINT = re.compile(r'"?sep=([^\n"])"?(?=\n)')


def read_text(content: bytes, dialogue: Dialogue) -> tuple[Grid, str | None]:
    """The file's cells, and the character that separates them, if one does."""
    text = _decode(content)
    sample = _sample(text)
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
    return io.StringIO(text, newline=None).read()


def _sample(text: str) -> str:
    """The first lines: enough to see how the file is written."""
    start = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    whole_lines = start.rpartition("\n")[0] if len(start) == _SAMPLE_CHARACTERS else start
    return whole_lines or start
