"""Ward and single trees of many Euclidean points, without the table of all their distances."""
