"""The app, as the `clusterlab` command and `streamlit run app.py` both start it."""

# ruff: noqa: E402
from clusterlab.jobs.blas_threads import limit_blas

limit_blas()  # before anything loads NumPy

import streamlit as st
from starlette.middleware import Middleware

from clusterlab.hosting import first_page, plain_pages, room_routes, route
from clusterlab.hosting.compressed_assets import CompressedAssets
from clusterlab.hosting.host_names import RefuseOtherHosts
from clusterlab.hosting.tuning import lifespan
from clusterlab.hosting.web_files import base_path

base = base_path()
app = st.App(
    first_page.main,
    routes=[
        *room_routes.routes(base),
        *first_page.routes(base),
        *plain_pages.routes(base),
    ],
    middleware=[
        Middleware(RefuseOtherHosts),
        Middleware(route.Gestures, base),
        Middleware(CompressedAssets),
    ],
    lifespan=lifespan,
)
