"""Results to take away: tables, scripts, notebooks, and the captions of pictures."""
