"""The words that rulepress itself shows to readers: one catalogue for pages, scripts and PDFs."""

import re
from collections.abc import Mapping
from html import escape

import yaml

from rulepress.support import bundled
from rulepress.support.cldr import babel_locale

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FOLDER = bundled.TEMPLATES / "labels"
_FORMS = ("zero", "one", "two", "few", "many")


class Labels(dict[str, str]):
    """Texts by key. `labels("version", version="2")` gives one with its placeholders filled."""

    language = "en"

    def __repr__(self) -> str:
        """Caches are keyed by it, and the same texts give other plurals in another language."""
        return f"{self.language} {super().__repr__()}"

    def is_english(self, key: str) -> bool:
        """Whether it is untranslated, and so keeps the plural forms of English."""
        return self.language == "en" or self[key] == ENGLISH.get(key)

    def _text(self, key: str, count: object) -> str:
        if not (digits := "".join(filter(str.isdecimal, str(count)))):  # it may be grouped
            return self[key]
        number, form = int(digits), "one" if digits == "1" else ""
        if not self.is_english(key) and (known := babel_locale(self.language)):
            form = known.plural_form(number)
        return self.get(f"{key}_{form}", self[key])

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text, which the caller must escape for its output."""
        text = self._text(key, values.get("count"))
        return PLACEHOLDER.sub(lambda name: str(values.get(name[1], name[0])), text)

    def html(self, key: str, /, **markup: str) -> str:
        """The text as HTML, with HTML in its placeholders."""
        text = escape(self._text(key, markup.get("count")))
        return PLACEHOLDER.sub(lambda name: markup.get(name[1], name[0]), text)


def _read(name: str) -> dict[str, dict[str, str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    sections: dict[str, dict[str, str]] = yaml.load((_FOLDER / f"{name}.yml").read_bytes(), loader)
    return sections


_SECTIONS = _read("en")
ENGLISH = Labels(pair for section in _SECTIONS.values() for pair in section.items())


def base_key(key: str) -> str:
    """`result_count` for `result_count_few`, and any other key as it is."""
    base, _, form = key.rpartition("_")
    has_forms = base == "ordinal" or "{count}" in ENGLISH.get(base, "")
    return base if has_forms and form in _FORMS else key


def has_catalogue(language: str) -> bool:
    """Whether rulepress comes with its words in this language, such as `pt-BR`."""
    return (_FOLDER / f"{language.partition('-')[0].lower()}.yml").is_file()


def labels_for(language: str, own: Mapping[str, str]) -> Labels:
    """The language's catalogue, or else the English one, with a book's `own` labels over it."""
    name = language.partition("-")[0].lower()
    if name == "en":
        return Labels(ENGLISH | dict(own))
    sections = _read(name).values() if has_catalogue(name) else ()
    translated = {key: text for section in sections for key, text in section.items()} | dict(own)
    # An English plural form must not stand in for a label that is translated.
    rest = {key: text for key, text in ENGLISH.items() if base_key(key) not in translated}
    labels = Labels(rest | translated)
    labels.language = language
    return labels


def for_scripts(labels: Labels) -> dict[str, str]:
    """The only ones that a browser is sent."""
    return {key: text for key, text in labels.items() if base_key(key) in _SECTIONS["scripts"]}
