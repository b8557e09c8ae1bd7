"""Markdown to HTML, and HTML to a tree. Nothing here knows of books or tables."""
