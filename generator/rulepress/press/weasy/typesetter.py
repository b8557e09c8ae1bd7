"""Run WeasyPrint with our fonts, the book's files and nothing else."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from html import escape, unescape
from multiprocessing.util import Finalize
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote, urljoin

from weasyprint import CSS, DEFAULT_OPTIONS
from weasyprint.images import get_image_from_uri
from weasyprint.text.fonts import FontConfiguration

from rulepress.book.look.styles import SCRIPTS
from rulepress.markup.bidi import isolated_html
from rulepress.press.missing_fonts import warn_of_missing
from rulepress.press.pdf.fonts import faces, is_invisible
from rulepress.press.resources import BUILT_IN, FACES, NO_PORTRAIT, ORIGIN, CachedResult, Resources
from rulepress.press.source_lines import place_of
from rulepress.press.weasy.documents import document_of, may_have_hints
from rulepress.press.weasy.fetcher import Fetcher
from rulepress.press.weasy.font_subsets import start_afresh
from rulepress.press.weasy.machine_faults import raise_if_machines_fault
from rulepress.press.weasy.mirrored_css import mirrored
from rulepress.press.weasy.optional_styles import unneeded_by
from rulepress.press.weasy.patches import SteadyFonts, mend_tree, mending_layout
from rulepress.press.weasy.picture_holes import PictureHole
from rulepress.press.weasy.pictures import TooLargeError
from rulepress.problems import NOWHERE, BookError, Place, Problems

T = TypeVar("T")

_IGNORED_CSS = re.compile(r"Ignored `(.*?)\s*` at (\d+):\d+, (.*?)\.?$", re.S)
_BROKEN_IMAGE = re.compile(r"""Failed to load image at (["'])(.*?)\1""")
_UNSIZED = 1000  # pixels across, for a drawing that gives only its shape
_OURS_TO_SET = {"size", "marks", "bleed"}
# A stylesheet that is fetched may have such a unit too.
_PAGE_UNIT = re.compile(r"\d[dlps]?v(?:[whib]|min|max)\b|@import|<link", re.IGNORECASE)
_MAY_ADD_FONTS = re.compile(r"@font-face|@import", re.IGNORECASE)


class _Styles(NamedTuple):
    fonts: Any  # WeasyPrint's `FontConfiguration`
    drawn_with: SteadyFonts
    stylesheets: dict[str, Any]  # by their paths, the weakest first
    follow_page_size: bool = False


_styles: dict[tuple[object, ...], CachedResult[_Styles]] = {}


class Typesetter:
    """A typesetter lays out one job's HTML, and records what it used and what went wrong."""

    def __init__(self, resources: Resources, kind: str) -> None:
        self.resources = resources
        self.kind = kind
        self.problems = Problems()
        self.used: dict[str, str] = {}
        self.place = NOWHERE  # of what is being laid out
        self.fetcher = Fetcher(resources, self.used, self._refused)
        self._pictures: dict[str, Any] = {NO_PORTRAIT: PictureHole()}  # WeasyPrint's cache

    def parse(self, body: str, classes: str, style: str, folder: str = "") -> Any:
        """Make a WeasyPrint `HTML` whose relative addresses start from this folder of the book."""
        locale = self.resources.book.locale
        if script := SCRIPTS.get(locale.language):
            classes += f" {script.name}-script"
        direction = ' dir="rtl"' if locale.is_right_to_left else ""
        head = f"<style>{style}</style>" if style else ""
        html = (
            f'<html lang="{escape(locale.code)}"{direction} class="{classes}">'
            f"{head}<body>{isolated_html(body, locale.direction)}"
        )
        parsed = document_of(html, ORIGIN + folder, self.fetcher)
        mend_tree(parsed.etree_element)
        return parsed

    def lay_out(self, parsed: Any, last: str = "") -> Any:
        """Make a WeasyPrint `Document`, with our stylesheets, the book's, and then `last`."""
        styles = self._shared_styles()
        fonts = styles.fonts
        unneeded = unneeded_by(parsed.etree_element)
        stylesheets = [each for path, each in styles.stylesheets.items() if path not in unneeded]
        if last:
            stylesheets.append(_parsed_once(last, ORIGIN, False))
        hints = may_have_hints(parsed)  # their many rules would be tried on every element
        with self.capturing_logs(), mending_layout():
            return parsed.render(
                fonts, presentational_hints=hints, stylesheets=stylesheets, cache=self._pictures
            )

    def fonts_to_draw_with(self) -> SteadyFonts:
        """Give the fonts for a new drawing. Take its `glyphs_of` before another is begun."""
        fonts = self._shared_styles().drawn_with
        start_afresh(fonts)
        return fonts

    def may_follow_page_size(self, html: str) -> bool:
        """Say whether this HTML or the stylesheets might use a unit such as `vw`."""
        return self._shared_styles().follow_page_size or bool(_PAGE_UNIT.search(html))

    def picture_size(self, url: str) -> tuple[float, float] | None:
        """Measure a picture in pixels, if it can be read. Its faults are reported by `lay_out`."""
        options = DEFAULT_OPTIONS | {"cache": {}}
        with suppress(BookError), Typesetter(self.resources, self.kind).capturing_logs():
            fetcher = Fetcher(self.resources, self.used, lambda error, url: None)
            if picture := get_image_from_uri({}, fetcher, options, urljoin(ORIGIN, url)):
                width, height, ratio = picture.get_intrinsic_size(1, 16)
                width = width or _UNSIZED
                return width, height or width / (ratio or 1)
        return None

    def page_rule_place(self) -> Place:
        """Find the last of the book's own stylesheets to have a `@page` rule, and that rule."""
        for path, stylesheet in reversed(self._shared_styles().stylesheets.items()):
            if stylesheet.page_rules and not path.startswith(BUILT_IN):
                rule, *_ = stylesheet.page_rules[0]
                return Place(self.resources.sources[path].name, rule.source_line)
        return Place("book.yml")

    def made(self, value: T) -> CachedResult[T]:
        """Wrap a value for the cache, with the problems found and the files used so far."""
        return CachedResult(value, tuple(self.problems), self.used)

    def fault(self, message: str, place: Place) -> None:
        """Report an error, or only warn if the book is a plain folder, which is always built."""
        if self.resources.book.conventions.imported:
            self.problems.warn(message, place)
        else:
            self.problems.error(message, place)

    def report_missing_glyphs(self, html: str, place: Place) -> None:
        """WeasyPrint would use a font of this computer, or print a box, and say nothing."""
        with self.problems.collect():
            characters = dict.fromkeys(unescape(html))
            missing = [each for each in characters if self._lacks_glyph(each)]
            if missing:
                place = place_of(missing[0], self.resources.book, place)
                warn_of_missing(missing, place, self.resources, self.problems)

    def _lacks_glyph(self, character: str) -> bool:
        if character.isascii() or character.isspace() or is_invisible(character):
            return False
        return not any(character in face.glyphs for face in faces(self.resources))

    def _refused(self, error: BookError, url: str) -> None:
        """A sheet without its picture is wrong; a page's pictures are checked with its links."""
        for message, place, *_ in error.at(self.place_of(url)).problems:
            if self.kind != "book" and not isinstance(error, TooLargeError):
                self.fault(message, place)
            else:
                self.problems.warn(message, place, "picture not printed")

    def place_of(self, url: str) -> Place:
        """Find where the book names the file at this address."""
        written = url.rpartition("/")[2] if url.startswith(ORIGIN) else url
        unescaped_start = re.split("[%&]", written)[0]
        return place_of(unescaped_start[:80], self.resources.book, self.place)

    def _shared_styles(self) -> _Styles:
        paths = self.resources.styles(self.kind)
        key = self.resources.key(), self.kind, *paths
        return self._once(key, lambda reader: reader._read_styles(paths))

    def _once(self, key: tuple[object, ...], read: Callable[["Typesetter"], _Styles]) -> _Styles:
        # Pango's font map runs threads, so it cannot be handed down to a forked worker.
        key = os.getpid(), *key
        if key not in _styles or not self.resources.unchanged(_styles[key].used):
            if not any(known[0] == os.getpid() for known in _styles):
                # Workers skip atexit, and would leave WeasyPrint's copies of the fonts behind.
                Finalize(None, _forget_styles, exitpriority=0)
            reader = Typesetter(self.resources, self.kind)
            _styles[key] = reader.made(read(reader))
        made = _styles[key]
        self.used.update(made.used)
        self.problems.extend(made.problems)
        return made.value

    def _read_styles(self, paths: list[str]) -> _Styles:
        texts = self._texts_of(paths)
        if any(map(_MAY_ADD_FONTS.search, texts.values())):
            first = self._read_fonts()
        else:  # so sheets, cards, the rulebook and its translations load their fonts only once
            # A font that cannot be read is only a warning in the rulebook.
            is_lenient = self.kind == "book" and bool(self.resources.book_fonts)
            key = self.resources.look_css, is_lenient
            first = self._once(key, Typesetter._read_fonts)
        stylesheets = dict(first.stylesheets)
        for path in paths:
            self.place = Place(self.resources.sources[path].name)
            self.used[path] = self.resources.fingerprint(path)
            if _is_shared(path):
                stylesheets[path] = self._our_stylesheet(path)
            elif path in texts:
                with self.problems.collect(), self.capturing_logs(stylesheet=True):
                    stylesheets[path] = self._own_stylesheet(path, texts[path], first.fonts)
        follow_page_size = any(map(_PAGE_UNIT.search, texts.values()))
        return first._replace(stylesheets=stylesheets, follow_page_size=follow_page_size)

    def _texts_of(self, paths: list[str]) -> dict[str, str]:
        """Read those of the stylesheets that are the book's own."""
        texts = {}
        for path in paths:
            if not path.startswith(BUILT_IN):
                source = replace(self.resources.sources[path], notes=self.problems)
                self.place = Place(source.name)
                with self.problems.collect(), self.capturing_logs():
                    texts[path] = source.read_text()
        return texts

    def _read_fonts(self) -> _Styles:
        """Parse the two stylesheets that declare the fonts of the book's look, and ours."""
        fonts = FontConfiguration()
        options = {"font_config": fonts, "url_fetcher": self.fetcher}
        self.place = NOWHERE
        with self.capturing_logs():
            look = CSS(string=self.resources.look_css, **options)
            text = self.resources.sources[FACES].read_text()
            ours = CSS(string=text, base_url=ORIGIN + FACES, **options)
        return _Styles(fonts, SteadyFonts(), {f"{BUILT_IN}look": look, FACES: ours})

    def _own_stylesheet(self, path: str, text: str, fonts: Any) -> Any:
        if self.resources.is_mirrored(path):
            text = mirrored(text)
        options = {"font_config": fonts, "url_fetcher": self.fetcher}
        stylesheet = CSS(string=text, base_url=ORIGIN + path, **options)
        self._adopt_page_rules(stylesheet)
        return stylesheet

    def read_our_stylesheets(self) -> None:
        """Parse those that workers can share. This starts no thread, so a fork may follow."""
        for path in filter(_is_shared, self.resources.styles(self.kind)):
            self._our_stylesheet(path)

    def _our_stylesheet(self, path: str) -> Any:
        text = self.resources.sources[path].read_text()
        with self.capturing_logs(stylesheet=True):
            return _parsed_once(text, ORIGIN + path, self.resources.is_mirrored(path))

    def _adopt_page_rules(self, stylesheet: Any) -> None:
        """Sizes are refused: folds, fields and page boxes are all worked out from our own."""
        for rule, selectors, declarations in stylesheet.page_rules:
            if self.kind == "book":  # it must win over ours, which name their pages
                selectors[:] = map(_strengthened, selectors)
            names = _OURS_TO_SET.intersection(map(_shorthand_of, declarations))
            declarations[:] = [each for each in declarations if _shorthand_of(each) not in names]
            for name in sorted(names):
                advice = 'give a size under "print" in book.yml, or in the fold of a sheet'
                place = self.place._replace(line=rule.source_line)
                self.problems.warn(f'"{name}" in an @page rule is not used: {advice}', place)

    @contextmanager
    def capturing_logs(self, *, stylesheet: bool = False) -> Iterator[None]:
        """Turn what WeasyPrint logs into problems, where an author can act on it."""
        records: list[logging.LogRecord] = []
        handler = logging.Handler(logging.WARNING)
        handler.emit = records.append  # type: ignore[assignment]
        loggers = [logging.getLogger(name) for name in ("weasyprint", "fontTools")]
        for logger in loggers:
            logger.addHandler(handler)
            logger.propagate = False
        try:
            yield
        except BookError as error:
            raise error.at(self.place) from None
        except Exception as error:  # unusual HTML or CSS can trip WeasyPrint in any way
            raise_if_machines_fault(error)
            message = f"WeasyPrint fails on this ({type(error).__name__}); simplify its HTML or CSS"
            raise BookError(message, self.place) from None
        finally:
            for logger in loggers:
                logger.removeHandler(handler)
        for record in records:
            self._report_logged(record.getMessage(), stylesheet=stylesheet)

    def _report_logged(self, logged: str, *, stylesheet: bool) -> None:
        if stylesheet and (ignored := _IGNORED_CSS.match(logged)):
            declaration, line, reason = ignored.groups()
            place = self.place._replace(line=int(line))
            self.problems.warn(f'"{declaration}" has no effect on paper: {reason}', place)
        elif (image := _BROKEN_IMAGE.match(logged)) and "RefusedError" not in logged:
            url = image[2]
            name = unquote(url.removeprefix(ORIGIN))[:80]
            message = f'the picture "{name}" cannot be printed; save it as PNG, JPEG or SVG'
            self.problems.warn(message, self.place_of(url))


def _is_shared(path: str) -> bool:
    """A stylesheet that may declare a font belongs to one process's `FontConfiguration`."""
    return path.startswith(BUILT_IN) and path != FACES


@lru_cache(maxsize=128)
def _parsed_once(text: str, url: str, is_mirrored: bool) -> Any:
    return CSS(string=mirrored(text) if is_mirrored else text, base_url=url)


def _strengthened(selector: Any) -> tuple[Any, ...]:
    """Make a `@page` selector more specific than any that names a page."""
    (names, *others), *rest = selector
    return [names + 2, *others], *rest


def _shorthand_of(declaration: Any) -> str:
    """Give "bleed" for a declaration of `bleed_top`, for example."""
    name: str = declaration[0]
    return name.partition("_")[0]


def _forget_styles() -> None:
    own_keys = [key for key in _styles if key[0] == os.getpid()]
    for key in own_keys:
        _styles.pop(key).value.fonts.__del__()
