"""The hub algorithm, one rule at a time."""

from clustering import HubStep
from clusterlab.course import covers
from clusterlab.course.lesson import Do, Lesson, Number, Option, Shown, Step, Tap, Vote
from clusterlab.labs.hubs.story import arithmetic
from clusterlab.live.lab import Call
from clusterlab.runs.hub_run import HubRun
from clusterlab.wording import counted, listed, number, points

_FROM_4 = "data=eight-points&first=4"  # no tie decides anything in this run
_NEXT_RULE = Call("step_hubs", {"move": "next_phase"})
_NEXT_HUB = Call("step_hubs", {"move": "next"})
_FEWEST_POINTS, _WANTED_HUBS = 6, 3


def _with(hubs: int, shown: Shown) -> HubStep:
    return HubRun.of(shown).steps(hubs)[-1]


def _radius(hubs: int, shown: Shown) -> float:
    return _with(hubs, shown).radius or 0


def _not_farthest(shown: Shown, point: int) -> str:
    if not (away := float(_with(1, shown).distances[point - 1])):
        return "That is the hub itself. Look for the longest line that leads to it."
    return f"Point {point} is {number(away)} from the hub. Another line is longer."


def _movers(shown: Shown) -> list[int]:
    step = _with(2, shown)
    return [point + 1 for point in step.moved.tolist() if point != step.new_hub]


def _to_both(shown: Shown, point: int) -> dict[str, object]:
    old, new = (float(_with(hubs, shown).to_new_hub[point - 1]) for hubs in (1, 2))
    return {"old": number(old), "new": number(new)}


def _stays(shown: Shown, point: int) -> str:
    if point - 1 in _with(2, shown).hubs:
        return f"Point {point} is a hub itself. Which other point will join hub 2?"
    both = _to_both(shown, point)
    return f"Point {point} is {both['old']} from hub 1 and {both['new']} from hub 2, so it stays."


def _apart(shown: Shown) -> float:
    return 2 * _radius(2, shown)


def _stopping(shown: Shown) -> dict[str, object]:
    third = _with(3, shown)
    return {
        "radius": arithmetic(HubRun.of(shown).steps(3)),
        "last": number(_radius(4, shown)),
        "beyond": points(third.beyond.tolist()),
        "away": float(third.distances.max()),
        "clusters": counted(len(HubRun.of(shown).end.hubs), "cluster"),
    }


def _radii(shown: Shown) -> dict[str, object]:
    steps = HubRun.of(shown).steps(99)
    return {"radii": listed(number(step.radius) for step in steps if step.radius)}


def _hubs_at_end(shown: Shown) -> int:
    run = HubRun.of(shown)
    return 0 if run.problem else len(run.end.hubs)


def _building_hint(shown: Shown) -> str:
    hubs = _hubs_at_end(shown)
    if len(shown.data) < _FEWEST_POINTS:
        return ""
    if hubs < _WANTED_HUBS:
        return "Every point is inside its hub's circle. Put one outside all the circles."
    return f"That makes {hubs} hubs. Drag a lonely point closer to the others."


def _adding(*places: tuple[int, int]) -> tuple[Call]:
    return (Call("add_points", {"points": places}),)


LESSON = Lesson(
    name="hubs",
    title="The hub algorithm",
    promise="Five rules that find clusters, and know when to stop.",
    cover=lambda: covers.hubs("eight-points", first=1),
    aims=(
        "Carry out the hub algorithm by hand: the farthest point, who moves, R, and the test.",
        "Explain that the nearest hub decides a point's cluster, and R only when to stop.",
    ),
    steps=(
        Step(
            headline="Every cluster has a hub",
            words="A **hub** is a point that leads a cluster, as a captain leads a team. The "
            "algorithm picks hubs one at a time. **Rule 1:** any point may be the first.",
            lab="hubs",
            set_up="data=eight-points",
            pieces=("first",),
            task=Do(
                "Tap any point to make it the first hub.",
                done=lambda shown: shown.settings.first is not None,
                hint=lambda _: "",
                show=(Call("pick_first_hub", {"index": 3}),),
                wrong=(),
            ),
            why="It is the only hub, so every point belongs to it: each line joins a point to its "
            "hub. Some lines are very long. We need more hubs.",
            notes="Let a student choose. The next steps all start from point 4, so that the "
            "class can compare answers.",
            explains=("hub",),
        ),
        Step(
            headline="The farthest point is next",
            words="Let us start from point 4. Who needs a new hub most? **Rule 2:** the point "
            "farthest from its own hub becomes the next hub.",
            lab="hubs",
            set_up=_FROM_4,
            pieces=("formula",),
            task=Tap(
                "Tap the point that becomes hub 2.",
                right=lambda shown: (_with(2, shown).farthest + 1).tolist(),
                hint=_not_farthest,
            ),
            then=(_NEXT_RULE,),
            why="Point {hub} is {apart} from hub 1, farther than any other. A point so far away "
            "probably belongs to another group.",
            facts=lambda shown: {
                "hub": _with(2, shown).new_hub + 1,
                "apart": number(_apart(shown)),
            },
            notes="Points 1 and 2 are the usual wrong answers. Have the class work out both "
            "distances.",
        ),
        Step(
            headline="Points change sides",
            words="Now there are two hubs to choose from. **Rule 3:** each point that is closer "
            "to the new hub moves to it: it changes teams, without leaving its place.",
            lab="hubs",
            set_up=f"{_FROM_4}&step=2&phase=farthest",
            pieces=("formula",),
            task=Tap("One point will join hub 2. Tap it.", right=_movers, hint=_stays),
            then=(_NEXT_RULE,),
            why="It is {new} from hub 2 and {old} from hub 1. The others are closer to hub 1, so "
            "they stay. Now there are two clusters.",
            facts=lambda shown: _to_both(shown, _movers(shown)[0]),
            notes="Point 7 looks as if it should follow its neighbour. Work out both of its "
            "distances with the class.",
        ),
        Step(
            headline="How far is too far?",
            words="When is a line too long? We need a limit. **Rule 4:** the limit **R** is half "
            "the mean (average) distance between the hubs. So far there is just one such "
            "distance: the two hubs are {apart} apart.",
            lab="hubs",
            set_up=f"{_FROM_4}&step=2&phase=reassign",
            pieces=("formula",),
            task=Number(
                "What is R?",
                right=lambda shown: _radius(2, shown),
                hint="Take half of {apart}.",
                mistakes=lambda shown: {
                    "That is the whole distance. R is half of it.": _apart(shown),
                    "You halved twice. The mean of one distance is that distance.": (
                        _apart(shown) / 4
                    ),
                },
            ),
            then=(_NEXT_RULE,),
            why="Each hub gets a circle of radius R. With more hubs, measure every pair of them, "
            "take the mean, and halve it.",
            facts=lambda shown: {"apart": number(_apart(shown))},
            notes="Ask why the two circles just touch. With three hubs there are three "
            "distances, and with four there are six.",
            explains=("R", "mean"),
        ),
        Step(
            headline="What are the circles for?",
            words="The colours are hidden for a moment. Look at points 1, 2 and 3: they lie "
            "outside both circles.",
            lab="hubs",
            set_up=f"{_FROM_4}&step=2&phase=radius",
            pieces=("formula", "only-hubs"),
            task=Vote(
                "Do the circles decide which cluster a point is in?",
                (
                    Option("Yes: outside them, it has no cluster", "Most people think so, but no."),
                    Option("No: it has a cluster anyway", right=True),
                ),
            ),
            then=(_NEXT_RULE,),
            then_pieces=("members",),
            why="The **nearest hub** decides, however far away it is: follow the lines. The "
            "circles only show who is too far from their hub. Those points now have red rings.",
            notes="This is the commonest wrong belief. Every point is in a cluster at every "
            "moment of the run.",
            belief="circles",
        ),
        Step(
            headline="Go on, or stop?",
            words="**Rule 5:** if any point is more than R from its hub, go back to rule 2. If "
            "not, stop. Several points were, so there is now a hub 3, and `{radius}`.",
            lab="hubs",
            set_up=f"{_FROM_4}&step=3&phase=radius",
            pieces=("formula",),
            task=Vote(
                "What happens now?",
                (
                    Option("It goes on to hub 4", right=True),
                    Option("It stops with three clusters", "One point was outside its circle."),
                ),
            ),
            then=(_NEXT_HUB, _NEXT_HUB),
            why="At {away} from its hub, {beyond} was beyond R, so it became hub 4. The new R "
            "is {last}. Every point is within that of its hub, so the run stops with {clusters}.",
            facts=_stopping,
            notes="Nobody told the algorithm how many clusters to find. Before the vote, have "
            "the class find the three dashed distances in the formula.",
        ),
        Step(
            headline="R changes as you go",
            words="R is worked out afresh after every new hub. Here is another run, which started "
            "from point 7.",
            lab="hubs",
            set_up="data=eight-points&first=7&step=2",
            pieces=("formula",),
            task=Vote(
                "Does R always shrink as hubs are added?",
                (
                    Option("Yes, since the hubs get crowded", "It often does, but not always."),
                    Option("No, it can grow", right=True),
                ),
            ),
            then=(Call("change", {"step": "last"}),),
            then_pieces=("chart",),
            why="Here R grows: {radii}. The run began in the middle, and each new hub lies far "
            "out. The largest distance to a hub never grows, and the run stops when it is down "
            "to R.",
            facts=_radii,
            notes="In the chart, the run ends where the solid line gets down to the dashed one.",
            belief="r-shrinks",
        ),
        Step(
            headline="Now make it find three",
            words="This board is yours. Tap to add a point, and drag one to move it. The whole "
            "algorithm runs again at every touch.",
            lab="hubs",
            set_up="points=2,2_8,7&first=1&step=last",
            pieces=("edit", "formula"),
            task=Do(
                f"With at least {_FEWEST_POINTS} points, make it stop at exactly three hubs.",
                done=lambda shown: (
                    len(shown.data) >= _FEWEST_POINTS and _hubs_at_end(shown) == _WANTED_HUBS
                ),
                hint=_building_hint,
                show=_adding((3, 2), (7, 7), (8, 1), (9, 2)),
                wrong=_adding((3, 2), (7, 7), (2, 3), (7, 6)),
                outcome=lambda shown: counted(_hubs_at_end(shown), "hub"),
            ),
            why="Three hubs, and every point within R of its own. You never gave it the number: "
            "the distances did. Can one more point make it four?",
            notes="Quick students can look for the smallest move that changes the number of hubs.",
            given=(_FEWEST_POINTS,),
            minutes=2,
        ),
    ),
    recap=(
        "Any point may be the first **hub**. The point farthest from its own hub is the next.",
        "Every point belongs to its **nearest hub**. The circles do not decide that.",
        "**R** is half the mean distance between the hubs.",
        "The run stops when no point is more than R from its hub.",
    ),
    in_lab=("hubs", f"{_FROM_4}&predict=1"),
    exercises=("1",),
)
