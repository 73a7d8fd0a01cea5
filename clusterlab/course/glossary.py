"""The words that the course explains. A tap on one explains it again.

Each has a pattern for its forms, and a sentence that needs no later word.
"""

TERMS = {
    "cluster": (
        r"clusters?|clustering|clustered",
        "A group of things that are close to one another.",
    ),
    "algorithm": (r"algorithms?", "A list of rules that a computer can follow."),
    "distance": (r"distances?", "The length of the straight line between two points."),
    "hub": (r"hubs?", "A point that leads a cluster. Every point joins the hub nearest to it."),
    "R": (r"(?-i:R)", "Half the mean distance between the hubs. It decides when to stop."),
    "outcome": (r"outcomes?", "The clusters that a run ends with."),
    "mean": (
        r"(?<=the )means?|(?<=its )mean|(?<=their )mean",
        "The sum of some numbers, divided by how many there are.",
    ),
    "deviation": (r"deviations?", "How far some numbers typically lie from their mean."),
    "standardize": (
        r"standardiz(?:e|es|ed|ing)",
        "Subtract a column's mean and divide by its deviation, so that all columns count equally.",
    ),
    "merge": (r"merg(?:e|es|ed|ing)", "Two clusters join, and become one."),
    "dendrogram": (
        r"dendrograms?",
        "A tree that shows every merge, at the height of its distance.",
    ),
    "link": (r"links?", "A level bar in the tree. It stands for one merge."),
    "leaf": (r"leaf|(?<=the )leaves|(?<=ing )leaves", "A point at the foot of the tree."),
    "cutoff": (
        r"cutoffs?",
        "Where the tree is cut. A link that reaches the cutoff is undone.",
    ),
    "inconsistency": (
        r"inconsisten(?:cy|t)|coefficients?",
        "How much a link stands out from those below it: its height minus their mean, over their "
        "deviation. The link itself counts among them.",
    ),
    "centre": (r"centres?", "A hub that is free to move to the middle of its cluster."),
    "k-means": (
        r"k-means",
        "Each point joins its nearest centre, each centre moves to the mean of its points, and "
        "this repeats until no point changes.",
    ),
    "sum of squares": (
        r"sum of squares",
        "Each point's distance to its centre, squared, and added up. Lower is tighter.",
    ),
    "ε": (r"ε", "Epsilon: the radius of the circle in which we count a point's crowd."),
    "core point": (r"core points?", "A point with enough points in its circle, itself included."),
    "border point": (
        r"border points?",
        "A point that is no core point, but lies in one's circle. It joins that cluster.",
    ),
    "noise point": (r"noise points?", "A point in no core point's circle. It joins no cluster."),
    "DBSCAN": (r"DBSCAN", "An algorithm that grows each cluster from core point to core point."),
    "depth": (
        r"depths?",
        "How many levels of links count for a coefficient, the link's own included.",
    ),
    "silhouette": (
        r"silhouettes?",
        "A score of up to 1. It is high when points are much closer to their own cluster than to "
        "the next one.",
    ),
}
