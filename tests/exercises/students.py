"""Simulated students. They see what a real one sees, and work it out without the engine."""

import re
from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from itertools import combinations, product

from clusterlab.exercises.marking import follow
from clusterlab.exercises.work import Reply
from clusterlab.runs.mistakes import Mistake as M

HABITS = {
    "exact": {},
    "rounds": {"rounding": ROUND_HALF_UP},
    "cuts digits off": {"rounding": ROUND_DOWN},
    "decimal commas": {"rounding": ROUND_HALF_UP, "marks": ".,"},
    "thousands marks": {"marks": ",."},
    "numbers clusters backwards": {"backwards": True},
    "takes the last in a tie": {"tie": -1},
    "rounds and takes the last": {"rounding": ROUND_HALF_UP, "tie": -1},
}


@dataclass
class View:
    statement: str
    prompt: str
    given: object
    figure: object
    options: tuple


def sit(problem, student):
    """The marked steps of one student's work."""
    replies, script, value = {}, problem.script(), None
    while True:
        try:
            question = script.send(value)
        except StopIteration:
            return follow(problem, replies)
        given, figure = question.given or problem.given, question.figure or problem.figure
        options = getattr(question.form, "options", ())
        entries = student.answer(View(problem.statement, question.prompt, given, figure, options))
        replies[question.key] = Reply(entries=entries)
        value = question.form.read(entries)


def read(text):
    return Decimal(text.replace(",", "").replace("−", "-"))


def number_after(words, text):
    return Decimal(re.search(words + r" (\d+(\.\d+)?)", text)[1])


def points_in(given):
    return list(zip(*([read(cell) for cell in row[1:]] for row in given.rows), strict=True))


def settled(value):
    """Without the last of Decimal's 28 digits, so that equal results are equal."""
    return round(value, 14 if abs(value) < 10**13 else 2)


def partition(labels):
    return {frozenset(p for p, label in enumerate(labels) if label == one) for one in labels}


class Student:
    """Makes its mistake once, at the first chance, and then works on from its own answer."""

    def __init__(self, mistake=None, rounding=None, marks="", backwards=False, tie=0):
        self.mistake, self.slipped = mistake, False
        self.rounding, self.marks, self.backwards, self.tie = rounding, marks, backwards, tie
        self.decimals = 2
        self.gaps = []  # of each comparison that decided something

    def choose(self, right, wrong, same=lambda a, b: a == b):
        theirs = wrong.get(self.mistake)
        if self.slipped or theirs is None or same(theirs, right):
            return right
        self.slipped = True
        return theirs

    def choose_number(self, right, wrong):
        wrong = {M.OTHER: right * 7 + 100} | wrong
        return self.fix(self.choose(right, wrong, lambda a, b: abs(a - b) < 0.02))

    def choose_clusters(self, right, wrong):
        labels = self.choose(right, wrong, lambda a, b: partition(a) == partition(b))
        names = sorted(set(labels), reverse=self.backwards)
        return [str(names.index(label) + 1) for label in labels]

    def fix(self, value):
        step = Decimal(1).scaleb(-self.decimals)
        return settled(value).quantize(step, self.rounding) if self.rounding else value

    def write(self, value):
        text = f"{value:,.{self.decimals if self.rounding else self.decimals + 4}f}"
        thousands, point = self.marks or ("", ".")
        return text.translate({ord(","): thousands, ord("."): point})

    def mean(self, values, fewer=0):
        return self.fix(sum(values) / (len(values) - fewer))

    def variance(self, values, mean, fewer):
        return self.mean([self.fix((value - mean) ** 2) for value in values], fewer)

    def distance(self, a, b):
        return self.fix(sum((p - q) ** 2 for p, q in zip(a, b, strict=True)).sqrt())

    def best(self, scores):
        """The key with the highest score."""
        scores = {key: settled(score) for key, score in scores.items()}
        ranked = sorted(scores.values())
        self.gaps += [ranked[-1] - second for second in ranked[-2:-1]]
        return [key for key, score in scores.items() if score == ranked[-1]][self.tie]


class Run:
    """The hub algorithm on a student's paper."""

    def __init__(self, student, points, first):
        self.student, self.points = student, points
        self.hubs, self.labels = [first], [0] * len(points)

    def apart(self, a, b):
        return self.student.distance(self.points[a], self.points[b])

    def own(self, point):
        return self.apart(point, self.hubs[self.labels[point]])

    def free(self):
        taken = [self.points[hub] for hub in self.hubs]
        return [p for p, place in enumerate(self.points) if place not in taken]

    def farthest(self):
        return self.student.best({p: self.own(p) for p in self.free()})

    def gains(self):
        return [
            settled(self.own(p) - self.apart(p, self.hubs[-1])) for p in range(len(self.labels))
        ]

    def moved(self, on_a_tie=False):
        gains, new = self.gains(), len(self.hubs) - 1
        self.student.gaps += map(abs, gains)
        return [
            new if gain > 0 or (on_a_tie and gain == 0) or p == self.hubs[-1] else self.labels[p]
            for p, gain in enumerate(gains)
        ]

    def between(self):
        return [self.apart(a, b) for b, a in combinations(self.hubs[::-1], 2)]

    def goes_on(self, radius):
        gap = settled(max(map(self.own, range(len(self.points)))) - radius)
        self.student.gaps.append(abs(gap))
        return gap > 0

    def finish(self):
        while True:
            self.hubs.append(self.farthest())
            self.labels = self.moved()
            if not self.goes_on(self.student.fix(self.student.mean(self.between()) / 2)):
                return self.labels


class Hubs(Student):
    run = None

    def answer(self, view):
        if not self.run:
            self.decimals = int(number_after("distances to", view.statement))
            self.run = Run(
                self, points_in(view.given), int(number_after("Point", view.statement)) - 1
            )
        run = self.run
        if "becomes hub" in view.prompt:
            right = run.farthest()
            wrong = {
                M.WRONG_HUB: max(run.free(), key=lambda p: run.apart(p, run.hubs[-1])),
                M.NOT_FARTHEST: min(run.free(), key=run.own),
            }
            run.hubs.append(self.choose(right, wrong, lambda a, b: run.own(a) == run.own(b)))
            return [str(run.hubs[-1] + 1)]
        if "move to" in view.prompt:
            right = run.moved()
            strayed = list(right)
            for point in run.free()[:1]:
                strayed[point] = max(
                    range(len(run.hubs)), key=lambda k: run.apart(point, run.hubs[k])
                )
            wrong = {M.NOT_NEAREST: strayed, M.MOVED_ON_A_TIE: run.moved(on_a_tie=True)}
            run.labels = self.choose(right, wrong)
            return self.choose_clusters(run.labels, {})
        if "Work out R" in view.prompt:
            lengths = run.between()
            wrong = {
                M.NOT_HALVED: self.mean(lengths),
                M.NEWEST_ONLY: self.mean(lengths[: len(run.hubs) - 1]) / 2,
                M.NO_ROOT: self.mean([length**2 for length in lengths]) / 2,
                M.WRONG_DIVISOR: sum(lengths) / 2,
                M.ROUNDED_TOO_FAR: self.mean(lengths) / 2 + Decimal("0.04"),
            }
            self.radius = self.choose_number(self.mean(lengths) / 2, wrong)
            return [self.write(self.radius)]
        right = "Go on" if run.goes_on(self.radius) else "Stop"
        return option(view, self.choose(right, {M.STOPPED_EARLY: "Stop", M.WENT_ON: "Go on"}))


def option(view, words):
    return [str(next(n for n, text in enumerate(view.options, 1) if words in text))]


def clusters_from(student, points, view):
    return Run(student, points, int(number_after("from point", view.prompt)) - 1).finish()


class FirstHubs(Student):
    def __init__(self, *args, **habits):
        super().__init__(*args, **habits)
        self.ends = []

    def answer(self, view):
        if "Start from" in view.prompt:
            self.points = points_in(view.given)
            wrong = {M.OTHER_START: self.ends[0]} if self.ends else {}
            self.ends.append(self.choose_clusters(clusters_from(self, self.points, view), wrong))
            return self.ends[-1]
        if view.options:
            same = partition(self.ends[0]) == partition(self.ends[1])
            return option(view, self.choose("No" if same else "Yes", {M.COMPARED_NUMBERS: "No"}))
        wrong = {
            M.COPIED_SET: [(10 - y, x) for x, y in [*self.points, self.points[0]]],
            M.SAME_FROM_EVERY_START: [(0, 0), (0, 1), (9, 9), (9, 8)],
        }
        built = self.choose([(0, 5), (4, 5), (6, 5), (10, 5)], wrong)
        return [" ".join(f"({x}{';' if self.marks == '.,' else ','} {y})" for x, y in built)]


class Units(Student):
    def answer(self, view):
        points = points_in(view.given)
        if view.options:
            spans = [max(column) - min(column) for column in zip(*points, strict=True)]
            right = "y alone" if spans[1] > 1000 * spans[0] else "Both"
            return option(view, self.choose(right, {M.BY_EYE: "Both"}))
        as_drawn = clusters_from(self, [(x, y / 100_000) for x, y in points], view)
        self.gaps.clear()
        return self.choose_clusters(clusters_from(self, points, view), {M.BY_EYE: as_drawn})


class Standardizing(Student):
    def both(self, work):
        return [self.choose_number(*work(axis, column)) for axis, column in enumerate(self.columns)]

    def answer(self, view):
        if "the mean" in view.prompt:
            self.points = points_in(view.given)
            self.columns = list(zip(*self.points, strict=True))
            self.means = self.both(lambda _, c: (self.mean(c), {M.WRONG_DIVISOR: self.mean(c, 1)}))
            return [*map(self.write, self.means)]
        if "deviation" in view.prompt:
            self.deviations = self.both(self.deviation)
            return [*map(self.write, self.deviations)]
        if "Standardize point" in view.prompt:
            self.asked = int(number_after("point", view.prompt)) - 1
            self.scores = self.both(self.score)
            return [*map(self.write, self.scores)]
        if view.options:
            return option(view, self.choose("equal say", {M.STILL_RAW: "Nothing"}))
        columns = [
            [own if cell == "?" else read(cell) for cell in row[1:]]
            for own, row in zip(self.scores, view.given.rows, strict=True)
        ]
        right = clusters_from(self, list(zip(*columns, strict=True)), view)
        return self.choose_clusters(right, {M.STILL_RAW: clusters_from(self, self.points, view)})

    def deviation(self, axis, column):
        variance, sample = (self.variance(column, self.means[axis], fewer) for fewer in (0, 1))
        return variance.sqrt(), {M.NO_ROOT: variance, M.N_LESS_ONE: sample.sqrt()}

    def score(self, axis, column):
        gap = column[self.asked] - self.means[axis]
        score = gap / self.deviations[axis]
        return score, {M.BACKWARDS: -score, M.NOT_DIVIDED: gap}


class Merges(Student):
    clusters = None

    def across(self, pair):
        return [self.table[min(ends), max(ends)] for ends in product(*pair)]

    def answer(self, view):
        if not self.clusters:
            self.table = {
                (int(row[0]), int(name)): read(cell)
                for row in view.given.rows
                for name, cell in zip(view.given.head[1:], row[1:], strict=True)
                if cell
            }
            self.clusters, self.halves = [(p,) for p in range(1, len(view.given.head) + 1)], {}
            method = re.search(r"The method is (\w+)", view.statement)[1].lower()
            self.measure = {"single": min, "complete": max, "average": self.mean}[method]
            self.decimals = int(number_after("to", view.statement))
        if view.options:
            lengths = {p: self.measure(self.across(p)) for p in combinations(self.clusters, 2)}
            wrong = {
                M.OTHER_METHOD: min(lengths, key=lambda pair: min(self.across(pair))),
                M.NOT_CLOSEST: max(lengths, key=lengths.get),
            }
            self.pair = self.choose(self.best({p: -d for p, d in lengths.items()}), wrong)
            named = {tuple(map(int, re.findall(r"\d+", name))): name for name in view.options}
            return [named[cluster] for cluster in self.pair][:: -1 if self.backwards else 1]
        pair = self.clusters if len(self.clusters) == 2 else self.pair
        lengths = self.across(pair)
        small, large = sorted(pair, key=len)
        halves = [self.mean(self.across((small, half))) for half in self.halves.get(large, [large])]
        wrong = {M.MEAN_OF_MEANS: self.mean(halves), M.WRONG_DIVISOR: sum(lengths)}
        merged = tuple(sorted(small + large))
        self.halves[merged] = pair
        self.clusters = [*(cluster for cluster in self.clusters if cluster not in pair), merged]
        return [self.write(self.choose_number(self.measure(lengths), wrong))]


class Drawing:
    """A dendrogram as it is drawn: which bar joins what, and how high."""

    def __init__(self, figure):
        self.joins = figure.tree.children.tolist()
        self.heights = [Decimal(height) for height in figure.tree.heights.tolist()]
        self.points = len(self.joins) + 1

    def links(self, link, depth=99):
        below = [half - self.points for half in self.joins[link] if half >= self.points]
        return [link, *(k for half in below if depth > 1 for k in self.links(half, depth - 1))]

    def cut(self, holds, looks_down=True):
        labels = list(range(self.points))
        for link in range(len(self.joins)):
            under = self.links(link)
            if all(map(holds, under if looks_down else [link])):
                for point in (half for k in under for half in self.joins[k] if half < self.points):
                    labels[point] = self.points + link
        return labels


class Cuts(Student):
    def answer(self, view):
        tree = Drawing(view.figure)
        levels = [tree.cut(lambda k, top=top: tree.heights[k] <= top) for top in tree.heights]
        if "at most" in view.prompt:
            most = number_after("at most", view.prompt)
            place = next(n for n, labels in enumerate(levels) if len(set(labels)) <= most)
            wrong = {M.TOO_MANY: levels[place - 1], M.TOO_FEW: levels[place + 1]}
            return self.choose_clusters(levels[place], wrong)
        cutoff = number_after("height of", view.prompt)
        self.gaps.append(min(abs(height - cutoff) for height in tree.heights))
        wrong = {M.AT_THE_CUTOFF: tree.cut(lambda k: tree.heights[k] <= cutoff)}
        return self.choose_clusters(tree.cut(lambda k: tree.heights[k] < cutoff), wrong)


class Coefficient(Student):
    def answer(self, view):
        if "the mean" in view.prompt:
            tree, depth = Drawing(view.figure), number_after("depth", view.statement)
            depth = self.choose(depth, {M.LINK_FURTHER_DOWN: depth - 1, M.TOO_DEEP: depth + 1})
            self.heights = [tree.heights[k] for k in tree.links(view.figure.marked, depth)]
            wrong = {M.WRONG_DIVISOR: self.mean(self.heights, 1)}
            self.centre = self.choose_number(self.mean(self.heights), wrong)
            return [self.write(self.centre)]
        if "deviation" in view.prompt:
            by_n, variance = (self.variance(self.heights, self.centre, fewer) for fewer in (0, 1))
            self.spread = self.choose_number(
                variance.sqrt(), {M.N: by_n.sqrt(), M.NO_ROOT: variance}
            )
            return [self.write(self.spread)]
        gap = self.heights[0] - self.centre
        wrong = {M.BACKWARDS: -gap / self.spread, M.NOT_DIVIDED: gap}
        return [self.write(self.choose_number(gap / self.spread, wrong))]


class Target(Student):
    def answer(self, view):
        tree = Drawing(view.figure)
        table = {number_after("Depth", row[0]): [*map(read, row[1:])] for row in view.given.rows}

        def cut(depth, cutoff, looks_down=True):
            return tree.cut(lambda k: table[depth][k] < cutoff, looks_down)

        if "Find" not in view.prompt:
            asked = number_after("depth", view.prompt), number_after("cutoff of", view.prompt)
            return self.choose_clusters(cut(*asked), {M.LINK_FURTHER_DOWN: cut(*asked, False)})
        sets = re.findall(r"{(.*?)}", view.prompt)
        target = {frozenset(int(point) - 1 for point in text.split(",")) for text in sets}
        tries = [
            (d, value + Decimal(more) / 100) for d in table for value in table[d] for more in (0, 1)
        ]
        self.works = sorted(one for one in tries if partition(cut(*one)) == target)
        depth, cutoff = self.works[self.tie]
        wrong = {M.WRONG_DEPTH: (5 - depth, cutoff), M.TOO_FEW: (depth, 5), M.TOO_MANY: (depth, 0)}
        depth, cutoff = self.choose((depth, cutoff), wrong)
        return [str(depth), self.write(cutoff)]


class Centres(Student):
    labels = None

    def nearest(self):
        def own(point, place):
            first, second = (settled(self.distance(place, centre)) for centre in self.centres)
            self.gaps.append(abs(first - second))
            return self.labels[point] if first == second and self.labels else int(second < first)

        return [own(point, place) for point, place in enumerate(self.points)]

    def members(self, centre):
        pairs = zip(self.points, self.labels, strict=True)
        return [place for place, label in pairs if label == centre]

    def coordinate(self, centre, axis):
        old, values = self.centres[centre][axis], [place[axis] for place in self.members(centre)]
        if not values:
            return old
        wrong = {
            M.COUNTED_THE_CENTRE: self.mean([*values, old]),
            M.MIDDLE_OF_THE_RANGE: (min(values) + max(values)) / 2,
            M.WRONG_DIVISOR: sum(values) / len(self.points),
        }
        return self.choose_number(self.mean(values), wrong)

    def answer(self, view):
        if not self.labels:
            self.points = points_in(view.given)[:-2]
            starts = re.findall(r"\((\d+), (\d+)\)", view.statement)
            self.centres = [[*map(Decimal, start)] for start in starts]
        if "put each point" in view.prompt:
            right = self.nearest()
            wrong = {M.NOT_NEAREST_CENTRE: [1 - right[0], *right[1:]], M.OLD_CENTRES: self.labels}
            self.labels = self.choose(right, wrong)
            return self.choose_clusters(self.labels, {})
        if "move to" in view.prompt:
            self.centres = [[self.coordinate(k, axis) for axis in (0, 1)] for k in (0, 1)]
            return [self.write(value) for centre in self.centres for value in centre]
        if view.options:
            right, wrong = ("Go on", "Stop")[:: -1 if self.nearest() == self.labels else 1]
            return option(view, self.choose(right, {M.MISJUDGED_THE_END: wrong}))
        centre, members = self.centres[0], self.members(0)
        squares = [self.fix((p[axis] - centre[axis]) ** 2) for p in members for axis in (0, 1)]
        wrong = {M.NOT_SQUARED: sum(self.distance(place, centre) for place in members)}
        return [self.write(self.choose_number(sum(squares, Decimal(0)), wrong))]


class Density(Student):
    def apart(self, a, b):
        return self.distance(self.points[a], self.points[b])

    def near(self, point):
        lengths = {other: self.apart(point, other) for other in self.everyone}
        self.gaps += [abs(length - self.eps) for length in lengths.values() if length != self.eps]
        return {other for other, length in lengths.items() if length <= self.eps}

    def miscounts(self, point):
        x, y = self.points[point]
        return {
            M.FORGOT_ITSELF: len(self.near(point)) - 1,
            M.EXACTLY_EPS: sum(self.apart(point, other) < self.eps for other in self.everyone),
            M.COUNTED_A_SQUARE: sum(
                max(abs(x - a), abs(y - b)) <= self.eps for a, b in self.points
            ),
        }

    def clusters(self):
        labels = {core: core for core in self.cores}
        for _, a, b in product(self.cores, repeat=3):
            if b in self.near(a):
                labels[a] = labels[b] = min(labels[a], labels[b])
        for hosts in (self.cores, self.everyone):
            for point in self.everyone - self.noise - set(labels):
                if offers := sorted(self.near(point) & hosts & set(labels)):
                    labels[point] = labels[offers[self.tie]]
        right = [labels.get(point, -1 - point) for point in sorted(self.everyone)]
        border = min(set(labels) - self.cores, default=None)
        wrong = {
            M.CORES_APART: [p if p in self.cores else label for p, label in enumerate(right)],
            M.NO_CHAIN: [min(label, 0) for label in right],
            M.CLUSTERED_NOISE: [max(label, -1) for label in right],
            M.WRONG_CORE: [-99 if p == border else label for p, label in enumerate(right)],
        }
        return self.choose_clusters(right, wrong)

    def answer(self, view):
        self.points = points_in(view.given)
        self.everyone = set(range(len(self.points)))
        self.eps = number_after("ε =", view.statement)
        least = int(number_after("at least", view.statement))
        if "smallest" in view.prompt or "How many" in view.prompt:
            point = int(number_after("point", view.prompt)) - 1
            if "How many" in view.prompt:
                return [str(self.choose(len(self.near(point)), self.miscounts(point)))]
            right = sorted(self.apart(point, other) for other in self.everyone)[least - 1]
            squares = sorted(
                sum((p - q) ** 2 for p, q in zip(self.points[point], other, strict=True))
                for other in self.points
            )
            return [self.write(self.choose_number(right, {M.NO_ROOT: squares[least - 1]}))]
        if "core points" in view.prompt:
            right = {point for point in self.everyone if len(self.near(point)) >= least}
            lonely = min(self.everyone, key=lambda point: len(self.near(point)))
            self.cores = self.choose(right, {M.MISCOUNTED_NEIGHBOURS: right | {lonely}})
            return [str(point + 1) for point in self.cores]
        if "Which points are noise" in view.prompt:
            right = {point for point in self.everyone if not self.near(point) & self.cores}
            far = {point for point in right if self.near(point) <= right}
            wrong = {
                M.BORDER_AS_NOISE: self.everyone - self.cores,
                M.GREW_FROM_A_BORDER: far,
                M.MISSED_NOISE: right - far,
            }
            self.noise = self.choose(right, wrong)
            return [str(point + 1) for point in self.noise]
        return self.clusters()


STUDENTS = {
    "1": Hubs,
    "2": FirstHubs,
    "3": Units,
    "4": Standardizing,
    "5": Merges,
    "6": Cuts,
    "7": Coefficient,
    "8": Target,
    "9": Centres,
    "10": Density,
}
