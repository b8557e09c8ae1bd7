"""The order of the book: what the author listed, with every other page in its natural place."""

import math
import posixpath
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field

from rulepress.book.marks import is_on
from rulepress.book.model import NavEntry, PageSource
from rulepress.book.pages import is_index, stem
from rulepress.importers.unread import note_of_unread
from rulepress.problems import Problems, suggest
from rulepress.render.links.addresses import Addresses
from rulepress.render.model import NavItem, Page
from rulepress.support.locales import current
from rulepress.support.names import natural_order, title_from_name
from rulepress.tables import Cell

_ORDER_KEYS = ("nav_order", "order", "weight", "sidebar_position")
_DEEPEST = 8  # of parents
_MAYBE_GENERATED = ("sheets", "changes")


@dataclass(eq=False)
class _Node:
    title: str = ""
    path: str = ""
    address: str = ""
    children: list["_Node"] = field(default_factory=list)
    parents: tuple["_Node", ...] = ()  # the pages that `parent` puts it under, from the top


def reading_order(nav: tuple[NavItem, ...]) -> Iterator[Page]:
    """Yield the pages as the sidebar lists them, from top to bottom."""
    for item in nav:
        if item.page:
            yield item.page
        yield from reading_order(item.children)


class NavBuilder:
    """The sidebar that this makes holds every page once, but for entries."""

    def __init__(self, addresses: Addresses, pages: Mapping[str, Page], problems: Problems) -> None:
        self.addresses = addresses
        known = addresses.pages.items()
        self.sources = {path: page for path, page in known if page.kind != "entry"}
        self.pages = pages
        self.problems = problems
        self.conventions = addresses.book.conventions
        self.by_title: dict[str, list[str]] = defaultdict(list)
        for path in sorted(self.sources):
            self.by_title[pages[path].title].append(path)
        self.placed: dict[str, _Node] = {}
        self.folders: dict[str, _Node] = {}  # the section that holds each folder's pages
        self._folder_orders: dict[str, list[object]] = {"": []}

    def build(self, optional: Container[str] = ()) -> tuple[NavItem, ...]:
        """Return the listed entries, with each other page in its folder's section.

        An `optional` page is left out unless the book lists it, or its folder.
        """
        book = self.addresses.book
        self.problems.extend(note_of_unread(book.assets, book.pages.values(), plain=book.plain))
        root = self.folders[""] = _Node()
        for entry in book.nav:
            self._add_entry(entry, root)
        home = next(page.path for page in self.pages.values() if not page.url)
        if home not in self.placed:
            self.placed[home] = _Node(path=home)
            root.children.insert(0, self.placed[home])
        unlisted = sorted(self.sources.keys() - self.placed.keys(), key=self._order)
        named = set(self.folders)
        for path in unlisted:
            if path not in optional or posixpath.dirname(path) in named:
                self._add_page(path, 0)
        return tuple(self._frozen(node) for node in root.children if _leads_somewhere(node))

    def _add_entry(self, entry: NavEntry, parent: _Node) -> None:
        node = _Node(entry.title)
        folder = entry.target.strip("/")
        if entry.target.startswith(("http://", "https://")):
            node.address = entry.target
        elif folder not in self.sources and (inside := self._pages_in(folder)):
            self.folders[folder] = node  # filled when the unlisted pages are placed
            if not entry.title and not any(map(is_index, inside)):
                node.title = _folder_title(folder)
        elif entry.target:
            self._add_target(entry, node, parent)
        parent.children.append(node)
        for child in entry.children:
            self._add_entry(child, node)

    def _pages_in(self, folder: str) -> list[str]:
        if not folder or folder in self.folders or self.addresses.book.plain:
            return []
        direct = [path for path in self.sources if posixpath.dirname(path) == folder]
        if direct:
            return direct
        # Pages further down count, but none of them is this folder's index.
        return ["" for path in self.sources if path.startswith(folder + "/")]

    def _add_target(self, entry: NavEntry, node: _Node, parent: _Node) -> None:
        target = self.addresses.find(entry.target, None, wiki=self.addresses.book.plain)
        if not isinstance(target, PageSource) and self.addresses.book.plain:
            # A docsify sidebar in a folder may still name its pages from the root.
            beside = posixpath.dirname(entry.place.file) + "/"
            beside = beside.removeprefix(f"{self.conventions.root}/")
            target = self.addresses.find(entry.target.removeprefix(beside), None)
        if isinstance(target, PageSource):
            if target.path not in self.placed and not self._is_excluded(target.path):
                node.path = target.path
                self.placed[target.path] = node
                holder = node if entry.children else parent
                self.folders.setdefault(posixpath.dirname(target.path), holder)
        elif self.addresses.is_withheld(entry.target, None) or self._is_secret_table(entry.target):
            node.title = ""  # which may give its secret away
        elif entry.target.split("/")[0] not in _MAYBE_GENERATED:
            message = f'the nav lists "{entry.target}", but there is no such page'
            message += suggest(entry.target, self.sources)
            if self.addresses.book.plain or entry.place.file != self.addresses.book.document.file:
                self.problems.warn(message, entry.place, "broken link")
            else:
                self.problems.error(message, entry.place)

    def _is_secret_table(self, target: str) -> bool:
        """Say whether this folder is for the entries of a table that only the GM's edition has."""
        book = self.addresses.book
        folder = target.removesuffix("index.md").strip("/")
        if book.gm:
            return False
        for name, entry in book.specs.items():
            address = entry.spec.address.strip("/") or name
            if entry.spec.secret and address == folder:
                return True
        return False

    def _is_excluded(self, path: str) -> bool:
        return is_on(self.sources[path].meta, "nav_exclude")

    def _parent(self, path: str) -> str | None:
        """Find a parent as just-the-docs does: by its title, and then by its own parent."""
        meta = self.sources[path].meta
        namesakes = self.by_title.get(str(meta.get("parent")))
        if not namesakes:
            return None
        named = [other for other in namesakes if other != path]

        def fit(other: str) -> tuple[bool, int]:
            is_named = self.sources[other].meta.get("parent") == meta.get("grand_parent")
            shared = posixpath.commonprefix([other.split("/"), path.split("/")])
            return is_named, len(shared)

        return max(named, key=fit, default=None)

    def _add_page(self, path: str, depth: int) -> _Node:
        if path in self.placed:
            return self.placed[path]
        node = _Node(path=path)
        source = self.sources[path]
        is_unlisted = self.conventions.nav_is_whole and source.kind == "written"
        if is_unlisted or self._is_excluded(path):
            pass  # the node, and so any pages under it, are in no list
        elif depth < _DEEPEST and (parent := self._parent(path)):
            holder = self._add_page(parent, depth + 1)
            if path in self.placed:  # the two name each other as parent
                return self.placed[path]
            # A longer chain goes on at the deepest level.
            node.parents = (*holder.parents, holder)[:_DEEPEST]
            node.parents[-1].children.append(node)
        elif self.conventions.nav_by_parent and not path.startswith("_"):
            if not source.meta.get("parent"):  # or else it is under a page that is gone
                self.folders[""].children.append(node)
        else:
            section = self._section(path)
            if self._is_index(path) and "/" in path and not (section.path or section.children):
                node = section
                section.path = path
                if section.title == _folder_title(posixpath.dirname(path)):
                    section.title = ""
            else:
                section.children.append(node)
        self.placed[path] = node
        return node

    def _is_index(self, path: str) -> bool:
        """In a vault, a folder's note has the folder's name."""
        if is_index(path):
            return True
        is_vault = self.conventions.titles_from_names
        return is_vault and stem(path) == posixpath.basename(posixpath.dirname(path))

    def _section(self, path: str) -> _Node:
        """Return the section for the folder that holds this page or folder."""
        folder = posixpath.dirname(path)
        if folder not in self.folders and (page := self._page_beside(folder)):
            self.folders[folder] = self._add_page(page, 0)
        if folder not in self.folders:
            self.folders[folder] = _Node(_folder_title(folder))
            self._section(folder).children.append(self.folders[folder])
        return self.folders[folder]

    def _page_beside(self, folder: str) -> str | None:
        """In other tools' folders, `spells.md` is the page of `spells/`, or of `_spells/`."""
        page = f"{folder.removeprefix('_')}.md"
        if not self.conventions.imported or page not in self.sources:
            return None
        if f"{folder}/index.md" in self.sources or f"{folder}/README.md" in self.sources:
            return None
        if self._is_excluded(page) or "parent" in self.sources[page].meta:
            return None
        return page

    def _order(self, path: str) -> list[object]:
        """Sort by front matter and then by name, folder by folder. Generated pages come last."""
        closing = 0
        if self.conventions.imported:
            from rulepress.importers.housekeeping import back_matter_rank

            closing = back_matter_rank(self.sources[path])
        key: list[object] = [self.pages[path].generated, closing]
        if self.conventions.nav_by_parent:
            named = str(self.sources[path].meta.get("nav_order") or "")
            title = _alphabetical(named or self.pages[path].title)
            return [
                *key,
                path.startswith("_"),
                self._rank(self.sources[path]),
                not named,
                title,
                path,
            ]
        key += self._folder_order(path.rpartition("/")[0])
        name = _alphabetical(posixpath.basename(path).rpartition(".")[0])
        group = 0 if self._is_index(path) else 1
        key.append((group, self._rank(self.sources[path]), name))
        key.append((0, 0, [path]))  # settles ties
        return key

    def _folder_order(self, folder: str) -> list[object]:
        if folder not in self._folder_orders:
            above, _, name = folder.rpartition("/")
            index = self.sources.get(f"{folder}/index.md")
            index = index or self.sources.get(f"{folder}/README.md")
            group = 2 if name.startswith("_") else 1  # an index is 0, and any other page 1
            own = group, self._rank(index), _alphabetical(name)
            self._folder_orders[folder] = [*self._folder_order(above), own]
        return self._folder_orders[folder]

    def _rank(self, page: PageSource | None) -> float:
        if not page:
            return math.inf
        written = (page.meta[key] for key in _ORDER_KEYS if key in page.meta)
        number = Cell.read(str(next(written, ""))).number
        return self.addresses.book.order.get(page.path, math.inf) if number is None else number

    def _frozen(self, node: _Node) -> NavItem:
        children = [self._frozen(child) for child in node.children if _leads_somewhere(child)]
        page = self.pages.get(node.path)
        first = children[0].page if children and not children[0].children else None
        if not page and first and first.url and is_index(first.path):
            page = children.pop(0).page
        title = node.title or (page.title if page else node.address)
        return NavItem(title, page, tuple(children), node.address)


def _leads_somewhere(node: _Node) -> bool:
    if node.path or node.address:
        return True
    return any(map(_leads_somewhere, node.children))


def _folder_title(folder: str) -> str:
    return title_from_name(posixpath.basename(folder))


def _alphabetical(name: str) -> list[str]:
    return natural_order(current().sort_key(name))
