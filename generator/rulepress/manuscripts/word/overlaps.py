"""What lies over what on the page decides if faded text shows, and if a shape hides something."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from rulepress.manuscripts.word import bitmaps, notices, refusals, shapes
from rulepress.manuscripts.word.colours import BLACK, WHITE, Colour, are_alike, mixed
from rulepress.manuscripts.word.drawn import Area, Placed, Undrawn
from rulepress.manuscripts.word.layout import BEHIND_TEXT, TEXT, Layer, Layout, moved_behind
from rulepress.manuscripts.word.parts import Parts
from rulepress.manuscripts.word.sections import Section, sections_of
from rulepress.manuscripts.word.stories import Key, Story
from rulepress.support import limits

if TYPE_CHECKING:
    from PIL.Image import Image

Verdict = Literal["shows", "in doubt", "unseen"]

_TITLE_POINTS = 14
_GRAZE_POINTS = 3  # shapes that overlap by less than this only touch
_MARKER_POINTS = 24
_LABEL_LINES = 3
_PADDING_POINTS = 30  # of a label, above and below its words together
_FURNITURE_POINTS = 36  # from the edge of the page to a header or footer
_SAMPLE_PIXELS = 32


class Overlaps:
    """A story is laid out when it is first asked about, which most never are."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._layouts: dict[Story, Layout] = {}
        self._furniture: dict[tuple[str, int], list[Layer]] = {}
        self._samples: dict[bytes, Image] = {}
        self._comparisons = 0

    def verdict(self, story: Story, run: Key, ink: Colour, size: float) -> Verdict:
        """Say whether a run in the colour of the page lies over something that makes it show."""
        texts = self._layout(story).layers.get(run, [])
        found: Verdict = "unseen" if texts else "in doubt"
        for text in texts:
            beneath = self._beneath(text, text.page.layers)
            for under in (*beneath, *self._furniture_behind(text)):
                near = text.area.grown(_PADDING_POINTS, text.leeway(under))
                # Only the words of a box can stray over the shading of another cell or paragraph.
                is_elsewhere = under.figure is None and text.depth == (TEXT,)
                if is_elsewhere or not near.meets(under.area):
                    continue
                if not self._sets_off(under, ink, text.area):
                    continue
                # Titles are set on banners and covers, and nobody hides words in large type.
                is_likely = under.fills_page or size >= _TITLE_POINTS
                if is_likely or text.area.share_within(under.area) >= 0.5:
                    return "shows"
                found = "in doubt"
        return found

    def notice_for(self, story: Story, shape: Key) -> str | None:
        """Give what the author must be told of an opaque shape, if it hides anything."""
        found = None
        for cover in self._layout(story).layers.get(shape, []):
            texts = cover.page.texts if self._is_bar(cover) else []
            for under in self._beneath(cover, cover.page.layers + texts):
                notice = self._notice(cover, under)
                if isinstance(notice, notices.Refusal):
                    return notice
                found = found or notice
        return found

    def _notice(self, cover: Layer, under: Layer) -> str | None:
        is_in_line = cover.depth[0] == TEXT
        drawing = cover.depth[:-1]
        is_grouped = under.depth[: len(drawing)] == drawing
        # What stands in a line makes way for others that do, and for what the text wraps round.
        if under.depth[0] == TEXT and not is_grouped and (is_in_line or cover.moves_text):
            return None
        leeway = 0 if cover.text_height else cover.leeway(under)
        if not cover.area.grown(-_GRAZE_POINTS, leeway - _GRAZE_POINTS).meets(under.area):
            return None
        if under.figure is None:
            return notices.COVERED_TEXT if under.text_height else None
        if self._picture(under) is None:
            return None
        is_background = under.depth[0] == BEHIND_TEXT
        is_page_design = is_background and (under.fills_page or cover.depth[0] == BEHIND_TEXT)
        if is_page_design and self._is_panel(cover):
            return None
        if not cover.text_height:
            return None if self._is_marker(cover) else notices.COVERED_PICTURE
        fits_words = cover.area.height <= 2 * cover.text_height + _PADDING_POINTS
        is_label = fits_words and (cover.lines <= _LABEL_LINES or is_background or under.fills_page)
        return notices.LABEL if is_label else notices.COVERED_PICTURE

    def _is_panel(self, cover: Layer) -> bool:
        """A panel has words in it or on it."""
        self._count(len(cover.page.texts))
        above = (each for each in cover.page.texts if each.depth >= cover.depth)
        return any(each.text_height and each.area.meets(cover.area) for each in above)

    def _is_marker(self, cover: Layer) -> bool:
        """A small spot of bright colour draws the eye to a place, and is not there to hide it."""
        colour = self._fill(cover)
        is_bright = colour is not None and max(colour) - min(colour) > 0.4
        return is_bright and max(cover.area.size) <= _MARKER_POINTS

    def _is_bar(self, cover: Layer) -> bool:
        """Words are blotted out in black, or with a patch that cannot be told from the page."""
        assert cover.figure is not None
        if cover.moves_text or cover.text_height or min(cover.area.size) <= 2 * _GRAZE_POINTS:
            return False
        page = self._parts.page.colour
        outline = shapes.outline_of(cover.figure.element, self._parts.palette)
        has_edge = outline.opacity > 0 and not are_alike(outline.colour, page)
        fill = self._fill(cover)
        return are_alike(fill, BLACK) or (are_alike(fill, page) and not has_edge)

    def _fill(self, layer: Layer) -> Colour | None:
        assert layer.figure is not None
        return shapes.fill_of(layer.figure.element, self._parts.palette).colour

    def _sets_off(self, layer: Layer, ink: Colour, area: Area) -> bool:
        """Say whether text in this ink and area could be read against a layer."""
        if layer.figure is None:
            return layer.shading is not None and not are_alike(layer.shading, ink)
        if (data := self._picture(layer)) is not None:
            pixels = self._pixels(data, layer.area, area)
            return any(not are_alike(each, ink) for each in pixels)
        for found in layer.figure.contents:
            if isinstance(found, Placed) or (isinstance(found, Undrawn) and not found.is_shape):
                return True
        paint = shapes.fill_of(layer.figure.element, self._parts.palette)
        if paint.colour is None:
            return paint.opacity > 0
        return not are_alike(mixed(ink, paint.colour, paint.opacity), ink)

    def _picture(self, layer: Layer) -> bytes | None:
        """Give the picture that a layer has, if it is of a kind that is published."""
        for found in layer.figure.contents if layer.figure else ():
            if isinstance(found, Placed):
                picture = self._parts.pictures.find(found, layer.part)
                return None if isinstance(picture, str) else picture.data
        return None

    def _pixels(self, data: bytes, whole: Area, part: Area) -> Iterator[Colour]:
        """Yield the colours of a picture in a part of its area, or else at the nearest edge."""
        if data not in self._samples:
            self._samples[data] = bitmaps.sample(data, _SAMPLE_PIXELS)
        page = self._parts.page.colour or WHITE
        part = part.moved(-whole.left, -whole.top)
        columns = _cells(part.left, part.right, whole.width)
        for row in _cells(part.top, part.bottom, whole.height):
            for column in columns:
                pixel = self._samples[data].getpixel((column, row))
                assert isinstance(pixel, tuple)
                *colour, opacity = (each / 255 for each in pixel)
                yield mixed(page, tuple(colour), opacity)

    def _beneath(self, layer: Layer, others: list[Layer]) -> list[Layer]:
        self._count(len(others))
        return [each for each in others if each.depth < layer.depth]

    def _furniture_behind(self, text: Layer) -> Iterator[Layer]:
        """Yield the drawings of the headers and footers, where backgrounds are often kept."""
        section = text.page.section
        is_first = section.has_title_page and text.page.starts_section and not text.sheet_top
        for (name, kind), relationship in section.furniture.items():
            if (kind == "first") != is_first:
                continue
            for layer in self._drawings_of(relationship, name, section):
                # The text never strays into the margins, however uncertain its place is.
                is_in_margin = layer.area.bottom <= section.top or layer.area.top >= section.bottom
                if not (is_in_margin and text.depth[0] == TEXT):
                    yield moved_behind(layer, text)

    def _drawings_of(self, relationship: str, name: str, section: Section) -> list[Layer]:
        package = self._parts.package
        found = package.relationships(package.main).get(relationship)
        if found is None or found.target not in package:
            return []
        key = (found.target, id(section))
        if key not in self._furniture:
            root = package.xml(found.target)
            is_header = name == "headerReference"
            start = _FURNITURE_POINTS if is_header else section.height - _FURNITURE_POINTS
            layout = Layout(Story(found.target, lambda: root), [section], self._parts, start)
            layers = (layer for each in layout.layers.values() for layer in each)
            self._furniture[key] = [layer for layer in layers if layer.figure]
        self._count(len(self._furniture[key]))
        return self._furniture[key]

    def _layout(self, story: Story) -> Layout:
        if story not in self._layouts:
            self._layouts[story] = Layout(story, self._sections, self._parts)
        return self._layouts[story]

    @cached_property
    def _sections(self) -> list[Section]:
        return sections_of(self._parts.package.body())

    def _count(self, comparisons: int) -> None:
        self._comparisons += comparisons
        if self._comparisons > limits.MANUSCRIPT_OVERLAPS:
            limit = f"{limits.MANUSCRIPT_OVERLAPS:,} pairs of shapes and text that may overlap"
            raise refusals.too_large(limit, "start each chapter with a page break")


def _cells(start: float, end: float, length: float) -> range:
    """Give the pixels of a sample that a span reaches, or else the nearest one."""
    scale = _SAMPLE_PIXELS / max(length, 1)
    last = _SAMPLE_PIXELS - 1
    start = min(max(start * scale, 0), last)
    end = min(max(end * scale, 0), last)
    return range(int(start), int(end) + 1)
