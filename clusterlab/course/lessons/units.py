"""Units decide who is close, and standardizing takes them away."""

import numpy as np

from clusterlab.course import covers
from clusterlab.course.lesson import Do, Lesson, Number, Option, Shown, Step, Tap, Vote
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.scaling.working import nearest_to
from clusterlab.live.lab import Call
from clusterlab.wording import number

_TOWNS = "data=towns&side_by_side=0"
_JOBS, _HOMES = 0, 1  # the columns
_ALDERBY, _CADDOW = 0, 2
_MILLION = 1_000_000


def _to(stage: str) -> tuple[Call, ...]:
    return (Call("change", {"stage": stage}),)


def _gaps(rescaling: Rescaling, point: int) -> tuple[float, float]:
    """From Alderby, in unemployment and in dollars."""
    jobs, homes = np.abs(rescaling.given.raw[point] - rescaling.given.raw[_ALDERBY]).tolist()
    return jobs, homes


def _nearest(shown: Shown) -> int:
    return nearest_to(Rescaling(shown).given, _ALDERBY)


def _towns(shown: Shown) -> dict[str, object]:
    rescaling = Rescaling(shown)
    given, clusters = rescaling.given, rescaling.by_hubs
    jobs, homes = _gaps(rescaling, _nearest(shown))
    mean, deviation = rescaling.statistics(_HOMES)
    wide, tall = np.ptp(given.raw, axis=0).tolist()
    return {
        "towns": len(given),
        "nearest": rescaling.point_name(_nearest(shown)),
        "jobs": jobs,
        "homes": homes,
        "wide": wide,
        "tall": tall,
        "mean": mean,
        "deviation": number(deviation, 0),
        "gap": float(rescaling.values[_CADDOW] - mean),
        "score": _score(shown),
        "clusters": len(set(clusters.standardized.tolist())),
    }


def _not_nearest(shown: Shown, point: int) -> str:
    if point - 1 == _ALDERBY:
        return "That is Alderby itself. Pick another town."
    rescaling = Rescaling(shown)
    jobs, homes = _gaps(rescaling, point - 1)
    return (
        f"{rescaling.point_name(point - 1)} is {number(jobs)} across, but {number(homes)} up or "
        "down. Which town is almost level with Alderby?"
    )


def _score(shown: Shown) -> float:
    return float(Rescaling(shown).standardized.points[_CADDOW, _HOMES])


def _score_mistakes(shown: Shown) -> dict[str, float]:
    rescaling, score = Rescaling(shown), _score(shown)
    cost, deviation = float(rescaling.values[_CADDOW]), rescaling.statistics(_HOMES)[1]
    return {
        "The size is right, but Caddow is above the mean.": -score,
        "That is upside down. Divide the gap by the deviation.": 1 / score,
        "That divides Caddow's cost. Divide its gap to the mean instead.": cost / deviation,
    }


def _counties(shown: Shown) -> dict[str, object]:
    rescaling = Rescaling(shown)
    names, clusters = rescaling.given.names or (), rescaling.by_hubs
    texan = [point for point, name in enumerate(names) if name.endswith(" TX")]
    before, after = (
        int(np.isin(labels, labels[texan]).sum()) - len(texan)
        for labels in (clusters.raw, clusters.standardized)
    )
    return {"counties": len(names), "texan": len(texan), "before": before, "after": after}


def _noise(shown: Shown) -> dict[str, object]:
    clusters = Rescaling(shown).by_hubs
    before, after = (len(set(one.tolist())) for one in (clusters.raw, clusters.standardized))
    return {"before": before, "after": after}


_STEPS = (
    Step(
        headline="Which towns are alike?",
        words="Here are {towns} made-up towns. Farther right, more people are out of work. "
        "Higher up, a home costs more.",
        lab="scaling",
        set_up=_TOWNS,
        pieces=(),
        task=Vote(
            "How will the hub algorithm split them?",
            (
                Option("Left and right", "That is what most people see."),
                Option("Top and bottom", right=True),
            ),
        ),
        then_pieces=("clusters",),
        why="The algorithm splits top from bottom, and ignores the wide gap down the middle. "
        "It followed its rules. So what went wrong?",
        notes="Nearly everyone says left and right. Let the surprise stand; do not explain yet.",
        facts=_towns,
    ),
    Step(
        headline="The algorithm cannot see",
        words="It has only the numbers: so many across, so many up. Look at the numbers on the "
        "two axes, and not at the picture.",
        lab="scaling",
        set_up=f"{_TOWNS}&follow=1",
        pieces=("clusters",),
        task=Tap(
            "Tap the town with the least distance to Alderby, which is ringed.",
            right=lambda shown: [_nearest(shown) + 1],
            hint=_not_nearest,
        ),
        then_pieces=("nearest",),
        why="{nearest}, right across the picture! It is only {jobs} across, and beside {homes} "
        "dollars that is nothing.",
        notes="Take the popular answers first, and work out one of their distances on the board.",
        facts=_towns,
        minutes=2,
    ),
    Step(
        headline="The picture fooled you",
        words="The towns are {wide} apart from left to right, and {tall} apart from top to bottom. "
        "Yet the picture stretches both to fit. What if one unit had the same length on both axes?",
        lab="scaling",
        set_up=_TOWNS,
        pieces=("clusters",),
        task=Vote(
            "What would the towns look like then?",
            (
                Option("Much the same", "Far from it."),
                Option("One upright line", right=True),
                Option("One flat line", "It is housing that spreads widely."),
            ),
        ),
        then=_to("scale"),
        why="This thin line is what the algorithm was given. Unemployment is far too "
        "small to show.",
        notes="Ask for the shape, drawn in the air, before the vote.",
        facts=_towns,
    ),
    Step(
        headline="Same towns, other units",
        words="Suppose that we write each housing cost in millions of dollars. No town has "
        "changed, only the way that we write one column of numbers.",
        lab="scaling",
        set_up=f"{_TOWNS}&stage=scale",
        pieces=("clusters",),
        task=Vote(
            "Can the units of one column change the clusters?",
            (Option("Yes", right=True), Option("No", "They should not, but they do.")),
        ),
        then=(Call("change", {"units": 1 / _MILLION}),),
        then_pieces=("units",),
        why="Housing now has the small numbers, so unemployment decides. Try the slider. "
        "Two moves will end this unfairness.",
        notes="At 0.00001 the two columns have about the same say, and there are four clusters.",
        belief="units",
    ),
    Step(
        headline="First move: subtract the mean",
        words="Back to dollars. The mean cost of a home is {mean}. We take that from every town's "
        "cost, and do the same for unemployment with its own mean.",
        lab="scaling",
        set_up=f"{_TOWNS}&stage=scale",
        pieces=("clusters", "mean"),
        task=Vote(
            "Will that change the clusters?",
            (Option("Yes", "Look again."), Option("No", right=True)),
        ),
        then=_to("centred"),
        why="Every town slides the same way, so no distance changes. But each number now says "
        "how far a town is above or below the mean.",
        notes="This move changes no cluster. It gives the gaps that the next move needs.",
        facts=_towns,
    ),
    Step(
        headline="Second move: divide by the deviation",
        words="The **deviation** is a typical gap to the mean: square each gap, take their mean, "
        "then the square root. Here it is about {deviation} dollars. Caddow, the ringed town, "
        "is {gap} above the mean.",
        lab="scaling",
        set_up=f"{_TOWNS}&stage=centred&follow=3",
        pieces=("clusters", "deviation"),
        task=Number(
            "How many deviations is that, to two decimals?",
            right=_score,
            hint="Work out `{gap} ÷ {deviation}`.",
            mistakes=_score_mistakes,
            slack=0.01,
        ),
        then=_to("standardized"),
        why="Caddow is at {score}. Doing this to each column is called **standardizing**. The "
        "units have gone, both columns count, and left and right are parted at last.",
        notes="We divide by n, as STDEV.P does. The hubs now find five clusters: they part the "
        "left from the right, and each side by its housing costs.",
        facts=_towns,
        explains=("deviation", "standardize"),
        minutes=2,
    ),
    Step(
        headline="Now with real places",
        words="These are the {counties} most populous counties in the United States, in 2010. "
        "The {texan} ringed ones are in Texas. For now they share a cluster with {before} others.",
        lab="scaling",
        set_up="data=us-counties&follow=3,9,16,19",
        pieces=("clusters", "next"),
        task=Do(
            "Keep pressing the button until the counties are standardized. Watch Texas.",
            done=lambda shown: shown.settings.stage == "standardized",
            hint=lambda _: "",
            show=_to("standardized"),
            wrong=(),
        ),
        why="The Texas counties now have a cluster to themselves: cheap homes and low "
        "unemployment. Nobody told the algorithm where they are.",
        notes="The data is from the US Bureau of Labor Statistics and the Census Bureau. The first "
        "hub is Los Angeles. Ask what Wayne (Detroit) and Clark (Las Vegas) had in common in 2010.",
        facts=_counties,
        given=(2010,),
    ),
    Step(
        headline="Should we always do it?",
        words="Here x and y have the same units. The hubs find {before} clear clusters, and y is "
        "only a small wobble in the measuring.",
        lab="scaling",
        set_up="data=noisy-y&stage=scale",
        pieces=("clusters",),
        task=Vote(
            "Does standardizing always help?",
            (Option("Yes", "Not here."), Option("No", right=True)),
        ),
        then=_to("standardized"),
        why="The wobble now counts as much as x, and {before} good clusters break into {after}. "
        "Standardize when every column deserves an equal say.",
        notes="Standardizing is a choice about what matters. Ask for columns that share their "
        "units, such as marks in two tests.",
        facts=_noise,
        belief="standardizing",
    ),
)

LESSON = Lesson(
    name="units",
    title="When units decide",
    promise="See why dollars drown out percentages, and how to give each column a fair say.",
    cover=lambda: covers.groups("us-counties", 3),
    aims=(
        "Explain why the column with the largest spread of numbers decides the distances.",
        "Standardize a value: subtract the mean, and divide by the deviation.",
        "Give a case in which standardizing hurts.",
    ),
    steps=_STEPS,
    recap=(
        "The column whose numbers spread widest decides who is close. Ordinary axes hide that.",
        "To standardize a value, work out `(value − mean) ÷ (deviation)`.",
        "Every column then has an equal say, even one that is only noise.",
    ),
    in_lab=("scaling", "data=us-counties"),
    exercises=("3", "4"),
)
