"""Arrange a playbook's cover. Lengths are in rems, and follow those of playbook.css."""

from math import ceil
from typing import Any

from rulepress.press.sheets.outline import title_of
from rulepress.press.sheets.playbook.entries import Entry
from rulepress.press.sheets.playbook.fields import SHAPES, Field, Fields
from rulepress.press.sheets.playbook.sections import LETTER, height_of, letters_in

_PORTRAIT = 8
_TALLEST_PORTRAIT = 14
_PORTRAIT_IN_TEXT = 10
_PORTRAIT_SHAPE = 0.82
_PICTURE = 9
_TALLEST_PICTURE = 24
_GAP = 0.6
_WIDEST_GAP = 2.2
_NUMBER_WIDTH = 4.6
_TRACK_LABEL = 6
_TRACK_BOX = 1.7
_LINE_WIDTH = 13  # the least, if lines share a row
_ROWS_BESIDE_PORTRAIT = 2  # of lines, besides those of the name and the counts
_DESCRIPTION_SIZE = 0.88
_ITALICS = 0.9  # of the width of upright letters


class Cover:
    """A cover has the playbook's name, picture and description, and the character's numbers."""

    def __init__(
        self, entry: Entry, fields: Fields, words: list[Field], width: float, most_height: float
    ) -> None:
        """`words` are the lines under the name. The description is left out if it does not fit."""
        self.entry = entry
        self.fields = fields
        self.words = words
        self.width = width
        self.gap = _GAP
        self.picture: float = _PICTURE if entry.picture else 0
        self.portrait: float = _PORTRAIT
        self.has_description = bool(entry.description)
        self.has_description &= self.height <= most_height
        if self.is_portrait_in_text:
            self.portrait = _PORTRAIT_IN_TEXT
        else:
            self.portrait = max(_PORTRAIT, self._name_height())

    @property
    def height(self) -> float:
        parts = self._title_height(), self.picture, self._words_height(), self._numbers_height()
        return sum(parts) + self._gaps() * self.gap

    @property
    def is_portrait_in_text(self) -> bool:
        """A long description flows around the portrait. Otherwise the name stands beside that."""
        return self._description_height() > _PORTRAIT_IN_TEXT * 0.65

    def grow_to(self, height: float) -> None:
        """Give spare room to the picture, then to the portrait, and then to the gaps."""

        def spare() -> float:
            return max(0, height - self.height)

        if self.picture:
            self.picture = min(self.picture + spare(), _TALLEST_PICTURE)
        if not self.is_portrait_in_text:
            self.portrait = min(self.portrait + spare() * 0.6, _TALLEST_PORTRAIT)
        self.gap = min(self.gap + spare() / self._gaps(), _WIDEST_GAP)

    def _title_height(self) -> float:
        facts = " ".join(f"{fact.label} {fact.text}  " for fact in self.entry.facts)
        fact_lines = ceil(letters_in(facts) * LETTER / self.width)
        return 4.6 + fact_lines * 1.3

    def _words_height(self) -> float:
        """Measure the description, the portrait and the lines."""
        description = self._description_height()
        lines_below = 3.1 * len(self._rows_below())
        if not self.is_portrait_in_text:
            return description + max(self._name_height(), self.portrait) + lines_below
        portrait_width = _PORTRAIT_IN_TEXT * _PORTRAIT_SHAPE + 1
        displaced = _PORTRAIT_IN_TEXT * portrait_width / self.width
        return max(description + displaced, _PORTRAIT_IN_TEXT) + self._name_height() + lines_below

    def _description_height(self) -> float:
        if not self.has_description:
            return 0
        letters_across = self.width / _DESCRIPTION_SIZE / _ITALICS
        return height_of(self.entry.description, letters_across) * _DESCRIPTION_SIZE

    def _words_beside(self) -> list[Field]:
        return [] if self.is_portrait_in_text else self.words[:_ROWS_BESIDE_PORTRAIT]

    def _rows_beside(self) -> list[list[Field]]:
        """With the portrait in the text, counts such as the level share the name's row."""
        rows = _batches(self._words_beside(), 1)
        if self.fields.counts and not self.is_portrait_in_text:
            rows.append(self.fields.counts)
        return rows

    def _rows_below(self) -> list[list[Field]]:
        others = self.words[len(self._words_beside()) :]
        return _batches(others, max(1, int(self.width / _LINE_WIDTH)))

    def _name_height(self) -> float:
        return 3.8 + 3.1 * len(self._rows_beside())

    def _gaps(self) -> int:
        fields = self.fields
        score_rows = self._rows(len(fields.scores)) + len(fields.named_scores)
        rows = score_rows + len(self._number_rows()) + bool(fields.tracks)
        return 1 + self.has_description + rows

    def _rows(self, count: int) -> int:
        return ceil(count / max(2, int(self.width / _NUMBER_WIDTH)))

    def _evenly(self, count: int) -> int:
        """Say how many to put in a row, so that the last is not much shorter."""
        return ceil(count / self._rows(count)) if count else 1

    def _numbers_height(self) -> float:
        fields = self.fields
        has_modifiers = any(score.beside for score in fields.scores)
        height = self._rows(len(fields.scores)) * (6.1 if has_modifiers else 5.2)
        for names in fields.named_scores.values():
            height += 1.5 + 6.2 * self._rows(len(names))
        for row in self._number_rows():
            longest = max(len(number.label) for number in row) * 0.45
            label_lines = ceil(longest * len(row) / self.width)
            height += 4.2 + label_lines
        for track in fields.tracks:
            across = max(5, (self.width - _TRACK_LABEL) // (5 * _TRACK_BOX) * 5)
            height += 0.3 + 1.7 * ceil(track.length / across)
        tick_rows = ceil(len(fields.ticks) / 3)
        return height + tick_rows * (1.3 + self.gap)

    def _number_rows(self) -> list[list[Field]]:
        rows = []
        for family in self.fields.families:
            rows += _batches(family, self._evenly(len(family)))
        return rows + list(filter(None, self._mixed_rows()))

    def _mixed_rows(self) -> list[list[Field]]:
        """Share the pools and numbers among rows. A pool is as wide as two numbers."""
        pools = self.fields.pools
        numbers = self.fields.numbers
        if self._rows(2 * len(pools) + len(numbers)) == 1:
            return [[*pools, *numbers]]
        pools_across = max(1, int(self.width / _NUMBER_WIDTH / 2))
        numbers_across = self._evenly(len(numbers))
        return _batches(pools, pools_across) + _batches(numbers, numbers_across)

    def as_values(self) -> dict[str, Any]:
        """Give the values that `any-playbook-cover.html` reads."""
        fields = self.fields
        named_scores = [
            {
                "key": key,
                "label": title_of(key),
                "names": list(map(title_of, names)),
                "across": self._evenly(len(names)),
            }
            for key, names in fields.named_scores.items()
        ]
        return {
            "has_description": self.has_description,
            "is_portrait_in_text": self.is_portrait_in_text,
            "portrait": round(self.portrait, 1),
            "portrait_width": round(min(self.portrait * _PORTRAIT_SHAPE, self.width * 0.46), 1),
            "picture": round(self.picture, 1),
            "gap": round(self.gap, 2),
            "counts": fields.counts,
            "rows_beside": self._rows_beside(),
            "rows_below": self._rows_below(),
            "scores": fields.scores,
            "scores_across": self._evenly(len(fields.scores)),
            "named_scores": named_scores,
            "number_rows": self._number_rows(),
            "pools": [pool.key for pool in fields.pools],
            "shapes": SHAPES,
            "tracks": fields.tracks,
            "ticks": fields.ticks,
        }


def _batches(fields: list[Field], across: int) -> list[list[Field]]:
    starts = range(0, len(fields), across)
    return [fields[start : start + across] for start in starts]
