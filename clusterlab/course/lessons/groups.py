"""What a cluster is, and what "close" means to a computer."""

import math

import numpy as np
from scipy.spatial.distance import cdist

from clusterlab.course import covers
from clusterlab.course.lesson import Do, Lesson, Number, Option, Shown, Step, Tap, Vote
from clusterlab.labs.start.guesses import looks_of, with_lone_points
from clusterlab.live.lab import Call
from clusterlab.runs.hub_run import HubRun
from clusterlab.state.space import Space
from clusterlab.wording import counted, groups, number, pythagoras

_EIGHT = "data=eight-points"


def _circled(shown: Shown) -> list[int]:
    """Each point's group. One that was left out is a group of its own."""
    looks = looks_of(shown.settings.guess, len(Space.of(shown)))
    return [int(look) for look in with_lone_points(looks)]


def _circling_hint(shown: Shown) -> str:
    guess = shown.settings.guess
    if not guess.strip("0"):
        return "Draw a loop around some points that belong together, or tap them one by one."
    if len(set(_circled(shown))) == 1:
        return "That is one group of everything. Draw a loop around a part of it."
    if guess.count("0") > len(guess) / 2:
        return "Good start. Most points are still grey: do any of them belong together?"
    return ""


def _comparison(shown: Shown) -> dict[str, object]:
    its, yours = HubRun.of(shown).end.labels.tolist(), _circled(shown)
    same = "the very same as yours" if groups(its) == groups(yours) else ""
    return {
        "its": counted(len(set(its)), "cluster"),
        "compared": same or "a different answer from yours. People disagree too",
    }


def _gaps(shown: Shown, pair: tuple[int, ...]) -> list[float]:
    here, there = Space.of(shown).points[[point - 1 for point in pair]]
    return [float(gap) for gap in np.abs(here - there)]


def _triangle(shown: Shown, *pair: int) -> dict[str, object]:
    """Of this pair, or else of the one that the student has selected."""
    if not (pair := pair or shown.settings.measure):
        return {}
    across, up = _gaps(shown, pair)
    length = math.hypot(across, up)
    return {
        "across": across,
        "up": up,
        "length": length,
        "formula": pythagoras([across, up], length),
    }


def _is_slanted(shown: Shown) -> bool:
    return bool(shown.settings.measure) and all(_gaps(shown, shown.settings.measure))


def _slanting_hint(shown: Shown) -> str:
    if not shown.settings.measure:
        return ""
    return "Those two are in line, so you can just count squares. Try two that lie at a slant."


def _slips(shown: Shown) -> dict[str, float]:
    across, up = _gaps(shown, (4, 7))
    return {
        "That is across plus up, the way round the corner. The straight line is shorter.": (
            across + up
        ),
        "Nearly there: now take the square root.": across**2 + up**2,
        "Square each side first, and add afterwards.": (across + up) ** 0.5,
    }


def _neighbours(shown: Shown) -> list[tuple[float, int]]:
    """Each point's distance to the nearest other one, and that one's number."""
    points = Space.of(shown).points
    apart = cdist(points, points) + np.diag(np.full(len(points), np.inf))
    return [(float(row.min()), int(row.argmin()) + 1) for row in apart]


def _not_lonely(shown: Shown, point: int) -> str:
    gap, other = _neighbours(shown)[point - 1]
    return f"Point {point} has point {other} only {number(gap)} away. Look for more empty space."


def _loneliness(shown: Shown) -> dict[str, object]:
    *_, second, widest = sorted(gap for gap, _ in _neighbours(shown))
    return {"widest": number(widest), "second": number(second)}


def _measuring(*pair: int) -> tuple[Call]:
    return (Call("change", {"measure": pair}),)


LESSON = Lesson(
    name="groups",
    title="What is a cluster?",
    promise="Find groups by eye, and then the way a computer must.",
    cover=lambda: covers.groups("ruspini", 4),
    aims=(
        "Say what clustering is, and name something that it is used for.",
        "Find the distance between two points with Pythagoras' theorem.",
    ),
    steps=(
        Step(
            headline="Things fall into groups",
            words="A computer coloured these three pictures. Nobody told it what a forest is, or "
            "a penguin. Groups that are found like this are called **clusters**.",
            lab="start",
            set_up=_EIGHT,
            pieces=("showcase",),
            task=Vote(
                "How do you think it did that?",
                (
                    Option("It recognises things, as we do", "It is simpler than that."),
                    Option("It put similar numbers together", right=True),
                    Option("It learned from solved examples", "Some programs do, but not this."),
                ),
            ),
            why="Each pixel, penguin or eruption is just a few numbers, so it can be drawn as a "
            "point. Things that are alike end up **close together**.",
            notes="Ask for other things worth grouping: songs, shoppers, survey answers, "
            "patients. In none of them are the right groups known beforehand.",
            explains=("cluster",),
        ),
        Step(
            headline="Circle the groups you see",
            words="You go first. Then an **algorithm**, a list of rules that a computer can "
            "follow, gets the same points. A point that you leave out is a group of its own.",
            lab="start",
            set_up=_EIGHT,
            pieces=("guess",),
            task=Do(
                "Draw a loop around each group.",
                done=lambda shown: not _circling_hint(shown),
                hint=_circling_hint,
                show=(Call("change", {"guess": "aaabbccc"}),),
                wrong=(Call("group_points", {"members": list(range(8)), "look": 0}),),
                button="These are my groups",
                outcome=lambda shown: groups(_circled(shown)),
            ),
            then=(Call("change", {"revealed": True}),),
            why="The algorithm found {its}, {compared}. Yet a computer has no eyes. How can it "
            "tell which points are close?",
            facts=_comparison,
            notes="Put the class's answers on the wall. Most differ over point 8. Ask two "
            "students to defend theirs: neither is wrong, until we say how close is close.",
            explains=("algorithm",),
            minutes=2,
        ),
        Step(
            headline="Close is a number",
            words="A computer knows only where each point is: so far across, and so far up. From "
            "that it works out the **distance**, the length of the straight line between two "
            "points.",
            lab="hubs",
            set_up=_EIGHT,
            pieces=("formula",),
            task=Do(
                "Tap one point, and then another far from it.",
                done=_is_slanted,
                hint=_slanting_hint,
                show=_measuring(5, 6),
                wrong=_measuring(3, 4),
            ),
            why="A right triangle appears, {across} across and {up} up. The distance is its long "
            "side, so Pythagoras gives it: `{formula}`. Try another pair.",
            facts=_triangle,
            notes="Points 2 and 7 give a triangle with whole sides. Point to where each "
            "subtraction in the formula shows in the picture.",
            explains=("distance",),
        ),
        Step(
            headline="Your turn to measure",
            words="From point 4 to point 7 is {across} across and {up} up. Square both, add "
            "them, and take the square root.",
            lab="hubs",
            set_up=f"{_EIGHT}&measure=4,7",
            pieces=(),
            task=Number(
                "What is the distance?",
                right=lambda shown: math.hypot(*_gaps(shown, (4, 7))),
                hint="Begin with `{across}² + {up}²`. Which number, times itself, makes that?",
                mistakes=_slips,
            ),
            then=_measuring(4, 7),
            then_pieces=("formula",),
            why="`{formula}`. With more measurements than two, there are just more squares to add.",
            facts=lambda shown: _triangle(shown, 4, 7),
            notes="The usual slips are adding the two sides, and forgetting the root.",
            minutes=2,
        ),
        Step(
            headline="When eyes are not enough",
            words="You found that point 7 is {known} from point 4. Point 6 lies less far across, "
            "but farther up. Go by eye, or tap two points to see their triangle.",
            lab="hubs",
            set_up=_EIGHT,
            pieces=(),
            task=Vote(
                "Which is closer to point 4?",
                (
                    Option("Point 6", "It is hard to see."),
                    Option("Point 7", right=True),
                    Option("They are equally close", "Across plus up is equal, but look."),
                ),
            ),
            then=_measuring(4, 6),
            then_pieces=("formula",),
            why="Point 6 is `{formula}` away, so point 7 is closer. Squaring makes one long side "
            "count for more than two middling ones.",
            facts=lambda shown: (
                _triangle(shown, 4, 6) | {"known": _triangle(shown, 4, 7)["length"]}
            ),
            notes="Take a show of hands first. The eye cannot settle this, and the formula can.",
        ),
        Step(
            headline="Distances make the groups",
            words="Inside a cluster, distances are short. Between clusters they are long. That is "
            "all that the algorithm had to go on.",
            lab="hubs",
            set_up=_EIGHT,
            pieces=("formula",),
            task=Tap(
                "Tap the loneliest point: the one farthest from its nearest neighbour.",
                right=lambda shown: [_neighbours(shown).index(max(_neighbours(shown))) + 1],
                hint=_not_lonely,
            ),
            then=_measuring(8, 6),
            why="Its nearest neighbour is {widest} away. Every other point has one within "
            "{second}. Is that too far to share a cluster? The next lesson gives a rule.",
            facts=_loneliness,
            notes="Go back to the class's disagreement over point 8. They now need a rule for "
            "how far is too far, which is what R will be.",
        ),
    ),
    recap=(
        "A **cluster** is a group of things that are close to one another.",
        "A computer measures closeness as **distance**: `√(across² + up²)`.",
        "People can disagree about groups. An **algorithm** settles it by rules.",
    ),
    in_lab=("hubs", f"{_EIGHT}&measure=2,7"),
)
