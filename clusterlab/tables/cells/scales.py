"""A survey's answers as numbers: yes or no, and scales such as disagree to agree."""

import re
from collections.abc import Iterable

import pandas as pd

Scale = dict[str, float]

_YES = "yes y true t ja wahr oui vrai sí si verdadero sim checked ✓ ✔"
_NO = "no n false f nein falsch non faux falso nee não unchecked ✗ ✘"
_YES_NO: Scale = dict.fromkeys(_NO.split(), 0) | {"maybe": 0.5} | dict.fromkeys(_YES.split(), 1)
_POOR_TO_GOOD = "poor,bad|fair,average,ok,okay,neutral|good"
_UP_TO_GOOD = f"very poor,very bad,terrible|{_POOR_TO_GOOD}"
_AT_TIMES = "sometimes,occasionally|often,frequently"
_UTTERLY = "extremely,very much,a lot"
# Where a family has several ladders, a later one is for files whose answers it tells apart better.
_LADDERS = (
    (
        f"never|rarely,seldom,almost never|{_AT_TIMES},usually|always,very often",
        f"never|rarely,seldom|{_AT_TIMES}|usually,very often|always",
    ),
    (
        f"{_UP_TO_GOOD}|very good,excellent",
        f"{_POOR_TO_GOOD}|very good|excellent",
        "poor|fair,below average|average|good,above average|excellent",
        f"{_UP_TO_GOOD}|very good|excellent",
    ),
    (f"not at all|slightly,a little|moderately,somewhat|very,quite a bit|{_UTTERLY}",),
    ("low|medium,moderate|high", "very low|low|medium,moderate|high|very high"),
)
_DEGREES = "not at all {0},not {0} at all,not {0}|slightly {0},not so {0},not very {0}"
_DEGREES += "|moderately {0},somewhat {0},fairly {0}|very {0}|extremely {0}"
_QUALITIES = "important satisfied likely useful helpful confident interested familiar"
_POLES = (
    ("disagree", "agree"),
    ("dissatisfied", "satisfied"),
    ("unsatisfied", "satisfied"),
    ("unlikely", "likely"),
    ("unimportant", "important"),
    ("not important", "important"),
    ("unhappy", "happy"),
    ("difficult", "easy"),
    ("dislike", "like"),
)
_STRONG = ("strongly", "very", "completely", "totally", "extremely", "definitely")
_WEAK = ("somewhat", "slightly", "a little", "tend to", "partly", "mildly")
_MIDDLE = ("neutral", "neither", "undecided", "not sure", "unsure", "no opinion")
NO_ANSWER = {"don't know", "i don't know", "do not know", "not sure", "unsure", "no answer"}
NO_ANSWER |= {"not applicable", "prefer not to say", "prefer not to answer"}

# A form may print the number beside the words: "5 - Strongly agree", "Strongly agree (5)".
_BESIDE = r"^\(?\d\d?(?: ?[-–=.:)(] ?| )|(?: ?[-–=(] ?\d\d?)?\)?$"
# Beside words that are on no scale, it takes a sign to show that the number is the answer.
_LABELLED = re.compile(r"\d\d?(?: ?[-–=:] |\) | ?[=(] ?)[^\W\d]\D*|\D+ \(\d\d?\)")


def spelling(words: "pd.Series[str]") -> "pd.Series[str]":
    return (
        words.str.lower()
        .str.replace(r"[\s_]+", " ", regex=True)
        .str.strip(".!")
        .str.replace("’", "'")
    )


def _ladder(rungs: str) -> Scale:
    return {word: k for k, rung in enumerate(rungs.split("|"), 1) for word in rung.split(",")}


def _two_sided(low: str, high: str, points: int) -> Scale:
    middle = points // 2 + 1
    both = (f"neither {low} nor {high}", f"neither {high} nor {low}", f"neither {high} or {low}")
    scale: Scale = dict.fromkeys((*_MIDDLE, *both), middle)
    for pole, sign in ((low, -1), (high, 1)):
        scale[pole] = middle + sign * (middle - 2)
        for adverbs, steps in ((_WEAK, 1), (_STRONG, middle - 1)):
            for adverb in adverbs:
                scale[f"{adverb} {pole}"] = scale[f"{pole} {adverb}"] = middle + sign * steps
    return scale


INITIALS = _ladder("sd|d|n,u|a|sa")
# Each family has its short scale first.
_FAMILIES: list[list[Scale]] = [
    [_YES_NO],
    *([_two_sided(*poles, 5), _two_sided(*poles, 7)] for poles in _POLES),
    *([_ladder(rungs) for rungs in family] for family in _LADDERS),
    *([_ladder(_DEGREES.format(quality))] for quality in _QUALITIES.split()),
]
_WORDS = {word for family in _FAMILIES for scale in family for word in scale}
_FAMILIES.append([INITIALS])


def answers_among(words: "pd.Series[str]") -> "pd.Series[str]":
    """Those that are on some scale."""
    spelled = spelling(words[(words.str.len() < 40) & ~words.str.contains("[0-9]{3}|[,@/]")])
    # A and D are names or grades, except in a file that also has SA.
    has_initials = spelled[spelled.isin(("sa", "a", "d"))].nunique() == 3
    known = _WORDS | set(INITIALS) if has_initials else _WORDS
    return spelled[spelled.str.replace(_BESIDE, "", regex=True).isin(known)]


def own_number(answer: str) -> float | None:
    """The number that the form printed beside an answer, if it did."""
    digits = re.search(r"\d+", answer)
    is_beside = re.sub(_BESIDE, "", answer) in _WORDS or _LABELLED.fullmatch(answer)
    return float(digits[0]) if digits and is_beside else None


def scale_for(answers: Iterable[str], in_file: set[str]) -> Scale:
    """The scale that covers most of a column's answers.

    Its length goes by all the file's answers, so that a word has one number in every column.
    """

    def fit(scale: Scale, words: set[str]) -> tuple[int, int]:
        """The answers that it covers, and how many of them it tells apart."""
        return len(words & set(scale)), len({scale[word] for word in words & set(scale)})

    given = set(answers) & in_file
    family = max(
        _FAMILIES, key=lambda scales: max((fit(s, given), fit(s, in_file)) for s in scales)
    )
    return max(family, key=lambda scale: (fit(scale, given)[0], fit(scale, in_file)[1]))
