"""Exercises that check themselves: their variants, their marking and a student's work on them."""
