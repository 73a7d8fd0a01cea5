"""Writes the scenes and the actions as TypeScript declarations, against which `tsc` checks views.

    python -m tools.scene_types && npx --yes --package typescript@7.1.2 tsc

Each record is named after its module, such as `labs.hubs.scene.Frame`. Its bare name works too.
Where several share one, it goes to the browser's own type, or else to the first that is met here.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from pydantic import BaseModel

from clusterlab.hosting.route import Head
from clusterlab.hosting.web_files import Page
from clusterlab.live.common_actions import COMMON
from clusterlab.live.scene import Part
from clusterlab.shell.answer import Answer
from clusterlab.shell.site import LABS

_OUTPUT = Path(__file__).parents[1] / "build" / "scenes.d.ts"
_PLAIN = {str: "string", bool: "boolean", int: "number", float: "number", NoneType: "null"}


class Declarations:
    """The records that have been met, each with its body."""

    def __init__(self) -> None:
        self.records: dict[type, str] = {}

    def type_of(self, hint: Any) -> str:
        kind, inner = get_origin(hint) or hint, get_args(hint)
        if kind is Annotated or (kind is Part and inner):
            return self.type_of(inner[0])
        if hasattr(kind, "__value__"):  # an alias, as NumPy's NDArray is
            return self.type_of(kind.__value__[inner] if inner else kind.__value__)
        if kind in (Union, UnionType):
            return _either(map(self.type_of, inner))
        if kind is Literal:
            return _either(map(json.dumps, inner))
        if not isinstance(kind, type):
            return "any"
        if kind in _PLAIN:
            return _PLAIN[kind]
        if issubclass(kind, Enum):
            return _either(json.dumps(member.value) for member in kind)
        if kind is np.ndarray:
            return _array(inner)
        if is_dataclass(kind) or issubclass(kind, BaseModel):
            return self._record(kind)
        if issubclass(kind, Mapping):
            return f"Record<string, {self.type_of(inner[1]) if inner else 'any'}>"
        if kind is tuple and inner and inner[-1] is not ...:
            return f"[{', '.join(map(self.type_of, inner))}]"
        if issubclass(kind, Iterable) and inner:
            return f"Array<{self.type_of(inner[0])}>"
        return "any"

    def body(self, record: Any) -> str:
        """A scene has all its fields. What the browser sends may leave out those with defaults."""
        if is_dataclass(record):
            hints = get_type_hints(record)
            lines = [f"{one.name}: {self.type_of(hints[one.name])}" for one in fields(record)]
        else:
            lines = [
                f"{name}{'' if one.is_required() else '?'}: {self.type_of(one.annotation)}"
                for name, one in record.model_fields.items()
                if name != "files"  # which go beside the arguments
            ]
            if record.model_config.get("extra") == "allow":
                lines.append("[other: string]: unknown")
        return f"{{ {'; '.join(lines)} }}" if lines else "Record<string, never>"

    def _record(self, record: type) -> str:
        if record not in self.records:
            self.records[record] = ""  # first, since a record can hold its own kind
            self.records[record] = self.body(record)
        return f"{_module(record)}.{record.__name__}"


def _either(types: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(types))


def _array(shape_and_type: tuple[Any, ...]) -> str:
    numbers = get_args(shape_and_type[1])[0] if shape_and_type else None
    if not isinstance(numbers := get_origin(numbers) or numbers, type) or numbers is Any:
        return "Float64Array | Int32Array"
    return "Float64Array" if issubclass(numbers, np.floating) else "Int32Array"


def _module(record: type) -> str:
    return record.__module__.removeprefix("clusterlab.")


def _returned(make: Any) -> Any:
    return get_type_hints(make.func if isinstance(make, partial) else make).get("return")


def declarations() -> str:
    found = Declarations()
    for root in (Answer, Head, Page, *(_returned(lab.scene) for lab in LABS.values())):
        found.type_of(root)
    actions = defaultdict(list)
    for table in (COMMON, *(lab.own_actions for lab in LABS.values())):
        for name, action in table.items():
            actions[name].append(found.body(action.arguments))

    lines = ["interface Actions {"]
    lines += [f"  {name}: {_either(bodies)};" for name, bodies in actions.items()]
    lines.append("}")
    bare: dict[str, str] = {}
    for record, body in found.records.items():
        name, module = record.__name__, _module(record)
        lines.append(f"declare namespace {module} {{ type {name} = {body} }}")
        bare.setdefault(name, f"type {name} = {module}.{name};")
    return "\n".join([*lines, *bare.values(), ""])


if __name__ == "__main__":
    _OUTPUT.parent.mkdir(exist_ok=True)
    _OUTPUT.write_text(declarations(), encoding="utf-8")
