"""Pieces of the sentences that the reader writes."""

from collections.abc import Sequence


def quote(text: str) -> str:
    """The user's text on one short line, in quotation marks."""
    line = " ".join(text[:200].split())
    return f"“{line}”" if len(line) <= 60 else f"“{line[:59]}…”"


def some(items: Sequence[str], total: int | None = None) -> str:
    """The first three items, and how many more there are."""
    more = (total or len(items)) - 3
    return ", ".join(items[:3]) + (f" and {more:,} more" if more > 0 else "")
