"""A student's file as a Dataset. It needs no Streamlit, so the worker can make it."""

from collections.abc import Mapping
from dataclasses import replace

from clusterlab.dataset import OWN, Dataset
from clusterlab.tables import Question, read_table


def read_dataset(
    title: str, content: bytes, answers: Mapping[str, str]
) -> tuple[Dataset, list[Question], list[str]]:
    """With the reader's choices and its notes. Raises what `read_table` does."""
    table = read_table(content, answers)
    data = Dataset.of_frame(OWN, title, table.numbers.join(table.text)[table.order])
    data = replace(data, identifiers=tuple(table.identifiers))
    return data.surveyed(), table.choices, table.notes
