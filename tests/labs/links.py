"""Links that several labs' tests open."""


def points_query(rows):
    return "points=" + "_".join(",".join(f"{value:.17g}" for value in row) for row in rows)
