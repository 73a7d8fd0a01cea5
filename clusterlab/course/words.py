"""A lesson's text, filled in and cut into runs for the screen or for paper."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from clusterlab.course.glossary import TERMS
from clusterlab.wording import number

_MARKUP = re.compile(
    r"\*\*(?P<bold>.+?)\*\*|`(?P<formula>.+?)`|\[(?P<mark>[^\]]+)\]\((?P<look>\d+)\)"
)
_TERM = re.compile(
    "|".join(rf"(\b(?:{forms})(?!\w))" for forms, _ in TERMS.values()), re.IGNORECASE
)
_NAMES = list(TERMS)


@dataclass(frozen=True)
class Run:
    text: str
    kind: Literal["plain", "bold", "formula", "mark"] = "plain"
    meaning: str = ""  # of a word from the glossary
    look: int | None = None
    stop: str = ""  # the punctuation after such a word, which must stay on its line


def filled(text: str, facts: Mapping[str, object]) -> str:
    """Only `{name}` is a gap, so a set such as {1, 2} needs no escaping."""

    def write(gap: re.Match[str]) -> str:
        fact = facts[gap[1]]
        return number(fact, 2) if isinstance(fact, float) else str(fact)

    return re.sub(r"\{([A-Za-z_]\w*)\}", write, text)


def plain(text: str) -> str:
    return "".join(run.text + run.stop for run in runs(text))


def terms_in(text: str) -> set[str]:
    return {_term_of(found) for found in _TERM.finditer(text)}


def runs(text: str) -> list[Run]:
    """A word from the glossary can be tapped where it first stands."""
    made: list[Run] = []
    seen: set[str] = set()
    start = 0
    for found in _MARKUP.finditer(text):
        made += _with_terms(text[start : found.start()], "plain", seen)
        if found["bold"]:
            made += _with_terms(found["bold"], "bold", seen)
        elif found["formula"]:
            made.append(Run(found["formula"], "formula"))
        else:
            made.append(Run(found["mark"], "mark", look=int(found["look"])))
        start = found.end()
    return [run for run in [*made, *_with_terms(text[start:], "plain", seen)] if run.text]


def _with_terms(text: str, kind: Literal["plain", "bold"], seen: set[str]) -> Iterator[Run]:
    start = 0
    for found in _TERM.finditer(text):
        if (term := _term_of(found)) not in seen:
            seen.add(term)
            yield Run(text[start : found.start()], kind)
            stop = "".join(takewhile(".,:;?!)".__contains__, text[found.end() :]))
            yield Run(found[0], kind, TERMS[term][1], stop=stop)
            start = found.end() + len(stop)
    yield Run(text[start:], kind)


def _term_of(found: re.Match[str]) -> str:
    return _NAMES[(found.lastindex or 1) - 1]
