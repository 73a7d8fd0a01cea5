"""A picture is a table of pixels, and a few kinds of pixel can stand in for all of them."""

import streamlit as st

from clusterlab.labs.satellite import own_photo
from clusterlab.labs.satellite.scene import satellite_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views.notices import say
from clusterlab.views.widgets import shows
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "satellite")

with st.container(horizontal=True, vertical_alignment="center", key="satellite-top"):
    say(
        "A picture is a table of pixels. A few kinds of pixel can stand in for them all.", "heading"
    )
    if shows(session, "data"):
        own_photo.photo_buttons(session)

with st.container(key="satellite-progress"):
    own_photo.take_photo(session)

live_view("satellite", session, satellite_scene)

own_photo.about_photo(session)
st.markdown(
    "**How it works.** Each pixel is a point, and its bands are its coordinates. Two pixels are "
    "close when their numbers are alike, wherever they lie in the picture. Every pixel joins its "
    "closest hub. The first hub is the top left pixel. Each new hub is the pixel farthest from "
    "its own hub, so rare, odd pixels get hubs early. That is why some clusters are tiny."
)
st.caption(
    "The scene is Olinda, Brazil, by USGS Landsat 7, from the R package stars (Apache-2.0). "
    "The names of its bands are that package's guess. Its contrast is raised on screen only. "
    f"{own_photo.LIMITS}"
)
