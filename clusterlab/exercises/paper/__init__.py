"""Figures and pages for paper, and the file that a student hands in."""
