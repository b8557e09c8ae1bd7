"""Which of a folder's files Jekyll reads, by the rules of its `EntryFilter`."""

import posixpath
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from itertools import accumulate
from typing import Any

from rulepress.importers.project import texts

_ALWAYS_EXCLUDED = (
    *("gemfiles", "Gemfile", "node_modules"),
    *("vendor/bundle/", "vendor/cache/", "vendor/gems/", "vendor/ruby/"),
)


class Entries:
    """This applies the `include` and `exclude` of a site's settings."""

    def __init__(self, site: Mapping[str, Any]) -> None:
        self._included = _patterns(site.get("include"))
        excluded = [*_patterns(site.get("exclude")), *_ALWAYS_EXCLUDED]
        self._excluded = [pattern for pattern in excluded if pattern not in self._included]
        self._is_excluded = cache(self._has_exclusion)  # a folder comes with each of its files

    def _has_exclusion(self, entry: str) -> bool:
        return any(_excludes(pattern, entry) for pattern in self._excluded)

    def why_unread(self, path: str, collection_folder: str = "") -> str:
        """Give the reason that Jekyll passes over a file, or over a folder on the way to it."""
        if path in self._included:
            return ""
        for entry in accumulate(path.split("/"), posixpath.join):
            name = posixpath.basename(entry)
            # Within a collection, Jekyll tests only files, so a folder's name frees none.
            is_in_collection = f"{entry}/".startswith(f"{collection_folder}/")
            is_tested = entry == path or not is_in_collection
            if is_tested and any(_matches(pattern, name) for pattern in self._included):
                continue
            if self._is_excluded(entry):
                return 'it is under "exclude"'
            is_special = name[0] in "_#~" or name[-1] in "~."
            if is_special and entry != collection_folder:
                return f'Jekyll does not publish "{name}"'
        return ""


def _patterns(value: Any) -> list[str]:
    """Jekyll 3, which GitHub Pages runs, also takes one text with commas."""
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return texts(value)


def _matches(pattern: str, entry: str) -> bool:
    """A pattern is also a prefix, so `gm` stands for `gm-notes.md` too. A `*` may cross folders."""
    pattern = pattern.lstrip("/")
    return entry.startswith(pattern) or fnmatchcase(entry, _for_fnmatch(pattern))


def _excludes(pattern: str, entry: str) -> bool:
    """`./gm` and `gm*/` count too, as their author meant, though not every Jekyll takes them."""
    pattern = pattern.removeprefix("./")
    return _matches(pattern, entry) or fnmatchcase(entry, _for_fnmatch(pattern.strip("/")))


@cache
def _for_fnmatch(pattern: str) -> str:
    """Ruby has a second way to negate a set, and escapes with a backslash."""
    for sign in "[*?":
        pattern = pattern.replace(f"\\{sign}", f"[{sign}]")
    return pattern.replace("[^", "[!").replace("\\", "")
