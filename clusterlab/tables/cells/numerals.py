"""Numbers as people write them, read with a decimal point and with a decimal comma."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# A number as we would write it again.
PLAIN = r"0|-?(?:[1-9][0-9]{0,14}|(?:[1-9][0-9]*\.[0-9]*|0\.0{0,3}(?:[1-9][0-9]*)?)[1-9])"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~"))}
_SPACE = "[ \u00a0\u202f\u2009]"
_CURRENCY = r"(?:(?:US|[ACR])?\$|[€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF|kr\.?|zł|Kč)"
_STARTS_AS_NUMBER = f"[^A-Za-z]*(?:{_CURRENCY}[^A-Za-z]*)?[0-9\uff10-\uff19]"
_BEFORE = rf"^([-+(]?){_SPACE}?{_CURRENCY}{_SPACE}*"
_AFTER = rf"{_SPACE}*(?:{_CURRENCY}|%|°)(\)?)$"


def _grammar(decimal: str, group: str) -> str:
    group = f"(?:[{group}'’]|{_SPACE})"
    thousands = rf"[1-9]\d{{0,2}}(?:{group}\d{{3}})+"
    lakhs = rf"[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    fraction = rf"[{decimal}]\d+"
    number = rf"[-+]?(?:(?:\d+|{thousands}|{lakhs})(?:{fraction})?|{fraction})(?:[eE][-+]?\d+)?"
    return number.replace(r"\d", "[0-9]")  # and not the digits of other scripts


def readings(
    words: "pd.Series[str]", is_plain: NDArray[np.bool_] | None = None
) -> tuple[Floats, Floats]:
    """Each word's value with a decimal point and with a decimal comma; NaN where it has none."""
    point, comma = np.full((2, len(words)), np.nan)
    is_plain = words.str.fullmatch(PLAIN).to_numpy() if is_plain is None else is_plain
    point[is_plain] = _floats(words[is_plain])
    comma[:] = np.where(words.str.contains(".", regex=False), np.nan, point)
    # A plain number has a second reading only if its point may part thousands, as in 1.234.
    rest = ~is_plain | ((np.abs(point) >= 1) & (np.round(point.clip(-1e3, 1e3), 3) == point))
    bare = words[rest]
    dollars = np.flatnonzero(rest)[bare.str.match(r"-?[$£]")]
    dressed = ~bare.str.fullmatch(r"-?[0-9.,]*[0-9]") & bare.str.match(_STARTS_AS_NUMBER)
    if dressed.any():
        bare[dressed] = _undress(bare[dressed])
    point[rest], comma[rest] = _read(bare, ".", ","), _read(bare, ",", ".")
    # Those who put $ or £ first also write a decimal point.
    comma[dollars[~np.isnan(point[dollars])]] = np.nan
    return point, comma


def _undress(words: "pd.Series[str]") -> "pd.Series[str]":
    """Take off currency and percent signs, and spell every minus the same way."""
    if words.str.contains("[\uff10-\uff19]").any():
        words = words.str.translate(_FULL_WIDTH)
    for pattern, replacement in (
        (r"^(?:'|=\")(.*?)\"?$", r"\1"),  # how spreadsheets keep a number as text
        ("[−–\u2010\u2011]", "-"),
        (_BEFORE, r"\1"),
        (_AFTER, r"\1"),
        (r"^\((.+)\)$", r"-\1"),  # how accountants write a loss
        (r"^(.*\d)-$", r"-\1"),
        (r"^([-+]) ", r"\1"),
        (r"(\d)\.([eE][-+]?\d+)?$", r"\1.0\2"),
    ):
        words = words.str.replace(pattern, replacement, regex=True)
    return words


def _read(words: "pd.Series[str]", decimal: str, group: str) -> Floats:
    valid = words.str.fullmatch(_grammar(decimal, group)).to_numpy()
    digits = words[valid].str.replace(f"[{group}'’]|{_SPACE}", "", regex=True)
    values = np.full(len(words), np.nan)
    values[valid] = _floats(digits.str.replace(decimal, "."))
    return values


def _floats(digits: "pd.Series[str]") -> Floats:
    values = digits.astype("float64[pyarrow]").to_numpy()
    return np.where(np.isinf(values), np.nan, values)
