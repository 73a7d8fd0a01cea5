"""The Hubs lab."""
