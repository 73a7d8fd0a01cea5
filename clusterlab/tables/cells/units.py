"""Numbers with something after them: a unit, as in 160 cm, or a footnote, as in 11 b."""

import pandas as pd

_UNIT = (
    r"(?i:[kcmµμn]?[mgls][²³23]?|[°º] ?[cf]|k?cal|[km]?(?:j|w|wh|v|hz|pa)|[kmgt]b|ha|[kmt]|h|hrs?"
    r"|secs?|mins?|yrs?|y|lbs?|oz|ft|in|mi|mph|kph|bpm|ppm|rpm|hp|cc|pts?|mmhg|[a-zµμ]{1,4}/[a-z²³23]{1,4}"
    r"|(?:second|minute|hour|day|week|month|year|point|mile|gram|metre|meter)s?)"
    r"|/ ?(?:10|20|25|50|100)|/ \d+"  # a score, as in 7 / 10
)
ROUGHLY = "~"  # stands as the suffix of "about 12"
_ABOUT = r"(?i:[~≈] ?|(?:about|around|roughly|approx(?:imately|\.)?|ca?\.) )"
_MARK = r"~|[*†‡§]{1,3}|(?:\[(?:note )?\w{1,3}\])+|± ?[\d.,]+|\([a-zA-Z]{1,3}\)|[ᵃᵇᶜᵈᵉᵖʳ]{1,3}"
_LETTERS = r"[a-fnprsuxz]{1,3}"  # that statistical offices put after a figure
_NUMBER = r"[-+−$£€]{0,2}\.?\d(?:[\d.,'’ ]*\d)?%?"
_WORD = r"(?:sq\.? )?[A-Za-zÀ-ž][A-Za-zÀ-ž/²³]{0,15}\.?"
_SUFFIXED = rf"^({_NUMBER})(?:[ \xa0]?({_UNIT}|{_MARK}|{_LETTERS})|[ \xa0]({_WORD}))$"
_DATE = r"(?i).*\d ?(?:jan|feb|mar(?:ch)?\b|apr|may|jun|jul|aug|sep|oct|nov|dec|[ap]m$|[nr]d$).*"
_SHORT = {
    "hour": "h",
    "hr": "h",
    "minute": "min",
    "second": "s",
    "sec": "s",
    "year": "y",
    "yr": "y",
}
MULTIPLIERS = {"k", "m", "mn", "bn", "thousand", "million", "billion"}


def split_suffixes(words: "pd.Series[str]") -> tuple["pd.Series[str]", "pd.Series[str]"]:
    """The number and the suffix of each word that has both, under that word's index."""
    words = words[words.str.match(rf"(?:{_ABOUT})?\W{{0,3}}\d")]
    if words.empty:
        return words, words
    words = words.str.replace(rf"^{_ABOUT}({_NUMBER})$", rf"\1{ROUGHLY}", regex=True)
    words = words.str.replace(f"^{_ABOUT}", "", regex=True)
    words = words[words.str.match(_SUFFIXED)]
    words = words[~words.str.fullmatch(_DATE)]
    numbers = words.str.replace(_SUFFIXED, r"\1", regex=True)
    return numbers, words.str.replace(_SUFFIXED, r"\2\3", regex=True)


def are_footnotes(suffixes: "pd.Series[str]") -> "pd.Series[bool]":
    return are_marks(suffixes) | suffixes.str.fullmatch(_LETTERS) & ~suffixes.str.match("sec")


def are_marks(suffixes: "pd.Series[str]") -> "pd.Series[bool]":
    return suffixes.str.fullmatch(_MARK)


def are_units(suffixes: "pd.Series[str]") -> "pd.Series[bool]":
    return suffixes.str.fullmatch(_UNIT)


def unit_of(suffix: str) -> str:
    """One spelling for "Year", "years" and "yrs."."""
    unit = suffix.lower().replace(" ", "").removesuffix(".")
    unit = unit.removesuffix("s") if len(unit) > 2 and "/" not in unit else unit
    return _SHORT.get(unit, unit)
