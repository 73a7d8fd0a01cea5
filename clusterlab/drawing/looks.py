"""The one palette of the screen, paper and the charts. A look is a number that tells a cluster
from the others; it picks a colour and a shape."""

import colorsys
import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

INK, PAPER = "#1c2430", "#ffffff"  # the light theme, which downloaded pictures always have
PLAIN = "#7b828c"  # a point in no cluster
RED = "#e5283c"  # kept for cuts and warnings
# Yellow marks what the words beside a picture are working out, and nothing else. It is too pale
# to go without its edge.
MARKER, MARKER_EDGE = "#ffc933", "#a87f00"

# A colour reaches 3:1 on the backgrounds of both themes when its luminance lies between these.
_DARKEST, _LIGHTEST = 0.156, 0.269

# The first five have the hues of Okabe and Ito's colour-blind-safe set, dark and light in turn.
_CHOSEN = (
    *("#1470cc", "#c97c00", "#00805c", "#d466a8", "#1899b3", "#8f56d6"),
    *("#996638", "#7f9410", "#c2407a", "#7886e6", "#cc5a14", "#36a04a"),
)

# Corners around (0, 0), y downwards, about as large as a circle of radius 1, which is ().
_PLUS = ((-0.4, -1.15), (0.4, -1.15), (0.4, -0.4), (1.15, -0.4), (1.15, 0.4), (0.4, 0.4))
Shape = tuple[tuple[float, float], ...]
SHAPES: tuple[Shape, ...] = (
    (),
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((0, -1.1), (1.2, 1.1), (-1.2, 1.1)),
    ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)),
    ((0, 1.1), (1.2, -1.1), (-1.2, -1.1)),
    (*_PLUS, *((-x, -y) for x, y in _PLUS)),
    ((-1.1, -1.2), (1.1, 0), (-1.1, 1.2)),
)


def _star(arms: int, inner: float, turn: float = 0) -> Shape:
    corners = [(math.pi * (k + turn) / arms, inner if k % 2 else 1.4) for k in range(2 * arms)]
    return tuple((round(r * math.sin(a), 2), round(-r * math.cos(a), 2)) for a, r in corners)


# Known classes have shapes of their own, so that nobody takes one for a cluster.
FIRST_CLASS_LOOK = 1_000_000
CLASS_SHAPES: tuple[Shape, ...] = (
    _star(5, 0.62),
    ((-1.1, -1.1), (1.1, -1.1), (0.25, 0), (1.1, 1.1), (-1.1, 1.1), (-0.25, 0)),
    ((-1.2, -1.2), (0, -0.2), (1.2, -1.2), (1.2, 0.2), (0, 1.2), (-1.2, 0.2)),
    ((-1.3, -0.55), (1.3, -0.55), (1.3, 0.55), (-1.3, 0.55)),
    _star(4, 0.6, turn=1),
)


def _more_colours(count: int) -> tuple[str, ...]:
    """Each is as far as can be from those before it, and most of all from those of its shape."""
    shades = [
        colorsys.hls_to_rgb(hue, light, strength)
        for hue in np.linspace(0.07, 0.9, 28)
        for light in np.linspace(0.25, 0.7, 10)
        for strength in (0.35, 0.6, 0.9)
    ]
    candidates = (np.array(shades) * 255).round()
    luminance = ((candidates / 255 + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)
    candidates = candidates[(luminance > _DARKEST) & (luminance < _LIGHTEST)]
    taken = [list(bytes.fromhex(colour[1:])) for colour in _CHOSEN]
    for look in range(len(taken), count):
        apart = cdist(candidates, taken)
        apart[:, look % len(SHAPES) :: len(SHAPES)] /= 3
        taken.append(candidates[apart.min(axis=1).argmax()].astype(int).tolist())
    return tuple(f"#{bytes(colour).hex()}" for colour in taken)


COLOURS = _more_colours(60)

CLASS_COLOURS = tuple(_CHOSEN[place] for place in (5, 7, 8, 4, 6, 9, 10, 11, 3, 2, 1, 0))


@dataclass(frozen=True)
class Looks:
    """What every scene carries, for looks.js."""

    colours: tuple[str, ...] = COLOURS
    shapes: tuple[Shape, ...] = SHAPES
    first_class: int = FIRST_CLASS_LOOK
    class_colours: tuple[str, ...] = CLASS_COLOURS
    class_shapes: tuple[Shape, ...] = CLASS_SHAPES
    ink: str = INK
    paper: str = PAPER
    plain: str = PLAIN
    red: str = RED
    marker: str = MARKER
    edge: str = MARKER_EDGE


LOOKS = Looks()


def colour_of_look(look: int) -> str:
    if look >= FIRST_CLASS_LOOK:
        return CLASS_COLOURS[(look - FIRST_CLASS_LOOK) % len(CLASS_COLOURS)]
    return COLOURS[look % len(COLOURS)]


def colour_of(label: int) -> str:
    """The colour of a cluster whose look follows its number, from 1. Label 0 is no cluster."""
    return COLOURS[(label - 1) % len(COLOURS)] if label else PLAIN
