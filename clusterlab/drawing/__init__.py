"""Marks and looks, and the scripts that draw them."""
