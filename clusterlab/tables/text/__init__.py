"""From the bytes of a text file or a paste to a grid of cells."""
