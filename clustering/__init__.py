"""Clason's hub algorithm, k-means, DBSCAN, and trees that cut as MATLAB's `cluster` does.

Row indices (`first_hub`, `hubs`) count from 0. Labels, the node numbers in `Z` and the
rows and columns that error messages name count from 1.
"""

from clustering.by_hand import MergeStep
from clustering.cuts import CRITERIA, CutRanges, cluster, clusterdata, cut_ranges
from clustering.density import DbscanResult, dbscan
from clustering.distances import MAX_MATRIX_POINTS, METRICS, is_distance_table, pdist
from clustering.hubs import HubStep, hub_cluster, hub_steps
from clustering.inconsistency import inconsistent
from clustering.kmeans_rules import KMeansStep, kmeans, kmeans_steps
from clustering.merges import MAX_BY_HAND, METHODS, linkage, merge_steps, needs_matrix
from clustering.projection import Projection, map_from_distances, principal_components
from clustering.scaling import column_statistics, distance_shares, standardize
from clustering.scores import adjusted_rand, align, cophenet, crosstab, silhouette
from clustering.tree import Tree, to_scipy

__all__ = [
    "CRITERIA",
    "MAX_BY_HAND",
    "MAX_MATRIX_POINTS",
    "METHODS",
    "METRICS",
    "CutRanges",
    "DbscanResult",
    "HubStep",
    "KMeansStep",
    "MergeStep",
    "Projection",
    "Tree",
    "adjusted_rand",
    "align",
    "cluster",
    "clusterdata",
    "column_statistics",
    "cophenet",
    "crosstab",
    "cut_ranges",
    "dbscan",
    "distance_shares",
    "hub_cluster",
    "hub_steps",
    "inconsistent",
    "is_distance_table",
    "kmeans",
    "kmeans_steps",
    "linkage",
    "map_from_distances",
    "merge_steps",
    "needs_matrix",
    "pdist",
    "principal_components",
    "silhouette",
    "standardize",
    "to_scipy",
]
