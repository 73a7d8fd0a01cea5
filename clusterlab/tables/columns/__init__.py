"""The values of each column, and its part in the clustering."""
