"""Whether the choice of the first hub changes the clusters."""

from contextlib import suppress

from clusterlab.course import covers
from clusterlab.course.lesson import Choose, Do, Lesson, Option, Shown, Step, Vote
from clusterlab.labs.first_hub.outcomes import Outcome, outcomes
from clusterlab.live.lab import Call
from clusterlab.runs.hub_run import HubRun
from clusterlab.state.space import Space
from clusterlab.wording import counted, groups

_EIGHT, _FIVE = "data=eight-points", "data=five-points"
_IN_THE_GAP = 3  # of the five points


def _outcomes(shown: Shown) -> list[Outcome]:
    with suppress(ValueError):  # too few different points are left on the board
        return outcomes(Space.of(shown))
    return []


def _clusters_from(shown: Shown, first: int | None) -> str:
    index = (first or 1) - 1
    ends = (one for one in _outcomes(shown) if any(run.hubs[0] == index for run in one.starts))
    return groups(next(ends).labels)


def _count(shown: Shown) -> dict[str, object]:
    return {"outcomes": counted(len(_outcomes(shown)), "outcome")}


def _is_finished(shown: Shown) -> bool:
    run = HubRun.of(shown)
    return run.is_finished(run.position)


def _own_run(shown: Shown) -> dict[str, object]:
    return {"first": shown.settings.first, "clusters": _clusters_from(shown, shown.settings.first)}


def _differs(shown: Shown) -> bool:
    return _clusters_from(shown, shown.settings.start) != _clusters_from(shown, 1)


def _moving(point: int, *place: float) -> tuple[Call]:
    return (Call("move_point", {"index": point - 1, "point": place}),)


LESSON = Lesson(
    name="first-hub",
    title="Does the start matter?",
    promise="The same points and the same rules can give different clusters.",
    cover=lambda: covers.hubs("five-points", first=3),
    aims=(
        "Test a claim about an algorithm by trying every case.",
        "Say which points make the clusters depend on the first hub, and build such a set.",
    ),
    steps=(
        Step(
            headline="Any point may be first",
            words="Rule 1 lets you start anywhere. This run began at point 1. Your neighbour "
            "might begin at point 7, and follow the rules just as carefully.",
            lab="hubs",
            set_up=f"{_EIGHT}&first=1&step=last",
            pieces=(),
            task=Vote(
                "Does it matter which point is the first hub?",
                (
                    Option("Yes, it changes the clusters", "Let us test that."),
                    Option("No, the clusters are the same", "Let us test that."),
                    Option("It depends on the points", "Let us test that."),
                ),
            ),
            then=(Call("pick_first_hub", {"index": 6}), Call("change", {"step": "last"})),
            why="From point 7 the hubs come in another order, yet the clusters are the same. But "
            "one test proves little.",
            notes="Keep the tally of this vote, and come back to it at the end.",
            belief="first-hub",
        ),
        Step(
            headline="Try every start",
            words="The clusters that a run ends with are its **outcome**. There are only eight "
            "possible first hubs, so the computer can try them all.",
            lab="first-hub",
            set_up=_EIGHT,
            pieces=(),
            task=Vote(
                "How many different outcomes will there be?",
                (
                    Option("Just one", right=True),
                    Option("Two or three", "Fewer than that."),
                    Option("Eight", "Far fewer."),
                ),
            ),
            then_pieces=("outcomes",),
            why="All the starts give {outcomes}. These groups are tight and far apart, so every "
            "run finds them. Would that hold for other points?",
            facts=_count,
            notes="Ask whether this proves that the start never matters. It proves it only for "
            "these points.",
            explains=("outcome",),
        ),
        Step(
            headline="New points, your choice",
            words="Here are five other points. Choose a first hub that you think nobody else "
            "would, and run the algorithm to its end.",
            lab="hubs",
            set_up=_FIVE,
            pieces=("first", "next"),
            task=Do(
                "Tap a point. Then press Next hub until the run stops.",
                done=_is_finished,
                hint=lambda _: "",
                show=(Call("pick_first_hub", {"index": 2}), Call("change", {"step": "last"})),
                wrong=(),
                outcome=lambda shown: (
                    _clusters_from(shown, shown.settings.first) if _is_finished(shown) else ""
                ),
            ),
            why="From point {first}, your clusters are {clusters}. Would everyone get those?",
            facts=_own_run,
            notes="Show the wall, sorted by outcome. Students with different clusters can check "
            "each other's steps, and will find no mistake.",
            minutes=2,
        ),
        Step(
            headline="Find another ending",
            words="From point 1, the clusters are {usual}. Now a tap on a point shows at once how "
            "its run ends.",
            lab="first-hub",
            set_up=_FIVE,
            pieces=(),
            task=Do(
                "Find a first hub that gives different clusters.",
                done=_differs,
                hint=lambda shown: (
                    f"Point {shown.settings.start or 1} ends in the same clusters. Try another."
                ),
                show=(Call("change", {"start": 4}),),
                wrong=(Call("change", {"start": 2}),),
            ),
            then=(Call("change"),),  # so that the student can go on looking without undoing it
            then_pieces=("outcomes",),
            why="So the start **can** matter. These five points have {outcomes}, and every one "
            "follows the rules.",
            facts=lambda shown: _count(shown) | {"usual": _clusters_from(shown, 1)},
            notes="One counter-example settles the vote, where eight agreeing runs could not.",
        ),
        Step(
            headline="One point is to blame",
            words="Tap the points, and compare their runs. Points 1 and 2 always stay together, "
            "and so do points 4 and 5. Only point 3 keeps changing sides.",
            lab="first-hub",
            set_up=_FIVE,
            pieces=("outcomes",),
            task=Choose(
                "What is special about point 3?",
                (
                    Option(
                        "Some runs make a mistake with it",
                        "No run does. In each one, point 3 belongs to its nearest hub.",
                    ),
                    Option("It lies in the gap between two groups", right=True),
                    Option(
                        "It is far outside all the others",
                        "Look again: it has points on both sides of it.",
                    ),
                ),
            ),
            why="It goes left, goes right or stands alone, depending on where the hubs happen to "
            "land.",
            notes="Ask where the class would put point 3 by eye. They will disagree as well.",
        ),
        Step(
            headline="Make every start agree",
            words="If that point is the trouble, moving it should be the cure. All the runs are "
            "made again as you drag.",
            lab="first-hub",
            set_up=_FIVE,
            pieces=("edit", "outcomes"),
            task=Do(
                "Drag point 3 until there is only one outcome.",
                done=lambda shown: len(_outcomes(shown)) == 1,
                hint=lambda _: "The starts still disagree. Bring point 3 right up to one pair.",
                show=_moving(_IN_THE_GAP, 2, 1),
                wrong=_moving(_IN_THE_GAP, 5.2, 1),
            ),
            why="When the gaps between groups are clear, it does not matter where you begin.",
            notes="There are two cures: join a pair, or go far from both and be a clear cluster.",
        ),
        Step(
            headline="Now break it",
            words="These are the eight points, on which every start agreed. Tap to add a point, "
            "or drag one.",
            lab="first-hub",
            set_up=_EIGHT,
            pieces=("edit", "outcomes"),
            task=Do(
                "Make the first hub matter: get two outcomes or more.",
                done=lambda shown: len(_outcomes(shown)) > 1,
                hint=lambda _: "Still one outcome. Try a point halfway between two clusters.",
                show=(Call("add_points", {"points": [[5, 1]]}),),
                wrong=(Call("add_points", {"points": [[1.5, 1.5]]}),),
                outcome=lambda shown: counted(len(_outcomes(shown)), "outcome"),
            ),
            why="You have {outcomes}. Real data is full of such in-between points, so try "
            "several starts, and trust the clusters that keep coming back.",
            facts=_count,
            notes="Make it a contest: who can get the most outcomes with ten points or fewer?",
            minutes=2,
        ),
    ),
    recap=(
        "The first hub **can** change the clusters, even when every rule is followed.",
        "It matters when some points lie between the groups. Any start finds clear groups.",
        "Try several starts, and trust what they agree on.",
    ),
    in_lab=("first-hub", _FIVE),
    exercises=("2",),
)
