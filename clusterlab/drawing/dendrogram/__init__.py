"""The dendrogram."""
