"""Give WeasyPrint a document that selectolax has parsed, since its own parser is far slower."""

from copy import copy, deepcopy
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from cssselect2 import ElementWrapper, compile_selector_list
from selectolax.lexbor import LexborHTMLParser
from weasyprint import HTML
from weasyprint.urls import URLFetcher

from rulepress.markup.tree import Node

_FOREIGN = ("svg", "math")
_NOT_HINTS = ("class", "id", "style", "href", "scope", "role", "title", "lang", "dir", "tabindex")


class _Root(ElementWrapper):  # type: ignore[misc]
    """WeasyPrint asks each document for its styles and titles, by the same few selectors."""

    def query_all(self, *selectors: str) -> Any:
        return super().query_all(*_compiled(", ".join(selectors)))


_compiled = cache(compile_selector_list)
_unused_fetcher = cache(URLFetcher)  # or each `HTML` would make one, and look for proxies


def document_of(html: str, base_url: str, fetcher: Any) -> Any:
    """Make a WeasyPrint `HTML` of a whole document."""
    document = copy(_empty_document(base_url))
    document.url_fetcher = fetcher
    root = document.etree_element = Element("html")
    if source := LexborHTMLParser(html).root:
        root.attrib.update(_attributes(source))
        unfilled = [(source, root)]
        while unfilled:
            unfilled += _copy_children(*unfilled.pop())
    document.wrapper_element = _Root.from_html_root(root)
    return document


@lru_cache(maxsize=8)
def _empty_document(base_url: str) -> Any:
    return HTML(string="", base_url=base_url, url_fetcher=_unused_fetcher())


def may_have_hints(document: Any) -> bool:
    """Say whether the HTML might style itself, as it does with `align`, `width` or `<center>`."""
    root = document.etree_element
    if root.find(".//center") is not None:
        return True
    names = {name for element in root.iter() for name in element.attrib}
    unknown = names.difference(_NOT_HINTS)
    return any(not name.startswith(("data-", "aria-")) for name in unknown)


def _copy_children(source: Node, parent: Element) -> list[tuple[Node, Element]]:
    """Copy a node's text and elements, and list the copies that are still empty."""
    unfilled = []
    for node in source.iter(include_text=True):
        if node.is_text_node:
            _add_text(parent, node.text_content or "")
        elif node.tag in _FOREIGN:
            parent.append(deepcopy(_foreign_element(node.html or "")))
        elif node.is_element_node:
            child = SubElement(parent, str(node.tag), _attributes(node))
            unfilled.append((node, child))
    return unfilled


def _add_text(parent: Element, text: str) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text


def _attributes(node: Node) -> dict[str, str]:
    return {name: value or "" for name, value in node.attributes.items()}


@lru_cache(maxsize=32)
def _foreign_element(html: str) -> Element:
    """WeasyPrint parses a drawing or a formula, since selectolax does not tell its namespaces."""
    element: Element = HTML(string=html, url_fetcher=_unused_fetcher()).etree_element.find("body/*")
    return element
