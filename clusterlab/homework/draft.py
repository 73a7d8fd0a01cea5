"""The Teacher page's form: an assignment in the making, and the class that it is for."""

from functools import cached_property
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, ValidationError

from clusterlab.exercises.assignment import MOST_POINTS, Assignment, Version, new_code
from clusterlab.exercises.catalogue import NUMBERED
from clusterlab.homework.class_list import ClassList
from clusterlab.state.settings import Settings, first_fault
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from clusterlab.wording import counted

LONGEST_LIST = 60_000

Board = tuple[tuple[float, float], ...]


class Draft(BaseModel):
    """Unlike an Assignment it may be incomplete, and it remembers choices that are not in use."""

    model_config = ConfigDict(frozen=True)

    version: Version = 2
    exercises: tuple[str, ...] = ("1",)
    homework: bool = True
    code: str = Field(default_factory=new_code)
    title: str = ""
    # A copy, so that playing with the points later does not change a link that is out.
    board: Board = ()
    start: PositiveInt | Literal["each"] = 1
    linkage: Literal["single", "complete", "average"] = "average"
    roll: str = ""
    class_list: Annotated[str, Field(max_length=LONGEST_LIST)] = ""
    name_columns: tuple[NonNegativeInt, ...] | None = None  # of the list, if the teacher chose
    list_heading: bool | None = None  # whether its first line is one, if the teacher said
    earlier_link: str = ""  # for printing only
    task: str = ""  # the tab on show

    def but(self, **changes: Any) -> "Draft":
        return Draft.model_validate(vars(self) | changes)

    def edited(self, **changes: Any) -> "Draft":
        """After a teacher's changes to the form, and what follows from them."""
        draft = self.but(**changes)
        if draft.class_list.partition("\n")[0] != self.class_list.partition("\n")[0]:
            # Another list may have other columns.
            draft = draft.but(**{"name_columns": None, "list_heading": None} | changes)
        return draft.dealt() if "start" in changes else draft

    def afresh(self) -> "Draft":
        """A new assignment for the same class."""
        kept = {"class_list", "name_columns", "list_heading", "task"}
        return Draft(**self.model_dump(include=kept))

    @cached_property
    def students(self) -> ClassList:
        return ClassList.read(self.class_list, self.name_columns, self.list_heading)

    @property
    def uses_board(self) -> bool:
        return not set(self.exercises) <= set(NUMBERED)

    def assignment(self) -> Assignment:
        """Raises ValueError."""
        if not self.exercises:
            raise ValueError("Choose at least one exercise.")
        fields = {"version", "exercises", "homework", "code", "title"}
        if self.uses_board:
            fields |= {"board", "start", "linkage", "roll"}
        try:
            return Assignment.model_validate(self.model_dump(include=fields))
        except ValidationError as error:
            raise ValueError(f"This cannot be set: {first_fault(error)}.") from None

    def with_board(self, board: Board) -> "Draft":
        fits = self.start == "each" or self.start <= len(board)
        return self.but(board=board, start=self.start if fits else 1)

    def dealt(self) -> "Draft":
        """With first hubs dealt down the class list. That changes the link, so it is asked for."""
        dealer = Assignment(version=self.version, code=self.code, start=self.start)
        return self.but(roll=dealer.with_class(self.students.names).roll)

    def to_print(self) -> Assignment:
        """The earlier link's assignment, or else this one. Raises ValueError."""
        link = "".join(self.earlier_link.split()).strip("<>")  # mail breaks long lines
        if not link:
            return self.assignment()
        try:
            assignment = Assignment.read(urlsplit(link).query or link)
            if not assignment.personal:
                raise ValueError("It is not an assignment's link. Those hold “set=” and “code=”.")
        except ValueError as error:
            raise ValueError(f"That link could not be opened. {error}") from None
        return assignment


def board_of(workspace: Workspace[Settings]) -> Board:
    """The points as the Hubs page clusters them. Raises ValueError, saying why they do not suit."""
    space = Space.of(workspace)
    count = space.complete if space.needs_sample else len(space)
    if not 3 <= count <= MOST_POINTS:
        cure = "Add some" if count < 3 else "Choose a smaller set"
        raise ValueError(
            f"The board has {counted(count, 'point')}, and hand work takes 3 to {MOST_POINTS}. "
            f"{cure}, then come back."
        )
    if len(space.columns) > 2:
        raise ValueError(
            f"The board uses {len(space.columns)} columns, and hand work takes 1 or 2. Choose "
            "fewer, then come back."
        )
    points = space.points.round(2) if space.standardized else space.points
    board = tuple((row[0], row[1] if len(row) > 1 else 0.0) for row in points.tolist())
    try:
        return Assignment(exercises=("hubs",), board=board).board
    except ValidationError as error:
        raise ValueError(
            f"The board cannot be used: {first_fault(error)}. Move the points, then come back."
        ) from None
