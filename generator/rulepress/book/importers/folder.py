"""A folder with no `book.yml`: Markdown written for GitHub, Jekyll, docsify or Obsidian."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulepress.book.data import read_tables
from rulepress.book.files import Source, in_language
from rulepress.book.importers import docsify, jekyll, obsidian
from rulepress.book.importers.contents import take_contents
from rulepress.book.model import Book, PageSource
from rulepress.book.pages import is_markdown, read_pages
from rulepress.book.schema import Settings
from rulepress.book.spreadsheets import SPREADSHEETS
from rulepress.book.validate import validate
from rulepress.book.yaml_files import Document, stated_language
from rulepress.markup.markdown import Options, to_html
from rulepress.markup.tree import parse_html, visible_text
from rulepress.problems import BookError, Place, Problems
from rulepress.support.names import title_from_name

_NOT_PAGES = ("_includes/", "_layouts/")


def is_build_output(path: str) -> bool:
    """Whether another tool writes this folder, so that it holds no pages of the author's."""
    return path in ("_site", "_book", "vendor/bundle", "venv")


def read_plain(folder: Path, files: Mapping[str, Source], problems: Problems) -> Book:
    """The folder as a `Book`. Its faults are only warnings, since it worked for another tool."""
    faults = Problems()
    with faults.collect():
        if "_config.yml" in files:
            files = in_language(files, stated_language(files["_config.yml"], "lang") or "en")
    site = jekyll.site_values(files, faults)
    public = jekyll.public_files(files, site)
    if site:
        jekyll.warn_of_html_pages(public, faults)
    sources = {p: s for p, s in public.items() if is_markdown(p) and not p.startswith(_NOT_PAGES)}
    nav = take_contents(sources, faults)
    pages = read_pages(folder, sources, {}, faults, plain=True)
    pages = {path: jekyll.with_former_urls(page, site) for path, page in pages.items()}
    sheets = {p: s for p, s in public.items() if p.lower().endswith(SPREADSHEETS)}
    data, unreadable = read_tables(folder, sheets, {}, faults)
    if not sources and not sheets:
        message = "no book here; add a Markdown file, or start a book with: rulepress new DIR"
        raise BookError(message, Place(str(folder)))
    conventions = obsidian.CONVENTIONS if obsidian.is_vault(folder) else jekyll.conventions(site)
    home = next((page for page in pages.values() if not page.url), None)
    settings = _settings(site, files, home, folder)
    problems.extend(p._replace(severity="warning", kind=p.kind or "unread file") for p in faults)
    return Book(
        folder=folder,
        settings=settings,
        plain=True,
        pages=pages,
        nav=nav,
        assets={path: source for path, source in public.items() if not is_markdown(path)},
        data=data,
        files={f"plain/{path}": source for path, source in files.items()},
        unreadable=frozenset(unreadable),
        site_values=site,
        conventions=conventions,
    )


def _settings(
    site: Mapping[str, Any], files: Mapping[str, Source], home: PageSource | None, folder: Path
) -> Settings:
    said = {key: value for key, value in site.items() if isinstance(value, str)}
    title = (
        said.get("title")
        or docsify.site_name(files)
        or (home and _first_heading(home))
        or (home and isinstance(home.meta.get("title"), str) and home.meta["title"])
        or title_from_name(folder.name)
    )
    values = {
        "title": title,
        "description": said.get("description"),
        "language": said.get("lang"),
        "url": said.get("url") and said["url"].rstrip("/") + said.get("baseurl", ""),
    }
    # Jekyll allowed whatever these were, so a value that does not fit is only left out.
    return validate(Settings, Document(values, "_config.yml"), Problems())


def _first_heading(page: PageSource) -> str:
    """The page's title, unless it holds a template's tag or a link, or cannot be read."""
    with suppress(BookError):
        root = parse_html(to_html(page.passages[0].text, "commonmark", Options()))
        titles = map(visible_text, root.css("h1:not(:has(a))"))
        return next((title for title in titles if "{" not in title), "")
    return ""
