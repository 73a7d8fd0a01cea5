"""Results to take away: tables, pictures and scripts."""
