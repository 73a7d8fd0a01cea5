"""One palette serves the screen, paper and the charts."""

import tomllib

import pytest

from clusterlab.drawing import looks
from tests.cases import ROOT

THEMES = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"]


def luminance(colour):
    """As WCAG 2 defines it."""
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("background", ["backgroundColor", "secondaryBackgroundColor"])
def test_every_colour_reaches_3_to_1(theme, background):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    colours = [*looks.COLOURS, looks.PLAIN, looks.RED, looks.MARKER_EDGE]
    assert len(set(colours)) == len(colours)
    assert [one for one in colours if contrast(one, THEMES[theme][background]) < 3] == []


def test_a_downloaded_picture_has_the_light_theme():
    light = THEMES["light"]
    assert (light["textColor"], light["backgroundColor"]) == (looks.INK, looks.PAPER)
