"""From a real table to clusters that mean something, and to clusters that do not."""

from collections import Counter

import numpy as np

from clustering import crosstab, distance_shares
from clusterlab.course import covers
from clusterlab.course.lesson import Choose, Do, Lesson, Option, Shown, Step, Vote
from clusterlab.live.lab import Call
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.how_many import how_many
from clusterlab.profiles.settings import cluster_names
from clusterlab.profiles.summary import Summary
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from clusterlab.wording import counted, fixed, listed

_PENGUINS = "data=penguins&method=ward&axes=1,3"
_UNLABELLED = f"{_PENGUINS}&hide_classes=1"
_NOISE = "data=uniform&method=ward"
_POINTS = ("profiles", "points")
_MEANS = (*_POINTS, "means")
_CURVES = ("how-many", "points")
_BILL, _MASS = 0, 3  # the columns


def _cut_into(clusters: int) -> tuple[Call, ...]:
    return (Call("change", {"maxclust": clusters}),)


def _measured(shown: Shown) -> dict[str, object]:
    space = Space.of(shown)
    spreads = np.ptp(space.raw, axis=0)
    return {
        "birds": len(space),
        "share": f"{distance_shares(space.raw)[_MASS]:.2%}",
        "grams": float(spreads[_MASS]),
        "millimetres": fixed(float(spreads[_BILL]), 0),
    }


def _silhouettes(shown: Shown) -> dict[int, float]:
    counts = how_many(Grouping.of_cut(Cut.of(shown))).counts
    return {one.clusters: one.silhouette for one in counts if one.silhouette is not None}


def _best(shown: Shown) -> int:
    scores = _silhouettes(shown)
    return max(scores, key=scores.__getitem__)


def _scored(shown: Shown) -> dict[str, object]:
    best = _best(shown)
    return {"best": best, "top": fixed(_silhouettes(shown)[best], 2)}


def _not_best(shown: Shown) -> str:
    count = Cut.of(shown).count
    if (score := _silhouettes(shown).get(count)) is None:
        return "One cluster has no other to be far from, so it has no silhouette."
    return f"{count} clusters score {fixed(score, 2)}. Look for the silhouette's highest dot."


def _bills(shown: Shown) -> dict[str, object]:
    cut = Cut.of(shown)
    summary = Summary(cut.run.space, cut.labels)
    first, second = (fixed(float(summary.means(label)[_BILL]), 1) for label in (1, 2))
    return {"first": first, "second": second}


def _unnamed(shown: Shown) -> list[int]:
    cut = Cut.of(shown)
    names = cluster_names(shown.settings, cut.labels)
    return [label for label in range(1, cut.count + 1) if label not in names]


def _name(point: int, name: str) -> Call:
    return Call("name_cluster", {"point": point, "name": name})


def _species(shown: Shown) -> dict[str, object]:
    cut = Cut.of(shown.but(hide_classes=False))
    classes = cut.run.space.classes or ()
    mixed = [
        name for name, label in zip(classes, cut.labels, strict=True) if label == cut.labels[0]
    ]
    return {
        "birds": len(classes),
        "species": counted(len(set(classes)), "kind"),
        "matched": int(crosstab(cut.labels, classes).max(axis=1).sum()),
        "mixed": listed(name for name, _ in Counter(mixed).most_common()),
    }


_STEPS = (
    Step(
        headline="Real penguins, no labels",
        words="Researchers in Antarctica measured {birds} penguins: two sizes of the bill (the "
        "beak) and one of the flipper in millimetres, and the body's mass in grams. We have "
        "hidden the species. Can clustering find them?",
        lab="scaling",
        set_up="data=penguins&hide_classes=1",
        pieces=(),
        task=Vote(
            "As they stand, which numbers will decide the distances?",
            (
                Option("The bill's", "Bills differ by {millimetres} millimetres at most."),
                Option("The body's mass", right=True),
                Option("All four equally", "Only if their numbers spread equally."),
            ),
        ),
        then=(Call("change", {"stage": "scale"}),),
        then_pieces=("shares",),
        why="Masses differ by up to {grams} grams, so mass has {share} of the say.",
        notes="The data is from Palmer Station LTER: Gorman, Williams and Fraser (2014).",
        facts=_measured,
    ),
    Step(
        headline="Give all four a say",
        words="We built a tree from all four columns, and cut it in two. It uses Ward's method, "
        "which keeps clusters compact. This picture shows two of the columns, and the colours "
        "are mixed up.",
        lab="tree",
        set_up=f"{_UNLABELLED}&maxclust=2",
        pieces=(*_POINTS, "standardize"),
        task=Do(
            "Switch on **Standardize**.",
            done=lambda shown: shown.settings.standardize,
            hint=lambda _: "",
            show=(Call("change", {"standardize": True}),),
            wrong=(),
        ),
        why="Now the colours hardly mix. But we chose two clusters without a "
        "reason. How many should there be?",
        notes="Before the switch, the two clusters are just the lighter and the heavier birds.",
    ),
    Step(
        headline="How many clusters?",
        words="The **silhouette** scores a set of clusters. It is near 1 when points are much "
        "closer to their own cluster than to the next one, and near 0 when they are not.",
        lab="tree",
        set_up=f"{_UNLABELLED}&standardize=1&maxclust=7",
        pieces=_CURVES,
        task=Do(
            "Under the curve, choose the number of clusters with the best silhouette.",
            done=lambda shown: Cut.of(shown).count == _best(shown),
            hint=_not_best,
            show=_cut_into(2),
            wrong=_cut_into(4),
        ),
        why="The best is {best}, with {top}, and three comes next. A score is only "
        "advice, so we will "
        "look at what the third cluster holds.",
        notes="The last step explains the dashed line. The Tree lab also draws the spread within "
        "the clusters, whose bend is at two or three.",
        facts=_scored,
        explains=("silhouette",),
        given=(0, 1),
    ),
    Step(
        headline="What is each cluster?",
        words="Each row gives one cluster's means, in the original units. ▲ is well above the "
        "average penguin, and ▼ is well below. Cluster 3 has the big birds.",
        lab="tree",
        set_up=f"{_UNLABELLED}&standardize=1&maxclust=3",
        pieces=_MEANS,
        task=Choose(
            "Clusters 1 and 2 are both small birds. What sets them apart most?",
            (
                Option("Body mass", "Their masses are close. Look for one ▲ and one ▼."),
                Option("Bill depth", "Both have deep bills. Look for one ▲ and one ▼."),
                Option("Bill length", right=True),
            ),
        ),
        why="{first} against {second} millimetres. That is a real difference, so the third cluster "
        "is worth keeping.",
        notes="Selecting a row lights its cluster in the picture.",
        facts=_bills,
    ),
    Step(
        headline="Name them, then check",
        words="A cluster means something only when you can say what it is. Give each a name that a "
        "bird-watcher could use, such as “Big ones”.",
        lab="tree",
        set_up=f"{_UNLABELLED}&standardize=1&maxclust=3",
        pieces=(*_MEANS, "names"),
        task=Do(
            "Type a name for each of the three clusters.",
            done=lambda shown: not _unnamed(shown),
            hint=lambda shown: f"Cluster {_unnamed(shown)[0]} still needs a name.",
            show=(_name(342, "Long bills"), _name(1, "Short bills"), _name(200, "Big ones")),
            wrong=(_name(200, "Big ones"),),
            button="Show the species",
        ),
        then=(Call("change", {"hide_classes": False}),),
        why="There are {species} of penguin here, and your clusters sort {matched} of the {birds} "
        "birds rightly. The algorithm never saw a species.",
        notes="Collect a few names, and a guess at the number of species, before anyone presses.",
        facts=_species,
        minutes=2,
    ),
    Step(
        headline="Was the silhouette wrong?",
        words="It preferred these two clusters, and yet there are three species. Look at which "
        "species each cluster holds.",
        lab="tree",
        set_up=f"{_PENGUINS}&standardize=1&maxclust=2",
        pieces=_MEANS,
        task=Choose(
            "Why did two clusters score best?",
            (
                Option("One species is very rare", "Read the counts. Each species has dozens."),
                Option("Two species are much alike", right=True),
                Option("The clusters split a species", "Each species lies wholly in one cluster."),
            ),
        ),
        why="{mixed} penguins are far more like each other than like the third species. A "
        "silhouette finds the widest gap. It cannot know what you are looking for.",
        notes="Both cuts are true of the birds. Which is useful depends on the question.",
        facts=_species,
    ),
    Step(
        headline="Try it on random points",
        words="A computer scattered these points at random. We will build their tree in the same "
        "way, and ask for four clusters.",
        lab="tree",
        set_up=f"{_NOISE}&maxclust=1",
        pieces=_POINTS,
        task=Vote(
            "If an algorithm finds clusters, are they really there?",
            (
                Option("Yes, or it would find none", "It has no way to say “none”."),
                Option("Not always", right=True),
            ),
        ),
        then=_cut_into(4),
        why="Four tidy clusters, made of pure chance. Ask for clusters and you will get them, "
        "whatever the data.",
        notes="Ask how anyone could tell these from the penguins' clusters, without the picture.",
        belief="noise",
    ),
    Step(
        headline="How to tell",
        words="The dashed line is the silhouette that evenly scattered points get by chance. The "
        "penguins' curve stood far above it. This is the curve of the random points.",
        lab="tree",
        set_up=f"{_NOISE}&maxclust=4",
        pieces=_CURVES,
        task=Choose(
            "How many clusters does this data have?",
            (
                Option("Four", "We asked for four. Do four score any better than chance?"),
                Option("As many as score best", "Some number is always best. Does it beat chance?"),
                Option("No number stands out", right=True),
            ),
        ),
        why="The curve never gets clear of chance. “There are no clusters here” is a good answer, "
        "and only you can give it.",
        notes="In the Tree lab, “How many clusters?” draws these curves for any table.",
    ),
)

LESSON = Lesson(
    name="real-data",
    title="Real data",
    promise="Find the kinds of penguin from their measurements alone, and learn to doubt.",
    cover=lambda: covers.groups("penguins", 3, columns=(2, 0)),
    aims=(
        "Take a real table through standardizing, choosing a number of clusters and naming them.",
        "Read a silhouette curve as advice, and compare it with chance.",
        "Know that an algorithm returns clusters even where there are none.",
    ),
    steps=_STEPS,
    recap=(
        "Standardize when the columns have different units.",
        "The silhouette suggests how many clusters. Their means tell you whether they matter.",
        "Even noise gets clustered, so compare the silhouette with chance.",
    ),
    in_lab=("tree", "data=penguins&method=ward&standardize=1&maxclust=3"),
)
