"""The Merges lab."""
