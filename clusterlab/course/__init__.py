"""The course: lessons as data, and their player."""
