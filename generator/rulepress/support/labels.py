"""The words that rulepress itself shows to readers: one catalogue for pages, scripts and PDFs."""

import re
from html import escape

import yaml

from rulepress.support import bundled

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Labels(dict[str, str]):
    """Texts by key. `labels("version", version="2")` gives one with its placeholders filled."""

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text, which the caller must escape for its output."""
        return PLACEHOLDER.sub(lambda name: str(values.get(name[1], name[0])), self[key])

    def html(self, key: str, /, **markup: str) -> str:
        """The text as HTML, with HTML in its placeholders."""
        return PLACEHOLDER.sub(lambda name: markup.get(name[1], name[0]), escape(self[key]))


_SECTIONS: dict[str, dict[str, str]] = yaml.load(
    (bundled.TEMPLATES / "labels" / "en.yml").read_bytes(),
    getattr(yaml, "CBaseLoader", yaml.BaseLoader),
)
ENGLISH = Labels(pair for section in _SECTIONS.values() for pair in section.items())
SCRIPT_KEYS = tuple(_SECTIONS["scripts"])  # the only ones that a browser is sent
