"""A folder with no `book.yml`: Markdown written for GitHub, Jekyll, docsify or Obsidian."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulepress.book.data import read_tables
from rulepress.book.files import Source
from rulepress.book.importers import jekyll
from rulepress.book.model import Book, NavEntry, PageSource
from rulepress.book.nav import from_markdown
from rulepress.book.pages import is_markdown, read_pages
from rulepress.book.schema import Settings
from rulepress.book.spreadsheets import SPREADSHEETS
from rulepress.book.validate import validate
from rulepress.book.yaml_files import Document
from rulepress.problems import BookError, Place, Problems
from rulepress.support.names import title_from_name

_NOT_PAGES = ("_includes/", "_layouts/")
_CONTENTS = ("summary.md", "_sidebar.md", "_navbar.md")


def is_build_output(path: str) -> bool:
    return path in ("_site", "_book", "vendor/bundle", "venv")


def read_plain(folder: Path, files: Mapping[str, Source], problems: Problems) -> Book:
    faults = Problems()
    site = jekyll.site_values(files, faults)
    public = jekyll.public_files(files, site)
    if site:
        jekyll.warn_of_html_pages(public, faults)
    sources = {p: s for p, s in public.items() if is_markdown(p) and not p.startswith(_NOT_PAGES)}
    nav = _take_contents(sources, faults)
    pages = read_pages(sources, {}, faults, plain=True)
    pages = {path: jekyll.with_former_url(page, site) for path, page in pages.items()}
    sheets = {p: s for p, s in public.items() if p.lower().endswith(SPREADSHEETS)}
    data, unreadable = read_tables(folder, sheets, {}, faults)
    if not sources and not sheets:
        message = "no book here; add a Markdown file, or start a book with: rulepress new DIR"
        raise BookError(message, Place(str(folder)))
    settings = _settings(site, files, pages, folder)
    problems.extend(p._replace(severity="warning", kind=p.kind or "unread file") for p in faults)
    return Book(
        folder=folder,
        settings=settings,
        plain=True,
        pages=pages,
        nav=nav,
        assets={path: source for path, source in public.items() if not is_markdown(path)},
        data=data,
        specs={},
        house_rules=(),
        characters={},
        files={f"plain/{path}": source for path, source in files.items()},
        packs={},
        unreadable=frozenset(unreadable),
        site_values=site,
        obsidian=(folder / ".obsidian").is_dir(),
    )


def _take_contents(sources: dict[str, Source], problems: Problems) -> tuple[NavEntry, ...]:
    """Read the tables of contents. One that is only a list of links is not also a page."""
    lists = [path for path in sources if path.rpartition("/")[2].lower() in _CONTENTS]
    lists.sort(key=lambda path: (path.count("/"), "navbar" in path))
    nav: tuple[NavEntry, ...] = ()
    for path in lists:
        with problems.collect():
            entries, prose = from_markdown(sources[path].read_text(), path)
            if _links(entries):
                nav += entries
                if not prose:
                    del sources[path]
    return nav


def _links(entries: tuple[NavEntry, ...]) -> bool:
    return any(entry.target or _links(entry.children) for entry in entries)


def _settings(
    site: Mapping[str, Any],
    files: Mapping[str, Source],
    pages: Mapping[str, PageSource],
    folder: Path,
) -> Settings:
    said = {key: value for key, value in site.items() if isinstance(value, str)}
    home = next((page for page in pages.values() if not page.url), None)
    heading = home and re.search(r"^# +([^{<\[\n]+?)[ #]*$", home.passages[0].text, re.M)
    title = (
        said.get("title")
        or _docsify_name(files)
        or (heading and heading[1].strip("*_"))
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


def _docsify_name(files: Mapping[str, Source]) -> str:
    try:
        shell = files["index.html"].read_text() if "index.html" in files else ""
    except BookError:
        return ""
    name = re.search(r"""\bname:\s*(["'])([^<\n]+?)\1""", shell.partition("$docsify")[2])
    return name[2] if name else ""
