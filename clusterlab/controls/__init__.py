"""The controls and tables that several labs use."""
