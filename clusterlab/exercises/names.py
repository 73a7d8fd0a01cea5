"""When two spellings are one name. A name decides the numbers, so neither rule may change."""

import re
import unicodedata

_UNSEEN = {"Zs", "Zl", "Zp", "Cc", "Cf", "Cs"}
# Accents, and the letters and symbols that keyboards offer as an apostrophe. The marks of other
# scripts stay, because there they are vowels.
_ACCENTS = re.compile("[\u0300-\u036f\u02b9-\u02bf`]")
# Unicode does not take these apart into a letter and an accent.
_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)


def plain_name(name: str) -> str:
    """What is left of a name without letter case, spaces and unseen characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(letter for letter in folded if unicodedata.category(letter) not in _UNSEEN)


def bare_name(name: str) -> str:
    """The plain name, without accents and punctuation. The codes 1.12 and 11.2 still differ."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", plain_name(name))).translate(_LETTERS)
    dotted = "".join("." if unicodedata.category(one)[0] == "P" else one for one in letters)
    return re.sub(r"(?<!\d)\.|\.(?!\d)", "", dotted) or plain_name(name)
