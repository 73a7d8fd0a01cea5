"""Bringing in a student's own photo, and going back to the Landsat scene."""

from functools import partial
from operator import setitem

import streamlit as st

from clusterlab.jobs import worker
from clusterlab.labs.satellite import photo
from clusterlab.labs.satellite.run import MAX_HUBS
from clusterlab.labs.satellite.scene import PHOTO, photo_part
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.state import actions
from clusterlab.views.notices import say
from clusterlab.views.uploaded import forget_upload
from clusterlab.wording import listed, shortened

LIMITS = (
    f"{listed(photo.FORMATS)} photos work, up to {photo.MAX_MEGABYTES} MB and "
    f"{photo.MAX_MEGAPIXELS} million pixels ({photo.MAX_JPEG_MEGAPIXELS} million for a JPEG). "
    "A photo is turned upright, and scaled down to a million pixels at most. It is never saved "
    "or put in a link, so a refresh brings back the Landsat scene."
)


def photo_buttons(session: Session) -> None:
    turn = st.session_state.setdefault("photo-turn", 0)

    def chosen() -> None:
        st.session_state["photo-chosen"] = st.session_state[f"photo-{turn}"]
        # New keys close the menu, and empty the uploader for the next file.
        st.session_state["photo-turn"] += 1

    with st.popover("Use your own photo", icon=":material/image:", key=f"photo-menu-{turn}"):
        st.file_uploader(
            "Choose a photo",
            key=f"photo-{turn}",
            on_change=chosen,
            max_upload_size=photo.MAX_MEGABYTES,
            width=380,
        )
        st.caption(LIMITS, width=380)
    if PHOTO in session.at_hand:
        st.button("Back to Landsat", on_click=_show, args=(session, None))


def take_photo(session: Session) -> None:
    """Cluster the photo that was just chosen. A refusal leaves the picture on show as it is."""
    file = st.session_state.get("photo-chosen")
    if file is None:
        return
    name, place = shortened(file.name, 40), st.empty()

    def report() -> None:
        if hubs := placed[0]:
            place.progress(hubs / MAX_HUBS, f"Placing hub {hubs} of {MAX_HUBS}…")

    place.progress(0, "Reading your photo…")
    content = file.getvalue()
    try:
        with worker.shared_count() as placed:
            job = partial(photo_part, content, name, partial(setitem, placed, 0))
            part, notes = worker.run(job, large=photo.is_large(content), meanwhile=report)
    except photo.Refused as refusal:
        session.notices = [f"{name} was not used. {refusal}"]
    else:
        _show(session, part)
        st.session_state["photo-notes"] = " ".join([f"You are looking at {name}.", *notes])
    del st.session_state["photo-chosen"]
    forget_upload(file.file_id)
    st.rerun()


def about_photo(session: Session) -> None:
    if PHOTO in session.at_hand:
        say(f"{st.session_state['photo-notes']} A refresh brings back the Landsat scene.", "info")


def _show(session: Session, part: Part | None) -> None:
    if part is None:
        session.at_hand.pop(PHOTO, None)
    else:
        session.at_hand[PHOTO] = part
    # This also raises the revision, which makes the view fetch the new picture.
    session.do(actions.change, pixel_hubs=None, pixel_cluster=None)
