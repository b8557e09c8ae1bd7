"""Fit each row to its card: at full size, then smaller, then on further cards."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil
from typing import Any, NamedTuple

from rulepress.markup.text import shortened
from rulepress.press.cards.grids import MARGIN_NOTE, with_bleed
from rulepress.press.cards.plans import Card, CardFormat
from rulepress.press.cards.sizes import SMALLEST, Attempt, first_guess, largest
from rulepress.press.pdf.geometry import Size
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.sheets.page_setter import (
    DrawnPage,
    PageSetter,
    PdfPage,
    spill_message,
    stock_of,
)
from rulepress.press.weasy.loading import load_weasyprint
from rulepress.problems import BookError, MachineError, Place
from rulepress.render.generated import generated_html
from rulepress.support.cache import cache_root
from rulepress.support.file_system import can_write_in
from rulepress.support.parallel import in_parallel

_STEP = 0.25  # points
_SMALL = 40  # millimetres
_BATCH = 40  # rows that share their fonts and an entry in the cache; more would only take memory


class SetCard(NamedTuple):
    """A row is typeset as one front or several, which share a back."""

    fronts: tuple[PdfPage, ...]
    back: PdfPage | None


def lay_out_cards(
    cards: Sequence[Card], form: CardFormat, resources: Resources
) -> Iterator[CachedResult[list[SetCard]]]:
    """Cards are set in batches, so that an edit to one row leaves most of a deck in the cache."""
    for key, batch in _batches(cards, form, resources).items():
        yield _lay_out_batch(key, batch, form, resources)


def set_cards_ahead(cards: Sequence[Card], form: CardFormat, resources: Resources) -> None:
    """Fill the cache with a long deck's batches, on all cores. Call it before any other layout."""
    batches = _batches(cards, form, resources)
    # Without a cache, the deck would only have to set them all again.
    if len(batches) < 2 or not can_write_in(cache_root()):
        return
    unset = [key for key in batches if not resources.lookup(key)]

    def work(key: str) -> None:
        was_collecting = gc.isenabled()
        gc.disable()
        with suppress(BookError, MachineError):  # it is reported when the deck is put together
            _lay_out_batch(key, batches[key], form, resources)
        if was_collecting:
            gc.enable()

    if len(unset) > 1:
        load_weasyprint()
        list(in_parallel(work, unset))


def _batches(
    cards: Sequence[Card], form: CardFormat, resources: Resources
) -> dict[str, list[Card]]:
    """Divide the cards into batches, and give each by its key in the cache."""
    batches = {}
    for first in range(0, len(cards), _BATCH):
        batch = [card._replace(copies=1) for card in cards[first : first + _BATCH]]
        batches[resources.key("cards", form, first, batch)] = batch
    return batches


def _lay_out_batch(
    key: str, batch: Sequence[Card], form: CardFormat, resources: Resources
) -> CachedResult[list[SetCard]]:
    made = resources.cached(key, lambda: _CardFitter(form, resources).all(batch))
    gc.collect(1)  # the batch's pictures have outlived each card's collection
    return made


def lay_out_margins(
    notes: Sequence[tuple[str, float]], form: CardFormat, place: Place, resources: Resources
) -> CachedResult[list[PdfPage]]:
    """Each note is HTML, and the length of its margin."""
    key = resources.key("margins", form, notes, place)
    return resources.cached(key, lambda: _CardFitter(form, resources).margins(notes, place))


class _CardFitter(PageSetter):
    def __init__(self, form: CardFormat, resources: Resources) -> None:
        super().__init__(resources, "card", form.text_size)
        self.form = form
        self.size = with_bleed(form.size, form.bleed)

    def all(self, cards: Sequence[Card]) -> CachedResult[list[SetCard]]:
        backs: dict[str, DrawnPage] = {}  # by their HTML
        fronts = []
        for card in cards:
            self.typesetter.place = card.place
            fronts.append(self._drawn(card, "front"))
            if card.back and card.back not in backs:
                backs[card.back], *_ = self._drawn(card, "back")
            gc.collect(0)  # collection is off while printing, and boxes refer to each other
        stock = stock_of([self.ink])
        finished_backs = {html: page.finished(stock) for html, page in backs.items()}
        made = []
        for card, kept in zip(cards, fronts, strict=True):
            finished = tuple(page.finished(stock) for page in kept)
            made.append(SetCard(finished, finished_backs.get(card.back)))
        return self.typesetter.made(made)

    def margins(
        self, notes: Sequence[tuple[str, float]], place: Place
    ) -> CachedResult[list[PdfPage]]:
        self.typesetter.place = place
        kept = []
        for html, length in notes:
            self.typesetter.report_missing_glyphs(html, place)
            size = Size(length, MARGIN_NOTE)
            page = self._render(html, size, "is-margin", 1)[0]
            kept.append(self.keep(page, size))
            if self.box_tree.overflowing_box(page):
                message = f'the hint of "{self.form.deck_id}" is too long for its one line'
                self.typesetter.problems.warn(f"{message}; shorten it", place)
        stock = stock_of([self.ink])
        return self.typesetter.made([page.finished(stock) for page in kept])

    def _drawn(self, card: Card, side: str) -> list[DrawnPage]:
        pages = self._side(card, side)
        printed = pages if side == "front" else pages[:1]
        return [self.keep(page, self.size) for page in printed]

    def _side(self, card: Card, side: str) -> list[Any]:
        html = card.front if side == "front" else card.back
        self.typesetter.report_missing_glyphs(html, card.place)
        best = self._best(html, side)
        name = shortened(card.name, 60)
        subject = f'the {side} of the card "{name}" in "{self.form.deck_id}"'
        if side == "back" and best.pages[1:]:
            message = f"{subject} is too full, so its end is not printed; shorten it"
            self.typesetter.problems.warn(message, card.place, "card")
        elif best.spilt:
            self.typesetter.problems.warn(spill_message(best.spilt, subject), card.place, "card")
        if side == "front" and best.pages[1:]:
            self._number(card, best.pages)
        return best.pages

    def _number(self, card: Card, pages: list[Any]) -> None:
        """Give each of a row's cards its number, and all but the first the row's name."""
        letters = int(self.form.size.width / 1.75)
        name = shortened(card.name, max(8, letters))
        labels = self.resources.book.labels
        colour = self.box_tree.usual_colour(pages[-1])  # so that it shows on any ground
        look = {"colour": colour, "is_default": "panel-card-face" in card.front}
        html = generated_html("card-numbers", labels, title=name, count=len(pages), **look)
        numbers = self._render(html, self.size, "is-card is-number", 1)
        for page, number in zip(pages, numbers, strict=False):
            self.box_tree.draw_over(page, number)

    def _best(self, html: str, side: str) -> Attempt:
        """Use the fewest cards that the smallest text needs, and the largest text they allow."""
        form = self.form
        classes = f"is-card is-{side}"
        factor = first_guess(html, form) if form.shrink else 1
        full = " is-full" if factor < 1 else ""
        first = self._attempt(html, classes + full, factor)
        if first.spilt and self.box_tree.fills_page(first.pages[0], form.size):
            classes += " is-edge-to-edge"
            first = self._attempt(html, classes + full, factor)
        if first.fits(1) and not full:
            return first
        usual = (self.box_tree.usual_text_size(first.pages) or SMALLEST) / factor
        steps = ceil((usual - SMALLEST) / _STEP) if form.shrink else 0
        smaller = (SMALLEST + step * _STEP for step in reversed(range(steps)))
        sizes = [usual, *smaller]
        tried = [first] if full else []

        def attempt(wanted: float) -> Attempt:
            tried.append(self._attempt(html, f"{classes} is-full", wanted))
            return tried[-1]

        factors = [size / usual for size in sizes]
        # Only text shrinks, so it cannot take less room than this.
        least_room = first.fullness * (factors[-1] / factor) ** 2
        least = ceil(least_room * 0.97) if full else 1
        best = largest(max(least, 1), factors, tried, attempt, first)
        if best.spilt:  # breaking words anywhere is slow and ugly, so it comes last
            return self._attempt(html, f"{classes} is-full is-crowded", factors[-1])
        count = len(best.pages)
        if count <= least:
            return best
        return largest(count, factors, tried, attempt, best)

    def _attempt(self, html: str, classes: str, factor: float) -> Attempt:
        pages = self._render(html, self.size, classes, factor)
        spilt = [text for page in pages for text in self.box_tree.spilt(page)]
        if self.overflows(pages):
            spilt.append("")
        last_share = self.box_tree.share_filled(pages[-1])
        fullness = len(pages) - 1 + last_share
        return Attempt(pages, factor, fullness, spilt)

    def _page_rules(self, classes: str) -> str:
        """A card has padding, and not a margin, so that a background of `html` fills the bleed."""
        width, height = self.form.size
        bleed = self.form.bleed
        shorter = min(width, height)
        is_small = shorter < _SMALL
        usual = round(min(5, max(2, shorter / 15)), 1)
        margin = 0 if "is-edge-to-edge" in classes else usual
        head, foot = (3.2, 0) if is_small else (4.8, 2)
        foot = foot if margin and "is-back" not in classes else 0
        edge = bleed + margin
        top = edge if "is-number" in classes else bleed + usual + head
        lengths = {"width": width, "height": height, "shorter": shorter, "foot": foot}
        lengths |= {"bleed": bleed, "margin": margin, "edge": edge}
        variables = (f"--{name}: {mm:.2f}mm" for name, mm in lengths.items())
        return (
            f"html {{ {'; '.join(variables)} }}"
            f" @page {{ padding: {top:.2f}mm {edge:.2f}mm {edge + foot:.2f}mm }}"
            f" @page :first {{ padding-top: {edge:.2f}mm }}"
        )

    def _render(self, body: str, size: Size, classes: str, factor: float) -> list[Any]:
        from rulepress.press.weasy.patches import reusing_styles, scaled_text

        form = self.form
        rules = self._page_rules(classes) if "is-card" in classes else ""
        if min(form.size) < _SMALL:
            classes += " is-small"
        elif "is-full" not in classes:
            classes += " is-roomy"
        viewport = (size, classes, rules) if self.typesetter.may_follow_page_size(body) else None
        with reusing_styles(("card", factor, viewport)), scaled_text(factor, SMALLEST):
            return self.set(body, size, f"{classes} sheet-{form.deck_id}", rules)
