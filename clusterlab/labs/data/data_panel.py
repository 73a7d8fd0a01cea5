"""The data in use: its preview, and the part that each column plays."""

from functools import partial

import streamlit as st

from clusterlab.dataset import MAX_MEASURED, MAX_POINTS, Recipe
from clusterlab.drawing.board.scene import SAMPLE
from clusterlab.live.session import Session
from clusterlab.runs import board_story
from clusterlab.state import actions
from clusterlab.state.space import Space
from clusterlab.views.notices import say
from clusterlab.views.widgets import bound, choice, setting
from clusterlab.wording import counted, shortened

_PREVIEW_ROWS = 500


def heading(session: Session) -> None:
    data = session.workspace.data
    title = shortened(data.title, 60) + (", edited" if data.edited else "")
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(f"In use: {title}", "heading")
        st.button("Undo", on_click=session.undo, disabled=not session.history.past, size="small")


def details(session: Session) -> None:
    workspace = session.workspace
    data, space = workspace.data, Space.of(workspace, takes_distances=True)
    if data.awaited:
        say(board_story.cannot_cluster(space), "info")
        return
    if data.recipe:
        _recipe(session, data.recipe)
    numeric = dict(enumerate(data.columns, 1))
    chosen = setting(session, "columns", [column + 1 for column in workspace.columns])
    st.multiselect("Cluster on", list(numeric), format_func=numeric.__getitem__, **chosen)
    if len(data.order) > 2 or data.text:
        headings = {"": "None"} | {name: name for name in data.order}
        with st.container(horizontal=True, wrap=False):
            choice("Names", headings, **setting(session, "names", workspace.names))
            choice("Known classes", headings, **setting(session, "classes", workspace.classes))
    if space.is_square:
        st.toggle(
            "Read this square table as distances, on the Tree page", **setting(session, "distances")
        )
    if space.complete > MAX_MEASURED or workspace.settings.sample:
        _sample(session, space)
    if space.incomplete.size:
        say(board_story.left_out(space, most=100)[0], "warning")

    shown = f" The first {_PREVIEW_ROWS} are shown." if len(data) > _PREVIEW_ROWS else ""
    st.caption(f"{counted(len(data), 'row')} and {counted(len(data.order), 'column')}.{shown}")
    # By position, since Streamlit gives some headings a meaning of their own.
    preview = data.frame(slice(_PREVIEW_ROWS))
    preview = preview.set_axis([str(index) for index in range(len(data.order))], axis="columns")
    st.dataframe(
        preview.set_axis(preview.index + 1),
        column_config={str(index): name for index, name in enumerate(data.order)},
        height=min(35 * len(preview) + 40, 270),
        placeholder="",
        alt="A preview of the table",
    )


def _recipe(session: Session, recipe: Recipe) -> None:
    def remake(name: str, value: float) -> None:
        changed = recipe.model_copy(update={name: value})
        session.do(actions.load_data, name=session.workspace.data.source, recipe=changed)

    sizes = sorted({10, 20, 30, 50, 100, 150, 300, 500, 1000, 2000, 5000, MAX_POINTS, recipe.size})
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        st.select_slider("Size", sizes, **bound("size", recipe.size, partial(remake, "size")))
        st.slider(
            "Noise",
            0.0,
            3.0,
            step=0.1,
            format="%.1f",
            **bound("noise", float(recipe.noise), partial(remake, "noise")),
        )
        st.number_input(
            "Seed", 0, 2**32 - 1, width=120, **bound("seed", recipe.seed, partial(remake, "seed"))
        )


def _sample(session: Session, space: Space) -> None:
    if space.needs_sample:
        say(board_story.cannot_cluster(space), "info")
    if space.needs_sample or not session.workspace.settings.sample:
        use = partial(session.do, actions.change, sample=SAMPLE)
        st.button(
            f"Use a sample of {SAMPLE:,}",
            type="primary" if space.needs_sample else "secondary",
            on_click=use,
        )
        return
    with st.container(horizontal=True, wrap=False):
        st.number_input(
            "Rows in the random sample", 2, MAX_POINTS, step=500, **setting(session, "sample")
        )
        st.number_input("Seed of the sample", 0, 2**32 - 1, **setting(session, "sample_seed"))
