"""Folders that were written for other tools, read as a `Book`."""
