"""What a simulated student does on each page. Each has their own data, so no result is shared."""

from collections.abc import Awaitable, Callable
from random import Random

from benchmarks.visitor import Visitor
from clusterlab.shell.site import LABS

Action = Callable[[Visitor, Random], Awaitable[None]]


def _place(random: Random) -> list[float]:
    return [round(random.uniform(0, 10), 2) for _ in "xy"]


def _move(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("move_point", index=random.randrange(8), point=_place(random))


def _add(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("add_points", points=[_place(random)])


def _standardize(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("change", standardize="standardize=" not in visitor.frame("query"))


async def _look_around(visitor: Visitor, random: Random) -> None:
    """Coming back to the page, Share, or opening or closing the tables."""
    choice = "tables" if visitor.unfolded.get("table") else random.choice(["", "share", "tables"])
    if choice == "share":
        await visitor.unfold(share=[])
        await visitor.unfold(share=None)  # as the next click elsewhere would
    else:
        await (_toggle_tables(visitor) if choice else visitor.come_back())


async def _toggle_tables(visitor: Visitor) -> None:
    first = next(iter(LABS[visitor.page].tables), None)
    await visitor.unfold(table=None if visitor.unfolded.get("table") else first)


def _step(action: str) -> Action:
    return lambda visitor, random: visitor.act(action, move=random.choice(("next", "next", "back")))


def _change(name: str, *values: object) -> Action:
    return lambda visitor, random: visitor.act("change", **{name: random.choice(values)})  # type: ignore[arg-type]


def _cutoff(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("change", cutoff=round(random.uniform(0.5, 3), 2))


def _exercise(visitor: Visitor, random: Random) -> Awaitable[None]:
    scene = visitor.scene
    question = scene["sheet"]["question"]
    if not question or question["settled"]:
        return visitor.act("new_variant", exercise=str(random.randint(1, 8)))
    about = {"exercise": scene["place"], "question": question["key"]}
    return visitor.act(random.choice(("check", "show_solution")), **about)


_CRITERION = _change("criterion", "distance", "inconsistent")
_METHOD = _change("method", "single", "average", "ward", "median")

# A page, the size of its students' data, how many in twenty are on it, and what they do there.
PAGES: list[tuple[str, int, int, list[Action]]] = [
    ("hubs", 150, 6, [_step("step_hubs"), _step("step_hubs"), _move, _add, _standardize]),
    ("tree", 150, 6, [_cutoff, _cutoff, _CRITERION, _move, _METHOD]),
    ("merges", 12, 2, [_step("step_merges"), _step("step_merges"), _move, _METHOD]),
    ("first-hub", 12, 1, [_move, _standardize]),
    ("scaling", 150, 1, [_change("units", 0.01, 0.1, 3, 10, 250), _METHOD]),
    ("compare", 150, 1, [_change("groups", 2, 3, 4, 5, 6), _standardize]),
    ("exercises", 10, 3, [_exercise]),
]
_SEATS = [(page, size, actions) for page, size, share, actions in PAGES for _ in range(share)]


async def sit_down(visitor: Visitor, number: int, only: str | None = None) -> list[Action]:
    seats = [seat for seat in _SEATS if only in (None, seat[0])]
    page, size, actions = seats[number * 7 % len(seats)]
    data = f"data=blobs&size={size}&seed={number}&first=1"
    data += "&side_by_side=1&trees=1" * (page == "scaling")
    await visitor.open(page, "" if page == "exercises" else data)
    if Random(number).random() < 1 / 4:  # the share that has them open in the long run
        await _toggle_tables(visitor)
    return actions * 9 + [_look_around] * len(actions)  # one in ten
