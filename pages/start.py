"""The front door: what clustering is, and the two ways in."""

from pathlib import Path

import streamlit as st

from clusterlab.session import open_session
from clusterlab.views.live import keep_work

HERE = Path(__file__).parent

keep_work(open_session(example="eight-points"))

with st.container(horizontal_alignment="center"), st.container(width=860):
    st.title("Cluster Lab", anchor=False)
    st.markdown(
        "**Clustering** sorts things into groups, using only how far apart they are. "
        "Here are two ways to do it. You can move the points and watch every step."
    )
    hubs, tree = st.columns(2, border=True)
    with hubs:
        st.subheader("Hubs", anchor=False)
        st.markdown(
            "Pick one point as a hub. The farthest point becomes the next hub, "
            "until every point is close enough to one."
        )
        st.page_link(
            HERE / "hubs.py", label="Step through the hubs", icon=":material/arrow_forward:"
        )
    with tree:
        st.subheader("Tree", anchor=False)
        st.markdown(
            "Join the two closest groups again and again, to make a tree. "
            "Then slide a cutoff to cut the tree into clusters."
        )
        st.page_link(HERE / "tree.py", label="Cut a tree", icon=":material/arrow_forward:")
