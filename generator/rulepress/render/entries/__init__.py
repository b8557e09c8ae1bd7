"""A row as a block of its own, and as a page."""
