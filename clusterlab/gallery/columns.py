"""What the built-in columns are called on screen. Links and downloads keep the files' headings."""

from dataclasses import dataclass

from clusterlab.dataset import Dataset


@dataclass(frozen=True)
class Column:
    """`high` and `low` describe a cluster: each is an adjective, or begins with "with"."""

    name: str
    unit: str = ""
    high: str = ""
    low: str = ""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name

    def phrase(self, is_high: bool) -> str:
        if is_high:
            return self.high or f"with high {self.name}"
        return self.low or f"with low {self.name}"


def _size(name: str, unit: str, parts: str, large: str = "long", small: str = "short") -> Column:
    return Column(name, unit, f"with {large} {parts}", f"with {small} {parts}")


def _share(what: str) -> Column:
    return Column(what, "%", f"with much {what}", f"with little {what}")


def _answer(statement: str, high: str, low: str) -> Column:
    return Column(statement, high=high, low=low)


_UNEMPLOYMENT = Column("unemployment", "%")

_COLUMNS = {
    "towns": {
        "unemployment_pct": _UNEMPLOYMENT,
        "housing_cost": Column("housing cost", "$", "expensive", "cheap"),
    },
    "us-counties": {
        "unemployment_pct": _UNEMPLOYMENT,
        "median_home_value": Column("home value", "$", "expensive", "cheap"),
    },
    "iris": {
        "sepal_length_cm": _size("sepal length", "cm", "sepals"),
        "sepal_width_cm": _size("sepal width", "cm", "sepals", "wide", "narrow"),
        "petal_length_cm": _size("petal length", "cm", "petals"),
        "petal_width_cm": _size("petal width", "cm", "petals", "wide", "narrow"),
    },
    "penguins": {
        "bill_length_mm": _size("bill length", "mm", "bills"),
        "bill_depth_mm": _size("bill depth", "mm", "bills", "deep", "shallow"),
        "flipper_length_mm": _size("flipper length", "mm", "flippers"),
        "body_mass_g": Column("body mass", "g", "heavy", "light"),
    },
    "mammal-milk": {
        f"{what}_pct": _share(what) for what in ("water", "protein", "fat", "lactose", "ash")
    },
    "personality": {
        "comforts_others": _answer("comforts others", "comforting", "slow to comfort"),
        "puts_people_at_ease": _answer("puts people at ease", "easy company", "awkward"),
        "works_until_perfect": _answer("works until perfect", "perfectionist", "easily satisfied"),
        "follows_a_plan": _answer("follows a plan", "methodical", "spontaneous"),
        "makes_friends_easily": _answer("makes friends easily", "sociable", "reserved"),
        "takes_charge": _answer("takes charge", "quick to lead", "slow to lead"),
        "full_of_ideas": _answer("full of ideas", "full of ideas", "short of ideas"),
        "reflects_on_things": _answer("reflects on things", "reflective", "unreflective"),
    },
    "old-faithful": {
        "eruptions": _size("eruption", "minutes", "eruptions"),
        "waiting": _size("wait", "minutes", "waits"),
    },
    "landsat": {f"infrared_{band}": Column(f"infrared {band}") for band in (1, 2, 3)},
}


def columns_of(data: Dataset) -> tuple[Column, ...]:
    """One for each numeric column. A student's own columns keep the names that they gave them."""
    known = _COLUMNS.get(data.source, {})
    return tuple(known.get(heading) or Column(heading) for heading in data.columns)


def titles(data: Dataset) -> tuple[str, ...]:
    return tuple(column.title for column in columns_of(data))
