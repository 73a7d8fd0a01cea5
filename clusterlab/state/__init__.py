"""The workspaces, undo, links and saved files."""
