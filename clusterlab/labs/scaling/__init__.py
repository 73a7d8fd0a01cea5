"""The Scaling lab."""
