"""Two lessons of 50 minutes. Each row links to its prepared set-up."""

from dataclasses import dataclass

from clusterlab import gallery
from clusterlab.exercises.assignment import Assignment


@dataclass(frozen=True)
class SetUp:
    label: str
    page: str
    query: str

    @property
    def address(self) -> str:
        """Relative to the app's root, wherever that is served. Start is the root itself."""
        return f"{'' if self.page == 'start' else self.page}?{self.query}"


@dataclass(frozen=True)
class Row:
    minutes: tuple[int, int]
    set_up: SetUp
    do: str
    say: str
    then: tuple[SetUp, ...] = ()


def _work(label: str, assignment: Assignment) -> SetUp:
    return SetUp(label, "exercises", assignment.query)


_EIGHT = "data=eight-points"
_BOARD = tuple((x, y) for x, y in gallery.load("eight-points").values.tolist())
_UNITS = f"{_EIGHT}&first=4&attribute=2&groups=4"
_PAIRS = "data=three-pairs&method=single"

_HIGH_SCHOOL = (
    Row(
        (0, 8),
        SetUp("Group the eight points by eye", "start", _EIGHT),
        "Put the link on the screen with Share. Everybody circles groups, then compares with a "
        "neighbour. Count who has three groups and who has four.",
        "You did that at a glance. What rule could a computer follow, with a million points?",
    ),
    Row(
        (8, 20),
        SetUp("Predict each hub", "hubs", f"{_EIGHT}&first=7&predict=1"),
        "Take a vote before each hub, then read the arithmetic aloud. The very first vote splits: "
        "points 1, 5 and 8 are all 5.657 from point 7.",
        "Three answers are right. What should a rule do about a tie?",
    ),
    Row(
        (20, 28),
        _work(
            "Finish by hand",
            Assignment(exercises=("hubs",), title="The eight points", board=_BOARD, start=3),
        ),
        "In pairs, with a calculator: the same points, from point 3. Each step is checked, and a "
        "slip gets a hint. The run ends with four hubs.",
        "The nearest hub decides where a point goes. So what is R for?",
    ),
    Row(
        (28, 36),
        SetUp("Each row takes another first hub", "hubs", "data=five-points"),
        "Give each row of desks one of the five points as its first hub. Collect the clusters on "
        "the board. There will be three different results.",
        "Same points, same rules, and nobody made a mistake. Who is right?",
        (SetUp("All five starts", "first-hub", "data=five-points"),),
    ),
    Row(
        (36, 44),
        SetUp("Change the units of y", "scaling", _UNITS),
        "Slide the units of y up to 100,000. The raw side goes from four clusters to three, and "
        "the standardized side does not move.",
        "No point has changed, only its units. Why did x lose its say?",
        (SetUp("y times 100,000", "scaling", f"{_UNITS}&units=100000"),),
    ),
    Row(
        (44, 50),
        _work(
            "A personal exit question",
            Assignment(exercises=("3",), code="exit", title="Last question"),
        ),
        "Each name gets six towns of its own. Then give out the homework: hubs by hand, first "
        "hubs, and standardizing. Its files go under Mark.",
        "Before you calculate: which attribute will decide your clusters?",
        (
            _work(
                "The homework",
                Assignment(exercises=("1", "2", "4"), homework=True, code="hubs", title="Hubs"),
            ),
        ),
    ),
)

_UNIVERSITY = (
    Row(
        (0, 8),
        SetUp("Warm up with the hub algorithm", "hubs", f"{_EIGHT}&first=1"),
        "Step to the end. R goes 5.657, 4.552, 3.690, and the run stops at four clusters.",
        "That is one partition, from one start. Could we have every number of clusters at once?",
    ),
    Row(
        (8, 20),
        SetUp("Build a tree, merge by merge", "merges", f"{_EIGHT}&method=average&predict=1"),
        "Have the class find each merge in the distance table before it is made. The first is a "
        "tie at 1, and the last is at 7.416.",
        "Two points have become one cluster. How far is it from the others now?",
    ),
    Row(
        (20, 28),
        SetUp("Cut by height", "tree", f"{_EIGHT}&method=average&criterion=distance&cutoff=4.5"),
        "A cut at 4.5 leaves four clusters. Drag the line, put it back, and change the method to "
        "single: the same height now leaves three.",
        "The points are the same. What does a height measure under each method?",
        (SetUp("Single, at 4.5", "tree", f"{_EIGHT}&method=single&criterion=distance&cutoff=4.5"),),
    ),
    Row(
        (28, 36),
        SetUp("One coefficient by hand", "tree", f"{_EIGHT}&criterion=inconsistent&cutoff=1"),
        "Write up the top link's height, 7.416, and the two below it, 6.323 and 1.207. Students "
        "get 0.734; select the link to check. Then raise the depth to 3, and one cluster becomes "
        "three.",
        "A link is high or low only beside its neighbours. How far down should we look?",
        (SetUp("Depth 3", "tree", f"{_EIGHT}&criterion=inconsistent&cutoff=1&depth=3&link=15"),),
    ),
    Row(
        (36, 44),
        SetUp("Tight and loose groups", "tree", f"{_PAIRS}&criterion=distance&cutoff=3"),
        "Challenge the class to get the three pairs by dragging the line. No height does it. "
        "An inconsistency cutoff of 0.9 does.",
        "The loose pair is wider than the gap between the tight pairs. Can any level line work?",
        (SetUp("Cut by inconsistency", "tree", f"{_PAIRS}&criterion=inconsistent&cutoff=0.9"),),
    ),
    Row(
        (44, 50),
        SetUp("Reproduce it in code", "tree", f"{_PAIRS}&criterion=inconsistent&cutoff=0.9"),
        "Under Download, take the Python or the MATLAB script and run it. Compare its clusters "
        "with the three on the screen.",
        "Which line builds the tree, and which line cuts it?",
        (
            _work(
                "The homework",
                Assignment(
                    exercises=("5", "6", "7", "8"), homework=True, code="trees", title="Trees"
                ),
            ),
        ),
    ),
)

LESSONS = {"High school: hubs and units": _HIGH_SCHOOL, "University: trees and cuts": _UNIVERSITY}
