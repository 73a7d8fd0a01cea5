"""One folder a lab. No lab imports another."""
