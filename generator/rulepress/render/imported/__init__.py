"""What pages that were written for other tools may hold, besides Markdown."""
