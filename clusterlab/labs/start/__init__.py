"""The Start lab."""
