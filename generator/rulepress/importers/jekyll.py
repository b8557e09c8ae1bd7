"""A Jekyll site: what `_config.yml` says, what it withholds, and where its pages were."""

import csv
import json
import posixpath
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, cached_property
from typing import Any
from urllib.parse import quote

from rulepress.book.conventions import Conventions, Tool
from rulepress.book.front_matter import front_matter_document, split_front_matter
from rulepress.book.marks import is_on, truth_of
from rulepress.book.model import NavEntry, PageSource, Passage
from rulepress.book.pages import is_index, stem
from rulepress.book.yaml_files import parse_yaml, read_yaml
from rulepress.importers.dates import is_to_come, moment_of, zone_named
from rulepress.importers.jekyll_defaults import defaults_for
from rulepress.importers.jekyll_entries import Entries
from rulepress.importers.jekyll_plugins import doubt_plugins
from rulepress.importers.layouts import as_laid_out, doubt_private_switches, templates_in
from rulepress.importers.liquid_values import RUNS_IN_CODE, with_truth_values
from rulepress.importers.project import UNLISTED, Meta, Project, inside, mapping, texts, within
from rulepress.importers.settings_files import read_toml
from rulepress.problems import Place, Problems

_POST = re.compile(r"(?P<year>\d{2,4})-(?P<month>\d\d?)-(?P<day>\d\d?)-(?P<title>.*)")
_PRINTED = re.compile(r"(?:\{\{-?| in) *page\.([\w-]+)")
_PLACEHOLDER = re.compile(r":([a-z_]+)")
# Layouts, and values, that are about the page and not the game.
_OF_ANY_SITE = frozenset(
    """author categories content date default description excerpt home image lang layout page
    permalink post tags title url""".split()  # noqa: SIM905
)
_POST_STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "none": "/:categories/:title:output_ext",
}


class Jekyll(Project):
    """The rules are those of Jekyll 4's `EntryFilter`, `Publisher` and `FrontmatterDefaults`."""

    tool: Tool = "jekyll"
    name = "a Jekyll site"
    configs = ("_config.yml", "_config.yaml", "_config.toml")

    def read(self) -> None:
        """`site` is `_config.yml`, with the YAML and CSV files of `_data/`."""
        config = self.files[self.config]
        if self.config.endswith(".toml"):
            values = json.dumps(read_toml(config), default=str)
            document = parse_yaml(values, config.name, lenient=True)
        else:
            document = read_yaml(config, lenient=True)
        self._document = document
        self.site = site = mapping(document.value)
        source = site.get("source") or "."
        self.root = self.folder_named(source, "source", document.place("source"))
        destination = str(site.get("destination") or "_site")
        self.output = inside(self.home, destination) or ""
        self._entries = Entries(site)
        self._collections_folder = "".join(texts(site.get("collections_dir"))).strip("/")
        self._zone = zone_named(site.get("timezone"))
        now = datetime.now(UTC)
        stated_time = moment_of(site.get("time"), self._zone)
        self._now = min(now, stated_time or now)
        doubt_plugins(self, document, site)
        if site.get("limit_posts") not in (None, "0"):
            self.doubt('the setting "limit_posts"', document.place("limit_posts"))
        listed = site.get("collections")
        self.collections: dict[str, dict[str, Any]] = {}
        for label in texts(listed):
            self.collections[label] = {}
        self.collections["posts"] = {"output": "true"}
        for label, own in mapping(listed).items():
            self.collections[label] = self.collections.get(label, {}) | mapping(own)
        self._printed: dict[str, list[str]] = {}  # by layout
        self.site_values = with_truth_values(site, document) | {RUNS_IN_CODE: "true"}
        if data := self._data():
            self.site_values["data"] = data
        said = {key: value for key, value in site.items() if isinstance(value, str)}
        host = said.get("url")
        self.settings = {
            "title": said.get("title"),
            "description": said.get("description"),
            "language": said.get("lang") or said.get("locale"),
            "url": host and host.rstrip("/") + said.get("baseurl", ""),
            "logo": self.picture(said.get("logo")),
        }
        themes = f"{said.get('theme')} {said.get('remote_theme')}"
        if "just-the-docs" in themes or "just_the_docs" in site:
            self.tool = "just-the-docs"

    def _data(self) -> dict[str, Any]:
        data = {}
        for path, source in self.files.items():
            if re.fullmatch(r"_data/[^/]+\.ya?ml", within(self.root, path) or ""):
                with self.problems.collect():
                    document = read_yaml(source, lenient=True)
                    data[stem(path)] = with_truth_values(document.value, document)
            elif re.fullmatch(r"_data/[^/]+\.csv", within(self.root, path) or ""):
                with self.problems.collect(), suppress(csv.Error):
                    rows = csv.DictReader(source.read_text().splitlines(keepends=True))
                    data[stem(path)] = [_named_cells(row) for row in rows]
        return data

    def look_at(self, pages: Collection[str]) -> None:
        """A layout may print a page's text only for some pages."""
        includes = posixpath.join(self.root, "_includes")
        doubt_private_switches(self, pages, self._layout_folder, includes, settings=self._document)

    def split(self, text: str, file: str) -> tuple[dict[str, Any], Passage]:
        """Give the front matter, and the text if its layout prints that."""
        meta, passage = super().split(text, file)
        whole = self.meta_of(self.path_of(file) or file, meta)
        # Liquid must find `gm: no` false, but a value that readers are shown stays as written.
        shown_keys = ("title", *self.fields_of(whole))
        shown = {key: meta[key] for key in shown_keys if key in meta}
        if document := front_matter_document(text):
            meta = with_truth_values(meta, document) | shown
        return meta, as_laid_out(self, passage, self._layouts_around(whole))

    def _layouts_around(self, meta: Meta) -> dict[str, str]:
        """A layout may name another that it is put in."""
        found: dict[str, str] = {}
        file = self._layout_file(meta)
        while file in self._layouts and file not in found:
            own, found[file] = self._layouts[file]
            file = self._layout_file(own)
        return found

    def _layout_file(self, meta: Meta) -> str:
        return posixpath.join(self._layout_folder, f"{meta.get('layout')}.html")

    @cached_property
    def _layout_folder(self) -> str:
        written = str(self.site.get("layouts_dir") or "_layouts")
        return inside(self.root, written) or ""

    @cached_property
    def _layouts(self) -> dict[str, tuple[Meta, str]]:
        """Read the front matter and the text of each of the site's own layouts."""
        layouts: dict[str, tuple[Meta, str]] = {}
        for file, text in templates_in(self, self._layout_folder):
            meta, _ = split_front_matter(text, file, Problems())
            layouts[file] = (meta, text)
        return layouts

    def conventions(self) -> Conventions:
        """A site may have callouts of its own, and a `baseurl` that its links start with."""
        usual = super().conventions()
        titles = dict(usual.callouts)
        for name, own in mapping(self.site.get("callouts")).items():
            titles[name] = "".join(texts(mapping(own).get("title")))
        callouts = tuple(titles.items())
        return usual._replace(base_path="".join(texts(self.site.get("baseurl"))), callouts=callouts)

    def path_of(self, file: str) -> str | None:
        """Collections stand at the top, whichever folder holds them."""
        path = super().path_of(file)
        inner = within(self._collections_folder, path or "") or ""
        return inner if inner.startswith("_") else path

    def _collection(self, path: str) -> str:
        *folders, _ = path.split("/")
        if "_posts" in folders:
            return "posts"
        if not folders or not folders[0].startswith("_"):
            return ""
        label = folders[0].removeprefix("_")
        return label if label in self.collections else ""

    def _kind_of(self, path: str) -> str:
        return self._collection(path) or "pages"

    @cached_property
    def _defaults(self) -> Callable[[str], dict[str, Any]]:
        """A page's defaults are asked for as it is split, judged and given its address."""
        return cache(lambda path: defaults_for(self.site, path, self._kind_of(path)))

    def meta_of(self, path: str, meta: Meta) -> Meta:
        """Under the page's own values lie its `defaults`; a narrower scope wins."""
        meta = self._defaults(path) | dict(meta)
        if stressed := re.fullmatch(r"(\*+)([^*]+)\1", str(meta.get("title"))):
            meta["title"] = stressed[2]  # for a layout that reads it as Markdown
        if path == "404.md":
            return UNLISTED | meta
        if isinstance(meta.get("permalink"), str) and "/:" not in meta["permalink"]:
            return meta
        former = texts(meta.get("redirect_from")) + self._url(path, meta)
        return meta | {"redirect_from": former}

    def why_withheld(self, path: str, meta: Meta | None) -> str:
        """A file may be excluded, behind an underscore, in a silent collection, or not yet due."""
        label = self._collection(path)
        if reason := self._why_unread(path, label):
            return reason
        if label and not is_on(self.collections[label], "output"):
            return f'the collection "{label}" has no "output: true"'
        given = defaults_for(self.site, path, label) if meta is None else {}
        if not truth_of(given.get("published", True)):
            return f'{self.config} gives it "published: false"'
        if meta and meta.get("password"):
            return "it has a password"
        dated = _POST.fullmatch(stem(path))
        if label == "posts" and not dated:
            return "the name of a post must start with its date"
        date_in_name = dated and "-".join(dated.group("year", "month", "day"))
        when = (meta or {}).get("date") or date_in_name
        if label and when and not is_on(self.site, "future") and self._is_to_come(when):
            return f"it is dated {when}"
        return ""

    def _why_unread(self, path: str, label: str) -> str:
        if not label:
            moved = posixpath.join(self._collections_folder, path)
            is_there = posixpath.join(self.root, moved) in self.files
            is_moved = path.startswith("_") and is_there
            return self._entries.why_unread(moved if is_moved else path)
        above = f"/{path}".partition(f"/_{label}/")[0]
        folder = f"{above}/_{label}"
        reason = self._entries.why_unread(path, folder[1:])
        if reason or not self._collections_folder:
            return reason
        if posixpath.join(self.root, path) in self.files:
            is_stray = not within(self._collections_folder, path)
            return 'it is outside "collections_dir"' if is_stray else ""
        moved = posixpath.join(self._collections_folder, path)
        return self._entries.why_unread(moved, self._collections_folder + folder)

    def _is_to_come(self, when: object) -> bool:
        """Ruby takes a time with no zone as UTC if it has no quotes, and else as the site's."""
        zones = (self._zone, UTC) if ":" in str(when) else (self._zone,)
        return any(is_to_come(when, zone, self._now) for zone in zones)

    def fields_of(self, meta: Meta) -> tuple[str, ...]:
        """Layouts are not used, but the values that they print are part of the rules."""
        layout = str(meta.get("layout"))
        if layout not in self._printed:
            _, template = self._layouts.get(self._layout_file(meta), ({}, ""))
            self._printed[layout] = _PRINTED.findall(template)
        keys = dict.fromkeys(self._printed[layout] if layout not in _OF_ANY_SITE else ())
        return tuple(key for key in keys if meta.get(key) and key not in _OF_ANY_SITE)

    def nav(self, pages: dict[str, PageSource]) -> tuple[NavEntry, ...]:
        """Only now is it known which pages there are."""
        self._warn_of_html_pages()
        self._list_for_liquid(pages)
        return super().nav(pages)

    def _list_for_liquid(self, pages: Mapping[str, PageSource]) -> None:
        """Fill `site.pages` and each collection that a page uses. They hold no withheld page."""
        bodies = (page.passages[0].text for page in pages.values())
        text = " ".join(body for body in bodies if "site." in body)
        for label in ("pages", *self.collections):
            if f"site.{label}" in text:
                own = [path for path in pages if self._kind_of(path) == label]
                listed = [_for_liquid(pages[path]) for path in own]
                self.site_values[label] = listed[::-1] if label == "posts" else listed

    def _warn_of_html_pages(self) -> None:
        """Jekyll makes a page of any HTML file with front matter, and rulepress does not."""
        for file, source in self.files.items():
            path = self.path_of(file) or ""
            is_html = path.endswith(".html") and stem(path) != "404"
            if is_html and not self.why_withheld(path, None):
                with self.problems.collect():
                    _, body = split_front_matter(source.read_text(), source.name, Problems())
                    if body.place.line != 1 and body.text.strip():
                        fix = "to keep it, rename it to .md"
                        message = f"left out: only Markdown makes a page; {fix}"
                        self.problems.warn(message, Place(source.name, 1), "HTML page")

    def _url(self, path: str, meta: Meta) -> list[str]:
        """List the address that Jekyll gave a page, if its pattern can be filled in."""
        label = self._collection(path)
        style = str(self.site.get("permalink") or "date")
        inner = path.partition(f"_{label}/")[2] if label else path
        name = "-".join(stem(inner).lower().split())
        parts: dict[str, Any] = {
            "collection": label,
            "path": inner.rpartition(".")[0],
            "name": name,
            "title": name,
            "basename": stem(inner),
            "output_ext": ".html",
        }
        collection = self.collections.get(label, {})
        pattern = meta.get("permalink") or collection.get("permalink")
        if label == "posts" and (post := _POST.fullmatch(stem(inner))):
            pattern = pattern or _POST_STYLES.get(style, style)
            written = meta.get("categories") or meta.get("category")
            categories = " ".join(texts(written)).lower().split()
            parts |= post.groupdict()
            parts["categories"] = "/".join(categories)
        elif not pattern and not (is_index(path) and not label):
            is_pretty = style == "pretty" or style.endswith("/")
            pattern = "/:collection/:path" + ("/" if is_pretty else ".html")
        if not pattern:
            return []
        parts["slug"] = parts["title"]
        url = _PLACEHOLDER.sub(lambda part: parts.get(part[1], part[0]), str(pattern))
        return [] if ":" in url else [url]


def _named_cells(row: Mapping[str, Any]) -> dict[str, Any]:
    return {heading: cell for heading, cell in row.items() if heading}


def _for_liquid(page: PageSource) -> dict[str, Any]:
    return {**page.meta, "url": quote(f"/{page.url}"), "path": page.path}
