"""The worker, a second process for large jobs."""
