"""Pieces of the pages that rulepress writes itself, such as the downloads and the changes."""

from collections.abc import Iterable

from rulepress.markup.text import escape
from rulepress.support.labels import Labels


def heading(level: int, labels: Labels, key: str) -> str:
    """A label as a heading. Its anchor comes from the key, so that rewording it moves no link."""
    return f'<h{level} data-anchor="{key.replace("_", "-")}">{labels.html(key)}</h{level}>'


def paragraph(text: str) -> str:
    """A paragraph of plain text, or nothing if there is none."""
    return f"<p>{escape(text)}</p>" if text else ""


def html_list(items: Iterable[str], tag: str = "ul") -> str:
    """A list of these pieces of HTML, or nothing if there are none."""
    html = "".join(f"<li>{item}</li>" for item in items)
    return html and f"<{tag}>{html}</{tag}>"
