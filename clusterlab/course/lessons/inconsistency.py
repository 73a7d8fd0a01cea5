"""Cutting by inconsistency, which judges each link by those below it, and the depth."""

from collections.abc import Sequence

from clusterlab.course import covers
from clusterlab.course.lesson import Do, Lesson, Number, Option, Shown, Step, Vote
from clusterlab.live.lab import Call
from clusterlab.runs.tree_run import Cut
from clusterlab.wording import counted, groups, listed, number

PAIRS = "data=three-pairs&example=1&method=single"
BY_COEFFICIENT = "criterion=inconsistent"
EIGHT = f"data=eight-points&example=1&{BY_COEFFICIENT}"
TIGHT = 9  # the link that joins the two tight pairs


def _change(**settings: float) -> tuple[Call, ...]:
    return (Call("change", settings),)


def _moved(*places: tuple[int, float], link: int) -> tuple[Call, ...]:
    """Points, from 1, go to new places on the line. An edit drops the selected link."""
    moves = [Call("move_point", {"index": point - 1, "point": [x]}) for point, x in places]
    return (*moves, *_change(link=link))


def _statistics(shown: Shown, link: int | None = None) -> Sequence[float]:
    """A link's height, mean, deviation and coefficient."""
    cut = Cut.of(shown)
    row = (link or shown.settings.link) - cut.run.tree.points - 1
    mean, deviation, _, coefficient = cut.inconsistency[row].tolist()
    return float(cut.run.tree.heights[row]), mean, deviation, coefficient


def _about(shown: Shown, link: int | None = None) -> dict[str, object]:
    names = ("height", "mean", "deviation", "coefficient")
    return dict(zip(names, map(number, _statistics(shown, link)), strict=True))


def _about_the_pairs(shown: Shown) -> dict[str, object]:
    first, second, joined, loose, _ = map(number, Cut.of(shown).run.tree.heights)
    return _about(shown, TIGHT) | {
        "tight": listed([first, second]),
        "three": listed([joined, first, second]),
        "loose": loose,
    }


def _another_link(shown: Shown) -> str:
    if not (link := shown.settings.link):
        return ""
    tree = Cut.of(shown).run.tree
    under = listed(sorted((tree.members(link - 1) + 1).tolist()))
    return f"That link has points {under} under it. Find the one with just points 1, 2, 3 and 4."


def _slips(shown: Shown) -> dict[str, float]:
    height, mean, deviation, _ = _statistics(shown)
    return {
        "That is the height minus the mean. Now divide it by the deviation.": height - mean,
        "Subtract the mean from the height before you divide.": height / deviation,
        "Subtract first, then divide. On a calculator, use brackets.": height - mean / deviation,
        "The other way round: the height minus the mean.": (mean - height) / deviation,
        "Divide by the deviation, not by the mean.": (height - mean) / mean,
    }


def _counting(shown: Shown, depth: int | None = None) -> int:
    """How many links count for the top one."""
    tree = Cut.of(shown).run.tree
    return len(tree.links_below(len(tree.heights) - 1, depth or shown.settings.depth))


def _is_just_deep_enough(shown: Shown) -> bool:
    depth, links = shown.settings.depth, len(shown.data) - 1
    return _counting(shown) == links > _counting(shown, max(depth - 1, 1))


def _another_depth(shown: Shown) -> str:
    count, links = _counting(shown), len(shown.data) - 1
    if count == links:
        return "They all count, but a smaller depth does that too."
    return f"That takes in {count} of the {links} links. Go deeper."


def _at_both_depths(shown: Shown) -> dict[str, object]:
    shallow, deep = (shown.but(depth=depth) for depth in (2, 3))
    return {
        "before": _about(shallow)["coefficient"],
        "after": _about(deep)["coefficient"],
        "count": counted(Cut.of(deep).count, "cluster"),
    }


LESSON = Lesson(
    name="inconsistency",
    title="Inconsistency and depth",
    promise="Find the groups that no level line can.",
    cover=lambda: covers.tree("three-pairs", "single", 0.9, "inconsistent"),
    aims=(
        "Show a set whose groups no level line separates.",
        "Work out a link's inconsistency coefficient, and cut a tree with it.",
        "Say which links count at a given depth, and how that changes the clusters.",
        "Know that at depth 2 a coefficient has a ceiling, however wide the gap is.",
    ),
    steps=(
        Step(
            headline="Three pairs, one line",
            words="Six points lie along a road. There are two tight pairs, {1, 2} and {3, 4}, and "
            "one loose pair, {5, 6}. Drag the red line up and down, and try to get those three "
            "pairs as clusters.",
            lab="tree",
            set_up=f"{PAIRS}&criterion=distance&cutoff=16",
            pieces=("tree", "cutoff", "count", "board"),
            task=Vote(
                "Can a level line cut this tree into the three pairs?",
                (
                    Option("Yes, at the right height", "There is no such height."),
                    Option("No, at no height", right=True),
                ),
            ),
            then=_change(cutoff=8.6),
            then_pieces=("heights",),
            why="To part the tight pairs, the line must drop to {height}. To keep the loose "
            "pair, it must stay above {loose}. It cannot do both.",
            facts=_about_the_pairs,
            belief="level-line",
            notes="Let them try for a minute. One cutoff cannot suit both tight and loose groups.",
        ),
        Step(
            headline="Judge a link by those below it",
            words="Your eye judges a gap by its surroundings. A gap of {height} is huge beside "
            "pairs that are only {tight} wide. So let us compare each link with the links just "
            "below it.",
            lab="tree",
            set_up=f"{PAIRS}&{BY_COEFFICIENT}&cutoff=1.2",
            pieces=("tree", "heights", "select", "board"),
            task=Do(
                "In the tree, tap the link that joins the two tight pairs.",
                done=lambda shown: shown.settings.link == TIGHT,
                hint=_another_link,
                show=_change(link=TIGHT),
                wrong=_change(link=11),
            ),
            then=_change(branch=TIGHT),
            why="Here it is, close up. The yellow links are {three} high. The grey band reaches "
            "one deviation either side of their mean. Your link sticks out above it.",
            facts=_about_the_pairs,
            notes="The link itself counts among the heights. The deviation here divides by one "
            "less than their number, as MATLAB's does.",
        ),
        Step(
            headline="How far does it stick out?",
            words="Count how many deviations the link stands above the mean: "
            "`(its height − the mean) ÷ (the deviation)`. That is its **inconsistency "
            "coefficient**. Here the height is {height}, the mean is {mean} and the deviation "
            "is {deviation}.",
            lab="tree",
            set_up=f"{PAIRS}&{BY_COEFFICIENT}&cutoff=1.2&link={TIGHT}&branch={TIGHT}",
            pieces=("tree",),
            task=Number(
                "Work out this link's coefficient, to two decimals.",
                right=lambda shown: _statistics(shown)[3],
                hint="Take {mean} from {height}, and divide what is left by {deviation}.",
                mistakes=_slips,
            ),
            then_pieces=("coefficients", "working"),
            why="It stands {coefficient} deviations above the mean. A link with no links below "
            "it has nothing to stand out from, so it scores 0. (In a tree, the deviation "
            "divides by one less than the number of heights.)",
            facts=_about,
            given=(0,),
            explains=("inconsistency",),
            notes="This is the height standardized among its neighbours, so it has no units. "
            "The deviation divides by n − 1, unlike the one that standardizes a column.",
            minutes=2,
        ),
        Step(
            headline="Cut the links that stand out",
            words="Each link now shows its coefficient. The cutoff applies to those numbers, so "
            "there is no line. A link that reaches the cutoff is undone (✕), and so is every "
            "link above it.",
            lab="tree",
            set_up=f"{PAIRS}&{BY_COEFFICIENT}&cutoff=1.24",
            pieces=("tree", "cutoff", "count", "coefficients", "board"),
            task=Do(
                "Lower the Cutoff slider until you get the three pairs.",
                done=lambda shown: groups(Cut.of(shown).labels) == "{1,2} {3,4} {5,6}",
                hint=lambda _: "No link reaches that. Go below the largest number on the tree.",
                show=_change(cutoff=0.9),
                wrong=_change(cutoff=1.2),
            ),
            why="The link at height {height} is undone, while the higher one at {loose} holds. "
            "No level line can do that.",
            facts=_about_the_pairs,
            notes="A cutoff of 0.9 does it. Ask why the loose pair's link scores 0.",
        ),
        Step(
            headline="Stretch the gap",
            words="Three points stand at 0, 1 and 3, and the top link scores {coefficient}. We "
            "are about to move point 3 far away, to 1001.",
            lab="tree",
            set_up=f"points=0_1_3&example=1&method=single&{BY_COEFFICIENT}&cutoff=1&link=5",
            pieces=("tree", "coefficients", "board"),
            task=Vote(
                "If the gap grows hundreds of times wider, what happens to the top coefficient?",
                (
                    Option("It gets far bigger", "Nearly everyone expects that."),
                    Option("It gets a little bigger", "Not even a little."),
                    Option("It stays the same", right=True),
                ),
            ),
            then=_moved((3, 1001), link=5),
            why="Still {coefficient}! The link counts in its own mean and deviation, so the band "
            "grows with it. With only two heights, the higher one always scores this.",
            facts=_about,
            given=(1001,),
            belief="bigger-gap",
            notes="Two different heights lie 1 ÷ √2 deviations either side of their mean.",
        ),
        Step(
            headline="Look further down",
            words="Two or three heights are not much to go on. The **depth** says how many "
            "levels of links count. Depth 1 is the link alone. Depth 2, used so far, adds the "
            "links just below it. Those that count are yellow.",
            lab="tree",
            set_up=f"{EIGHT}&cutoff=9&depth=1&link=15",
            pieces=("tree", "depth"),
            task=Do(
                "Slide to the smallest depth at which every link counts for the top one.",
                done=_is_just_deep_enough,
                hint=_another_depth,
                show=_change(depth=4),
                wrong=_change(depth=2),
            ),
            why="At depth {depth} all {links} links count. The low ones pull the mean down, so "
            "the top link stands out more.",
            facts=lambda shown: {"depth": shown.settings.depth, "links": _counting(shown)},
            given=(2,),
            explains=("depth",),
            notes="Depth counts steps down the branches, and not height. Watch the band sink.",
        ),
        Step(
            headline="One level deeper",
            words="At depth 2, no link here reaches the cutoff of 1, so there is one cluster. "
            "We will keep that cutoff, and go to depth 3.",
            lab="tree",
            set_up=f"{EIGHT}&cutoff=1&link=14",
            pieces=("tree", "coefficients", "count"),
            task=Vote(
                "With the same cutoff, what does one more level of depth do here?",
                (
                    Option("It only fine-tunes the numbers", "It does more than that."),
                    Option("It splits off a single point", "It does more than that."),
                    Option("It gives quite different clusters", right=True),
                ),
            ),
            then=_change(depth=3),
            then_pieces=("depth", "board"),
            why="One more low link counts, so the selected link goes from {before} to {after}. "
            "It is undone, and you get {count}. Always give the depth with the cutoff.",
            facts=_at_both_depths,
            given=(2, 3),
            belief="depth",
            notes="Slide between depths 2 and 3, and have the class name the link that joins in.",
        ),
        Step(
            headline="Is there a ceiling?",
            words="Back at depth 2, the top link of these two pairs scores {coefficient}. We are "
            "about to move the pairs a thousand apart.",
            lab="tree",
            set_up=f"points=0_1_4_6&example=1&method=single&{BY_COEFFICIENT}&cutoff=1.2&link=7",
            pieces=("tree", "coefficients", "count", "board"),
            task=Vote(
                "At depth 2, can any link ever reach a cutoff of 1.2?",
                (
                    Option("Yes, if the gap is big enough", "No gap is big enough."),
                    Option("No, never", right=True),
                ),
            ),
            then=_moved((4, 1003), (3, 1001), link=7),
            why="It stops at {coefficient}, the most that one of three heights can score. At "
            "depth 2, a higher cutoff cuts nothing. To use one, go deeper.",
            facts=_about,
            given=(2,),
            belief="any-cutoff",
            notes="Among n heights a coefficient is at most (n − 1) ÷ √n. A height typed as an "
            "inconsistency cutoff therefore often gives one cluster.",
        ),
    ),
    recap=(
        "Inconsistency compares a link with the links below it, so tight and loose groups can "
        "both be found.",
        "A link's coefficient is `(its height − the mean) ÷ (the deviation)`.",
        "A link that reaches the cutoff is undone, and so is every link above it.",
        "The depth says how many levels count. It can change the clusters, and it limits how "
        "high a coefficient can be.",
    ),
    in_lab=("tree", f"{EIGHT}&cutoff=1&depth=3&link=14"),
    exercises=("7", "8"),
)
