"""Follow the crowd: DBSCAN."""

import numpy as np

from clustering import adjusted_rand, dbscan
from clusterlab.course import covers
from clusterlab.course.lesson import Choose, Do, Lesson, Number, Option, Shown, Step, Vote
from clusterlab.labs.density.growth import growth_of
from clusterlab.labs.density.run import DensityRun
from clusterlab.live.lab import Call
from clusterlab.wording import counted

_TEN = "points=2,2_3,2_2,3_3,3_4,4_5,5_7,2_9,2_8,3_8,4&eps=1.5"
_COUNTED, _LONE_CORE = 4, 9
_FITTING = 0.6  # for the moons
_FINISH = Call("grow", {"move": "finish"})

# Two tight groups side by side, and a loose one: each is its x, its y and its radius.
_DISCS = ((1.5, 4.1, 0.62), (1.5, 2.3, 0.62), (6.4, 3.2, 2.7))
_IN_A_DISC = 21


def _uneven() -> str:
    """Spread like a sunflower's seeds, so that no group has a gap in it."""
    seeds = np.arange(_IN_A_DISC)
    spiral = np.sqrt((seeds + 0.5) / _IN_A_DISC) * np.exp(1j * np.pi * (3 - 5**0.5) * seeds)
    places = np.concatenate([complex(x, y) + radius * spiral for x, y, radius in _DISCS])
    return "points=" + "_".join(f"{place.real:.2f},{place.imag:.2f}" for place in places)


def _held(shown: Shown, point: int) -> int:
    return len(DensityRun.of(shown).neighbours_of(point - 1))


def _counts(shown: Shown) -> dict[str, object]:
    return {"least": shown.settings.min_points} | {f"in_{n}": _held(shown, n) for n in (4, 5, 9)}


def _not_the_core(shown: Shown) -> str:
    point = shown.settings.point
    if point is None:
        return ""
    if DensityRun.of(shown).result.core[point - 1]:
        return f"Point {point} is a core point, but in the left group. Look on the right."
    return f"The circle of point {point} holds only {_held(shown, point)}. Try another point."


def _first_moon_is_whole(shown: Shown) -> bool:
    run, grown = DensityRun.of(shown), shown.settings.grown
    return grown is None or bool(grown >= growth_of(run).joins_at[run.result.labels == 1].max())


def _has_the_moons(shown: Shown) -> bool:
    run = DensityRun.of(shown)
    return adjusted_rand(run.result.labels, run.space.classes or ()) > 0.95 and run.count == 2


def _about_eps(shown: Shown) -> str:
    run = DensityRun.of(shown)
    if run.eps > _FITTING:
        return "Too large: some circles now hold points of both moons. Make ε smaller."
    if not run.count:
        return "No circle holds enough points, so they are all noise points. Make ε larger."
    return f"The moons are still in {counted(run.count, 'piece')}. Make ε larger."


def _working_range(shown: Shown) -> dict[str, object]:
    tried = [step / 100 for step in range(40, 150, 5)]
    fitting = [eps for eps in tried if _has_the_moons(shown.but(eps=eps))]
    return {"low": min(fitting), "high": max(fitting)}


def _too_late(shown: Shown) -> dict[str, object]:
    """The first ε that joins the tight groups, and the first that makes the loose one a cluster."""
    run, tried = DensityRun.of(shown), [step / 10 for step in range(3, 25)]
    found = {eps: dbscan(run.space.points, eps, run.min_points).labels for eps in tried}
    loose = slice(2 * _IN_A_DISC, None)
    return {
        "joined": next(eps for eps, labels in found.items() if labels[0] == labels[_IN_A_DISC] > 0),
        "whole": next(e for e, labels in found.items() if labels[loose].min() == labels.max() > 1),
    }


LESSON = Lesson(
    name="density",
    title="Follow the crowd",
    promise="Small circles find clusters of any shape, and leave stray points out.",
    cover=lambda: covers.crowds("moons", eps=0.6, min_points=4),
    aims=(
        "Say why k-means cannot follow a curved group.",
        "Tell core, border and noise points apart, by counting.",
        "Choose ε, and say when no ε can work.",
    ),
    steps=(
        Step(
            headline="Two moons",
            words="Your eye sees two groups here: two curves that hook into each other. "
            "k-means gets two centres, the numbered rings, and runs until nothing changes.",
            lab="k-means",
            set_up="data=moons&k=2",
            pieces=(),
            task=Vote(
                "Will k-means find the two moons?",
                (Option("Yes, one centre for each"), Option("No, it will cut them", right=True)),
            ),
            then=(Call("step_centres", {"move": "end"}),),
            then_pieces=("boundaries",),
            why="Every point joins its nearest centre, so the line between two clusters is always "
            "straight. No straight line separates these moons. We need a new idea.",
            notes="Ask whether another start could help. It cannot: try to lay a ruler between "
            "the moons.",
        ),
        Step(
            headline="How crowded is it here?",
            words="The new idea: a cluster is a crowd, of any shape. To see how crowded a point "
            "is, draw a circle around it and count the points inside. The circle's radius is "
            "called **ε** (say “epsilon”).",
            lab="density",
            set_up=f"{_TEN}&point={_COUNTED}",
            pieces=(),
            task=Number(
                "How many points are in the circle of point 4?",
                lambda shown: _held(shown, _COUNTED),
                "Count every dot inside the circle. A dot counts if its middle is inside.",
                lambda shown: {"Point 4 is in its own circle too.": _held(shown, _COUNTED) - 1},
            ),
            then_pieces=("tally",),
            why="{in_4} points, with point 4 itself. A point always counts itself.",
            notes="Most students leave out the point itself. Let them, and then settle it.",
            facts=_counts,
            explains=("ε",),
        ),
        Step(
            headline="Core points",
            words="We choose how many points make a crowd: here, {least}. A point with at least "
            "{least} points in its circle is a **core point**. Tap any point to see its circle.",
            lab="density",
            set_up=_TEN,
            pieces=("select", "tally"),
            task=Do(
                "Find the one core point in the group on the right.",
                lambda shown: shown.settings.point == _LONE_CORE,
                _not_the_core,
                show=(Call("change", {"point": _LONE_CORE}),),
                wrong=(Call("change", {"point": 7}),),
            ),
            why="The circle of point 9 holds {in_9} points, which is just enough. "
            "Core points lie in the thick of a crowd.",
            notes="Ask for a guess before anybody taps. Points 1 to 4 are core points too.",
            facts=_counts,
            explains=("core point",),
        ),
        Step(
            headline="Only core points pass it on",
            words="A cluster starts at a core point, and takes in all the points in its circle. "
            "Each new core point does the same. Core point 4 reaches point 5. The circle of "
            "point 5 holds only {in_5} points, and one is point 6.",
            lab="density",
            set_up=f"{_TEN}&grown=2",
            pieces=("clusters",),
            task=Vote(
                "Which of points 5 and 6 will join the cluster?",
                (Option("Both"), Option("Only point 5", right=True), Option("Neither")),
            ),
            then=(_FINISH,),
            then_pieces=("kinds",),
            why="Point 5 joins as a **border point** (hollow), and the cluster stops there. No "
            "core point reaches point 6, so it is a **noise point** (×), in no cluster.",
            notes="Point 6 is within ε of point 5, which tempts many to say both.",
            facts=_counts,
            explains=("border point", "noise point"),
        ),
        Step(
            headline="Back to the moons",
            words="These rules are called **DBSCAN**. Here a first core point has started a "
            "cluster. At each step, the points in the newest core points' circles join it.",
            lab="density",
            set_up=f"data=moons&eps={_FITTING}&grown=1",
            pieces=("clusters", "grow"),
            task=Do(
                "Press Play, and watch where the cluster goes.",
                _first_moon_is_whole,
                lambda _: "",
                show=(_FINISH,),
                wrong=(),
            ),
            why="It creeps along the curve, from circle to circle, and cannot jump the gap. "
            "Then the next cluster starts. Nobody had to say how many clusters there are.",
            notes="Pause halfway, and ask where it will go next and where it will stop.",
            explains=("DBSCAN",),
        ),
        Step(
            headline="It all depends on ε",
            words="Now the circles are small. Few of them hold a crowd, so most points are noise "
            "points (×).",
            lab="density",
            set_up="data=moons&eps=0.2",
            pieces=("clusters", "eps", "count"),
            task=Do(
                "Slide ε until each moon is one cluster.",
                _has_the_moons,
                _about_eps,
                show=(Call("change", {"eps": _FITTING}),),
                wrong=(Call("change", {"eps": 1.6}),),
                outcome=lambda shown: counted(DensityRun.of(shown).count, "cluster"),
            ),
            why="Any ε from about {low} to {high} works. It must reach across the gaps inside "
            "a moon, but not to the other moon's points. Circles that only overlap join nothing.",
            notes="Collect the values that worked. A wide range is a sign of real groups.",
            facts=_working_range,
            minutes=2,
        ),
        Step(
            headline="One size for all",
            words="Here are three groups: two tight ones on the left, and a loose one on the "
            "right. DBSCAN uses the same ε everywhere. Slide it, then answer.",
            lab="density",
            set_up=f"{_uneven()}&eps=0.4",
            pieces=("clusters", "eps", "count"),
            task=Choose(
                "Which ε makes each group one cluster?",
                (
                    Option("A small one", "With a small ε, the loose group is noise points."),
                    Option("A large one", "With a large ε, the two tight groups become one."),
                    Option("None does", right=True),
                ),
            ),
            why="The tight groups run together at about {joined}, but the loose one needs about "
            "{whole}. DBSCAN fails where crowds differ so much. Every method has its weak spot.",
            notes="Some ε gives three clusters, but not these three. In the lab, try Compare.",
            facts=_too_late,
            minutes=2,
        ),
    ),
    recap=(
        "A core point has enough points within ε, itself included.",
        "A cluster grows from core point to core point, so it can have any shape.",
        "A border point joins a cluster but does not pass it on. A noise point joins none.",
        "One ε must suit every group, and sometimes none does.",
    ),
    in_lab=("density", "data=moons"),
    exercises=("10",),
)
