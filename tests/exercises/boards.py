"""Points that a teacher might put on the board."""

import random

import numpy as np

EIGHT = [(1, 1), (1, 2), (2, 1), (8, 1), (9, 1), (6, 6), (5, 5), (9, 9)]
KINDS = {
    "ties and duplicates": lambda whole: (whole(0, 3), whole(0, 3)),
    "grid": lambda whole: (whole(0, 10), whole(0, 10)),
    "decimals": lambda whole: (whole(1000, 1030) / 10, whole(0, 300) / 100),
    "small": lambda whole: (whole(0, 9) / 1000, whole(0, 9) / 1000),
    "tenths": lambda whole: (whole(0, 9) / 10, whole(0, 9) / 10),
    "large": lambda whole: (whole(0, 9) * 10**6, whole(0, 9) * 10**6),
    "unequal": lambda whole: (whole(0, 9), whole(1, 9) * 100_000),
    "one column": lambda whole: (whole(0, 120) / 10, 0),
}


def boards(kind, count):
    whole = random.Random(kind).randint
    while count:
        places = [KINDS[kind](whole) for _ in range(whole(3, 12))]
        if len(set(places)) >= 3:
            count -= 1
            yield np.array(places, dtype=float), whole(0, len(places) - 1)
