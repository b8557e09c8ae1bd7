"""The sidebar, the page's contents, and the links to the pages before and after."""

from collections.abc import Iterator
from functools import cache, cached_property

from rulepress.markup.text import escape
from rulepress.render.links.linker import site_address
from rulepress.render.model import ROOT, NavItem, Page
from rulepress.render.navigation import reading_order
from rulepress.support.cache import digest
from rulepress.support.labels import Labels
from rulepress.web.permalinks.forwarding import script_data

_UNFOLDED_PAGES = 36  # a book this short shows every page in the sidebar
_NEIGHBOURS = 40  # of a longer list, only so many on each side, or the site grows as its square

Trail = tuple[int, ...]


class Sidebar:
    """Only the sections on the way to the current page are unfolded."""

    def __init__(self, nav: tuple[NavItem, ...], labels: Labels) -> None:
        self.labels = labels
        self.nav = nav
        self.trails = dict(_trails(nav, ()))
        self.unfolded = len(self.trails) <= _UNFOLDED_PAGES
        self._off_trail: dict[Trail, list[str]] = {}
        self.html_under = cache(self._html_under)
        self._lists_key = cache(self._digest_of_lists)

    def html(self, page: Page | None) -> str:
        """Write the nested list, with this page marked as the current one."""
        return self._list(self.nav, (), self.trails[page.path] if page else ())

    def _html_under(self, path: str) -> str:
        """Write the list for a page that is not in it, and mark the one that stands for it."""
        html = self._list(self.nav, (), self.trails[path])
        return html.replace('current="page"', 'current="true"')

    def files(self) -> dict[str, bytes]:
        """Give the whole tree, which `menu-folding.js` fetches to unfold what a page leaves out."""
        if self.unfolded:
            return {}
        return {"assets/contents.js": f"rulepress.contents = {script_data(self.tree)}".encode()}

    @cached_property
    def tree(self) -> list[object]:
        """Give each item as its title, its address or `None`, and its children."""
        return _tree(self.nav)

    def sections_above(self, page: Page) -> list[str]:
        """List the titles of the sections that hold the page, the outermost first."""
        items = self.nav
        titles = []
        for index in self.trails[page.path][:-1]:
            titles.append(items[index].title)
            items = items[index].children
        return titles

    def key(self, page: Page) -> str:
        """Digest all that the sidebar shows on this page, which is only the lists on its trail."""
        trail = self.trails[page.path]
        return f"{self._lists_key(trail)}{trail}"

    def _digest_of_lists(self, at: Trail) -> str:
        items = self.nav
        for index in at:
            items = items[index].children
        above = self._lists_key(at[:-1]) if at else ""
        return digest(above, *self._lines(items, at)) if items else above

    def _lines(self, items: tuple[NavItem, ...], at: Trail) -> list[str]:
        """Write a list's items as they are off the way to the current page."""
        if at not in self._off_trail:
            numbered = enumerate(items)
            self._off_trail[at] = [self._item(item, (*at, n), None) for n, item in numbered]
        return self._off_trail[at]

    def _list(self, items: tuple[NavItem, ...], at: Trail, trail: Trail) -> str:
        """`at` leads to this list, and `trail` on from it to the current page."""
        here = trail[0] if trail else 0
        first = max(0, here - _NEIGHBOURS)
        after = first + 2 * _NEIGHBOURS + 1
        lines = self._lines(items, at)[first:after]
        if trail:
            on_trail = self._item(items[here], (*at, here), trail[1:])
            lines[here - first] = on_trail
        if first:
            earlier = self._more(items[first - 1], "pages_before", at, range(first))
            lines.insert(0, earlier)
        if after < len(items):
            later = range(after, len(items))
            lines.append(self._more(items[after], "pages_after", at, later))
        return f"<ul>{''.join(lines)}</ul>"

    def _item(self, item: NavItem, at: Trail, trail: Trail | None) -> str:
        """`trail` is `None` off the way to the current page, and empty at that page."""
        title = escape(item.title)
        unfolded = bool(item.children) and (trail is not None or self.unfolded)
        if unfolded and not item.page and not item.address:
            label = f"<span>{title}</span>"
        else:
            current = ' aria-current="page"' if trail == () else ""
            label = f'<a href="{_address(item)}"{current}>{title}</a>'
        if not item.children:
            return f"<li>{label}</li>"
        if not unfolded:
            own = "" if item.page or item.address else " data-no-page"
            return f'<li class="rp-folded" data-at="{list(at)}"{own}>{label}</li>'
        children = self._list(item.children, at, trail or ())
        return f'<li class="rp-section">{label}{children}</li>'

    def _more(self, item: NavItem, key: str, at: Trail, others: range) -> str:
        label = self.labels.html(key, count=str(len(others)))
        place = f'data-at="{list(at)}" data-from="{others.start}" data-to="{others.stop}"'
        return f'<li {place}><a href="{_address(item)}">… {label}</a></li>'


def _tree(items: tuple[NavItem, ...]) -> list[object]:
    tree: list[object] = []
    for item in items:
        address = site_address(item.page.url) if item.page else item.address
        tree.append([item.title, address if item.page or address else None, *_tree(item.children)])
    return tree


def _trails(items: tuple[NavItem, ...], above: Trail) -> Iterator[tuple[str, Trail]]:
    for index, item in enumerate(items):
        if item.page:
            yield item.page.path, (*above, index)
        yield from _trails(item.children, (*above, index))


def _address(item: NavItem) -> str:
    page = None if item.address else next(reading_order((item,)), None)
    return ROOT + site_address(page.url) if page else escape(item.address or "#")


def contents_list(page: Page) -> str:
    """List the page's main headings, in Material's markup."""
    headings = [each for each in page.sections[1:] if 0 < each.level < 4 and each.is_titled]
    top = min((heading.level for heading in headings), default=0)
    items = []
    for heading in headings:
        classes = "md-nav__item rp-minor" if heading.level > top else "md-nav__item"
        address = site_address("", heading.anchor)
        link = f'<a href="{address}" class="md-nav__link">{escape(heading.title)}</a>'
        items.append(f'<li class="{classes}">{link}</li>')
    return "".join(items)


def neighbour_links(before: Page | None, after: Page | None) -> str:
    """Link to the previous page and the next. The first and last pages have only one link."""
    links = []
    for relation, page in (("prev", before), ("next", after)):
        if page:
            address = ROOT + site_address(page.url)
            links.append(f'<a rel="{relation}" href="{address}">{escape(page.title)}</a>')
    return "".join(links)
