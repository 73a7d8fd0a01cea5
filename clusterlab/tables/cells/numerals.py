"""Numbers as people write them, read with a decimal point and with a decimal comma."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~"))}
_SPACE = "[ \u00a0\u202f\u2009]"
_CURRENCY = r"(?:(?:US|[ACR])?\$|[€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF|kr\.?|zł|Kč)"
_BEFORE = rf"^([-+(]?){_SPACE}?{_CURRENCY}{_SPACE}*"
_AFTER = rf"{_SPACE}*(?:{_CURRENCY}|%|°)(\)?)$"


def _grammar(decimal: str, group: str) -> str:
    group = f"(?:[{group}'’]|{_SPACE})"
    thousands = rf"[1-9]\d{{0,2}}(?:{group}\d{{3}})+"
    lakhs = rf"[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    fraction = rf"[{decimal}]\d+"
    number = rf"[-+]?(?:(?:\d+|{thousands}|{lakhs})(?:{fraction})?|{fraction})(?:[eE][-+]?\d+)?"
    return number.replace(r"\d", "[0-9]")  # and not the digits of other scripts


def readings(words: "pd.Series[str]") -> tuple[Floats, Floats]:
    """Each word's value with a decimal point and with a decimal comma; NaN where it has none."""
    dressed = ~words.str.fullmatch(r"-?[0-9.,]*[0-9]")
    bare = words.copy()
    bare[dressed] = _undress(words[dressed])
    point, comma = _read(bare, ".", ","), _read(bare, ",", ".")
    # Those who put $ or £ first also write a decimal point.
    comma[words.str.match(r"-?[$£]").to_numpy() & ~np.isnan(point)] = np.nan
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
    values[valid] = digits.str.replace(decimal, ".").astype("float64[pyarrow]").to_numpy()
    values[np.isinf(values)] = np.nan
    return values
