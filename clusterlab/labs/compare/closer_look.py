"""The closer look at one method, under the Compare page's small pictures."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from clusterlab.drawn import Showing
from clusterlab.labs.compare import figures, story
from clusterlab.labs.compare.comparison import Comparison, NothingToCompare, Result
from clusterlab.live.session import Session
from clusterlab.state.space import Space
from clusterlab.views.notices import say

_HEIGHT = 440
# The wheel is left to the page, or a plot would trap whoever scrolls past it.
_CONFIG = {"displayModeBar": False, "scrollZoom": False}


def closer_look(session: Session) -> None:
    """Folded away, because Plotly is a large download that blocks the browser while it draws."""
    label = "**A closer look:** Silhouette plot · Heat map"
    with st.expander(label, key="closer-look", on_change="rerun") as fold:
        if fold.open:
            session.show(Showing.RESULTS)
            try:
                comparison = Comparison.of(session.workspace)
            except NothingToCompare:
                st.caption("There is nothing to compare yet.")
            else:
                _plots(comparison.space, comparison.in_detail(session.workspace.settings.compared))


def _plots(space: Space, result: Result) -> None:
    say(f"A closer look at {story.name(result.method)}", "heading")
    left, right = st.columns(2, gap="medium")
    with left:
        plot = None
        if result.silhouettes is not None:
            everyone = np.arange(len(space))
            plot = figures.silhouette_plot(space, result.labels, everyone, result.silhouettes)
        _show("Silhouette plot", story.about_silhouettes(result, figures.MOST_BARS), plot)
    with right:
        about = story.about_heat_map(result, figures.MOST_HEAT_ROWS)
        _show("Heat map", about, figures.heat_map(space, result.labels, result.order))


def _show(title: str, about: str, figure: go.Figure | None) -> None:
    st.markdown(f"**{title}.** {about}")
    if figure is not None:
        key = title.lower().replace(" ", "-")
        st.plotly_chart(figure, key=key, height=_HEIGHT, config=_CONFIG, alt=title)
