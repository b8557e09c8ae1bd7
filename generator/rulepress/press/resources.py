"""The files that a PDF may draw on, and a cache that knows which ones each result used."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import quote

from rulepress.book.files import Source
from rulepress.book.look.fonts import PlainFont
from rulepress.book.model import Book
from rulepress.press import look
from rulepress.press.look import BUILT_IN as BUILT_IN
from rulepress.problems import BookError, Problem
from rulepress.support import bundled
from rulepress.support.cache import digest, load, store
from rulepress.support.file_system import writable_path
from rulepress.support.locales import Locale

T = TypeVar("T")

# WeasyPrint sees the book as a site at this address, which can never exist (RFC 2606).
# It is given no real path, so there is none to climb out of.
ORIGIN = "http://book.invalid/"
NO_PORTRAIT = f"{ORIGIN}{BUILT_IN}no-portrait"  # stands for a picture that a browser may add
FACES = f"{BUILT_IN}print/faces.css"
_RIGHT_TO_LEFT = "right-to-left"
_BOOK_STYLES = {
    "sheet": ("templates/print.css", "sheets/sheets.css"),
    "card": ("templates/print.css", "sheets/sheets.css"),
    "book": ("templates/print.css",),
}


class CachedResult(NamedTuple, Generic[T]):
    """A result is kept with its problems, and the fingerprints of the files that it used."""

    value: T
    problems: tuple[Problem, ...]
    used: Mapping[str, str]


class Resources:
    """These are a book's files and ours, as WeasyPrint and the PDF cache see them."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.fingerprint = cache(self._fingerprint)

    @cached_property
    def sources(self) -> Mapping[str, Source]:
        """Give every file by its address under `ORIGIN`."""
        ours = {}
        for folder in ("fonts", "print"):
            for file in (bundled.TEMPLATES / folder).iterdir():
                name = f"{folder}/{file.name}"
                ours[BUILT_IN + name] = template_source(name)
        # A stylesheet's place is taken by the topmost book's, but each layer's applies in turn.
        below = {
            _layer_path(path, depth): source
            for depth, layer in enumerate(self.book.layers)
            for path in _BOOK_STYLES["sheet"]
            if (source := layer.files.get(path))
        }
        in_pages = {f"pages/{path}": source for path, source in self.book.assets.items()}
        plain_fonts = {}
        for faces in self.book.look.fonts.values():
            for face in faces:
                font = self.book.files[face.path]
                plain = PlainFont(font.path, font.name, variable_weight=face.variable_weight)
                plain_fonts[look.own_font_path(face)] = plain
        in_site = {writable_path(path): source for path, source in self.book.assets.items()}
        for used in self.book.used:
            for path, source in used.book.assets.items():
                in_site[writable_path(used.asset_folder + path)] = source
        return {**in_pages, **in_site, **self.book.files, **below, **plain_fonts, **ours}

    @cached_property
    def book_fonts(self) -> list[str]:
        """List the book's own fonts, which serve for characters that ours lack."""
        spare = sorted(
            path
            for path in self.book.files
            if path.startswith("templates/fonts/") and path.lower().endswith((".ttf", ".otf"))
        )
        by_role = self.book.look.fonts
        regular = [by_role[role][0] for role in sorted(by_role, reverse=True)]
        named = [look.own_font_path(face) for face in regular if face.path not in spare]
        return [*spare, *dict.fromkeys(named)]

    def styles(self, kind: str) -> list[str]:
        """List the stylesheets for a "sheet", a "card" or the "book", the weakest first."""
        layered = (
            _layer_path(path, depth)
            for depth in reversed(range(len(self.book.layers)))
            for path in _BOOK_STYLES[kind]
        )
        once = {self.sources[path].path: path for path in layered if path in self.sources}
        style = self.book.settings.look.style
        base = "book" if kind == "book" else "sheet"
        names = ["faces", "common", "math", "entries", "run-in", base]
        if kind != "book":
            names += ["sheet-parts", "playbook"]
        names += [f"{base}-{style}", "read-aloud", "maps"]
        if kind == "card":
            names += ["cards", f"cards-{style}"]
        if kind == "book" and self.book.settings.print.compact:
            names.append("book-compact")
        if self.book.locale.is_right_to_left:
            names.append(_RIGHT_TO_LEFT)
        ours = (f"{BUILT_IN}print/{name}.css" for name in names)
        return [*(path for path in ours if path in self.sources), *once.values()]

    def is_mirrored(self, path: str) -> bool:
        """Say whether a stylesheet was written for a language that runs the other way."""
        if path == f"{BUILT_IN}print/{_RIGHT_TO_LEFT}.css":
            return False
        own = Locale(self.sources[path].language)
        return own.direction != self.book.locale.direction

    @cached_property
    def look_css(self) -> str:
        """Write the fonts and colours of the book's look. This comes before every stylesheet."""
        language = self.book.locale.language
        rules = [
            f'@font-face {{font-family: "Book Font"; src: url("{ORIGIN}{quote(path)}")}}'
            for path in self.book_fonts
        ]
        rules += (
            f'@font-face {{font-family: "{face.family}"; src: url("{ORIGIN}{quote(face.path)}");'
            f" font-weight: {700 if face.bold else 400};"
            f" font-style: {'italic' if face.italic else 'normal'};"
            f" font-feature-settings: {face.features or 'normal'}}}"
            for face in look.loaded_faces(self.book.look, language)
        )
        variables = look.variables(self.book.look, language)
        values = (f"--{name}: {value}" for name, value in variables.items())
        return "\n".join([*rules, f"html {{{'; '.join(values)}}}"])

    def _fingerprint(self, path: str) -> str:
        """Digest a file. A missing one gives "", so that adding it counts as a change."""
        try:
            return digest(self.sources[path].read_bytes())
        except (KeyError, BookError):
            return ""

    def unchanged(self, used: Mapping[str, str]) -> bool:
        """Say whether each file still has the fingerprint that a result recorded."""
        return all(self.fingerprint(path) == known for path, known in used.items())

    def fingerprints(self, kind: str) -> list[str]:
        """Give the fingerprints of the stylesheets for a "sheet" or the "book"."""
        return [self.fingerprint(path) for path in self.styles(kind)]

    def key(self, *parts: object) -> str:
        """Make a cache key of these values and the book's language, fonts, labels and styles."""
        return digest(self._shared_key, *parts)

    @cached_property
    def _shared_key(self) -> str:
        styles = self.look_css, self.styles("sheet"), self.styles("book")
        named = (face.path for faces in self.book.look.fonts.values() for face in faces)
        fonts = [self.fingerprint(path) for path in (*self.book_fonts, *named)]
        mirrored = [self.is_mirrored(path) for path in self.styles("sheet")]
        language = self.book.locale.code, mirrored
        return digest(styles, fonts, language, self.book.conventions.imported, self.book.labels)

    def lookup(self, key: str) -> CachedResult[Any] | None:
        """Give the cached result, unless a file that it used has changed since."""
        made: CachedResult[Any] | None = load("press", key)
        return made if made and self.unchanged(made.used) else None

    def cached(self, key: str, make: Callable[[], CachedResult[T]]) -> CachedResult[T]:
        """Give the cached result if it is still good, or else make a new one and store it."""
        if (made := self.lookup(key)) is None:
            made = make()
            store("press", key, made)
        return made


def template_source(name: str) -> Source:
    """Find one of our files under `templates/`, and name it as messages should show it."""
    return Source(bundled.TEMPLATES / name, f"rulepress/templates/{name}")


def _layer_path(path: str, depth: int) -> str:
    folder, _, name = path.partition("/")
    return f"{folder}/.{depth}-{name}" if depth else path
