"""The Liquid that Jekyll rulebooks use. Whatever else looks like a template stays as text."""

import posixpath
import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote

from rulepress.book.files import Source
from rulepress.book.pages import split_front_matter
from rulepress.problems import BookError, Problems
from rulepress.render.text import hide, hide_in_code, literal
from rulepress.support import limits

_RAW = re.compile(r"\{%-?\s*raw\s*-?%\}(.*?)\{%-?\s*endraw\s*-?%\}", re.S)
_COMMENT = re.compile(r"\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\}", re.S)
_TAG = re.compile(r"\{\{-?([^{}]{0,500}?)-?\}\}|\{%-?\s*(\w+)([^{}]{0,500}?)-?%\}")
_VALUE = re.compile(
    r"""\s*("[^"]*"|'[^']*'|(?:site|page|include)(?:\.[\w-]+)+)\s*((?:\|.*)?)""", re.S
)
_ARGUMENT = re.compile(r"""([\w-]+)\s*=\s*("[^"]*"|'[^']*'|\S+)""")
# A call to rulepress, which works in any folder.
CALL = re.compile(r"\{\{\s*(?:table|cell|lookup|plot|odds|mean)\(.{0,1000}?\}\}(?!\})")
_DEEPEST = 10
_FILTERS: dict[str, Callable[[str, str], str]] = {
    "relative_url": lambda text, _: text if "://" in text else "/" + text.lstrip("/"),
    "absolute_url": lambda text, _: text if "://" in text else "/" + text.lstrip("/"),
    "prepend": lambda text, other: other + text,
    "append": lambda text, other: text + other,
    "default": lambda text, other: text or other,
    "upcase": lambda text, _: text.upper(),
    "downcase": lambda text, _: text.lower(),
    "capitalize": lambda text, _: text.capitalize(),
    "strip": lambda text, _: text.strip(),
    "escape": lambda text, _: text,
    "markdownify": lambda text, _: text,
}


class Liquid:
    """Expands one page. The braces of code and of `raw` come back hidden, as `hide` does it."""

    def __init__(
        self,
        values: Mapping[str, Any],
        files: Mapping[str, Source],
        warn: Callable[[str, str], None],
    ) -> None:
        self.values = values
        self.files = files  # by their path in the folder
        self.warn = warn  # takes a message and the text that it is about
        self.included = 0

    def expand(self, text: str, path: str, include: Mapping[str, str], depth: int = 0) -> str:
        text = _RAW.sub(lambda raw: hide(raw[1], "{"), text)
        text = _COMMENT.sub("", hide_in_code(text, "{"))
        values = {**self.values, "include": include}

        def replace(tag: re.Match[str]) -> str:
            if CALL.match(tag[0]):
                return tag[0]
            if tag[2] is None:
                result = self.output(tag[1], values)
            else:
                result = self.statement(tag[2], tag[3].strip(), path, values, depth)
            if result is None:
                shown = " ".join(tag[0].split())[:60]
                self.warn(f"{shown} is not Liquid that rulepress runs, so it stays as text", tag[0])
            return literal(tag[0]) if result is None else result

        return _TAG.sub(replace, text)

    def output(self, expression: str, values: Mapping[str, Any]) -> str | None:
        if not (found := _VALUE.fullmatch(expression)):
            return None
        value = _value(found[1], values)
        for step in filter(None, map(str.strip, found[2].split("|"))):
            name, _, argument = (part.strip() for part in step.partition(":"))
            if name not in _FILTERS or (value is None and name != "default"):
                return None
            value = _FILTERS[name](value or "", _value(argument, values) or "")
        return value and self.counted(value.replace("<", "&lt;"))

    def statement(
        self, name: str, rest: str, path: str, values: Mapping[str, Any], depth: int
    ) -> str | None:
        if name in ("link", "post_url"):
            folder = "_posts/" if name == "post_url" else ""
            return quote("/" + folder + rest.strip("\"'").lstrip("/"))
        if name not in ("include", "include_relative") or depth >= _DEEPEST or not rest:
            return None
        folder = "_includes" if name == "include" else posixpath.dirname(path)
        target = posixpath.normpath(posixpath.join(folder, rest.split()[0].strip("\"'/")))
        if target not in self.files:
            return None
        arguments = {k: _value(v, values) or "" for k, v in _ARGUMENT.findall(rest)}
        _, passage = split_front_matter(self.files[target].read_text(), target, Problems())
        return self.expand(self.counted(passage.text), target, arguments, depth + 1).rstrip("\n")

    def counted(self, text: str) -> str:
        self.included += len(text) + 1000
        if self.included > limits.TEMPLATE_OUTPUT:
            raise BookError(
                f"this includes over the limit of {limits.TEMPLATE_OUTPUT:,} characters"
            )
        return text


def _value(term: str, values: Mapping[str, Any]) -> str | None:
    if term[:1] in ("'", '"') or term.isdigit():
        return term.strip(term[0]) if not term.isdigit() else term
    if term in ("site.baseurl", "site.url", "site.github.url"):
        return ""  # links from the root are resolved wherever the site is put
    value: Any = values
    for key in term.split("."):
        value = value.get(key) if isinstance(value, Mapping) else None
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    return value if isinstance(value, str) else None
