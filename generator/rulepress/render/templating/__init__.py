"""The template languages that run before Markdown: Jinja, and Liquid in plain folders."""
