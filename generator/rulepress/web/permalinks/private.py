"""Forget what an earlier release published of a plain folder by mistake."""

from collections.abc import Mapping

from rulepress.book.model import Book
from rulepress.markup.comments import split_comments
from rulepress.web.permalinks.record import LinkRecord

_TABLES = "/tables/"  # which showed every spreadsheet in the folder


def without_private(
    before: Mapping[str, LinkRecord], now: Mapping[str, LinkRecord], book: Book
) -> Mapping[str, LinkRecord]:
    """A record has titles, and an old link's notice shows them; so withheld pages get none."""
    if not book.plain or not before:
        return before
    urls = {f"/{url}" for each in book.withheld for url in each.urls}
    comments = {}
    for page in book.pages.values() if book.conventions.percent_comments else ():
        comments[f"/{page.url}"] = " ".join(split_comments(page.passages[0].text)[1::2])
    moved = {f"/{old}": f"/{new}" for old, new in book.former_urls.items()}
    urls = (urls | {_TABLES}) - moved.keys()
    gone = urls - now.keys()

    def is_private(entry: LinkRecord) -> bool:
        if entry.address in now:
            return False
        if entry.page in urls or entry.leads_to.partition("#")[0] in gone:
            return True
        return bool(entry.title) and entry.title in comments.get(
            moved.get(entry.page, entry.page), ""
        )

    return {address: entry for address, entry in before.items() if not is_private(entry)}
