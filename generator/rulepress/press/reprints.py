"""What house rules change on paper, found by planning each sheet and deck under both rules."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import unquote, urljoin

from rulepress.book.spreadsheets.nested import in_sentence, label_of
from rulepress.compute.calculators.model import Input
from rulepress.compute.characters import DerivedCharacter, derive
from rulepress.compute.resolver import Resolver
from rulepress.markup.tree import HEADINGS, attribute, inner_html, parse_html, visible_text
from rulepress.press.cards.plans import plan_deck
from rulepress.press.paths import PREVIEWED_PAPER
from rulepress.press.resources import ORIGIN, Resources
from rulepress.press.sheets.inputs import inputs_of
from rulepress.press.sheets.library import PRINTER_TEST, Sheet, read_library
from rulepress.press.sheets.plans import Planner
from rulepress.press.sheets.values import as_items, as_text, by_name, written
from rulepress.problems import BookError, Problems
from rulepress.render.templating.jinja import book_values
from rulepress.support.labels import Labels

_TITLES = {*HEADINGS, "figcaption", "caption"}
_UNPRINTED = {"class", "id", "href", "title", "aria-label", "data-why", "data-was", "data-row"}
_UNPRINTED |= {"data-load"}  # it changes only what is written in slots
_MOST_NAMED = 10
_LONGEST_VALUE = 24  # characters


def reprints(tables: Resolver, characters: Mapping[str, DerivedCharacter]) -> list[tuple[str, str]]:
    """List each blank sheet, deck and character that prints otherwise, and what differs on it."""
    if not tables.parent:
        return []
    original = tables.original
    labels = tables.book.labels
    earlier = {}
    for name, each in characters.items():
        character = original.book.characters.get(name, each.character)
        earlier[name] = derive(character, original, Problems())
    examples = [derive(each, original, Problems()) for each in original.book.characters.values()]
    now = _planner(tables, characters.values())
    before = _planner(original, examples)
    # A new title or a reworded label is no reason to print anything again.
    before.panels.overrides["book"] = book_values(tables)
    before.panels.labels = labels
    found = []
    for sheet in (*now.library.published, *now.library.published_decks):
        with suppress(BookError):  # reported where sheets are checked
            if sheet.spec.cards:
                found.append((sheet.title, _deck_changes(sheet, now, before)))
            elif sheet.id != PRINTER_TEST:
                found += _changed_versions(sheet, now, before)
    if own := now.library.character_sheet:
        for name, each in characters.items():
            with suppress(BookError):
                if named := _character_changes(own, now, before, each, earlier[name]):
                    found.append((each.character.name, _listed(named, labels)))
    return [(title, changes) for title, changes in found if changes]


def _planner(tables: Resolver, examples: Iterable[DerivedCharacter]) -> Planner:
    library = read_library(tables.book, Problems())
    return Planner(tables, library, lambda: examples, Problems())


def _html(
    planner: Planner,
    sheet_id: str,
    fold: str,
    owner: DerivedCharacter | None = None,
    variant_id: str = "",
) -> str:
    """Join the HTML of all of a sheet's pages. It is empty if these rules have no such sheet."""
    sheet = planner.library.sheets.get(sheet_id)
    if not sheet or fold not in sheet.layouts:
        return ""
    variants = planner.variants(sheet)
    variant = variants.by_id.get(variant_id) if variants else None
    if variant_id and not variant:
        return ""
    pages = planner.copy(sheet, fold, PREVIEWED_PAPER, owner, variant).plan.pages
    return _with_fingerprints("".join(page.html for page in pages), planner)


def _with_fingerprints(html: str, planner: Planner) -> str:
    """House rules may replace a picture and keep its name. A logo counts as the title does."""
    if "<img" not in html:
        return html
    root = parse_html(html)
    resources = _resources(planner)
    for image in root.css("img"):
        url = urljoin(f"{ORIGIN}sheets/", attribute(image, "src"))
        path = unquote(url.removeprefix(ORIGIN))
        image.attrs["src"] = resources.fingerprint(path) or path
    for logo in root.css(".rp-logo"):
        logo.decompose()
    return inner_html(root)


@lru_cache(maxsize=2)
def _resources(planner: Planner) -> Resources:
    return Resources(planner.book)


def _changed_versions(sheet: Sheet, now: Planner, before: Planner) -> Iterator[tuple[str, str]]:
    """A playbook is listed only if it changes otherwise than the sheet for any does."""
    general = _sheet_changes(sheet, "", now, before)
    yield sheet.title, general
    for variant in filter(None, now.versions(sheet)):
        changes = _sheet_changes(sheet, variant.id, now, before)
        if changes != general:
            yield f"{sheet.title} ({variant.title})", changes


def _sheet_changes(sheet: Sheet, variant_id: str, now: Planner, before: Planner) -> str:
    labels = now.book.labels
    if sheet.id not in before.library.sheets:
        return labels("reprint_new")
    by_fold = {
        fold: _changed_parts(_html(now, sheet.id, fold, variant_id=variant_id), old, labels)
        if (old := _html(before, sheet.id, fold, variant_id=variant_id))
        else [labels("reprint_new")]
        for fold in sheet.layouts
    }
    changes = _listed([part for parts in by_fold.values() for part in parts], labels)
    if not changes or all(by_fold.values()):
        return changes
    changed_folds = (now.library.folds[fold] for fold, parts in by_fold.items() if parts)
    folds = ", ".join(fold.title for fold in changed_folds)
    return labels("reprint_in_folds", changes=changes, folds=folds)


def _deck_changes(deck: Sheet, now: Planner, before: Planner) -> str:
    labels = now.book.labels
    if not (old_deck := before.library.decks.get(deck.id)):
        return labels("reprint_new")
    old = {card.row: card for card in plan_deck(old_deck, before.panels).cards}
    is_resized = deck.spec.size != old_deck.spec.size
    changes = []
    for card in plan_deck(deck, now.panels).cards:
        if not (was := old.pop(card.row, None)):
            changes.append(labels("reprint_new_card", name=card.name))
        elif (
            is_resized
            or card.copies > was.copies
            or _parts(_with_fingerprints(card.front + card.back, now))
            != _parts(_with_fingerprints(was.front + was.back, before))
        ):
            changes.append(card.name)
    gone = (labels("reprint_gone_card", name=card.name) for card in old.values())
    return _listed([*changes, *gone], labels)


def _character_changes(
    sheet: Sheet, now: Planner, before: Planner, new: DerivedCharacter, old: DerivedCharacter
) -> list[str]:
    """Name the blanks whose entries differ, by their labels, and then the printed parts that do."""
    html = _html(now, sheet.id, sheet.usual_fold, new)
    old_values = by_name(written(old.values))
    new_values = by_name(written(new.values))
    inputs = {each.key: each for each in inputs_of(html)}
    changes: list[str] = []
    for key, blank in inputs.items():
        changes += _entries(blank, old_values.get(key), new_values.get(key))
    labels = now.book.labels
    if earlier := _html(before, sheet.id, sheet.usual_fold, old):
        old_slots = _in_slots(earlier, old_values)
        for name, pieces in _in_slots(html, new_values).items():
            if pieces != old_slots.get(name, pieces):
                changes.append(in_sentence(inputs[name].label))
        return changes + _changed_parts(html, earlier, labels)
    return [*changes, labels("reprint_new")]


def _in_slots(html: str, values: Mapping[str, Any]) -> dict[str, list[str]]:
    """Give what each list writes in its slots, which changes with the size of an item."""
    from rulepress.press.sheets.packing import packed  # few books need it

    pieces = {}
    for slot in parse_html(html).css("[data-load][data-item]"):
        name = json.loads(attribute(slot, "data-item"))["name"]
        takes = json.loads(attribute(slot, "data-load"))["takes"]
        pieces[name] = packed(values.get(name), takes).pieces
    return pieces


def _entries(blank: Input, was: Any, now: Any) -> Iterator[str]:
    name = in_sentence(blank.label)
    if blank.kind not in ("list", "notes"):
        yield from _change(name, as_text(was), as_text(now))
        return
    earlier = as_items(was, list(blank.boxes))
    items = as_items(now, list(blank.boxes))
    if [item.text for item in earlier] != [item.text for item in items]:
        yield name
        return
    for old, item in zip(earlier, items, strict=True):
        for key, heading in blank.boxes.items():
            column = in_sentence(heading or label_of(key))
            old_cell = old.cells.get(key, "")
            new_cell = item.cells.get(key, "")
            yield from _change(f"{column} ({item.text})", old_cell, new_cell)


def _change(name: str, was: str, now: str) -> Iterator[str]:
    if was != now:
        is_short = max(len(was), len(now)) <= _LONGEST_VALUE
        change = f"{was or '—'} → {now or '—'}"
        yield f"{name} {change}" if is_short else name


def _changed_parts(html: str, earlier: str, labels: Labels) -> list[str]:
    """Name the headings under which anything prints otherwise."""
    new = _parts(html)
    old = _parts(earlier)
    changed = (title for title in new | old if new.get(title) != old.get(title))
    return [
        labels("reprint_part", title=title) if title else labels("reprint_text")
        for title in changed
    ]


def _parts(html: str) -> dict[str, str]:
    """Gather all that is printed under each heading."""
    parts: defaultdict[str, list[str]] = defaultdict(list)
    title = ""
    for node in parse_html(html).traverse(include_text=True):
        if node.tag in _TITLES:
            heading = parse_html(node.inner_html or "")
            for aside in heading.css("small, .heads, .rp-mark"):
                aside.decompose()
            title = visible_text(heading) or title
        elif node.tag == "section" and "panel" in attribute(node, "class").split():
            title = ""
        if node.is_text_node:
            parts[title] += (node.text_content or "").split()
        elif node.is_element_node:
            for name, value in node.attributes.items():
                if name not in _UNPRINTED:
                    parts[title].append(f"{name}={value}")
    return {title: " ".join(words) for title, words in parts.items() if words}


def _listed(names: list[str], labels: Labels) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [labels("reprint_more", count=len(names) - _MOST_NAMED)]
    return ", ".join(names)
