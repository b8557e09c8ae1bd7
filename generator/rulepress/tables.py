"""Tables: every number in a book is a cell of one."""

import pickle
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from numbers import Integral, Real
from typing import Literal, NamedTuple, SupportsFloat, cast

from rulepress.problems import (
    NOWHERE,
    BookError,
    NoColumnError,
    NoRowError,
    Place,
    SecretError,
    SharedNameError,
    suggest,
)
from rulepress.support.locales import current
from rulepress.support.names import numbered, slug, snake_case
from rulepress.support.namesakes import excerpt, numbers_for, sole_telling_key, telling_keys
from rulepress.support.number_text import as_fraction, plain_notation
from rulepress.support.ratios import ratio_in
from rulepress.support.row_names import Former, RowNames

Number = int | float
Value = int | float | str | None
Basis = Literal["quoted", "computed", "reconstructed"]

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{0,18})(?:\.[0-9]{1,30})?")
_PADDED = re.compile(r"[-+]?0[0-9]")
_OWN_NOTATION = re.compile(r"[-\d.]+%|[-\d ]+/\d+|0\d+|\+\d+")
_BRACKETED = re.compile(r"\([^()]*\)")
_MINUS_SIGNS = str.maketrans("−–", "--")
_LONGEST_RESULT = 80  # characters; a longer result of a roll is a sentence, and no name


class Translated(str):
    """This text is a translation, and still knows the original's."""

    original: str

    @classmethod
    def of(cls, text: str, original: str) -> "Translated":
        """Mark a text as a translation. `original` may itself be one, from a book below."""
        translated = cls(text)
        translated.original = original_of(original)
        return translated


def original_of(text: str) -> str:
    """Give the text that a translation was made from, or any other text as it is."""
    return text.original if isinstance(text, Translated) else text


class Reference(NamedTuple):
    """A reference leads from a cell to the row of another table that it names."""

    table: str
    row: str
    name: str
    removed: bool = False  # by a house rule


class Cell(NamedTuple):
    """A cell holds its text as written, and its number if it has one."""

    text: str = ""
    number: Number | None = None
    computed: bool = False
    why: str = ""  # how a computed value came about, such as "17 + 4 + 5 + 17"
    was: str | None = None  # what it showed before a house rule changed it
    formatted: bool = False  # a workbook's format made the text, which may round the number
    items: "tuple[Cell, ...] | None" = None  # of a list, whose text is theirs joined
    fields: "Mapping[str, Cell] | None" = None  # of an object in a list, whose text is its name
    truth: bool | None = None  # JSON's true or false, whose text is yes or no
    reference: Reference | None = None
    translation: Translated | None = None  # what readers see; rules and links go by `text`
    language: str = ""  # in a translation, that of a text which is still the original's

    @classmethod
    @lru_cache(maxsize=4096)  # most cells are the same few small numbers
    def read(cls, text: str) -> "Cell":
        """Read a cell as an author typed it: `+3` has a number, `1-1` and `5+1` have none."""
        text = text.strip()
        digits = text
        if not text.isascii():
            digits = text[0].translate(_MINUS_SIGNS) + text[1:]
        if not (digits[-1:].isdigit() and _NUMBER.fullmatch(digits)):
            return cls(text)
        plain = digits.replace(",", "")
        return cls(digits, float(plain) if "." in plain else int(plain))

    @classmethod
    def of(cls, value: object) -> "Cell":
        """Make a cell that holds the result of a rule."""
        if isinstance(value, Cell):
            return value
        if value is None:
            return cls()
        if isinstance(value, bool):
            return cls("yes" if value else "no", computed=True)
        if not isinstance(value, Real | Decimal):
            return cls.read(str(value))._replace(computed=True)
        if value != value:  # only NaN differs from itself
            return cls()
        if abs(cast(float, value)) >= 10**300:
            raise BookError("the result is too large to be a number in a table")
        number = _as_int_or_float(value)
        return cls(repr(number), number, computed=True)

    @classmethod
    def listing(cls, items: Iterable["Cell"]) -> "Cell":
        """Make a cell that holds a list. Empty items are left out."""
        kept = tuple(item for item in items if item.text)
        return cls(separator_of(kept).join(item.text for item in kept), items=kept)

    @property
    def is_blank(self) -> bool:
        """Say whether the cell is empty, or only a dash."""
        return not self.text.strip("-–—")

    @property
    def words(self) -> str:
        """Give the text in the reader's language."""
        return self.text if self.translation is None else self.translation

    def in_words(self) -> "Cell":
        """Give the cell as if it had been written in the reader's language, only to show it."""
        if self.translation is None:
            return self
        items = self.items and tuple(item.in_words() for item in self.items)
        fields = self.fields
        if fields:
            fields = {key: cell.in_words() for key, cell in fields.items()}
        return self._replace(text=self.words, translation=None, items=items, fields=fields)

    @property
    def parts(self) -> "tuple[Cell, ...]":
        """Give the items of a list; any other cell is its own only part."""
        return (self,) if self.items is None else self.items

    @property
    def is_number(self) -> bool:
        """Say whether the cell is a number, which `00` and `07` are not: they would lose a 0."""
        return self.number is not None and not _PADDED.match(self.text)

    @property
    def amount(self) -> Number | None:
        """Give the number to compare or add: the cell's own, or a fraction's or percentage's."""
        return ratio_in(self.text) if self.number is None else self.number

    @property
    def name(self) -> str:
        """Give the text that ids are made from, without a format's unit, commas and rounding."""
        is_decorated = self.formatted and not _OWN_NOTATION.fullmatch(self.text)
        return repr(self.number) if is_decorated else self.text

    @property
    def value(self) -> Value:
        """Give the number, or else the text, or `None` if the cell is empty."""
        return self.number if self.number is not None else self.text or None


def _as_int_or_float(value: object) -> Number:
    """Turn any kind of real number into an `int` if it is exactly whole, or else a `float`."""
    if isinstance(value, Integral):
        return int(value)
    number = float(cast(SupportsFloat, value))
    if number.is_integer() and abs(number) < 10**15:
        return int(number)
    return number


def separator_of(items: Iterable[Cell]) -> str:
    """Give what goes between a list's items: a comma, unless one holds a comma of its own."""
    unbracketed = (_BRACKETED.sub("", item.text) for item in items)
    return "; " if any(", " in text for text in unbracketed) else ", "


def explained(value: object, why: str) -> Cell:
    """Make a computed cell with its working, which readers see when they tap it."""
    return Cell.of(value)._replace(why=why)


def read_number(text: str) -> Number | None:
    """Read the number in a text that `show_number` wrote, or that is in plain notation."""
    return Cell.read(current().plain_number(text.strip())).number


@dataclass(frozen=True, eq=False)
class Target:
    """A target leads to the table whose rows a column names, computed only if a formula asks."""

    table: Callable[[], "Table"]
    names: Callable[[], RowNames]

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        """A table is cached without its targets, which belong to one build."""
        return type(None), ()


@dataclass(frozen=True)
class Column:
    """A column has a key, a heading, and a way to show its numbers."""

    key: str
    label: str = ""
    signed: bool = False
    decimals: int | None = None
    percent: bool = False  # 0.25 is shown as 25%
    unit: str = ""
    hidden: bool = False  # exported, but printed only when a page asks for it
    markdown: bool = False
    note: str = ""
    signed_zero: bool = False  # 0 is shown as +0
    fraction: bool = False  # 0.25 is shown as 1/4
    is_list: bool = False
    refers_to: str = ""  # the id of the table whose rows its cells name
    path: tuple[str, ...] = ()  # the keys that lead to it in nested data
    group_label: str = ""  # in a translation, that of the nested object which holds it
    label_key: str = ""  # in the catalogue, if the heading is one of ours
    secret: bool = False  # only the GM's edition has it
    formulas_only: bool = False  # its workbook hides it, so only formulas may read it
    target: Target | None = field(default=None, compare=False, repr=False)  # of `refers_to`

    def __post_init__(self) -> None:
        if not self.label:
            object.__setattr__(self, "label", self.key.replace("_", " ").capitalize())

    def show(self, cell: Cell) -> str:
        """Write a cell as a reader sees it."""
        if cell.translation is not None:
            return cell.translation
        if cell.formatted and (self.unit or self.signed or self.decimals is not None):
            cell = Cell.of(cell.number)  # the column's own settings replace the workbook's format
        if cell.items and self.is_list:
            separator = separator_of(cell.items)
            has_commas = separator != ", " and "\n" not in cell.text
            if has_commas or any(item.is_number for item in cell.items):
                return separator.join(map(self.show, cell.items))
        locale = current()
        if cell.number is None:
            if cell.truth is not None or (cell.computed and cell.text in ("yes", "no")):
                return locale.truth(cell.text == "yes")
            return locale.among_words(cell.text) if cell.computed else cell.text
        if self.percent:
            hundredths = float(Decimal(repr(cell.number)).scaleb(2))
            text = plain_notation(hundredths, self.decimals or 0, signed=self.signed)
            return locale.numbers(f"{text}%")
        text = cell.text
        if self.fraction and (fraction := as_fraction(cell.number)):
            text = fraction
        elif cell.is_number and (cell.computed or self.signed or self.decimals is not None):
            written = None if cell.computed else len(text.partition(".")[2])
            decimals = written if self.decimals is None else self.decimals
            text = plain_notation(cell.number, decimals, signed=self.signed)
            if self.signed_zero and text[0].isdigit():
                text = f"+{text}"
        text = locale.numbers(text)
        return f"{text}\u00a0{self.unit}" if self.unit else text


@dataclass(frozen=True)
class Row:
    """In a row, `row["kill"]` is the cell's number, or else its text, or `None` if it is empty."""

    id: str
    cells: Mapping[str, Cell]
    place: Place = field(default=NOWHERE, compare=False)
    added: bool = False  # by a house rule
    lines: Mapping[str, int] | None = field(default=None, compare=False)  # of cells, by key
    secret: bool = False  # only the GM's edition has it

    def __getitem__(self, key: str) -> Value:
        return self.cell(key).value

    def cell(self, key: str) -> Cell:
        """Give the cell under this exact key. Raises `BookError` if there is no such column."""
        if key not in self.cells:
            hint = suggest(key, self.cells)
            raise NoColumnError(f'no column "{key}"{hint}', self.place)
        return self.cells[key]

    def text(self, key: str) -> str:
        """Give a cell's text as written, without its column's format."""
        return self.cell(key).text

    def number(self, key: str) -> Number:
        """Give a cell's number. Raises `BookError`, at the row's line, if it has none."""
        amount = self.cell(key).amount
        if amount is None:
            raise self._wrong_type(key, "a number")
        return amount

    def integer(self, key: str) -> int:
        """Give a cell's whole number. Raises `BookError`, at the row's line, if it has none."""
        number = self.cell(key).number
        if number is None or number != int(number):
            raise self._wrong_type(key, "a whole number")
        return int(number)

    def place_of(self, key: str) -> Place:
        """Find where one cell is written. In JSON and YAML, a row may take many lines."""
        return self.place._replace(line=(self.lines or {}).get(key, self.place.line))

    def _wrong_type(self, key: str, wanted: str) -> BookError:
        text = self.text(key)
        found = f'"{text}"' if text else "empty"
        message = f'the {key} of "{self.id}" is {found}; write {wanted}'
        return BookError(message, self.place)


def with_cells(row: Row, cells: Mapping[str, Cell]) -> Row:
    """Copy a row, with these cells added or in place of its own."""
    return replace(row, cells={**row.cells, **cells})


class Absent(NamedTuple):
    """This says why a table lacks each withheld column and row, by the slugs of its names."""

    columns: Mapping[str, str] = {}
    rows: Mapping[str, str] = {}

    def joined(self, other: "Absent") -> "Absent":
        """Add what another table lacks."""
        return Absent({**other.columns, **self.columns}, {**other.rows, **self.rows})


class _PickledRows:
    """The rows of a table that comes from the cache are unpickled when they are first asked for."""

    def __get__(self, table: "Table | None", owner: type) -> tuple[Row, ...]:
        if table is None:
            raise AttributeError("rows")  # so the field has no default
        rows: tuple[Row, ...] = pickle.loads(vars(table)["_pickled_rows"])
        vars(table)["rows"] = rows
        return rows


@dataclass(frozen=True)
class Table:
    """A table's `basis` says whether its figures are quoted, computed or reconstructed."""

    id: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...] = _PickledRows()  # type: ignore[assignment]
    caption: str = ""
    basis: Basis = "quoted"
    note: str = ""
    key: str = ""  # the column that names the rows; by default the first
    roll: str = ""  # the dice, if this is a roll table
    place: Place = field(default=NOWHERE, compare=False)
    is_selection: bool = False  # only rows of a quoted table, with nothing computed
    across: str = ""  # the dice that pick a column, if it is a grid
    secret: bool = False  # only the GM's edition has it
    gaps: tuple[int, ...] = ()  # results of `roll` whose rows are withheld; they are rolled again
    absent: Absent = field(default=Absent(), compare=False, repr=False)  # for messages alone
    # In a supplement: the used book's rows, which a name finds but the table does not list.
    lent: tuple[Row, ...] = field(default=(), compare=False, repr=False)
    # The rows that the used book has renamed, by the slugs of their earlier names.
    renamed: Mapping[str, Former] = field(default_factory=dict, compare=False, repr=False)
    # A digest of all that it was read from. A copy, which may differ, has none.
    origin: str = field(default="", init=False, compare=False, repr=False)

    @classmethod
    def of(
        cls,
        columns: Iterable[Column | str],
        records: Iterable[Mapping[str, object]],
        *,
        caption: str = "",
        basis: Basis = "computed",
        note: str = "",
    ) -> "Table":
        """Make a row of each mapping. A record's `id`, or else its first column, names the row."""
        heads = tuple(Column(each) if isinstance(each, str) else each for each in columns)
        keys = [column.key for column in heads]
        names = []
        cells_of_rows = []
        for record in records:
            cells = {key: Cell.of(record.get(key)) for key in keys}
            name = record.get("id", cells[keys[0]].text)
            names.append(str(name))
            cells_of_rows.append(cells)
        rows = tuple(map(Row, row_ids(names), cells_of_rows))
        return cls("", heads, rows, caption, basis, note)

    def __getstate__(self) -> dict[str, object]:
        """Pickle the rows apart, since a build after an edit opens few of a book's tables."""
        names = (each.name for each in fields(self) if each.name != "rows")
        rows = vars(self).get("_pickled_rows") or pickle.dumps(self.rows, pickle.HIGHEST_PROTOCOL)
        return {name: getattr(self, name) for name in names} | {"_pickled_rows": rows}

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def by_id(self) -> Mapping[str, Row]:
        return {row.id: row for row in self.rows}

    @cached_property
    def names(self) -> RowNames:
        """Gather every spelling by which a row is known, the surest kind first."""
        keys = [(row.cells[self.key_column.key], row.id) for row in self.rows]
        written = [(cell.text, row) for cell, row in keys]
        unformatted = [(repr(cell.number), row) for cell, row in keys if cell.formatted]
        translated = [(cell.words, row) for cell, row in keys if cell.translation]
        in_full = []
        for row, name in self.full_names.items():
            in_full += [(original_of(name), row), (name, row)]
        kinds = (written, unformatted, translated, in_full, self._result_names())
        if self.rows and "id" in self.rows[0].cells:
            return RowNames(self.by_id, *kinds, self._with_ids(), twins=self._twins)
        # An id that is made from the name would make "Hill, Hill" a name too, were it slugged.
        names = RowNames(self.by_id, *kinds, twins=self._twins)
        names.add_exactly(self._with_ids())
        return names

    def _with_ids(self) -> Iterator[tuple[str, str]]:
        """A saved character may tell a row from its namesakes by its id, as in `Hill (hill-2)`."""
        naming = self.naming_column.key
        keys = self._shown_keys()
        for rows in self._namesakes:
            is_told_apart = sole_telling_key(list(map(_texts_of, rows)), keys)
            if "id" in rows[0].cells or not is_told_apart:
                for row in rows:
                    yield f"{row.text(naming)} ({row.id})", row.id

    def _result_names(self) -> list[tuple[str, str]]:
        """List the short results of a roll table in both languages, each with its row's id."""
        naming = self.naming_column.key
        if naming == self.key_column.key:
            return []
        names = []
        for row in self.rows:
            cell = row.cells[naming]
            if len(cell.text) <= _LONGEST_RESULT:
                names += [(cell.text, row.id), (cell.words, row.id)]
        return names

    @cached_property
    def _namesakes(self) -> list[list[Row]]:
        naming = self.naming_column.key
        by_name = defaultdict(list)
        for row in self.rows:
            by_name[row.text(naming).lower()].append(row)
        by_name.pop("", None)
        return [rows for rows in by_name.values() if len(rows) > 1]

    @cached_property
    def _twins(self) -> list[list[str]]:
        """List each set of rows that are alike in all but their ids, and so interchangeable."""
        alike = defaultdict(list)
        for rows in self._namesakes:
            for row in rows:
                alike[frozenset(_texts_of(row).items())].append(row.id)
        return [ids for ids in alike.values() if len(ids) > 1]

    @cached_property
    def full_names(self) -> Mapping[str, str]:
        """Give each row that shares its name a longer one, such as `Hill (Ferrier)`.

        Twins have the same one, which is just their name if no other row has that.
        """
        naming = self.naming_column.key
        first_twin = {row: ids[0] for ids in self._twins for row in ids[1:]}
        names: dict[str, str] = {}
        for rows in self._namesakes:
            different = [row for row in rows if row.id not in first_twin]
            qualifiers = self._qualifiers(different) if len(different) > 1 else {}
            for row in rows:
                original = row.cells[naming].text
                words = row.cells[naming].words
                if qualifier := qualifiers.get(first_twin.get(row.id, row.id)):
                    original += f" ({original_of(qualifier)})"
                    words += f" ({qualifier})"
                names[row.id] = _in_both(words, original)
        return names

    def _shown_keys(self) -> list[str]:
        shown = (each for each in self.columns if not (each.hidden or each.formulas_only))
        return [column.key for column in shown if column.key != "id"]

    def _qualifiers(self, rows: Sequence[Row]) -> dict[str, str]:
        """Word what tells each of these namesakes from the others."""
        texts = {row.id: _texts_of(row) for row in rows}
        keys = self._shown_keys()
        sole_key = sole_telling_key(list(texts.values()), keys)
        hidden = (each.key for each in self.columns if each.hidden and not each.formulas_only)
        keys += [key for key in hidden if key != "id"]
        telling = telling_keys(texts, [sole_key] if sole_key else keys)
        originals = {}
        translations = {}
        for row in rows:
            originals[row.id] = self._qualifier(row, rows, telling[row.id], "text")
            translations[row.id] = self._qualifier(row, rows, telling[row.id], "words")
        for row_id, number in numbers_for(originals, texts).items():
            originals[row_id] = f"{originals[row_id]}, {number}".removeprefix(", ")
            translations[row_id] = f"{translations[row_id]}, {number}".removeprefix(", ")
        return {row: _in_both(translations[row], originals[row]) for row in texts}

    def _qualifier(
        self, row: Row, rivals: Sequence[Row], keys: Sequence[str], form: Literal["text", "words"]
    ) -> str:
        """Join a row's cells in these columns. If all are empty, that is what tells it apart."""
        parts = []
        for key in keys:
            if slug(row.text(key)):
                others = (getattr(rival.cells[key], form) for rival in rivals)
                parts.append(excerpt(getattr(row.cells[key], form), others))
        if parts or not keys:
            return ", ".join(parts)
        label = self.column(keys[0]).label
        return f"{original_of(label) if form == 'text' else label}: —"

    @property
    def roll_column(self) -> Column:
        """Find the column of the dice's totals: the one headed by the dice, or else the first."""
        plain = current().plain_dice
        headings = ("roll", plain(self.roll.lower()))
        for column in self.columns:
            if plain(column.key) in headings:
                return column
        besides_id = (column for column in self.columns if column.key != "id")
        return next(besides_id, self.columns[0])

    @property
    def result_columns(self) -> list[Column]:
        """List the columns that a rolled row is read out by: all but its roll, or its name."""
        if not self.roll:
            return [self.key_column]
        unread = ("id", "odds", self.roll_column.key)
        read = [column for column in self.columns if column.key not in unread and not column.hidden]
        return read or [self.key_column]

    @property
    def naming_column(self) -> Column:
        """Find the column that readers know a row by, which in a roll table is not its roll."""
        is_by_roll = self.roll and self.key_column.key == self.roll_column.key
        return self.result_columns[0] if is_by_roll else self.key_column

    @cached_property
    def key_column(self) -> Column:
        """Find the column that names the rows: `key`, or else the first that is not `id`."""
        if self.key:
            return self.column(self.key)
        naming = (c for c in self.columns if c.key != "id" and not c.formulas_only)
        return next(naming, self.columns[0])

    @property
    def title(self) -> str:
        """Give the caption, or else one made from the id."""
        if self.caption:
            return self.caption
        return self.id.replace("-", " ").replace("_", " ").capitalize()

    def name_of(self, row: Row) -> str:
        """Give the row's text in the key column, in the reader's language."""
        return row.cells[self.key_column.key].words

    def named(self, name: object) -> list[Row]:
        """List every row that has this id or name."""
        text = text_naming(name)
        if text in self.by_id:  # so most tables never need an index of their names
            return [self.by_id[text]]
        if ids := self.names.ids_for(text):
            return [self.by_id[row] for row in ids]
        if self.lent:
            return self.whole.named(text)
        former = self.renamed.get(slug(text)) if self.renamed else None
        row = self.by_id.get(former.successor) if former else None
        return [row] if row else []

    @cached_property
    def whole(self) -> "Table":
        """Give the table with the rows that it borrows listed after its own."""
        return replace(self, rows=(*self.rows, *self.lent), lent=()) if self.lent else self

    def find(self, name: object) -> Row | None:
        """Find the row with this id or name: `long-sword`, `Long Sword` and `3` all work.

        Raises `BookError` if rows that differ share the name.
        """
        rows = self.named(name)
        if not rows:
            return None
        first, *others = rows
        if any(row.cells != first.cells for row in others):
            raise SharedNameError(self.which_of(text_naming(name), [row.id for row in rows]))
        return first

    def which_of(self, name: str, ids: Sequence[str]) -> str:
        """Word the message for a name that these rows share."""
        ways = []
        for row in ids[:5]:
            if row in self.full_names:
                ways.append(f'"{self.full_names[row]}" (or its id, {row})')
            else:
                ways.append(f'"{row}"')
        listed = " or ".join(ways)
        if len(ids) > len(ways):
            listed += " and so on"
        fault = f'"{name}" names {len(ids)} rows of "{self.id}"'
        return f"{fault}; to say which, write {listed}"

    def row(self, name: object) -> Row:
        """Find the row with this id or name, or raise a `BookError` that suggests another."""
        if row := self.find(name):
            return row
        if reason := self.absent.rows.get(slug(str(name))):
            raise SecretError(reason)
        hint = suggest(slug(str(name)), (row.id for row in self.whole))
        raise NoRowError(f'no row "{name}" in table "{self.id}"{hint}')

    def column(self, key: str) -> Column:
        """Find a column by its key, or loosely by key or heading, or raise a `BookError`."""
        for column in self.columns:
            if column.key == key:
                return column
        wanted = slug(str(key))
        for column in self.columns:
            if wanted in (slug(column.key), slug(original_of(column.label))):
                return column
        for column in self.columns:  # a nested object stands for its name
            if column.path and column.key == f"{snake_case(str(key))}_name":
                return column
        if reason := self.absent.columns.get(wanted):
            raise SecretError(reason)
        hint = suggest(key, (column.key for column in self.columns))
        raise NoColumnError(f'no column "{key}" in table "{self.id}"{hint}')

    def is_numeric(self, key: str) -> bool:
        """Say whether every cell of the column that is not empty is a number."""
        filled = [cell for row in self.rows if (cell := row.cells[key]).text]
        return bool(filled) and all(cell.is_number for cell in filled)

    def with_rows(self, rows: Iterable[Row]) -> "Table":
        """Copy the table, with these rows in place of its own."""
        return replace(self, rows=tuple(rows))


class FromCell:
    """Such a value in a template or formula still knows the cell that it came from."""

    cell: Cell
    column: Column


def text_naming(value: object) -> str:
    """Give the text by which any value would name a row."""
    if isinstance(value, FromCell):
        return value.cell.name
    return value.strip() if isinstance(value, str) else Cell.of(value).text


def _texts_of(row: Row) -> dict[str, str]:
    return {key: cell.text for key, cell in row.cells.items() if key != "id"}


def _in_both(words: str, original: str) -> str:
    return original if words == original else Translated.of(words, original)


def row_ids(names: Iterable[str]) -> list[str]:
    """Make a slug of each name, numbered where it repeats: `axe`, `axe-2`."""
    return numbered(slug(name) or "row" for name in names)
