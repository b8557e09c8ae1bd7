"""The sidebar, the page's contents, and the links to the pages before and after."""

from collections.abc import Iterator
from functools import cache

from rulepress.markup.text import escape
from rulepress.render.links.linker import site_address
from rulepress.render.model import ROOT, NavItem, Page
from rulepress.render.navigation import reading_order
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

    def html(self, page: Page | None) -> str:
        """The nested list, with this page marked as the current one."""
        return self._list(self.nav, (), self.trails[page.path] if page else ())

    def _html_under(self, path: str) -> str:
        """For a page that is not listed: the list with the one that stands for it marked."""
        html = self._list(self.nav, (), self.trails[path])
        return html.replace('current="page"', 'current="true"')

    def files(self) -> dict[str, bytes]:
        """The whole tree, which `menu.js` fetches to unfold what a page's HTML leaves out."""
        if self.unfolded:
            return {}
        return {
            "assets/contents.js": f"rulepress.contents = {script_data(_tree(self.nav))}".encode()
        }

    def sections_above(self, page: Page) -> list[str]:
        """The titles of the sections that hold the page, the outermost first."""
        items, titles = self.nav, []
        for index in self.trails[page.path][:-1]:
            titles.append(items[index].title)
            items = items[index].children
        return titles

    def _list(self, items: tuple[NavItem, ...], at: Trail, trail: Trail) -> str:
        """`at` leads to this list, and `trail` on from it to the current page."""
        if at not in self._off_trail:
            self._off_trail[at] = [self._item(item, (*at, n), None) for n, item in enumerate(items)]
        here = trail[0] if trail else 0
        first = max(0, here - _NEIGHBOURS)
        lines = self._off_trail[at][first : first + 2 * _NEIGHBOURS + 1]
        if trail:
            lines[here - first] = self._item(items[here], (*at, here), trail[1:])
        if first:
            lines.insert(0, self._more(items[first - 1], "pages_before", at, range(first)))
        if (after := first + 2 * _NEIGHBOURS + 1) < len(items):
            lines.append(self._more(items[after], "pages_after", at, range(after, len(items))))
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
        return f'<li class="rp-section">{label}{self._list(item.children, at, trail or ())}</li>'

    def _more(self, item: NavItem, key: str, at: Trail, others: range) -> str:
        label = self.labels.html(key, count=str(len(others)))
        place = f'data-at="{list(at)}" data-from="{others.start}" data-to="{others.stop}"'
        return f'<li {place}><a href="{_address(item)}">… {label}</a></li>'


def _tree(items: tuple[NavItem, ...]) -> list[object]:
    """Each item as its title, its address or `None`, and its children."""
    return [
        [i.title, site_address(i.page.url) if i.page else i.address or None, *_tree(i.children)]
        for i in items
    ]


def _trails(items: tuple[NavItem, ...], above: Trail) -> Iterator[tuple[str, Trail]]:
    for index, item in enumerate(items):
        if item.page:
            yield item.page.path, (*above, index)
        yield from _trails(item.children, (*above, index))


def _address(item: NavItem) -> str:
    page = None if item.address else next(reading_order((item,)), None)
    return ROOT + site_address(page.url) if page else escape(item.address or "#")


def contents_list(page: Page) -> str:
    """The page's main headings, in Material's markup."""
    headings = [section for section in page.sections[1:] if 0 < section.level < 4]
    top = min((heading.level for heading in headings), default=0)
    return "".join(
        f'<li class="md-nav__item{" rp-minor" if heading.level > top else ""}">'
        f'<a href="{site_address("", heading.anchor)}" class="md-nav__link">'
        f"{escape(heading.title)}</a></li>"
        for heading in headings
    )


def neighbour_links(before: Page | None, after: Page | None) -> str:
    """The previous and next links under a page; the first and last pages have only one."""
    return "".join(
        f'<a rel="{relation}" href="{ROOT}{site_address(page.url)}">{escape(page.title)}</a>'
        for relation, page in (("prev", before), ("next", after))
        if page
    )
