"""The pages, in the order of the guided path."""

from dataclasses import dataclass
from pathlib import Path

from clusterlab.folders import ROOT

_FOLDER = ROOT / "pages"


@dataclass(frozen=True)
class Page:
    title: str
    script: Path
    about: str  # the point that it makes
    to_try: str


def _page(title: str, about: str, to_try: str) -> tuple[str, Page]:
    address = title.lower().replace(" ", "-")
    return address, Page(title, _FOLDER / f"{address.replace('-', '_')}.py", about, to_try)


PAGES = dict(
    [
        _page(
            "Start",
            "Find groups by eye",
            "Group the points in another way. Which way is right? There is no single answer.",
        ),
        _page(
            "Hubs",
            "Watch an algorithm find groups",
            "Before each press of Next hub, point to where it will be. At the end, drag a point.",
        ),
        _page(
            "First hub",
            "See whether the start matters",
            "Drag the points until every first hub gives the same clusters.",
        ),
        _page(
            "Scaling",
            "See how units change the groups",
            "Slide the units until the attributes have equal shares. Compare the two sides.",
        ),
        _page(
            "Merges",
            "Build a tree, one merge at a time",
            "Go to the last merge and change the method. Watch which distance it measures.",
        ),
        _page(
            "Tree",
            "Cut the tree into clusters",
            "Drag the red line. Find the widest range of cutoffs that gives the same clusters.",
        ),
        _page(
            "Compare",
            "Try every method on the same data",
            "Does the best score always go to the groups that you see? Try Rings, then Blobs.",
        ),
        _page(
            "Satellite",
            "Cluster the pixels of a picture",
            "Find the fewest hubs at which you can still tell sea, town and forest apart.",
        ),
        _page(
            "Exercises",
            "Work by hand, and have it checked",
            "",
        ),
        _page(
            "Data",
            "Choose other data, or your own",
            "Paste a table under Your own, then take it to any other page.",
        ),
        _page("Teacher", "Set work, print it and mark it", ""),
    ]
)
STUDENT_PATH = [address for address in PAGES if address != "teacher"]
