"""The mistakes that we can recognise, and the hint for each. No hint gives the answer away."""

from dataclasses import dataclass
from enum import Enum


class Mistake(Enum):
    WRONG_HUB = (
        "Measured to the wrong hub",
        "Each point is measured to its own hub, the one nearest to it. Other hubs do not count.",
    )
    NOT_FARTHEST = (
        "Missed the farthest point",
        "Another point lies farther from its own hub. Work out the two or three longest distances.",
    )
    NOT_NEAREST = (
        "Put a point with a hub that is not its nearest",
        "Measure from it to each hub. The nearest hub decides, and R plays no part here.",
    )
    MOVED_ON_A_TIE = (
        "Moved a point on a tie",
        "Compare its distances to the two hubs. It moves only if the new hub is strictly closer.",
    )
    NOT_HALVED = (
        "Did not halve R",
        "That is the mean distance between the hubs. R is half of it.",
    )
    NEWEST_ONLY = (
        "Averaged only the newest hub's distances",
        "You used only the distances from the newest hub. R takes every pair, old ones too.",
    )
    NO_ROOT = (
        "Left out the square root",
        "It looks as if the square root is missing: you stopped at the squares.",
    )
    WRONG_DIVISOR = (
        "Divided the sum by the wrong count",
        "Your sum is right. For a mean, divide it by the number of values that you added.",
    )
    STOPPED_EARLY = (
        "Stopped too early",
        "Compare each point's distance to its own hub with R. One point beyond R is enough to go "
        "on.",
    )
    WENT_ON = (
        "Went on too long",
        "Look for a point that is more than R from its own hub. Exactly R is not more.",
    )
    OTHER_START = (
        "Kept the clusters of another first hub",
        "Those are the clusters from the other first hub. Run the rules afresh from this one.",
    )
    COMPARED_NUMBERS = (
        "Misjudged whether two clusterings are the same",
        "Compare which points are together. The clusters' numbers do not matter.",
    )
    SAME_FROM_EVERY_START = (
        "Built a set where the first hub does not matter",
        "Every first hub ends in the same clusters here. Try points without clear groups, such as "
        "an uneven row, so that a start in the middle differs from a start at one end.",
    )
    COPIED_SET = (
        "Copied the given set",
        "That is the set that you were given, or a moved copy of it. Build your own.",
    )
    BY_EYE = (
        "Trusted the picture, not the units",
        "That is how it looks, but the two axes have very different scales. Work out one distance "
        "and see how much x adds to it.",
    )
    STILL_RAW = (
        "Clustered the raw values again",
        "That was so in the old units. Measure again, with the standardized values.",
    )
    N_LESS_ONE = (
        "Divided by n − 1 instead of n",
        "You divided by n − 1, as a calculator's s does. Standardizing divides by n (σ).",
    )
    N = (
        "Divided by n instead of n − 1",
        "You divided by n. For a coefficient, the deviation divides by n − 1.",
    )
    BACKWARDS = (
        "Subtracted the wrong way round",
        "Check the sign: subtract the mean from the value, not the value from the mean.",
    )
    NOT_DIVIDED = (
        "Did not divide by the deviation",
        "You subtracted the mean. Now divide by the standard deviation.",
    )
    OTHER_METHOD = (
        "Used another method's distance",
        "That would be right for another method. Read again which distance this one takes.",
    )
    MEAN_OF_MEANS = (
        "Averaged two averages",
        "You gave both halves of a cluster the same weight. Average over every pair of points.",
    )
    NOT_CLOSEST = (
        "Missed the closest pair",
        "Another pair is closer. Work out the distance for each likely pair.",
    )
    AT_THE_CUTOFF = (
        "Merged at exactly the cutoff",
        "A link holds only if it is strictly below the cutoff. Is there one exactly at it?",
    )
    LINK_FURTHER_DOWN = (
        "Overlooked a link further down",
        "There is a link further down that counts too. Follow each branch downwards.",
    )
    TOO_DEEP = (
        "Looked too many levels down",
        "You went too far down. The link itself is the first of the levels.",
    )
    TOO_MANY = (
        "Cut too low",
        "That makes too many clusters. Look again at which links hold.",
    )
    TOO_FEW = (
        "Cut too high",
        "That makes too few clusters. Look again at which links are cut.",
    )
    WRONG_DEPTH = (
        "Chose a depth that cannot work",
        "No cutoff gives the target at that depth. Compare the rows of the table.",
    )
    NOT_NEAREST_CENTRE = (
        "Put a point with a centre that is not its nearest",
        "Measure from it to each centre, in a straight line. The nearer one takes it.",
    )
    OLD_CENTRES = (
        "Measured to the old centres",
        "Those are the clusters of the round before. The centres have moved, so measure again.",
    )
    COUNTED_THE_CENTRE = (
        "Counted the old centre as a point",
        "You took the old centre into the mean. A centre is not a point: only its points count.",
    )
    MIDDLE_OF_THE_RANGE = (
        "Took the middle of the range for the mean",
        "That is halfway between the outermost points. For the mean, every point counts.",
    )
    MISJUDGED_THE_END = (
        "Misjudged whether k-means has ended",
        "Measure from the points near the border to both centres, where they stand now. One "
        "point that is nearer to the other centre is enough to go on.",
    )
    NOT_SQUARED = (
        "Added the distances, not their squares",
        "You added the distances. Square each one first, which is to leave out its square root.",
    )
    FORGOT_ITSELF = (
        "Did not count the point itself",
        "A point is one of its own neighbours, and having exactly the least number is enough.",
    )
    EXACTLY_EPS = (
        "Left out a point that is exactly ε away",
        "A point that is exactly ε away is a neighbour too.",
    )
    COUNTED_A_SQUARE = (
        "Counted a square, not a circle",
        "You counted a point that is within ε across and up, but farther in a straight line.",
    )
    MISCOUNTED_NEIGHBOURS = (
        "Miscounted a point's neighbours",
        "Count its neighbours again, itself included, and compare that with the least number.",
    )
    BORDER_AS_NOISE = (
        "Called a border point noise",
        "It has too few neighbours to be a core point. But is one of them a core point?",
    )
    GREW_FROM_A_BORDER = (
        "Grew a cluster from a border point",
        "Only a core point brings its neighbours into a cluster. A border point does not.",
    )
    MISSED_NOISE = (
        "Overlooked a point of noise",
        "Measure from it to the nearest core point, and compare that with ε.",
    )
    CORES_APART = (
        "Kept neighbouring core points apart",
        "Core points share a cluster if a chain of core points joins them, each within ε of the "
        "next.",
    )
    NO_CHAIN = (
        "Joined two clusters that no core points connect",
        "No chain of core points joins these two, with each within ε of the next.",
    )
    CLUSTERED_NOISE = (
        "Put noise into a cluster",
        "Noise is in no cluster, and is not a cluster of its own kind. Leave it out.",
    )
    WRONG_CORE = (
        "Misplaced a border point",
        "A border point joins the cluster of a core point that is within ε of it.",
    )
    ROUNDED_TOO_FAR = (
        "Rounded too far",
        "That is close. Keep more decimals in each step, and check your arithmetic.",
    )
    OTHER = (
        "Other slips",
        "That is not it. Go through the step again, and write each number down.",
    )

    def __init__(self, title: str, hint: str) -> None:
        self.title, self.hint = title, hint


@dataclass(frozen=True)
class Slip:
    mistake: Mistake
    where: str = ""  # what to look at, such as "point 4"

    @property
    def hint(self) -> str:
        return f"Look at {self.where}. {self.mistake.hint}" if self.where else self.mistake.hint
