"""The profiles' part of a lab's scene. Whatever is folded away is not worked out."""

from dataclasses import dataclass

from clusterlab.drawing.statistics import Captioned
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.profiles.boxes import box_plots
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.how_many import HowMany, how_many
from clusterlab.profiles.portraits import Portraits, portraits
from clusterlab.profiles.settings import ProfileSettings, cluster_names, name_holders
from clusterlab.profiles.summary import Summary


@dataclass(frozen=True)
class ClusterName:
    point: int  # one of the cluster's points, from 1
    text: str


@dataclass(frozen=True)
class ProfilesScene:
    names: list[ClusterName]
    cluster_of: int | None
    classes: str  # "hidden", "shown", or "" if the table has none
    has_options: bool
    portraits: Part[Portraits] | None
    boxes: Part[list[Captioned]] | None
    how_many: Part[HowMany] | None


def profiles(session: Session, grouping: Grouping) -> ProfilesScene | None:
    """None if no point is in a cluster, and there are no other clusters to choose."""
    settings: ProfileSettings = session.workspace.settings
    space, labels = grouping.space, grouping.labels
    unfolded = {*session.unfolded.more, *(session.pieces or ())}
    if not labels.any():
        if not grouping.options:
            return None
        unfolded.discard("profiles")
    # These two are too slow for each step of a drag, and the browser keeps the last ones.
    wants_boxes = {"profiles", "boxes"} <= unfolded and not session.moving
    wants_counts = "how-many" in unfolded and grouping.options and not session.moving
    summary, names = Summary(space, labels), cluster_names(settings, labels)
    holders = name_holders(settings, labels)
    selected = int(labels[settings.cluster_of - 1]) if settings.cluster_of else 0
    return ProfilesScene(
        names=[ClusterName(holders[label][0], text) for label, text in names.items()],
        cluster_of=settings.cluster_of,
        classes="hidden" if space.withheld else "shown" if space.classes else "",
        has_options=grouping.options is not None,
        portraits=Part(portraits(grouping, summary, settings)) if "profiles" in unfolded else None,
        boxes=Part(box_plots(grouping, summary, names, selected)) if wants_boxes else None,
        how_many=Part(how_many(grouping)) if wants_counts else None,
    )
