"""What a docsify site's `index.html` says."""

import re
from collections.abc import Mapping
from contextlib import suppress

from rulepress.book.files import Source
from rulepress.markup.tree import parse_html
from rulepress.problems import BookError

_NAME = re.compile(r"""\$docsify.*?\bname:\s*(["'])([^<\n]+?)\1""", re.S)  # in JavaScript


def site_name(files: Mapping[str, Source]) -> str:
    """The `name` in docsify's settings, or nothing."""
    with suppress(BookError, KeyError):
        for script in parse_html(files["index.html"].read_text()).css("script"):
            if name := _NAME.search(script.text()):
                return name[2]
    return ""
