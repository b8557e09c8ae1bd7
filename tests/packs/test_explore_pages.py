"""The bundled book's pages, as a reader gets them."""

import re

from support import article, text_of


def test_no_markdown_or_template_shows_through(explore_site):
    urls = [page.parent.relative_to(explore_site) for page in explore_site.rglob("index.html")]
    assert len(urls) > 30
    raw = re.compile(r"===|!!!|\?\?\?|\{[{%#:]|\*\*|\]\(|\| *--|[a-z]'s\b|\bNone\b(?= *[.,])")
    assert {url: found for url in urls if (found := raw.findall(text_of(explore_site, url)))} == {}


def test_each_class_heads_its_own_formulas(explore_site):
    terms = re.findall(r"<dt[^>]*>(.*?)</dt>", article(explore_site, "classic/hit-dice"))
    assert terms == ["Fighter", "Magic-user", "Cleric"]
