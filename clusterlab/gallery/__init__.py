"""The built-in data sets: files, lesson set-ups and generators."""

from dataclasses import replace
from functools import lru_cache

from clusterlab.dataset import Dataset, Recipe
from clusterlab.gallery.columns import Column, columns_of, titles
from clusterlab.gallery.entries import ENTRIES, GENERATED, SHELVES, Entry

__all__ = ["ENTRIES", "GENERATED", "SHELVES", "Column", "Entry", "columns_of", "load", "titles"]


@lru_cache(maxsize=48)
def load(name: str, recipe: Recipe | None = None) -> Dataset:
    entry, recipe = ENTRIES[name], recipe or Recipe()
    data = Dataset.of_frame(name, entry.title, entry.read(recipe))
    return replace(data, recipe=recipe) if entry.shelf == GENERATED else data
