"""Resolve the links between a book's pages and files."""
