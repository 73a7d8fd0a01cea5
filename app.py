"""The entry point for `streamlit run app.py`."""

import streamlit as st

from clusterlab.frame import main
from clusterlab.server import lifespan
from clusterlab.views.live import routes

# A callable, because with a script Streamlit would let a deep link into pages/ skip this file.
app = st.App(main, routes=routes(), lifespan=lifespan)
