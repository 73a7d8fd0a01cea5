"""Let the hubs move, until nothing changes."""

from functools import cache

import numpy as np

from clustering import KMeansStep, hub_cluster
from clusterlab.course import covers
from clusterlab.course.lesson import Do, Lesson, Number, Option, Shown, Step, Tap, Vote
from clusterlab.labs.k_means.endings import TRIES, is_same, sums_of_squares
from clusterlab.labs.k_means.run import MOST_STEPS, KMeansRun
from clusterlab.labs.k_means.story import about_within, mean_worked_out, place
from clusterlab.labs.satellite.moving import move_hubs
from clusterlab.labs.satellite.picture import landsat
from clusterlab.live.lab import Call
from clusterlab.wording import listed, number

_NEXT, _END = (Call("step_centres", {"move": move}) for move in ("next", "end"))
_PIXEL_HUBS = 4


def _now(shown: Shown) -> KMeansStep:
    step = KMeansRun.of(shown).shown
    assert step is not None
    return step


def _has_ended(shown: Shown) -> bool:
    step = KMeansRun.of(shown).shown
    return bool(step and step.last)


def _sums(shown: Shown) -> dict[str, object]:
    run = KMeansRun.of(shown)
    steps = run.steps(run.position)
    return {
        "first": about_within(steps[:1]),
        "now": about_within(steps),
        "rounds": (len(steps) + 1) // 2,
    }


def _xs(shown: Shown) -> list[float]:
    """Of the points of centre 1."""
    xs: list[float] = KMeansRun.of(shown).space.points[_now(shown).labels == 1, 0].tolist()
    return xs


def _mean_facts(shown: Shown) -> dict[str, object]:
    step = _now(shown)
    return {
        "members": listed(np.flatnonzero(step.labels == 1) + 1),
        "xs": listed(map(number, _xs(shown))),
        "working": mean_worked_out(np.array(_xs(shown))[:, None], "x")[0],
        "place": place(step.centres[0]),
    }


def _mean_mistakes(shown: Shown) -> dict[str, float]:
    xs = _xs(shown)
    return {
        "That is their sum. Now divide it by the number of points.": sum(xs),
        "That is halfway between the outermost two. Every point counts.": (min(xs) + max(xs)) / 2,
        "Count each point once. The centre itself is not a point.": float(
            np.mean([*xs, _now(shown).centres[0, 0]])
        ),
    }


def _changing(shown: Shown) -> list[int]:
    changed: list[int] = (KMeansRun.of(shown).steps(3)[-1].changed + 1).tolist()
    return changed


def _lengths(shown: Shown, point: int) -> list[float]:
    """From a point to each centre."""
    gaps = _now(shown).centres - KMeansRun.of(shown).space.points[point - 1]
    lengths: list[float] = np.linalg.norm(gaps, axis=1).tolist()
    return lengths


def _stays(shown: Shown, point: int) -> str:
    return (
        f"Point {point} is only {number(min(_lengths(shown, point)), 2)} from its own centre, so "
        "it stays. Look for a long line."
    )


def _change_facts(shown: Shown) -> dict[str, object]:
    (point,) = _changing(shown)
    near, far = sorted(_lengths(shown, point))[:2]
    return {"point": point, "near": near, "far": far}


def _best(shown: Shown) -> float:
    run = KMeansRun.of(shown)
    return min(sums_of_squares(run.space, run.settings.k))


def _ended_badly(shown: Shown) -> bool:
    if not _has_ended(shown):
        return False
    within, best = _now(shown).within, _best(shown)
    return within > best and not is_same(within, best)


def _against_the_best(shown: Shown) -> dict[str, object]:
    end = KMeansRun.of(shown).steps(MOST_STEPS)[-1]
    return {"now": f"{end.within:,.0f}", "best": f"{_best(shown):,.0f}", "tries": TRIES}


@cache
def _largest_shares() -> dict[str, object]:
    table = landsat().table
    by_hubs = hub_cluster(table, n_hubs=_PIXEL_HUBS)
    sizes = np.bincount(by_hubs.labels), move_hubs(table, np.array(by_hubs.hubs)).sizes
    before, after = (f"{one.max() / len(table):.0%}" for one in sizes)
    return {"hubs": _PIXEL_HUBS, "before": before, "after": after}


LESSON = Lesson(
    name="k-means",
    title="Let the hubs move",
    promise="Two rules, repeated, make k-means: the most used way to cluster.",
    cover=lambda: covers.centres("blobs", 3),
    aims=(
        "Work out where a centre moves, and which points then change.",
        "Say when k-means stops, and what the sum of squares measures.",
        "Explain why the start matters, and what to do about it.",
    ),
    steps=(
        Step(
            headline="Hubs sit on the edges",
            words="The numbered rings are hubs, and a line joins each point to its hub. A new hub "
            "is always the farthest point, so hubs end up on the edges of their clusters.",
            lab="k-means",
            set_up="data=blobs&first=35&k_step=1",
            pieces=(),
            task=Vote(
                "Let each hub move to the middle of its cluster. Overall, the lines will get…",
                (Option("shorter", right=True), Option("longer"), Option("no different")),
            ),
            then=(_NEXT,),
            why="A few lines grow, but most shrink. A hub that is free to move is called a "
            "**centre**. It no longer has to stand on a point.",
            notes="Ask who would make a better meeting place for each group than its hub.",
            explains=("centre",),
        ),
        Step(
            headline="The middle is the mean",
            words="A centre moves to the mean of its points: the mean of their x, and the mean of "
            "their y. The blue ring, [centre 1](0), has points {members}. Their x values are {xs}.",
            lab="k-means",
            set_up="data=eight-points&k_step=1",
            pieces=(),
            task=Number(
                "What will the x of centre 1 be?",
                lambda shown: float(np.mean(_xs(shown))),
                "Add up the x values, and divide by how many there are.",
                _mean_mistakes,
            ),
            then=(_NEXT,),
            why="`{working}`. The same goes for y, so it moves to {place}. The other centres "
            "move to their means too.",
            notes="Centre 1 starts on point 1, so some students count that place twice.",
            facts=_mean_facts,
            minutes=2,
        ),
        Step(
            headline="The points choose again",
            words="The centres have moved, and the thick trails show from where. Every point now "
            "joins the centre that is nearest to it. For one point, that is a new one.",
            lab="k-means",
            set_up="data=eight-points&k_step=2",
            pieces=(),
            task=Tap("Which point changes its centre?", _changing, _stays),
            then=(_NEXT,),
            then_pieces=("boundaries",),
            why="Point {point} is {far} from its old centre, but only {near} from its new one. "
            "Each shaded region holds all the places nearest to one centre.",
            notes="The point never moved. Ask what has to happen to the two centres next.",
            facts=_change_facts,
        ),
        Step(
            headline="Repeat until nothing changes",
            words="Move, join, move, join: this is **k-means**, where k is the number of centres. "
            "To score it, square the length of every line and add them up. The lower this "
            "**sum of squares**, the tighter the clusters.",
            lab="k-means",
            set_up="data=unequal-blobs&k_step=1",
            pieces=("next", "play", "boundaries", "chart"),
            task=Do(
                "Press the blue button, or Play, until it stops. Watch the score.",
                _has_ended,
                lambda _: "",
                show=(_END,),
                wrong=(),
            ),
            why="In round {rounds} no point changed, so it stopped. The sum of squares fell from "
            "{first} to {now}. Neither rule can ever raise it.",
            notes="Follow centre 1, which walks out of the large group to the small one.",
            facts=_sums,
            explains=("k-means", "sum of squares"),
            minutes=2,
        ),
        Step(
            headline="Does it always find the groups?",
            words="Here are three clear groups. This time the three centres start on points "
            "picked at random, as they often do in practice.",
            lab="k-means",
            set_up="data=blobs&draw=9&k_step=1",
            pieces=("boundaries",),
            task=Vote(
                "When k-means stops, will each group have its own centre?",
                (Option("Yes, it always gets there"), Option("No, it can get stuck", right=True)),
            ),
            then=(_END,),
            why="It is stuck. Two centres share one group, and the third has two groups. Yet no "
            "point wants to change. The sum of squares is {now}, where {best} is possible.",
            notes="The score can only fall, so k-means cannot climb out of a poor answer.",
            facts=_against_the_best,
        ),
        Step(
            headline="Now you fool it",
            words="These four centres start well, one in each group. Find a start from which "
            "k-means gets stuck.",
            lab="k-means",
            set_up="data=ruspini&k=4&k_step=1",
            pieces=("drag", "end", "boundaries", "chart"),
            task=Do(
                "Drag the numbered rings. Then press “To the end”.",
                _ended_badly,
                lambda shown: (
                    "It found all four groups. Drag one centre into the middle of a far group, "
                    "beside the centre that is there." * _has_ended(shown)
                ),
                show=(Call("move_centre", {"index": 1, "at": (25, 65)}), _END),
                wrong=(_END,),
                outcome=lambda shown: "Stuck" if _ended_badly(shown) else "Not stuck",
            ),
            why="Stuck at {now}. The best of {tries} random starts reaches {best}. That is the "
            "cure: run k-means from many starts, and keep the lowest sum of squares.",
            notes="Collect the class's scores. Many different starts end in the same few ways.",
            facts=_against_the_best,
            minutes=2,
        ),
        Step(
            headline="A picture from space",
            words="Each pixel is a point, and its colour gives its coordinates. With {hubs} hubs, "
            "{before} of the pixels fall into one cluster, because the other hubs went to rare, "
            "odd pixels. Each cluster is painted in its average colour.",
            lab="satellite",
            set_up=f"pixel_hubs={_PIXEL_HUBS}",
            pieces=("picture", "map"),
            task=Vote(
                "Let those hubs move. What will the map show?",
                (Option("Still one huge cluster"), Option("Sea, forest and town", right=True)),
            ),
            then_pieces=("moved",),
            why="The centres moved to where most pixels are, and the largest cluster now has "
            "{after}. Nobody told k-means what sea, forest or town is.",
            notes="Hubs find what is unusual, and k-means finds what is typical.",
            facts=lambda _: _largest_shares(),
        ),
    ),
    recap=(
        "In k-means each point joins its nearest centre, and each centre moves to the mean of its "
        "points, until no point changes.",
        "The sum of squares can only fall. Lower means tighter clusters.",
        "A poor start can get stuck, so try several and keep the best.",
    ),
    in_lab=("k-means", "data=unequal-blobs&example=1"),
    exercises=("9",),
)
