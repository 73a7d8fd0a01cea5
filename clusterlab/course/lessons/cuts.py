"""Cutting a tree with a level line: at a height, in the widest gap, or into at most N clusters."""

import numpy as np

from clusterlab.course import covers
from clusterlab.course.lesson import Choose, Do, Lesson, Number, Option, Shown, Step, Vote
from clusterlab.live.lab import Call
from clusterlab.runs.tree_run import Cut
from clusterlab.wording import counted, number

EIGHT = "data=eight-points&example=1"
LINE = ("tree", "cutoff", "count", "board")


def _cut_at(cutoff: float) -> tuple[Call, ...]:
    return (Call("change", {"cutoff": cutoff}),)


def _at_most(most: int) -> tuple[Call, ...]:
    return (Call("change", {"maxclust": most}),)


def _count(shown: Shown, **changes: float) -> int:
    return Cut.of(shown.but(**changes)).count


def _towards_three(shown: Shown) -> str:
    count = _count(shown)
    way = "lower, to undo more links" if count < 3 else "higher, to undo fewer links"
    return f"That gives {counted(count, 'cluster')}. Go {way}."


def _gaps(shown: Shown) -> tuple[float, float]:
    """How wide the gap is that the line is in, which is 0 above the tree, and the widest."""
    cut = Cut.of(shown)
    edges = cut.run.turning_points("distance", 1)
    widths = np.append(np.diff(edges), 0)
    return float(widths[np.searchsorted(edges, cut.value) - 1]), float(widths.max())


def _is_in_the_widest_gap(shown: Shown) -> bool:
    here, widest = _gaps(shown)
    return here == widest


def _a_wider_gap(shown: Shown) -> str:
    if not (here := _gaps(shown)[0]):
        return "Above the top link, nothing is cut. Bring the line down into the tree."
    return f"This gap is only {number(here, 2)} tall. Look for long upright branches with no links."


def _top(shown: Shown) -> float:
    return float(Cut.of(shown).run.tree.heights[-1])


LESSON = Lesson(
    name="cuts",
    title="Cutting the tree",
    promise="One tree holds many answers. A level line picks one.",
    cover=lambda: covers.tree("eight-points", "average", cutoff=3),
    aims=(
        "Read the clusters that a cutoff gives, also when it is exactly at a link.",
        "Choose a cutoff in the widest gap, and say why.",
        "Explain why asking for N clusters can give fewer.",
    ),
    steps=(
        Step(
            headline="Cut the tree",
            words="A tree ends in one big cluster, which tells you nothing. So cut it. The red "
            "line's height is the **cutoff**. Every link that reaches it is undone, and what "
            "still hangs together below is a cluster.",
            lab="tree",
            set_up=f"{EIGHT}&criterion=distance&cutoff=7.8",
            pieces=LINE,
            task=Do(
                "Drag the red line down until there are three clusters.",
                done=lambda shown: _count(shown) == 3,
                hint=_towards_three,
                show=_cut_at(5.6),
                wrong=_cut_at(3),
            ),
            why="The line crosses three upright branches, and a cluster hangs from each one.",
            explains=("cutoff",),
            notes="Sweep the line slowly from top to bottom. Each link that it passes adds a "
            "cluster.",
        ),
        Step(
            headline="Cut it in your head",
            words="Now the line is hidden. Picture it lying across the tree, and count the "
            "branches that it would cross.",
            lab="tree",
            set_up=f"{EIGHT}&criterion=distance&cutoff=7.8",
            pieces=("tree", "heights"),
            task=Number(
                "How many clusters does a cutoff of 3 give?",
                right=lambda shown: _count(shown, cutoff=3),
                hint="Find 3 on the height axis. Go straight across, and count the upright "
                "branches on your way.",
                mistakes=lambda shown: {
                    "Nearly. A point that hangs alone is a cluster too. Count every upright "
                    "branch at height 3.": _count(shown, cutoff=3) - 1
                },
            ),
            then=_cut_at(3),
            then_pieces=LINE,
            why="A cutoff of 3 gives {count} clusters. Point 8 is one all by itself: it joins "
            "the others only above the line.",
            facts=lambda shown: {"count": _count(shown, cutoff=3)},
            given=(3,),
            notes="The number of clusters is always one more than the number of links cut.",
        ),
        Step(
            headline="Exactly at a link",
            words="The single method makes this tree of the same points. Points 4 and 5 join at "
            "a height of exactly {height}. What if the line lies right on their link?",
            lab="tree",
            set_up=f"{EIGHT}&method=single&criterion=distance&cutoff=5.3",
            pieces=("tree", "heights"),
            task=Choose(
                "With a cutoff of exactly {height}, are points 4 and 5 in one cluster?",
                (
                    Option(
                        "Yes, they stay together",
                        "A link that reaches the cutoff is undone, and theirs just reaches it.",
                    ),
                    Option("No, they come apart", right=True),
                ),
            ),
            then=_cut_at(1),
            then_pieces=LINE,
            why="A link holds only if it is **strictly below** the cutoff. Here no link is, so "
            "all {count} points are on their own.",
            facts=lambda shown: {
                "height": float(Cut.of(shown).run.tree.heights[0]),
                "count": _count(shown),
            },
            notes="This is MATLAB's rule. SciPy keeps a link that is exactly at the cutoff.",
        ),
        Step(
            headline="Where should the line go?",
            words="Here is a tree of {points} points. A **gap** is a stretch of heights with no "
            "link in it, so the line can move through it without changing the clusters. A tall "
            "gap means that the clusters are far apart.",
            lab="tree",
            set_up="data=blobs&example=1&criterion=distance&cutoff=1.78",
            pieces=("tree", "cutoff", "count", "gap"),
            task=Do(
                "Drag the line into the tallest gap.",
                done=_is_in_the_widest_gap,
                hint=_a_wider_gap,
                show=_cut_at(4),
                wrong=_cut_at(1),
            ),
            then_pieces=("board",),
            why="The shaded gap is {gap} tall, and gives {count} clusters. You found the groups "
            "without seeing a single point. That works with any number of columns.",
            facts=lambda shown: {
                "points": len(shown.data),
                "gap": _gaps(shown)[0],
                "count": _count(shown),
            },
            notes="The tallest gap is a rule of thumb. Real data often has no gap that stands out.",
            minutes=2,
        ),
        Step(
            headline="Or ask for a number",
            words="Sometimes you know how many clusters you want, such as one for each table at a "
            "party. Call that number **N**. The line then drops as low as it can without "
            "making more than N.",
            lab="tree",
            set_up=f"{EIGHT}&criterion=maxclust&maxclust=1",
            pieces=LINE,
            task=Do(
                "Raise N until point 8 first becomes a cluster of its own.",
                done=lambda shown: shown.settings.maxclust == 4,
                hint=lambda shown: (
                    "Point 8 still hangs with others. Raise N."
                    if shown.settings.maxclust < 4
                    else "Point 8 is alone, but a smaller N does that too."
                ),
                show=_at_most(4),
                wrong=_at_most(6),
            ),
            why="Each step up in N undoes the highest link that is left. Point 8 comes loose "
            "at N = {count}.",
            facts=lambda shown: {"count": _count(shown)},
            notes="MATLAB calls this MaxClust. The cut is still a level line.",
        ),
        Step(
            headline="Do you get what you ask for?",
            words="This is the single method's tree again, cut with N = 3. Look closely at its "
            "top before you answer.",
            lab="tree",
            set_up=f"{EIGHT}&method=single&criterion=maxclust&maxclust=3",
            pieces=("tree", "heights", "count"),
            task=Vote(
                "If you ask for 2 clusters, do you get 2?",
                (
                    Option("Yes", "Usually you do, but not here."),
                    Option("No, fewer", right=True),
                    Option("No, more", "The line never makes more than N."),
                ),
            ),
            then=_at_most(2),
            then_pieces=("cutoff",),
            why="You get {count}. The top two links tie at height {top}, and a level line undoes "
            "both or neither. So N means **at most** N.",
            facts=lambda shown: {"count": _count(shown), "top": _top(shown)},
            given=(2,),
            belief="asking-for-n",
            notes="Move N between 2 and 3. No height of the line gives two clusters.",
        ),
    ),
    recap=(
        "A level line cuts the tree. Only links strictly below the cutoff hold.",
        "A cluster hangs from each branch that the line crosses.",
        "The tallest gap is a good place for the line.",
        "Asking for N clusters gives at most N, since links that tie are undone together.",
    ),
    in_lab=("tree", f"{EIGHT}&criterion=distance&cutoff=5.6"),
    exercises=("6",),
)
