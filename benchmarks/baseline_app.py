"""The plain way to build a Tree page, which ours is timed against."""

import plotly.express as px
import plotly.figure_factory as ff
import streamlit as st
from scipy.cluster import hierarchy

from benchmarks.points import blobs

points = blobs(int(st.query_params["n"]))
Z = hierarchy.linkage(points, "average")
cutoff = st.slider("Cutoff", 0.5, 6.0, 3.0, step=0.25)
labels = hierarchy.fcluster(Z, cutoff, "distance")

tree = ff.create_dendrogram(points, linkagefun=lambda _: Z, color_threshold=cutoff)
# Laying out a label for every leaf would take Plotly minutes, which is no fair comparison.
tree.update_xaxes(showticklabels=False, tickvals=[], ticktext=[])
scatter = px.scatter(x=points[:, 0], y=points[:, 1], color=labels.astype(str))
for column, figure in zip(st.columns(2), (scatter, tree), strict=True):
    column.plotly_chart(figure.update_layout(title=f"cut at {cutoff:.2f}", width=None, height=450))
