"""The algorithms written naively from their definitions, in 60-digit decimal arithmetic."""

from decimal import Decimal, getcontext
from itertools import combinations

from hypothesis import strategies as st

getcontext().prec = 60
TINY = Decimal("1e-40")


@st.composite
def typed_points(draw, most=9, offsets=("0", "100", "-7.3", "1000000")):
    """Points on a small grid, so full of ties and duplicates, in units that floats round."""
    columns = draw(st.integers(1, 3))
    unit = Decimal(draw(st.sampled_from(["1", "0.1", "0.7", "0.01", "1000"])))
    offset = Decimal(draw(st.sampled_from(offsets)))
    row = st.lists(st.integers(0, 4), min_size=columns, max_size=columns)
    rows = draw(st.lists(row, min_size=2, max_size=most))
    return [[offset + unit * cell for cell in row] for row in rows]


def floats(points):
    return [[float(cell) for cell in row] for row in points]


def distance(a, b, metric="euclidean"):
    gaps = [abs(x - y) for x, y in zip(a, b, strict=True)]
    if metric == "euclidean":
        return sum(gap * gap for gap in gaps).sqrt()
    return sum(gaps) if metric == "cityblock" else max(gaps)


def mean(values):
    values = list(values)
    return sum(values) / len(values)


def standardize(points):
    columns = []
    for column in zip(*points, strict=True):
        centre = mean(column)
        deviation = mean((x - centre) ** 2 for x in column).sqrt()
        columns.append([(x - centre) / deviation if deviation else Decimal(0) for x in column])
    return [list(row) for row in zip(*columns, strict=True)]


def hub_steps(points, first):
    """Yield the hubs, labels, farthest points, R, points beyond R and points on R."""
    hubs, everyone = [first], range(len(points))

    def assign():
        table = [[distance(point, points[hub]) for hub in hubs] for point in points]
        own = [min(row) for row in table]
        labels = [[d - own[i] < TINY for d in table[i]].index(True) + 1 for i in everyone]
        return own, labels

    while True:
        own, _ = assign()
        farthest = [i for i in everyone if max(own) - own[i] < TINY]
        hubs.append(farthest[0])
        own, labels = assign()
        radius = mean(distance(points[a], points[b]) for a, b in combinations(hubs, 2)) / 2
        beyond = [i for i in everyone if own[i] - radius > TINY]
        on_radius = [i for i in everyone if abs(own[i] - radius) < TINY]
        yield list(hubs), labels, farthest, radius, beyond, on_radius
        if not beyond:
            return


def linkage(points, method, metric="euclidean"):
    """Return the rows of Z. A cluster is its node number and a weight for each of its points."""

    def centre(weights):
        return [sum(w * points[i][c] for i, w in weights.items()) for c in range(len(points[0]))]

    def between(a, b):
        pairs = [(distance(points[i], points[j], metric), a[i] * b[j]) for i in a for j in b]
        if method in ("single", "complete"):
            return (min if method == "single" else max)(d for d, _ in pairs)
        if method in ("average", "weighted"):
            return sum(d * weight for d, weight in pairs)
        gap = distance(centre(a), centre(b))
        if method == "ward":
            return gap * (Decimal(2 * len(a) * len(b)) / (len(a) + len(b))).sqrt()
        return gap

    clusters, Z = [(i + 1, {i: Decimal(1)}) for i in range(len(points))], []
    while len(clusters) > 1:
        places = list(combinations(range(len(clusters)), 2))
        table = [between(clusters[i][1], clusters[j][1]) for i, j in places]
        i, j = places[[d - min(table) < TINY for d in table].index(True)]
        (left, a), (right, b) = clusters[i], clusters.pop(j)
        Z.append((min(left, right), max(left, right), min(table).quantize(TINY)))
        if method in ("weighted", "median"):
            weights = {k: w / 2 for k, w in (a | b).items()}
        else:
            weights = {k: Decimal(1) / (len(a) + len(b)) for k in a | b}
        clusters[i] = (len(points) + len(Z), weights)
    return Z


def links_within(Z, row, depth):
    if row < 0 or depth == 0:
        return []
    below = (links_within(Z, node - len(Z) - 2, depth - 1) for node in Z[row][:2])
    return [row, *(link for links in below for link in links)]


def inconsistent(Z, depth):
    table = []
    for row in range(len(Z)):
        heights = [Z[link][2] for link in links_within(Z, row, depth)]
        centre, count = mean(heights), len(heights)
        if max(heights) - min(heights) < 10 * TINY:
            table.append((centre, 0, count, 0))
        else:
            deviation = (sum((h - centre) ** 2 for h in heights) / (count - 1)).sqrt()
            table.append((centre, deviation, count, (heights[0] - centre) / deviation))
    return table


def cut(Z, values, cutoff, by_row=False):
    """Number the largest subtrees whose values all lie strictly below the cutoff."""
    m = len(Z) + 1

    def whole(node):
        return all(cutoff - values[link] > 1000 * TINY for link in links_within(Z, node - m - 1, m))

    def leaves(node):
        return [node] if node <= m else [x for child in Z[node - m - 1][:2] for x in leaves(child)]

    tops = [
        ((row, column) if by_row else (column, row), Z[row][column])
        for row in range(m - 1)
        for column in (0, 1)
        if not whole(m + row + 1) and whole(Z[row][column])
    ]
    labels = [1] * m
    for number, (_, node) in enumerate(sorted(tops), 1):
        for leaf in leaves(node):
            labels[leaf - 1] = number
    return labels


def at_most(Z, count):
    heights = [row[2] for row in Z]
    levels = [Decimal(0), *sorted(height + Decimal("1e-30") for height in heights)]
    cuts = (cut(Z, heights, level, by_row=True) for level in levels)
    return next(labels for labels in cuts if max(labels) <= count)
