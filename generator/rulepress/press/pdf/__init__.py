"""PDF building blocks that know nothing of sheets or books: objects, text and imposition."""
