"""Find a text's secret boxes, in any syntax, so that they can be cut out or marked.

They are cut from the source, before its templates run, and every other line keeps its number.
"""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from html.parser import HTMLParser
from textwrap import dedent, indent
from typing import TYPE_CHECKING, NamedTuple

from rulepress.markup import tree
from rulepress.markup.markdown import Options, hide_in_code
from rulepress.markup.tree import Node, attribute
from rulepress.support import cache

if TYPE_CHECKING:
    from markdown_it.token import Token

SECRET = "secret"
_SELECTOR = f'[class~="{SECRET}" i]'
_IN_A_CLASS = re.compile(r"class\s*=[^<>]*secret", re.IGNORECASE)
_VOID = ("img", "br", "hr", "input", "source", "embed", "link")
_ATTRIBUTE_LINE = re.compile(r"[\s>]*\{[^}]*\.secret[^}]*\}\s*", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\[\^([^\]\s]+)\](?!:)")
MISSPELLINGS = ("secrets", "seceret", "secert", "secrte", "sercet", "sceret", "scret", "secrt")
_OPENERS = (":::", "!!!", "???", "[!")  # of the boxes in the pattern below
_MISSPELT_BOX = re.compile(rf"(?::::|!!!|\?\?\?\+?|\[!) *(?i:{'|'.join(MISSPELLINGS)})(?![\w-])")
_NEAR_MISS = re.compile(
    r"""^[ \t>*+-]*(?:(?:[:!?]{2,}|///)\+?[ ]*\{?\.?secret(?![\w-]) | \[[ ]*![ ]*secret[ ]*[\]|]
    | \#+[ ].*\{[^}\n]*\.secret(?![\w-]))
    | :::[ ]*secret(?![\w-]) | <secret[\s>] | \]\{[^}\n]*\.secret(?![\w-])""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_STRAY_MARK = re.compile(r"^secret *: *(?:true|yes) *$", re.IGNORECASE | re.MULTILINE)
_WORTH_CACHING = 2_000  # characters
_HOW_TO_BOX = 'put ":::secret" on a line above the secret, and ":::" on a line below'


class Box(NamedTuple):
    """A secret box has the number of its first line, counted from 0."""

    line: int
    text: str


class Cut(NamedTuple):
    """A cut leaves the public text, the secret boxes, and the lines at which one is miswritten."""

    public: str
    boxes: tuple[Box, ...] = ()
    faults: tuple[tuple[int, str], ...] = ()


class _Span(NamedTuple):
    start: int
    end: int
    quotes: int  # the number of block quotes that hold it
    token: "Token"
    has_body: bool


def may_hold_secrets(text: str) -> bool:
    """Say quickly whether a text is worth parsing."""
    return SECRET in text.lower() or _has_misspelt_box(text)


def _has_misspelt_box(text: str) -> bool:
    """One character is found many times as quickly as several, and those as a pattern."""
    for opener in _OPENERS:
        at = text.find(opener) if opener[-1] in text else -1
        while at >= 0:
            if _MISSPELT_BOX.match(text, at):
                return True
            at = text.find(opener, at + 1)
    return False


def cut_secrets(text: str) -> Cut:
    """Take out each secret box, and each footnote that only such boxes cite."""
    return _remembered_cut(text) if may_hold_secrets(text) else Cut(text)


@lru_cache(maxsize=1024)  # a page is cut at the gate, and again once its template has run
def _remembered_cut(text: str) -> Cut:
    """Any page with the word in its prose is parsed, and the gate sees each at every build."""
    if len(text) < _WORTH_CACHING:
        return _cut(text)
    return cache.cached("cuts", cache.digest(text), partial(_cut, text))


def _cut(text: str) -> Cut:
    lines = text.split("\n")
    tokens = _blocks(text)
    boxes = []
    faults = []
    for span in _secret_spans(tokens):
        start, end = _with_attribute_lines(span, lines)
        boxes.append(Box(start, "\n".join(lines[start:end])))
        if not span.has_body:
            faults.append((start, _advice_for_empty(span.token)))
        elif _ends_on_first_line(lines[span.start]):
            faults.append((start, f"a secret box does not end on its first line; {_HOW_TO_BOX}"))
        quotes = lines[start].split(">")[: span.quotes]
        blank = "".join(f"{gap}>" for gap in quotes)
        lines[start:end] = [blank] * (end - start)

    elements = _cut_elements("\n".join(lines))
    boxes += elements.boxes
    faults += elements.faults
    public = _without_footnotes_of(boxes, elements.public, tokens)
    faults += _near_misses(public)
    return Cut(public, tuple(boxes), tuple(faults))


def _ends_on_first_line(line: str) -> bool:
    return line.count(":::") > 1 and line.rstrip().endswith(" :::")


def as_admonitions(text: str) -> str:
    """Write secret boxes as `!!! secret`, the only kind that Python-Markdown reads."""
    lines = text.split("\n")
    for span in reversed(list(_secret_spans(_blocks(text)))):
        holders = re.compile(rf"(?: *>){{0,{span.quotes}}}")
        written = lines[span.start : span.end]
        first, *body = (holders.sub("", line, count=1) for line in written)
        start = lines[span.start].removesuffix(first.lstrip())
        if first.lstrip().startswith(":::"):
            if body and body[-1].lstrip().startswith(":::"):
                body.pop()
        elif first.lstrip().startswith(">"):
            body = [line.lstrip().removeprefix(">") for line in body]
        else:
            continue
        title = span.token.meta.get("title") or SECRET.capitalize()
        indented = indent(dedent("\n".join(body)), "    ")
        box = ["", f'!!! {SECRET} "{title}"', *indented.split("\n"), ""]
        lines[span.start : span.end] = [start + line for line in box]
    return "\n".join(lines)


def secret_elements(root: Node) -> list[Node]:
    """List the outermost elements of the class `secret`."""
    found = root.css(_SELECTOR)
    known = {element.mem_id for element in found}
    return [
        element
        for element in found
        if known.isdisjoint(above.mem_id for above in tree.chain_of(element, "parent"))
    ]


def is_secret_element(element: Node) -> bool:
    return SECRET in attribute(element, "class").lower().split()


def public_text(element: Node) -> str:
    """Give the text that a reader sees of an element, less that of any secret ones in it."""
    if not element.css_first(_SELECTOR):
        return tree.visible_text(element)
    copy = tree.parse_html(tree.inner_html(element))
    remove_secret_elements(copy)
    return tree.visible_text(copy)


def secret_footnotes(root: Node) -> list[Node]:
    """List the footnotes that only secret elements cite."""
    links = [link for element in secret_elements(root) for link in element.css("a.footnote-ref")]
    if not links:
        return []
    hidden = {link.mem_id for link in links}
    others = (link for link in root.css("a.footnote-ref") if link.mem_id not in hidden)
    cited = {attribute(link, "href") for link in links}
    cited.difference_update(attribute(link, "href") for link in others)
    notes = root.css(".footnote li[id]")
    return [note for note in notes if f"#{attribute(note, 'id')}" in cited]


def remove_secret_elements(root: Node) -> None:
    """Take out what the source did not show to be secret, such as a class that a template set."""
    for note in secret_footnotes(root):
        note.decompose()
    for element in secret_elements(root):
        element.decompose()


def _blocks(text: str) -> list["Token"]:
    from rulepress.markup.commonmark import block_parser

    return block_parser().parse(text, {"options": Options()})


def _is_secret(token: "Token") -> bool:
    if token.type == "fence":
        words = token.info.lower().split()
        return words[:1] == [f"ad-{SECRET}"]  # Obsidian's Admonition plugin
    return SECRET in str(token.attrs.get("class", "")).lower().split()


def _secret_spans(tokens: list["Token"]) -> Iterator[_Span]:
    quotes = 0
    done = 0  # a box within a secret one goes with it
    for index, token in enumerate(tokens):
        if token.map and token.map[0] >= done and _is_secret(token):
            done = token.map[1]
            yield _Span(token.map[0], done, quotes, token, _has_body(tokens, index))
        if token.type in ("blockquote_open", "blockquote_close"):
            quotes += token.nesting


def _has_body(tokens: list["Token"], index: int) -> bool:
    """An empty box means that its text stands outside it, for anyone to read."""
    box = tokens[index]
    if "title" not in box.meta or box.markup.startswith((":", "/")):
        return True
    if box.type == "blockquote_open" and box.meta["title"]:
        return True  # a callout may be all title
    inside = index + 1
    if tokens[inside].type == "title_open":
        inside += 3
    if tokens[inside].hidden:  # what is left of a callout's first line
        inside += 3
    return tokens[inside].level > box.level


def _advice_for_empty(box: "Token") -> str:
    fix = "start each of its lines with >" if box.markup == ">" else "indent its text by 4 spaces"
    return f"this secret box is empty, so players would see the text under it; {fix}"


def _with_attribute_lines(span: _Span, lines: list[str]) -> tuple[int, int]:
    """A line such as `{: .secret}` that was left behind would pass to the next block."""
    start = span.start
    end = span.end
    if "title" in span.token.meta:
        return start, end
    if start and _ATTRIBUTE_LINE.fullmatch(lines[start - 1]):
        start -= 1
    elif end < len(lines) and _ATTRIBUTE_LINE.fullmatch(lines[end]):
        end += 1
    return start, end


def _without_footnotes_of(boxes: list[Box], public: str, tokens: list["Token"]) -> str:
    """Blank each footnote that only the boxes cite, and add it to them."""
    labels = {label for box in boxes for label in _FOOTNOTE.findall(box.text)}
    labels.difference_update(_FOOTNOTE.findall(public) if labels else ())
    lines = public.split("\n")
    for token in tokens:
        if token.type == "footnote_reference_open" and token.map and token.meta["label"] in labels:
            start, end = token.map
            last = boxes[-1]
            with_note = "\n".join([last.text, *lines[start:end]])
            boxes[-1] = Box(last.line, with_note)
            lines[start:end] = [""] * (end - start)
    return "\n".join(lines)


def _near_misses(public: str) -> Iterator[tuple[int, str]]:
    not_a_box = f"this is not a secret box as it stands, so players would see it; {_HOW_TO_BOX}"
    not_a_mark = "this keeps nothing secret here; put it at the very top, between two lines of ---"
    slips = {_NEAR_MISS: not_a_box, _MISSPELT_BOX: not_a_box, _STRAY_MARK: not_a_mark}
    if not any(slip.search(public) for slip in slips):
        return
    prose = hide_in_code(hide_in_code(public, "s"), "S")
    for slip, message in slips.items():
        for found in slip.finditer(prose):
            yield prose.count("\n", 0, found.start()), message


def _cut_elements(text: str) -> Cut:
    """Take out each element of raw HTML that has the class `secret`."""
    if not _IN_A_CLASS.search(text):
        return Cut(text)
    finder = _ElementFinder(hide_in_code(text, "<"))
    boxes = []
    for start, end in reversed(finder.spans):
        box = Box(text.count("\n", 0, start), text[start:end])
        boxes.append(box)
        line_ends = "\n" * box.text.count("\n")
        text = text[:start] + line_ends + text[end:]
    faults = []
    if finder.open_tags:
        message = f"this secret box never ends; add </{finder.open_tags[0]}>"
        faults.append((boxes[0].line, message))
    return Cut(text, tuple(reversed(boxes)), tuple(faults))


class _ElementFinder(HTMLParser):
    """This parser finds where secret elements start and end, which a tree would not remember."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self.spans: list[tuple[int, int]] = []
        self.open_tags: list[str] = []  # the secret element's, and those like it inside
        line_ends = re.finditer("\n", text)
        self._line_starts = [0, *(found.end() for found in line_ends)]
        self.feed(text)
        self.close()

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.open_tags:
            if tag == self.open_tags[0]:
                self.open_tags.append(tag)
        elif SECRET in (dict(attrs).get("class") or "").lower().split():
            start = self._position()
            if tag in _VOID:
                written = self.get_starttag_text() or ""
                self.spans.append((start, start + len(written)))
            else:
                self.spans.append((start, len(self.text)))
                self.open_tags.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self.open_tags:
            self.open_tags.pop()
            if not self.open_tags:
                start, _ = self.spans.pop()
                end = self.text.index(">", self._position()) + 1
                self.spans.append((start, end))
