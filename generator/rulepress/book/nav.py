"""The order of pages as an author wrote it: in `book.yml`, `SUMMARY.md` or `_sidebar.md`."""

import posixpath
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from rulepress.book.model import NavEntry
from rulepress.book.yaml_files import Document, Steps
from rulepress.problems import Place, Problems

_ITEM = re.compile(r"([ \t]*)(?:[-*+]|\d+[.)])\s+(.*)|()(\[.*)")
_LINK = re.compile(r"\[(.*)\]\(\s*<?([^>]*?)>?(?:\s+[\"'].*)?\)|\[\[([^|\]]+)\|?([^\]]*)\]\]")
_HEADING = re.compile(r"#+\s+(.*?)[\s#]*")
_DEEPEST = 12


def from_settings(
    items: list[Any], document: Document, problems: Problems, steps: Steps = ("nav",)
) -> tuple[NavEntry, ...]:
    entries = []
    for index, item in enumerate(items):
        place = document.place(*steps, index)
        for title, value in item.items() if isinstance(item, dict) else [("", item)]:
            if isinstance(value, str):
                entries.append(NavEntry(title, value, place=place))
            elif title and isinstance(value, list):
                children = from_settings(value, document, problems, (*steps, index, title))
                entries.append(NavEntry(title, "", children, place))
            else:
                forms = '"- page.md", "- Title: page.md" or "- Title: [a.md, b.md]"'
                problems.error(f"write each entry of the nav as {forms}", place)
    return tuple(entries)


@dataclass
class _Node:
    indent: int
    entry: NavEntry
    children: list["_Node"] = field(default_factory=list)

    def frozen(self) -> NavEntry:
        return self.entry._replace(children=tuple(child.frozen() for child in self.children))


def from_markdown(text: str, path: str) -> tuple[tuple[NavEntry, ...], bool]:
    """The entries of a nested list of links, and whether the file holds prose besides."""
    root = _Node(-2, NavEntry())
    open_nodes = [root]
    prose = False
    text = re.sub(r"<!--.*?-->", lambda m: "\n" * m[0].count("\n"), text, flags=re.S)
    for number, line in enumerate(text.split("\n"), 1):
        line = line[:1000].rstrip()
        if heading := _HEADING.fullmatch(line):
            if line.startswith("# ") and not root.children:
                continue  # the file's own title
            indent, content = -1, heading[1]
        elif item := _ITEM.fullmatch(line):
            indent, content = len((item[1] or "").expandtabs(4)), item[2] or item[4] or ""
        else:
            prose = prose or any(map(str.isalpha, line))
            continue
        while open_nodes[-1].indent >= indent or len(open_nodes) > _DEEPEST:
            open_nodes.pop()
        node = _Node(indent, _entry(content, path, Place(path, number)))
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
    return root.frozen().children, prose


def _entry(content: str, path: str, place: Place) -> NavEntry:
    title, target = content, ""
    if link := _LINK.search(content):
        title, target = link[1] or link[4] or "", link[2] or link[3] or ""
    if target and "://" not in target:
        target = unquote(re.split(r"[#?]", target.removeprefix("#/") or "/")[0])
        target = target and posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
    return NavEntry(re.sub(r"[*`]|<[^>]*>", "", title).strip(), target, place=place)
