"""The lessons, in the order of the course."""

from clusterlab.course.lessons import (
    cuts,
    density,
    first_hub,
    groups,
    hubs,
    inconsistency,
    k_means,
    merges,
    real_data,
    units,
)

PARTS = {
    "Groups and hubs": (groups.LESSON, hubs.LESSON, first_hub.LESSON, units.LESSON),
    "Trees": (merges.LESSON, cuts.LESSON, inconsistency.LESSON),
    "Further": (real_data.LESSON, k_means.LESSON, density.LESSON),
}
LESSONS = {lesson.name: lesson for lessons in PARTS.values() for lesson in lessons}
