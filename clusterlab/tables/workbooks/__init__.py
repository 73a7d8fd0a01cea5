"""From an xlsx, xls or ods file to a grid of cells."""
