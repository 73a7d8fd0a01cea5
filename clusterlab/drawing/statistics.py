"""Statistical charts, which nobody drags. Plotly draws them: see `statistics.js`."""

import json
from dataclasses import dataclass

import plotly.graph_objects as go

# Plotly reads tags, entities and $TeX$, and fills in %{fields}.
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in "<>&$%"}


@dataclass(frozen=True)
class Captioned:
    title: str
    about: str
    figure: object  # Plotly's JSON, or None if the caption says why there is none


def plain(text: str) -> str:
    """A user's words, written so that a Plotly label shows them as they are."""
    return text.translate(_ENTITIES)


def captioned(title: str, about: str, figure: go.Figure | None) -> Captioned:
    """Without Plotly's template, since the browser colours a chart to suit the theme."""
    bare = figure and json.loads(figure.update_layout(template="none").to_json())
    return Captioned(title, about, bare)
