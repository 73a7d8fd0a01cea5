"""The one way in which a Workspace is written down: for a link, a browser tab, and a file.

docs/formats.md describes it. Whatever a release has written must open in every later one.
"""
