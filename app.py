"""The app, as the `clusterlab` command and `streamlit run app.py` both start it."""

# ruff: noqa: E402
from clusterlab.jobs.blas_threads import limit_blas

limit_blas()  # before anything loads NumPy

import streamlit as st
from starlette.middleware import Middleware

from clusterlab.hosting.compressed_assets import CompressedAssets
from clusterlab.hosting.first_page import main
from clusterlab.hosting.host_names import RefuseOtherHosts
from clusterlab.hosting.tuning import lifespan
from clusterlab.shell.answer import routes
from clusterlab.views.failure import apologize

# A callable, because with a script Streamlit would let a deep link into pages/ skip this file.
app = st.App(
    main,
    routes=routes(),
    middleware=[Middleware(RefuseOtherHosts), Middleware(CompressedAssets)],
    lifespan=lifespan,
    on_script_error=apologize,
)
