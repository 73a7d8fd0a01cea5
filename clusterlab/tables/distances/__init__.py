"""Tables of the distances between items, however they were written down."""
