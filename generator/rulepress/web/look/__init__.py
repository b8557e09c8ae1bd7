"""A book's look on the site: fonts, colours, pictures and its own stylesheet."""
