"""The First hub lab."""
