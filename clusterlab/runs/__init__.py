"""The engine's results for a workspace, and the wording that the labs share."""
