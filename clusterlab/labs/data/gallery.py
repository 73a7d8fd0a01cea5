"""The gallery's cards."""

from functools import cache, partial

import numpy as np
import streamlit as st

from clusterlab import gallery
from clusterlab.drawing.board.scene import board_scene
from clusterlab.drawing.looks import COLOURS
from clusterlab.gallery.entries import REAL
from clusterlab.live.session import Session
from clusterlab.state import actions
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

_WIDTH, _HEIGHT, _MARGIN = 96, 84, 8
_MOST_DOTS = 300


def shelf(session: Session, name: str) -> None:
    data = session.workspace.data
    with st.container(horizontal=True, gap="xsmall", key="shelf"):
        for key, entry in gallery.ENTRIES.items():
            if entry.shelf != name:
                continue
            with st.container(border=True, horizontal=True, wrap=False, key=f"card-{key}"):
                st.image(thumbnail(key), width=_WIDTH, alt=f"The points of {entry.title}")
                with st.container(gap=None):
                    st.button(
                        entry.title,
                        type="primary" if data.source == key and not data.edited else "secondary",
                        on_click=partial(session.do, actions.load_data, name=key),
                        size="small",
                    )
                    st.markdown(entry.story)
                    st.caption(entry.credit)


@cache
def thumbnail(name: str) -> str:
    """The data's shape, in SVG. It has no colours, so it gives no answer away."""
    workspace = actions.load_data(Workspace(gallery.load("empty")), name)
    if gallery.ENTRIES[name].shelf == REAL:  # whose units would squash it
        workspace = workspace.but(standardize=True, axes="pca")
    board = board_scene(Space.of(workspace, takes_distances=True), workspace)
    at = board.places * [1, -1]
    at = at[:: max(len(at) // _MOST_DOTS, 1)]
    dots = ""
    if len(at):
        size = np.array([_WIDTH, _HEIGHT])
        scale = 1 / (np.ptp(at, axis=0) / (size - 2 * _MARGIN)).max()
        pixels = (at - (at.min(axis=0) + at.max(axis=0)) / 2) * scale + size / 2
        dots = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in pixels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}">'
        '<rect width="100%" height="100%" rx="6" fill="#8aa0bd" fill-opacity=".14"/>'
        f'<path d="{dots}" stroke="{COLOURS[0]}" stroke-linecap="round" '
        f'stroke-width="{5 if len(at) <= 40 else 2.4}"/></svg>'
    )
