"""Building a tree by merging the nearest two clusters, and reading it."""

from clusterlab.course import covers
from clusterlab.course.lesson import Do, Lesson, Number, Option, Shown, Step, Vote
from clusterlab.labs.merges.run import flipped, pair_at, position, run_of
from clusterlab.labs.merges.story import Merge, arithmetic, cluster_name
from clusterlab.live.lab import Call
from clusterlab.runs.prediction import tried
from clusterlab.wording import number

# No two merges tie, and the tree's first two leaves are the two points that lie farthest apart.
FIVE = "points=10,10_50,70_10,120_10,20_50,50&example=1&method=single"
METHODS = ("single", "average", "complete")


def _made(shown: Shown) -> int:
    return position(run_of(shown), shown.settings)


def _apart(shown: Shown, a: int, b: int) -> float:
    return float(run_of(shown).merges[0].table[a - 1, b - 1])


def _height(shown: Shown, merge: int, method: str = "single") -> float:
    return Merge(run_of(shown.but(method=method)), merge - 1).height


def _not_the_smallest(shown: Shown) -> str:
    pair = pair_at(run_of(shown), 0, tried(shown.settings.prediction)[1])
    if pair is None:
        return ""
    apart = number(_apart(shown, *pair), 2)
    return f"Points {pair[0]} and {pair[1]} are {apart} apart. Find a smaller number in the table."


def _between_the_pairs(shown: Shown) -> dict[str, object]:
    run = run_of(shown)
    left, right = (cluster_name(run, node) for node in run.merges[2].pair)
    heights = {method: number(_height(shown, 3, method)) for method in METHODS}
    mean = arithmetic(Merge(run_of(shown.but(method="average")), 2))
    return {"left": left, "right": right, "mean": mean, **heights}


def _neighbours(shown: Shown, point: int) -> list[int]:
    order = (flipped(run_of(shown).tree, shown.settings.flips).order + 1).tolist()
    place = order.index(point)
    return [other for at, other in enumerate(order) if abs(at - place) == 1]


def _flip_another(shown: Shown) -> str:
    if not shown.settings.flips:
        return ""
    beside = _neighbours(shown, 3)[0]
    return (
        f"Leaf 3 is beside leaf {beside} now. Flip a link that has leaf 2 under it, so that "
        "leaf 2 moves towards leaf 3."
    )


LESSON = Lesson(
    name="merges",
    title="Growing a tree",
    promise="Join the nearest two, again and again, and see every grouping at once.",
    cover=lambda: covers.tree("eight-points", "average", cutoff=8),
    aims=(
        "Build a dendrogram by merging the nearest two clusters.",
        "Read from a dendrogram the height at which two points join.",
        "Measure between two clusters in three ways: single, average and complete.",
        "Explain why the order of the leaves means nothing.",
    ),
    steps=(
        Step(
            headline="Start with the nearest two",
            words="Here is a way to cluster that needs no hubs. Every point starts as a cluster "
            "of its own. Then the nearest two **merge** into one. The table has the distance "
            "between every two points.",
            lab="merges",
            set_up=f"{FIVE}&predict=1",
            pieces=("board", "table"),
            task=Do(
                "Which two merge first? Tap their distance in the table.",
                done=lambda shown: _made(shown) > 0,
                hint=_not_the_smallest,
                show=(Call("predict_merge", {"places": (1, 4)}),),
                wrong=(Call("predict_merge", {"places": (2, 5)}),),
            ),
            then=(Call("change", {"predict": False}),),
            why="Points 1 and 4 are only {first} apart, so they are now one cluster. The table "
            "has shrunk: the two share a row.",
            facts=lambda shown: {"first": _height(shown, 1)},
            explains=("merge",),
            notes="Have the class point at the pair on the board first, then find it in the table.",
        ),
        Step(
            headline="Keep merging, and a tree grows",
            words="Each point is a **leaf** at the foot of a tree. Each merge adds a level bar, a "
            "**link**, as high as the distance that it bridges. For now, two clusters are as "
            "far apart as their nearest two points.",
            lab="merges",
            set_up=f"{FIVE}&merges=1",
            pieces=("board", "tree", "heights", "planned", "next"),
            task=Do(
                "Press **Next merge** until one cluster is left.",
                done=lambda shown: _made(shown) == len(run_of(shown).merges),
                hint=lambda _: "",
                show=(Call("step_merges", {"move": "end"}),),
                wrong=(),
            ),
            why="This tree is a **dendrogram**. It records every merge: close points join low "
            "down, and far ones high up.",
            explains=("leaf", "link", "dendrogram"),
            notes="The dashed link is the next merge. Before each press, ask which line on the "
            "board is as long as that link is high.",
        ),
        Step(
            headline="Read a height",
            words="The tree alone tells you when any two points came together. Put a finger on "
            "each leaf, and climb until your fingers meet.",
            lab="merges",
            set_up=f"{FIVE}&merges=last",
            pieces=("tree", "heights"),
            task=Number(
                "At what height do points 1 and 2 first share a cluster?",
                right=lambda shown: _height(shown, 3),
                hint="Climb from leaf 1 and from leaf 2. Type the number on the link where the "
                "two paths meet.",
                mistakes=lambda shown: {
                    "There point 1 joins point 4. Keep climbing.": _height(shown, 1),
                    "There point 2 joins point 5. Keep climbing.": _height(shown, 2),
                    "That is the top. The two paths have met before it.": _height(shown, 4),
                },
            ),
            then=(Call("change", {"measure": (1, 2)}),),
            then_pieces=("board",),
            why="They join at {height}, though they are {apart} apart themselves. A link's "
            "height is the distance between two whole clusters.",
            facts=lambda shown: {"height": _height(shown, 3), "apart": number(_apart(shown, 1, 2))},
            notes="Students who answer with the lowest link have stopped climbing too soon.",
        ),
        Step(
            headline="How far apart are two clusters?",
            words="The two pairs are about to merge. So far we have measured between their "
            "nearest two points. That rule is the **single** method, and it is not the only one.",
            lab="merges",
            set_up=f"{FIVE}&merges=2",
            pieces=("board", "tree", "heights", "planned", "three-methods"),
            task=Vote(
                "Must a link's height be the distance between two of the points?",
                (
                    Option("Yes, always", "It is with the single method, but look now."),
                    Option("No, not always", right=True),
                ),
            ),
            then=(Call("change", {"method": "average"}),),
            why="The **average** method measures all four ways across, and takes the mean: "
            "`{mean}`. No two points are that far apart.",
            facts=_between_the_pairs,
            belief="height",
            notes="Ask for other fair ways to measure between two groups before you reveal one.",
        ),
        Step(
            headline="Three ways to measure",
            words="A third method, **complete**, looks at the farthest two points. The points "
            "stay where they are, but the method decides how high the link is.",
            lab="merges",
            set_up=f"{FIVE}&merges=2",
            pieces=("board", "tree", "heights", "planned", "method", "three-methods"),
            task=Do(
                "Try each Method, above the picture. Which makes the yellow link highest?",
                done=lambda shown: shown.settings.method == "complete",
                hint=lambda shown: (
                    f"This puts it at {number(_height(shown, 3, shown.settings.method))}. "
                    "Another method puts it higher."
                ),
                show=(Call("change", {"method": "complete"}),),
                wrong=(Call("change", {"method": "average"}),),
            ),
            why="Single puts {left} and {right} at {single}, average at {average} and complete "
            "at {complete}. None is wrong, so always say which method made your tree.",
            facts=_between_the_pairs,
            notes="Single follows chains of points, and complete prefers compact clusters. With "
            "more points they can merge in a different order, too.",
        ),
        Step(
            headline="Side by side",
            words="Here is the finished tree again. Leaves 3 and 1 stand next to each other.",
            lab="merges",
            set_up=f"{FIVE}&merges=last",
            pieces=("tree", "heights"),
            task=Vote(
                "Are points that sit side by side in a tree always close together?",
                (
                    Option("Yes, neighbours are close", "Most people think so."),
                    Option("No, they can be far apart", right=True),
                ),
            ),
            then=(Call("change", {"measure": (1, 3)}),),
            then_pieces=("board",),
            why="Points 3 and 1 are {apart} apart, the farthest of all. Their paths meet only "
            "at the very top.",
            facts=lambda shown: {"apart": number(_apart(shown, 1, 3))},
            belief="leaves",
            notes="This is the commonest misreading of a dendrogram. Take a show of hands.",
        ),
        Step(
            headline="The branches can swing round",
            words="Any link can spin round, so that its two branches change sides. Tap a link "
            "to flip it.",
            lab="merges",
            set_up=f"{FIVE}&merges=last",
            pieces=("tree", "heights", "flip"),
            task=Do(
                "Flip links until leaf 3 stands beside leaf 2.",
                done=lambda shown: 2 in _neighbours(shown, 3),
                hint=_flip_another,
                show=(Call("change", {"flips": (8,)}),),
                wrong=(Call("change", {"flips": (6,)}),),
            ),
            why="The leaves moved, but every link joins the same points at the same height. It "
            "is the same tree. Read the heights, never the order.",
            notes="Each of the four links can face two ways, so this one tree has 16 drawings.",
        ),
    ),
    recap=(
        "Merge the nearest two clusters, again and again, until one is left.",
        "A dendrogram shows each merge as a link, at the height of its distance.",
        "Single measures the nearest pair, complete the farthest, and average takes the mean.",
        "Only the heights count. Leaves that stand side by side need not be close.",
    ),
    in_lab=("merges", FIVE),
    exercises=("5",),
)
