"""The notebook of whatever a visitor is looking at."""

from functools import partial

from clusterlab.exports import notebook_methods
from clusterlab.exports.notebook import notebook_file
from clusterlab.runs.tree_run import Cut

SAME = "These are the same clusters as in Cluster Lab."


def notebook_of(visitor):
    workspace = visitor.workspace
    if visitor.page == "tree":
        cut = Cut.of(workspace)
        return notebook_file(workspace, cut.run.space, partial(notebook_methods.tree, cut)).make()
    return visitor.download("clusters.ipynb").decode()
