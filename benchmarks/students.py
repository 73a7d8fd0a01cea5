"""What a simulated student does on each page. Each has their own data, so no result is shared."""

import json
from collections.abc import Awaitable, Callable
from random import Random

from benchmarks.visitor import Visitor

Action = Callable[[Visitor, Random], Awaitable[None]]


def _place(random: Random) -> list[float]:
    return [round(random.uniform(0, 10), 2) for _ in "xy"]


def _move(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("move_point", index=random.randrange(8), point=_place(random))


def _add(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("add_points", points=[_place(random)])


def _standardize(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("change", standardize="standardize=" not in visitor.scene["query"])


async def _streamlit(visitor: Visitor, random: Random) -> None:
    """What needs a rerun: coming to a page, Share, and opening or closing the tables."""
    fold = visitor.opened[0] if visitor.opened else random.choice([None, *visitor.folds])
    await (visitor.toggle(fold) if fold else visitor.come_back())
    if fold == "share":
        await visitor.toggle(fold)  # as the next click elsewhere would


def _step(action: str) -> Action:
    return lambda visitor, random: visitor.act(action, move=random.choice(("next", "next", "back")))


def _change(name: str, *values: object) -> Action:
    return lambda visitor, random: visitor.act("change", **{name: random.choice(values)})  # type: ignore[arg-type]


def _cutoff(visitor: Visitor, random: Random) -> Awaitable[None]:
    return visitor.act("change", cutoff=round(random.uniform(0.5, 3), 2))


def _exercise(visitor: Visitor, random: Random) -> Awaitable[None]:
    question = visitor.scene["sheet"]["question"]
    if not question or question["settled"]:
        return visitor.act("new_variant", exercise=str(random.randint(1, 8)))
    about = {"exercise": visitor.scene["place"], "question": question["key"]}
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
    await visitor.open(page, f"data=blobs&size={size}&seed={number}&first=1")
    # The share that has them open in the long run. Each of their gestures is followed by a rerun.
    if Random(number).random() < 1 / 4:
        for tables in set(visitor.folds) - {"share"}:
            await visitor.toggle(tables)
    return actions * 9 + [_streamlit] * len(actions)  # one in ten


def shown_labels(visitor: Visitor) -> str:
    """The Hubs page's labels, as the scene encodes them."""
    labels: str = json.loads(visitor.parts["frames"])[visitor.scene["position"]]["labels"]["u1"]
    return labels
