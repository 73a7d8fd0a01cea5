"""One script for each page. `app.py` runs them."""
