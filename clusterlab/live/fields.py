"""The kinds of control that the row above a live view can hold. `controls/fields.js` draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Choice:
    """Choosing an option calls `action`, with the option's value as `argument`."""

    name: str
    label: str
    options: Sequence[tuple[Any, str]]  # values and titles
    value: Any
    argument: str
    action: str = "change"
    help: str = ""
    placeholder: str = ""  # shown while the value is none of the options
    rarer: Sequence[tuple[Any, str]] = ()  # more options, under a heading of their own
    kind: str = "choice"


@dataclass(frozen=True)
class Switch:
    """Changes the setting of that name."""

    name: str
    label: str
    on: bool
    help: str = ""
    values: tuple[Any, Any] = (False, True)
    kind: str = "switch"


@dataclass(frozen=True)
class Typed:
    """A number, which goes to `action` as the student typed it."""

    name: str
    label: str
    text: str
    placeholder: str = ""
    action: str = "type_setting"
    kind: str = "typed"


@dataclass(frozen=True)
class Ticks:
    """Changes the setting of that name to the numbers, from 1, of the ticked titles."""

    name: str
    label: str
    titles: Sequence[str]
    ticked: Sequence[int]
    kind: str = "ticks"


@dataclass(frozen=True)
class Button:
    name: str
    label: str
    action: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    help: str = ""
    kind: str = "button"


@dataclass(frozen=True)
class Group:
    """A `menu` is folded away behind its label. `shortcuts` stand at the end of the row."""

    name: str
    label: str
    members: Sequence["Control"]
    kind: str
    help: str = ""


@dataclass(frozen=True)
class Note:
    """A few words among the controls."""

    name: str
    label: str
    kind: str = "note"


Control = Choice | Switch | Typed | Ticks | Button | Group | Note
