"""How a language writes numbers, lists and ordinals, and orders its words.

Tables are computed in plain notation. Whatever is made for readers is made inside `in_locale`.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from rulepress.support.cldr import babel_locale
from rulepress.support.names import fold

if TYPE_CHECKING:  # `--help` imports this module, and must not wait for the catalogue
    from rulepress.support.labels import Labels

_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi"}
_FIGURES = re.compile(r"(?<![\w.,])(\d{1,3}(?:,\d{3})+|\d*)(\.\d+)?(?<=\d)(%?)(?![\d.,]\d)")
# CLDR's order, where a letter with an accent does not go with the plain one. Babel has none.
# Each such letter follows the one before it here.
_OWN_LETTERS = {
    **dict.fromkeys(("sv", "fi"), "zåäö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "zæøå"),
    **dict.fromkeys(("hr", "sl", "bs"), "cčć dđ sš zž"),
    **dict.fromkeys(("cs", "sk"), "cč rř sš zž"),
    "es": "nñ",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "tr": "cç gğ hı oö sş uü",
    "hu": "oö uü",
    "uk": "гґ еє иії",
}
_SAME_LETTERS = str.maketrans(
    {"ё": "е", **dict(zip("ךםןףץ", "כמנפצ", strict=True))}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
)


class Signs(NamedTuple):
    """Those of a number."""

    decimal: str = "."
    group: str = ","
    percent: str = "%"  # with any space before it


@dataclass(frozen=True)
class Locale:
    """A language, with the book's labels."""

    code: str = "en"
    own_labels: "Labels | None" = field(default=None, compare=False)
    keeps_numbers: bool = False  # in plain notation, which formulas and exports read
    original: "Locale | None" = None  # in a translation, that of its cells' own texts

    @cached_property
    def labels(self) -> "Labels":
        """The book's, or else the English ones."""
        from rulepress.support.labels import ENGLISH

        return self.own_labels or ENGLISH

    @cached_property
    def language(self) -> str:
        """`pt` of `pt-BR`."""
        return self.code.partition("-")[0].lower()

    @property
    def is_right_to_left(self) -> bool:
        """Whether its script runs so."""
        return self.language in _RIGHT_TO_LEFT

    @property
    def direction(self) -> str:
        """As HTML's `dir` has it."""
        return "rtl" if self.is_right_to_left else "ltr"

    @property
    def name(self) -> str:
        """What its speakers call it."""
        own = (
            "English"
            if self.code == "en"
            else (known := babel_locale(self.code)) and known.display_name
        )
        return own[:1].upper() + own[1:] if own else self.code

    @cached_property
    def _known(self) -> Any:
        """Babel's, but for English, which has the book's own style and need not wait for Babel."""
        return None if self.language == "en" else babel_locale(self.code)

    @cached_property
    def signs(self) -> Signs:
        """Digits stay 0 to 9, as dice have them."""
        if not self._known or self.keeps_numbers:
            return Signs()
        own = self._known.number_symbols["latn"]
        space = self._known.percent_formats[None].suffix[0].partition("%")[0]
        return Signs(own["decimal"], own["group"], space.strip("\u200e\u200f") + "%")

    def for_formulas(self) -> "Locale":
        """Its words, with numbers in plain notation."""
        return replace(self, keeps_numbers=True)

    def numbers(self, text: str) -> str:
        """A text with the numbers in it, such as `1,500.5%`, written this language's way."""
        if (signs := self.signs) == Signs():
            return text
        return _FIGURES.sub(
            lambda found: (
                found[1].replace(",", signs.group)
                + (found[2] or "").replace(".", signs.decimal)
                + (found[3] and signs.percent)
            ),
            text,
        )

    def among_words(self, text: str) -> str:
        """As `numbers`, for a text that may hold an author's own: a German 1.000 is a thousand."""
        if self.signs.decimal != ",":
            return self.numbers(text)
        either_way = r"\d,\d{3}" + (r"|[1-9]\d{0,2}\.\d{3}" if self.signs.group == "." else "")
        parts = re.split(rf"(?<![\d.,])({either_way})(?![.,]?\d)", text)
        parts[::2] = map(self.numbers, parts[::2])
        return "".join(parts)

    def plain_number(self, text: str) -> str:
        """A number that `numbers` wrote, in plain notation again."""
        if self.signs[:2] == Signs()[:2]:
            return text
        decimal, group = map(re.escape, self.signs[:2])
        # Only numbers from 10,000 up are grouped, so a German 1.250 was never written here.
        whole = rf"[1-9]\d\d?{group}\d{{3}}|[1-9]\d{{0,2}}(?:{group}\d{{3}}){{2,}}|\d*"
        if not re.fullmatch(rf"[-+−]?(?:{whole})(?:{decimal}\d+)?", text):
            return text
        return text.replace(self.signs.group, "").replace(self.signs.decimal, ".")

    @property
    def has_decimal_comma(self) -> bool:
        """Whether authors type 1,5. That holds while formulas run, too."""
        return bool(self._known) and self._known.number_symbols["latn"]["decimal"] == ","

    def working(self, text: str) -> str:
        """As `numbers`, for a sum such as `max(1.5, 2)`, whose commas must stay apart."""
        if self.signs.decimal == ",":
            text = re.sub(r"(?<=[\d)]), ", "; ", text)
        return self.numbers(text)

    def truth(self, value: bool) -> str:
        """Yes or no."""
        key = "yes" if value else "no"
        return key if self.keeps_numbers else self.labels[key]

    def is_yes(self, text: str) -> bool:
        """Whether it is the language's own yes, in any case."""
        return text.lower() == self.labels["yes"].lower()

    def series(self, items: Sequence[str], last: str = "and") -> str:
        """a, b and c. `and` and `or` are translated; any other `last` is used as it is."""
        if self._known and last in ("and", "or"):
            from babel.lists import format_list

            return format_list(items, "or" if last == "or" else "standard", self._known)
        *most, final = items or [""]
        word = self.labels.get(f"list_{last}", last)
        return f"{', '.join(most)} {word} {final}" if most else final

    def ordinal(self, number: int, written: str) -> str:
        """3rd. A language with no catalogue has the English endings, and so the English rule."""
        if self._known and not self.labels.is_english("ordinal"):
            form = self._known.ordinal_form(number)
        else:
            last = abs(number) % 100
            form = "" if 10 < last < 14 else {1: "one", 2: "two", 3: "few"}.get(last % 10, "")
        key = f"ordinal_{form}"
        return self.labels(key if key in self.labels else "ordinal", number=written)

    def dice(self, notation: str) -> str:
        """`2d6` in the language's own letter, as in `2W6`."""
        letter = self.labels["dice_letter"]
        return notation if letter == "d" else re.sub(r"(?<![^\W\d])d(?=[\d%F])", letter, notation)

    def plain_dice(self, text: str) -> str:
        """`2k6` as `2d6`. The second k of the Polish `4k6k3` still keeps three."""
        text = self.original.plain_dice(text) if self.original else text
        if (letter := self.labels["dice_letter"]) in ("d", ""):
            return text
        return re.sub(rf"(?i)(?<![a-wyz\d%!])(\d*){re.escape(letter)}(?=[\d%]|f\b)", r"\1d", text)

    def for_scripts(self) -> dict[str, Any]:
        """What `0-core.js` needs. The signs are sent so that it writes numbers as tables do."""
        from rulepress.support.labels import for_scripts

        labels = for_scripts(self.labels)
        if not self._known:
            return {"labels": labels}
        counted = (key for key, text in labels.items() if key == "ordinal" or "{count}" in text)
        locale = {
            "code": str(self._known).replace("_", "-"),
            "signs": self.signs._asdict(),
            "inEnglish": list(filter(self.labels.is_english, counted)),
        }
        return {"labels": labels, "locale": locale}

    def sort_key(self, text: str) -> str:
        """For alphabetical order: without case, and without accents that make no other letter."""
        if text.isascii():
            return text.lower()
        own = unicodedata.normalize("NFC", text).casefold().translate(_letter_keys(self.language))
        return fold(own).translate(_SAME_LETTERS)

    def initial(self, text: str) -> str:
        """The letter that an index lists the text under."""
        first = text[:1].casefold()
        is_own = first and ord(first[0]) in _letter_keys(self.language)
        return (first if is_own else self.sort_key(first)[:1]).upper()


@cache
def _letter_keys(language: str) -> dict[int, str]:
    runs = _OWN_LETTERS.get(language, "").split()
    return {ord(own): run[0] + chr(0xF000 + n) for run in runs for n, own in enumerate(run[1:])}


PLAIN = Locale()
_current: ContextVar[Locale] = ContextVar("locale", default=PLAIN)


def current() -> Locale:
    """That of the text which is being made."""
    return _current.get()


@contextmanager
def in_locale(locale: Locale) -> Iterator[None]:
    """Numbers, lists and order follow this language within the block."""
    token = _current.set(locale)
    try:
        yield
    finally:
        _current.reset(token)
