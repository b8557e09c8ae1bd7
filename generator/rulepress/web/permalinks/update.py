"""Keep every published link working: bring the record up to date, and say where each leads."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from rulepress.book.gate.notes import note_withheld
from rulepress.book.gate.traces import Traces
from rulepress.book.model import Book
from rulepress.book.pages import url_for
from rulepress.compute.resolver import Resolver
from rulepress.problems import Place, Problem, Problems, plural, suggest
from rulepress.render.links.addresses import Addresses, former_urls
from rulepress.support.names import slug
from rulepress.web.permalinks.fingerprints import identity_of
from rulepress.web.permalinks.guesses import guessed
from rulepress.web.permalinks.model import LinkRecord, Record
from rulepress.web.permalinks.private import PrivatePlaces
from rulepress.web.permalinks.reassigned import reassigned
from rulepress.web.permalinks.record import DORMANT, EARLIER, FILE, one_line
from rulepress.web.permalinks.successors import Successors

_DEPTHS = {f"h{level}": level for level in range(1, 7)} | {"table": 7, "term": 7, "row": 8}


class Updated(NamedTuple):
    """A site's link record, and the forwards that it leaves out as they lead to withheld places."""

    record: Record
    dormant: Record


def updated_record(
    before: Record,
    now: Record,
    tables: Resolver,
    problems: Problems,
) -> Updated:
    """Give the current places, and a redirect for each published one that is no longer there."""
    waiting = [entry for entry in before.forwards() if entry.state == DORMANT]
    dormant = {entry.address: entry for entry in waiting if entry.leads_to not in now}
    before = before.copy(without=dormant)
    for entry in waiting:
        if entry.address not in dormant:
            before.add(entry._replace(state="moved"))
    places = PrivatePlaces(tables, now)
    private = places.known(before)
    said = Problems()
    record = _with_redirects(before.copy(without=private), now, tables, said)
    if suspected := places.suspected(record):
        private |= suspected
        said = Problems()
        record = _with_redirects(before.copy(without=private), now, tables, said)
    problems.extend(said)
    forgotten = [entry for entry in before.entries() if entry.address in private] if private else []
    for entry in (entry for entry in forgotten if not entry.state):
        reason = f"the link {entry.address} was published, and may name a secret now"
        note_withheld("old link", reason, Place(FILE), problems)
    dormant |= {entry.address: entry for entry in forgotten if entry.state == "moved"}
    still_dormant = (entry for entry in dormant.values() if entry.address not in record)
    return Updated(record, Record(still_dormant))


def _with_redirects(
    before: Record,
    now: Record,
    tables: Resolver,
    problems: Problems,
) -> Record:
    book = tables.book
    stated = {
        f"/{old}": f"/{new}"
        for old, new in book.former_urls.items()
        if f"/{old}" in before and f"/{old}" not in now
    }
    is_same_book = bool(stated) or not book.plain
    stated |= _of_renamed_rows(tables, before, now)
    stated |= _stated_redirects(book, now, problems)
    taken_over = dict(reassigned(before, now)) if before else {}
    if taken_over:
        before = Record(_with_reassigned_renamed(before, taken_over))
    old = {entry.address: entry for entry in before.lacking_in(now)}
    record = now.copy()
    if not old and not stated:
        return record
    states = {entry.state for entry in old.values()}
    may_be_back = "gone" in states and now.lacking_in(before)
    unsettled = "" in states or may_be_back
    found = Successors(before, now).found if unsettled else {}
    if unsettled and not is_same_book and not _is_same_book(before, now, found):
        return _with_redirects(Record(), now, tables, problems)
    found |= {address + EARLIER: successor for address, successor in taken_over.items()}
    found.update(_returned(old, before, now))
    redirector = _Redirector(before, now, found | stated)
    for address in stated.keys() - old.keys():
        old[address] = LinkRecord(address, "anchor" if "#" in address else "page", "", "")
    for address in sorted(old):
        state, leads_to = redirector.destination(old[address])
        is_elsewhere = state == "moved" and leads_to != address.removesuffix(EARLIER)
        if is_elsewhere or not address.endswith(EARLIER):
            record.add(old[address]._replace(state=state, leads_to=leads_to))
    if book.lone:
        _note_lost_and_taken(record, old, taken_over, Place(book.folder.name), problems)
        return record
    _warn_of_takeovers(taken_over, problems)
    new_guesses = sorted(a for a in guessed(record) - stated.keys() if not old[a].state)
    _note_guesses([record[a] for a in new_guesses if not a.endswith(EARLIER)], problems)
    _warn_of_losses(
        [e for e in record.forwards() if e.state == "gone" and not old[e.address].state],
        book,
        problems,
    )
    return record


def _with_reassigned_renamed(before: Record, taken_over: Mapping[str, str]) -> Iterator[LinkRecord]:
    """Put each place that has lost its anchor under an address of its own."""
    for address, entry in before.items():
        if entry.leads_to in taken_over:
            entry = entry._replace(leads_to=entry.leads_to + EARLIER)
        if address in taken_over:
            yield entry._replace(address=address + EARLIER)
        elif address.removesuffix(EARLIER) not in taken_over:
            yield entry


def _returned(
    old: Mapping[str, LinkRecord], before: Record, now: Record
) -> Iterator[tuple[str, str]]:
    """A heading that comes back word for word overrules an earlier guess at its successor."""
    added = sorted(now.lacking_in(before))
    fresh = {(entry.title, entry.fingerprint): entry.address for entry in added}
    for address, entry in old.items():
        mark = entry.title, entry.fingerprint
        guess = now.get(entry.leads_to)
        if entry.fingerprint and mark in fresh and guess and guess.title != entry.title:
            yield address, fresh[mark]


def _is_same_book(before: Record, now: Record, found: Mapping[str, str]) -> bool:
    """A plain folder's record is whatever the output held, which may be another book's site."""
    shared = before.keys() & now.keys()
    shared.update(address for address in found if before[address].kind != "h1")
    return any(address != "/" and not address.startswith("/sheets/") for address in shared)


class _Redirector:
    def __init__(
        self,
        before: Record,
        now: Record,
        successors: Mapping[str, str],
    ) -> None:
        self.before = before
        self.now = now
        self.successors = successors

    @cached_property
    def holders(self) -> dict[str, str]:
        return dict(_containers(self.before))

    def destination(self, entry: LinkRecord, hops: int = 0) -> tuple[str, str]:
        """Say whether the place has "moved" or is "gone", and give the address for its link."""
        if address := self.successor(entry):
            return "moved", address
        if entry.state == "gone" and entry.page in self.successors:
            return "gone", self.nearest(entry)
        if entry.leads_to in self.now:
            return entry.state, entry.leads_to
        if entry.leads_to in self.before and hops < 20:
            state, address = self.destination(self.before[entry.leads_to], hops + 1)
            return state if entry.state == "moved" else "gone", address
        return "gone", self.nearest(entry)

    def successor(self, entry: LinkRecord) -> str | None:
        same_anchor = f"{self.successors.get(entry.page)}#{entry.anchor}"
        return self.successors.get(entry.address) or (
            same_anchor if same_anchor in self.now else None
        )

    def nearest(self, entry: LinkRecord) -> str:
        """Find the table or section that held it, or else its page, its chapter or the home."""
        address = entry.address
        while address != "/":
            if "#" in address:
                address = self.holders.get(address, entry.page)
            else:
                address = posixpath.dirname(address.rstrip("/")).rstrip("/") + "/"
            if current := address if address in self.now else self.successors.get(address):
                return current
        return "/"


def _containers(record: Record) -> Iterator[tuple[str, str]]:
    """Give each place, and the table or heading that it stood under."""
    above: list[tuple[int, str]] = []
    for entry in record.entries():
        if entry.state or entry.kind in ("page", "h1", "anchor"):
            above = above if entry.state else []
            continue
        depth = _DEPTHS.get(entry.kind, 0)
        above = [holder for holder in above if holder[0] < depth]
        if above:
            yield entry.address, above[-1][1]
        above.append((depth, entry.address))


def _stated_redirects(book: Book, now: Record, problems: Problems) -> Iterator[tuple[str, str]]:
    """Read the redirects that front matter and `book.yml` give."""
    for page in book.pages.values():
        for url in former_urls(page):
            if "/" + url not in now:
                yield "/" + url, "/" + page.url
    addresses = Addresses(book, book.pages.values() if book.settings.redirects else (), ())
    for old, new in book.settings.redirects.items():
        place = book.document.place("redirects", old)
        source, target = (_address(text, addresses) for text in (old, new))
        if book.translation and (target not in now or source in now):
            continue  # the original has been told
        if target not in now and (_is_withheld(new, addresses) or _are_rows(old, new)):
            continue
        if target not in now:
            problems.error(
                f'cannot redirect to "{new}": no such place{suggest(target, now)}', place
            )
        elif source in now:
            problems.warn(f'"{old}" still exists, so it is not redirected; delete this line', place)
        else:
            yield source, target


def _of_renamed_rows(tables: Resolver, before: Record, now: Record) -> Iterator[tuple[str, str]]:
    """Forward each link to a row whose successor is recorded, or named as `table#row`."""
    successors = {
        identity_of(table, old): identity_of(table, new)
        for table, old, new in tables.row_history.successors()
    }
    for old, new in tables.book.settings.redirects.items():
        if _are_rows(old, new):
            was = identity_of(*old.split("#", 1))
            successors[was] = identity_of(*new.split("#", 1))
    if not successors:
        return
    places = defaultdict(list)
    for entry in now.entries():
        places[entry.kind, entry.identity].append(entry)
    for entry in before.entries():
        if entry.address not in now and entry.kind in ("row", "page"):
            alike = places.get((entry.kind, successors.get(entry.identity, "-")), [])
            on_its_page = [place for place in alike if place.page == entry.page]
            if alike:
                yield entry.address, (on_its_page or alike)[0].address


def _are_rows(old: str, new: str) -> bool:
    """Whether a redirect is of the form `table#row`, which the record of rows follows."""
    table, _, row = old.partition("#")
    is_an_id = slug(table) == table.replace("_", "-")
    return bool(row) and is_an_id and new.startswith(f"{table}#")


def _is_withheld(written: str, addresses: Addresses) -> bool:
    path, _, anchor = written.partition("#")
    boxes = (box.text for _, box in addresses.book.kept_back.boxes)
    return addresses.is_withheld(path, None) or Traces(boxes).has_title(anchor)


def _address(written: str, addresses: Addresses) -> str:
    path, _, anchor = written.removeprefix(addresses.book.settings.url).partition("#")
    page = addresses.pages.get(path.lstrip("/"))
    url = page.url if page else url_for(path.removesuffix(".md"))
    return one_line(f"/{url}#{unquote(anchor)}" if anchor else f"/{url}")


def _warn_of_losses(lost: list[LinkRecord], book: Book, problems: Problems) -> None:
    """A page stands for the links into it, and one heading for its like on other pages."""
    pages = {entry.page for entry in lost if entry.kind == "page"}
    alike = defaultdict(list)
    for entry in lost:
        alike[entry.page if entry.page in pages else entry.anchor].append(entry)
    for first, *rest in alike.values():
        also = ""
        if rest and first.kind == "page":
            also = f" (with {plural(len(rest), 'link')} into it)"
        elif rest:
            also = f" (with its like on {plural(len(rest), 'other page')})"
        fix = f'add to book.yml: redirects: {{"{first.address}": "{first.leads_to}"}}'
        if book.plain:
            fix = f'give a page the front matter "redirect_from: {first.page}"'
        elif not book.settings.url:
            fix += f". If nobody has seen the book yet, delete {FILE} instead"
        problems.warn(
            f"the published link {first.address}{also} has no successor, and now leads to"
            f" {first.leads_to} with a notice; to redirect it, {fix}",
            Place(FILE),
            "lost link",
        )


def _note_lost_and_taken(
    record: Record,
    old: Mapping[str, LinkRecord],
    taken_over: Mapping[str, str],
    place: Place,
    problems: Problems,
) -> None:
    """A lone manuscript has nowhere to state a redirect, so there is nothing to warn of."""
    gone = (entry.address for entry in record.forwards() if entry.state == "gone")
    newly_gone = {address for address in gone if not old[address].state}
    changed = sorted(newly_gone | taken_over.keys())
    if changed:
        count = plural(len(changed), "link")
        links = f"{count} of an earlier version, such as {changed[0]},"
        message = f"{links} will show readers a notice that the rule has moved or gone"
        problems.extend([Problem(message, place, "note", "lost link")])


def _note_guesses(guesses: list[LinkRecord], problems: Problems) -> None:
    for entry in guesses:
        message = (
            f"the published link {entry.address} now leads to {entry.leads_to}, which is a guess;"
            ' if it is wrong, name the right place under "redirects" in book.yml'
        )
        problems.extend([Problem(message, Place(FILE), "note", "guessed link")])


def _warn_of_takeovers(taken_over: Mapping[str, str], problems: Problems) -> None:
    for address, successor in taken_over.items():
        problems.warn(
            f"the published link {address} now opens another rule, and will point readers on to"
            f" {successor}; to keep the link with its rule, give the heading an {{#id}} or the"
            " table a column ID",
            Place(FILE),
            "link taken over",
        )
