"""Formulas and dice, and the sandbox and budget that a book's expressions run in."""
