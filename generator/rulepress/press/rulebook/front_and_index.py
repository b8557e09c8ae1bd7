"""The pages around the text: cover, colophon, contents and index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby

from rulepress.press.qr import qr_code
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.press.rulebook.parts import Heading, anchor_of
from rulepress.render.model import Section
from rulepress.support.names import fold, words

_MAX_INDEX_WORDS = 4
_ARTICLE = re.compile(r"^(The|An?) (?=\w)")
_QUESTION = re.compile(r"(Why|What|How|Which|Where|When) ")
_MOST_PAGES = 5  # a title on more pages than this, such as "Example", leads nowhere


def front_html(
    manuscript: Manuscript, contents: Sequence[Heading], pages: Mapping[str, int], binding: str
) -> str:
    """The cover, the colophon and the contents. `pages` has the page of each anchor."""
    labels = manuscript.labels
    version = manuscript.version and labels("version", version=manuscript.version)
    address = manuscript.url and f'<a href="{escape(manuscript.url)}">{escape(manuscript.url)}</a>'
    notes = [escape(text) for text in (version, manuscript.copyright, binding) if text]
    notes += [labels.html("rules_online", url=address)] if address else []
    lines = "".join(
        f'<p class="level-{level}"><a href="#{escape(anchor)}"><span class="number">{number}</span>'
        f'{escape(title)}<span class="page">{pages[anchor]}</span></a></p>'
        for level, title, anchor, number in [*contents, Heading(1, labels("index"), "index")]
        if anchor in pages
    )
    code = qr_code(manuscript.url, labels["qr_code"])
    size = "long" if len(manuscript.title) > 24 else ""
    return (
        f'<section class="cover"><h1 class="{size}">{escape(manuscript.title)}</h1>'
        f'<p class="description">{escape(manuscript.description)}</p>'
        f'<p class="version">{escape(version)}</p></section>'
        f'<section class="colophon"><p><strong>{escape(manuscript.title)}</strong></p>'
        f"{''.join(f'<p>{note}</p>' for note in notes)}{code}</section>"
        f'<section class="contents"><h1>{labels.html("contents")}</h1><div>{lines}</div></section>'
    )


def index_html(manuscript: Manuscript, pages: Mapping[str, int]) -> str:
    """Headings, tables, named rows and terms. Empty if there are none."""
    titles: dict[str, str] = {}
    places: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for title, anchor in _entries(manuscript):
        if anchor in pages and (key := " ".join(words(fold(title)))):
            titles.setdefault(key, title)
            places[key].setdefault(pages[anchor], anchor)
    listed = sorted(key for key in places if len(places[key]) <= _MOST_PAGES)
    blocks = []
    for letter, keys in groupby(listed, lambda key: key[0].upper() if key[0].isalpha() else "0–9"):
        blocks.append(f'<p class="letter">{letter}</p>')
        for key in keys:
            links = (
                f'<a href="#{escape(at)}">{page}</a>' for page, at in sorted(places[key].items())
            )
            blocks.append(f"<p>{escape(titles[key])}&ensp;{', '.join(links)}</p>")
    heading = f'<h1 id="index">{manuscript.labels.html("index")}</h1>'
    return (
        f'<section class="index">{heading}<div>{"".join(blocks)}</div></section>' if blocks else ""
    )


def _entries(manuscript: Manuscript) -> Iterator[tuple[str, str]]:
    for number, part in enumerate(manuscript.parts):
        for section in part.sections:
            title = section.title
            if manuscript.language.startswith("en"):
                title = _ARTICLE.sub("", title)
            if section.kind == "term" or _is_looked_up(section, title):
                yield title[:1].upper() + title[1:], anchor_of(number, section.anchor)


def _is_looked_up(section: Section, title: str) -> bool:
    """A name is; a sentence, a question or a row of figures is not."""
    if len(title.split()) > _MAX_INDEX_WORDS or title.endswith("?") or _QUESTION.match(title):
        return False
    if section.kind == "row":
        is_typed_in = not section.table
        return (section.whole or is_typed_in) and all(c.isalpha() or c in " -'’" for c in title)
    return True
