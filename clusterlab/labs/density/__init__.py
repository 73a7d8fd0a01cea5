"""The Density lab: DBSCAN."""
