"""What one cell says: a number, a number with a unit, an answer, or just words."""
