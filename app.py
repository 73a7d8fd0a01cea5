"""The app, as the `clusterlab` command and `streamlit run app.py` both start it."""

# ruff: noqa: E402
from clusterlab.threads import limit_blas

limit_blas()  # before anything loads NumPy

import streamlit as st
from starlette.middleware import Middleware

from clusterlab.frame import main
from clusterlab.server import lifespan
from clusterlab.views.assets import Assets
from clusterlab.views.failure import apologize
from clusterlab.views.live import routes

# A callable, because with a script Streamlit would let a deep link into pages/ skip this file.
app = st.App(
    main,
    routes=routes(),
    middleware=[Middleware(Assets)],
    lifespan=lifespan,
    on_script_error=apologize,
)
