"""The workers, which are other processes for large jobs, and the queue for them."""
