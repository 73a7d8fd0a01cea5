"""Questions, Share, Download and Present, at the top of every page that shows the workspace."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from clusterlab import gallery
from clusterlab.dataset import OWN
from clusterlab.drawn import Showing
from clusterlab.exercises.work import HAND_IN, Work
from clusterlab.exports.downloads import Download
from clusterlab.live.session import Session
from clusterlab.live.sharing import link_limits, page_address, qr_code
from clusterlab.shell.guide import question_banner, question_menu
from clusterlab.state import actions, link
from clusterlab.state import saved as saved_file
from clusterlab.state.data_fields import needs_storage
from clusterlab.state.settings import CONTROLS
from clusterlab.state.workspace import Workspace
from clusterlab.views.widgets import shows

Downloads = Callable[[Workspace], list[Download]]


def header(session: Session, page: str, downloads: Downloads = lambda _: []) -> None:
    presenting = session.presenting and page != "data"
    with st.container(horizontal=True, gap="xsmall", width="content", wrap=False, key="header"):
        if not presenting:
            question_menu(session, page)
        with st.popover("Share", key="share", on_change="rerun", size="small") as share:
            if share.open:
                session.show(Showing.RESULTS)
                if page == "exercises":
                    _share_work(session.work)
                else:
                    _share(session, page)
        if shows(session, "download") and page != "exercises":
            with st.popover("Download", key="download", on_change="rerun", size="small") as menu:
                if menu.open:
                    session.show(Showing.RESULTS)
                    _download(session.workspace, page, downloads(session.workspace))
        if page != "data":
            switch = partial(session.present, not presenting)
            st.button("Exit" if presenting else "Present", "present", on_click=switch, size="small")
    question_banner(session, page)


def _share_work(work: Work) -> None:
    if work.link or work.place == HAND_IN:
        query, about = work.link, "The link opens these exercises."
    else:
        query, about = f"variant={work.code_of(work.place)}", "The link opens this variant."
    address = f"{page_address('exercises')}?{query}".removesuffix("?")
    _show_link(_sharing_row(), address, [about, "It holds no name and no answers."])


def _sharing_row() -> tuple[DeltaGenerator, DeltaGenerator]:
    """A column for the link, and the row that also takes its QR code."""
    row = st.container(horizontal=True, width="content", key="sharing")
    return row.container(width=235), row


def _show_link(
    place: tuple[DeltaGenerator, DeltaGenerator], address: str, about: Iterable[str]
) -> None:
    column, row = place
    column.code(address, language=None, wrap_lines=True, height=110)
    column.caption(" ".join([*about, *link_limits(address)]))
    if code := qr_code(address):
        row.image(code, width=380, alt="QR code of the link")


def _share(session: Session, page: str) -> None:
    workspace = session.workspace
    if page == "satellite":  # which does not show the table, so its link must not carry it
        kept = workspace.settings.model_dump(include={"pixel_hubs", "pixel_cluster", "hide"})
        workspace = Workspace(gallery.load(session.example), chosen=False).but(**kept)
    else:
        workspace = actions.keep_data(workspace)
    if needs_storage(workspace.data):
        st.markdown(
            "This table is too large for a link. Choose **Download**, save the workspace, "
            "and send that file instead.",
            width=340,
        )
        return

    column, _ = place = _sharing_row()
    hidden = column.multiselect(
        "Controls to hide in the link",
        list(CONTROLS),
        default=workspace.settings.hide,
        format_func=CONTROLS.__getitem__,
        placeholder="None",
        persist_state="session",
        key="hide-in-link",
    )
    address = f"{page_address(page)}?{link.write(workspace.but(hide=hidden))}"
    _show_link(place, address, _about_link(workspace, page))
    if workspace.settings.hide:
        show_all = partial(session.do, actions.change, hide=())
        column.button("Show all controls here", on_click=show_all)


def _about_link(workspace: Workspace, page: str) -> Iterator[str]:
    if page == "satellite":
        yield "The link opens the Landsat scene. It never holds a photo."
    else:
        yield "The link opens what you see now."
    if workspace.data.source == OWN:
        yield "It holds your whole table, names included."


def _download(workspace: Workspace, page: str, files: list[Download]) -> None:
    save = partial(saved_file.write, workspace, page)
    files = [*files, Download("Workspace", "Save to a file", "workspace.clusterlab.json", save)]
    for group, members in groupby(files, lambda file: file.group):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", width=360):
            st.markdown(f"**{group}**", width=85)
            for file in members:
                st.download_button(
                    file.label,
                    file.make,
                    file.file_name,
                    key=file.file_name,
                    on_click="ignore",
                    size="small",
                )
    st.caption("Open a saved workspace on the Data page.")
