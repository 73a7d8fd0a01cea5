"""An action is a function that the browser calls by name. Its annotations are its type.

It takes either a Workspace, and returns the changed one, or the Session. One that takes the Session
may return a File to download, and may take `files`. A ValueError is a refusal, shown as a notice.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from clusterlab.state.workspace import Workspace


@dataclass(frozen=True)
class Action:
    function: Callable[..., Any]
    arguments: type[BaseModel]
    on_workspace: bool

    def check(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return dict(self.arguments.model_validate(arguments))


def checked(functions: Iterable[Callable[..., Any]]) -> dict[str, Action]:
    return {function.__name__: _action(function) for function in functions}


def _action(function: Callable[..., Any]) -> Action:
    hints = get_type_hints(function, include_extras=True)
    subject, *rest = inspect.signature(function).parameters.values()
    named = [one for one in rest if one.kind is not one.VAR_KEYWORD]
    fields: dict[str, Any] = {
        one.name: (hints[one.name], ... if one.default is one.empty else one.default)
        for one in named
    }
    config = ConfigDict(extra="forbid" if named == rest else "allow")
    model = create_model(function.__name__, __config__=config, **fields)
    kind = hints[subject.name]
    return Action(function, model, (get_origin(kind) or kind) is Workspace)
