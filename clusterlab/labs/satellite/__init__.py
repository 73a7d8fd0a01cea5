"""The Satellite lab."""
