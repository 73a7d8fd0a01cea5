"""The lessons, in the order of the course."""

from importlib import import_module
from importlib.util import find_spec

from clusterlab.course.lesson import Lesson

_PARTS = {
    "Groups and hubs": ("groups", "hubs", "first_hub", "units"),
    "Trees": ("merges", "cuts", "inconsistency"),
    "Further": ("real_data", "k_means", "density"),
}

PARTS: dict[str, list[Lesson]] = {
    title: [import_module(f"{__name__}.{f}").LESSON for f in files if find_spec(f"{__name__}.{f}")]
    for title, files in _PARTS.items()
}
LESSONS = {lesson.name: lesson for lessons in PARTS.values() for lesson in lessons}
