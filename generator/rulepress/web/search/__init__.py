"""The search index. The scripts in `templates/web/search` read it."""
