"""Which rows are headings, which are data, and which are left out."""
