"""The board on which points are placed."""
