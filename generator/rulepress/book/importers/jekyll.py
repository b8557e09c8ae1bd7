"""What a Jekyll site's `_config.yml` says: its values, what is private, and where pages were."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from rulepress.book.files import Source
from rulepress.book.model import Conventions, PageSource
from rulepress.book.pages import is_index, split_front_matter, stem
from rulepress.book.yaml_files import as_list, read_yaml
from rulepress.problems import Place, Problems

_POST = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)-(?P<title>.+)")
_POST_STYLES = {
    "date": "/:categories/:year/:month/:day/:title:output_ext",
    "pretty": "/:categories/:year/:month/:day/:title/",
    "none": "/:categories/:title:output_ext",
}


def site_values(files: Mapping[str, Source], problems: Problems) -> dict[str, Any]:
    """What Jekyll calls `site`: its `_config.yml`, and the YAML files of `_data/`."""
    site: dict[str, Any] = {}
    data = {}
    for path, source in files.items():
        with problems.collect():
            if path == "_config.yml" and isinstance(config := read_yaml(source).value, dict):
                site = config
            elif re.fullmatch(r"_data/[^/]+\.ya?ml", path):
                data[stem(path)] = read_yaml(source).value
    return site | {"data": data} if site or data else {}


def conventions(site: Mapping[str, Any]) -> Conventions:
    """How Jekyll and kramdown read the folder; GitHub's way if it is no Jekyll site."""
    return Conventions(uneven_tables=bool(site), base_path="".join(_texts(site.get("baseurl"))))


def public_files(files: Mapping[str, Source], site: Mapping[str, Any]) -> dict[str, Source]:
    """All but drafts and what `exclude` names, which may be the GM's own notes."""
    excluded, included = _texts(site.get("exclude")), _texts(site.get("include"))
    if site:
        excluded.append("_drafts")
    return {p: s for p, s in files.items() if not _listed(p, excluded) or _listed(p, included)}


def warn_of_html_pages(files: Mapping[str, Source], problems: Problems) -> None:
    """Jekyll makes a page of any HTML file with front matter, and rulepress does not."""
    for path, source in files.items():
        if path.endswith(".html") and path[0] != "_" and stem(path) != "404":
            with problems.collect():
                _, body = split_front_matter(source.read_text(), source.name, Problems())
                if body.place.line != 1 and body.text.strip():
                    message = "left out: only Markdown makes a page; to keep it, rename it to .md"
                    problems.warn(message, Place(source.name, 1), "HTML page")


def with_former_urls(page: PageSource, site: Mapping[str, Any]) -> PageSource:
    """The page, with the addresses that Jekyll published it at added to its `redirect_from`."""
    if not site or "permalink" in page.meta:
        return page
    former = [*_texts(page.meta.get("redirect_from")), *_patterned_url(page, site)]
    style = str(site.get("permalink", ""))
    if not (style == "pretty" or style.endswith("/") or is_index(page.path)):
        former.append(page.path.rpartition(".")[0] + ".html")
    return replace(page, meta={**page.meta, "redirect_from": former})


def _patterned_url(page: PageSource, site: Mapping[str, Any]) -> list[str]:
    """The address of a post, or of a page of a collection, if its pattern can be filled in."""
    folder, _, inner = page.path.partition("/")
    collections = site.get("collections")
    collection = collections.get(folder[1:]) if isinstance(collections, dict) else None
    pattern = collection.get("permalink") if isinstance(collection, dict) else None
    name = "-".join(stem(inner).lower().split())
    parts = {"collection": folder[1:], "path": inner.rpartition(".")[0], "name": name}
    parts |= {"title": name, "output_ext": ".html"}
    if folder == "_posts" and (post := _POST.fullmatch(stem(inner))):
        style = str(site.get("permalink") or "date")
        pattern = pattern or _POST_STYLES.get(style, style)
        categories = _texts(page.meta.get("categories") or page.meta.get("category"))
        parts |= post.groupdict() | {"categories": "/".join(" ".join(categories).lower().split())}
    if not (folder[:1] == "_" and isinstance(pattern, str)):
        return []
    parts["slug"] = parts["title"]
    url = re.sub(r":([a-z_]+)", lambda part: parts.get(part[1], part[0]), pattern)
    return [] if ":" in url else [url]


def _texts(value: Any) -> list[str]:
    return [item for item in as_list(value) if isinstance(item, str)]


def _listed(path: str, patterns: list[str]) -> bool:
    names = (pattern.removeprefix("./").strip("/") for pattern in patterns)
    return any(fnmatchcase(path, name) or fnmatchcase(path, f"{name}/*") for name in names)
