"""Setting work: the exercises, and the one link that holds them."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from clusterlab.exercises.figures import Plot
from clusterlab.exercises.paper.sketch import sketch
from clusterlab.exercises.problems.merging import METHODS
from clusterlab.homework.draft import Board, Draft, board_of
from clusterlab.homework.page.draft import draft_of, keep_draft
from clusterlab.homework.page.offers import Offer, minutes, offers
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.live.sharing import link_limits, qr_code

# 77 squares a side, which a room can scan once it fills the screen. It holds a class of 60.
_LONGEST_QR = 520
_MODES = {
    True: "No hints or verdicts, and one mark a step. Each student hands in one file.",
    False: "Each step is checked at once, with hints and solutions. Nothing is marked.",
}
_KEEP = "Keep a copy: the link is the whole assignment, and any change here makes another."


@dataclass(frozen=True)
class OwnPoints:
    picture: str  # SVG
    starts: list[tuple[int | str, str]]  # empty unless the hubs are set
    methods: list[tuple[str, str]]  # empty unless the merges are set
    outdated: bool  # the board now holds other points
    undealt: bool  # the class list is not the one that the link deals to


@dataclass(frozen=True)
class Link:
    address: str
    qr_code: str | None  # SVG
    advice: str


@dataclass(frozen=True)
class Setting:
    offers: Part[list[Offer]]
    time: str
    unsuited: str  # why the board cannot be used
    own_points: OwnPoints | None
    mode: str
    link: Link | None
    why_not: str  # there is no link


def setting(session: Session) -> Setting:
    draft, board, unsuited = draft_of(session), Board(), ""
    try:
        board = board_of(session.workspace)
    except ValueError as error:
        unsuited = "" if draft.board else str(error)
    try:
        link, why_not = _link(f"{session.root}exercises?{draft.assignment().query}"), ""
    except ValueError as error:
        link, why_not = None, str(error)
    own_points = _own_points(draft, board) if draft.board else None
    time = f"About {minutes(draft.exercises)} minutes in all." if draft.exercises else ""
    return Setting(offers(), time, unsuited, own_points, _MODES[draft.homework], link, why_not)


def take_board(session: Session) -> None:
    keep_draft(session, draft_of(session).with_board(board_of(session.workspace)))


def deal_first_hubs(session: Session) -> None:
    keep_draft(session, draft_of(session).dealt())


def new_assignment(session: Session) -> None:
    keep_draft(session, draft_of(session).afresh())


def _own_points(draft: Draft, on_the_board: Board) -> OwnPoints:
    hubs, merges = "hubs" in draft.exercises, "merges" in draft.exercises
    starts: list[tuple[int | str, str]] = [("each", "A different one for each student")]
    starts += [(point, f"Point {point}") for point in range(1, len(draft.board) + 1)]
    first = (draft.start - 1,) if hubs and draft.start != "each" else ()
    return OwnPoints(
        picture=sketch(Plot(np.array(draft.board), hubs=first)),
        starts=starts if hubs else [],
        methods=[(name, name.capitalize()) for name in METHODS if merges],
        outdated=bool(on_the_board) and on_the_board != draft.board,
        undealt=bool(draft.students.names) and draft.dealt() != draft,
    )


@lru_cache(maxsize=16)
def _link(address: str) -> Link:
    advice = " ".join([_KEEP, *link_limits(address, _LONGEST_QR)])
    return Link(address, qr_code(address, _LONGEST_QR), advice)
