"""The list of pages, and the frame that stands around each."""
