"""Timings, kept out of the tests. docs/performance.md has the figures."""
