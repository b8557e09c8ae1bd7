"""A book's look: its style, colours, fonts and pictures."""
