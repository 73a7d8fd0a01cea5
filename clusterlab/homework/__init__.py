"""Hand-ins, their marks, and what a teacher prints."""
