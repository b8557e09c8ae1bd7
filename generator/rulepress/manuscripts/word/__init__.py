"""Find what a Word file shows, in one pass that resolves its styles, lists and fields."""
