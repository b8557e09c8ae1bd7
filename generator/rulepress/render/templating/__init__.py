"""The template languages that run before Markdown: Jinja, and Liquid in plain folders."""

CALLS = ("table", "cell", "lookup", "plot", "odds", "mean")  # these work in any tool's pages
