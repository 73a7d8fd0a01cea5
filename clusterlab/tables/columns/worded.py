"""Columns whose numbers are written with words: units, footnotes and a survey's answers."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from clusterlab.tables.cells import scales, units
from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.grid import NUMBER, TEXT, Grid, Mask, count
from clusterlab.tables.wording import quote


@dataclass(frozen=True)
class Worded:
    """What the words of one column mean."""

    counted: Mask  # the cells that count as numbers, though they hold words
    note: str = ""  # to be followed by the headings that it is true of
    scores: dict[int, float] = field(default_factory=dict)  # by the codes of a survey's answers
    mixed: str = ""  # two cells with different units


def count_worded(grid: Grid) -> Grid:
    """The grid with its worded columns counted as numbers, which shows where the data starts."""
    vocabulary = grid.vocabulary
    if not (is_worded := vocabulary.is_answer | vocabulary.is_measure).any():
        return grid
    likely = is_worded.take(grid.codes.T).T & grid.is_text
    enough = 2 * count(likely) > count(grid.is_text | grid.is_number)
    likely &= enough
    headings = np.asarray((grid.is_text & ~likely)[:, enough | grid.numeric].any(axis=1))
    for column in np.flatnonzero(likely.any(axis=0)):
        # A heading may itself look like data, as "100 m" does over times, or "Happy" over yes.
        top = grid.filled[:, column].argmax()
        suffixes = vocabulary.suffixes[grid.codes[:, column]]
        alike = suffixes if suffixes[top] else grid.codes[:, column]
        alone = (alike == alike[top]).sum() == 1
        if headings[top] or (alone and not grid.is_number[top].any()):
            likely[top, column] = False
    return replace(grid, counted=likely) if likely.any() else grid


def read_words(body: Grid, column: int, answers_in_file: set[str]) -> Worded:
    """The reading of a column's words, in which nothing is counted if they are only text."""
    codes, text = body.codes[:, column], body.is_text[:, column]
    nothing = Worded(np.zeros(len(body), bool))
    if body.vocabulary.is_answer[codes[text]].any():
        return _read_answers(body, column, answers_in_file) or nothing
    if (body.vocabulary.suffixes[codes[text]] != "").any():
        return _read_suffixes(body, column) or nothing
    # A scale of numbers may have words at its ends and in its middle, as in "5 (Best)".
    if body.is_number[:, column].any() and 0 < len(np.unique(codes[text])) <= 3:
        return _read_answers(body, column, answers_in_file) or nothing
    return nothing


def answers_in(body: Grid) -> set[str]:
    codes = body.codes.T[body.is_text.T]
    return set(scales.spelling(body.words(np.unique(codes[body.vocabulary.is_answer[codes]]))))


def insist(body: Grid, column: int) -> Worded:
    """The user wants numbers: those that the cells start with, or 0 and 1 for two words."""
    codes, text = body.codes[:, column], body.is_text[:, column]
    suffixed = text & (body.vocabulary.suffixes[codes] != "")
    distinct = np.unique(codes[text])
    words = body.words(distinct)
    kinds = sorted(set(words.str.lower()))
    if suffixed.any() or body.is_number[:, column].any() or len(kinds) != 2:
        return Worded(suffixed, "Only the numbers were read, whatever follows them, in")
    scores = {
        code: float(kinds.index(word.lower()))
        for code, word in zip(distinct.tolist(), words, strict=True)
    }
    return Worded(text, f"{quote(kinds[0])} is 0 and {quote(kinds[1])} is 1 in", scores)


def with_counted(body: Grid, worded: dict[int, Worded]) -> Grid:
    counted = np.zeros(body.codes.shape, bool, "F")
    for column, words in worded.items():
        counted[:, column] = words.counted
    return replace(body, counted=counted) if counted.any() else body


def scored(values: Floats, body: Grid, column: int, words: Worded) -> Floats:
    """The column's values, with the numbers of its answers put in."""
    if not words.scores:
        return values
    scores = pd.Series(body.codes[:, column]).map(words.scores).to_numpy(float)
    return np.where(np.isnan(scores), values, scores)


def _read_answers(body: Grid, column: int, in_file: set[str]) -> Worded | None:
    codes, text = body.codes[:, column], body.is_text[:, column]
    distinct = np.unique(codes[text])
    answers = dict(zip(distinct.tolist(), scales.spelling(body.words(distinct)), strict=True))
    scale = scales.scale_for(answers.values(), in_file)
    known = scale.keys() & in_file
    scores = {code: scale[answer] for code, answer in answers.items() if answer in known}
    printed = {code: scales.own_number(answer) for code, answer in answers.items()}
    own = {code: number for code, number in printed.items() if number is not None}
    own = own if len(own) >= len(scores) else {}
    scores = own or scores
    counted = np.isin(codes, list(scores))
    others = [
        c for c, answer in answers.items() if c not in scores and answer not in scales.NO_ANSWER
    ]
    strays = np.isin(codes, others).sum()
    # A lone letter may as well be a sex or a grade, unless the column is all Y and N, or T and F.
    letters = {answers[code] for code in scores if answers[code] in ("y", "n", "t", "f")}
    if scale is scales.INITIALS:
        if strays:
            return None
    elif letters and len(letters) == len(scores) and (strays or letters not in ({*"yn"}, {*"tf"})):
        return None
    if not scores or 3 * strays > counted.sum() + body.is_number[:, column].sum():
        return None
    if own:
        return Worded(counted, "Each answer has the number that is written beside it, in", scores)
    # The same sentence for every column on this scale.
    steps = sorted((scale[word], word) for word in in_file & set(scale))
    told = ", ".join(f"{word} = {number:g}" for number, word in steps)
    return Worded(counted, f"Answers were read as numbers ({told}) in", scores)


def _read_suffixes(body: Grid, column: int) -> Worded | None:
    vocabulary, codes = body.vocabulary, body.codes[:, column]
    suffixed = (vocabulary.suffixes[codes] != "") & (body.kinds[:, column] == TEXT)
    bare = body.kinds[:, column] == NUMBER
    if 2 * (suffixed | bare).sum() <= (body.is_text[:, column] | bare).sum():
        return None
    suffixes = pd.Series(vocabulary.suffixes[codes[suffixed]], dtype="str")
    cells = body.words(codes[suffixed])
    distinct = pd.Series(suffixes.unique(), dtype="str")
    found = {units.unit_of(suffix): suffix for suffix in distinct[~units.are_marks(distinct)]}
    known = units.are_units(distinct).any()
    if units.are_footnotes(distinct).all() and (not known or bare.any()):
        # 5a and 6b, with few plain numbers among them, are the names of school classes.
        if bare.sum() < suffixed.sum() and cells.str.fullmatch(r"\d\d?[a-z]").all():
            return None
        if (rough := cells[suffixes == units.ROUGHLY]).size:
            return Worded(
                suffixed, f"Only the number was read from cells like {quote(rough.iloc[0])} in"
            )
        return Worded(suffixed, "Footnote marks after the numbers were taken off in")
    if len(found) > 1:
        pair = [quote(cells[suffixes == suffix].iloc[0]) for suffix in list(found.values())[:2]]
        return Worded(suffixed & False, mixed=" and ".join(pair)) if known else None
    ((unit, suffix),) = found.items()
    if bare.any() and not _alike(body, codes[suffixed], codes[bare], unit):
        pair = [quote(cells.iloc[0]), quote(body.words(codes[bare][:1])[0])]
        return Worded(suffixed & False, mixed=" and ".join(pair))
    return Worded(suffixed, f"The unit {quote(suffix)} was taken off in")


def _alike(body: Grid, suffixed: np.ndarray, bare: np.ndarray, unit: str) -> bool:
    """Whether bare numbers are in the others' unit: 172 is beside 160 cm, but not beside 1.6 m."""
    small, large = sorted(np.median(np.abs(body.values(codes))) for codes in (suffixed, bare))
    return unit not in units.MULTIPLIERS - {"m"} and bool(large <= 5 * small)
