"""Visiting a lab with a table of one's own."""

import numpy as np

from tests.samples import HOSTILE, own
from tests.visiting import Visitor

ODD = {"name": HOSTILE, HOSTILE[4]: [1, 2, np.nan, -8, 9, 30], HOSTILE[2]: [1, 2, 3, 8, 9, 4]}


def with_table(page, columns, **settings):
    visitor = Visitor(page)
    visitor.session.do(lambda _: own(columns, page=page))
    visitor.ask("change", **settings)
    return visitor
