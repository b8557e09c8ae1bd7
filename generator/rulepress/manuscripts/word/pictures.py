"""A picture that a document places is found among its parts, and made fit to publish."""

import math
import struct

from rulepress.manuscripts.document import Picture
from rulepress.manuscripts.word import bitmaps, metadata, metafiles, notices, refusals
from rulepress.manuscripts.word.bitmaps import Edits
from rulepress.manuscripts.word.descriptions import description_of
from rulepress.manuscripts.word.drawn import Placed, turned_size
from rulepress.manuscripts.word.package import Package
from rulepress.problems import BookError
from rulepress.support import limits
from rulepress.support.cache import cached, digest
from rulepress.support.svg_bitmaps import draw_svg

File = tuple[bytes, str]  # with its suffix

_SVG_SIDE_PIXELS = 1600
_FAULTS = (OSError, ValueError, SyntaxError, EOFError, LookupError, TypeError, struct.error)


class Pictures:
    """Each picture is prepared once, however often it is placed."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._files: dict[tuple[str, Edits], File | str] = {}
        self._pixels = 0
        self._bytes = 0

    @property
    def are_none(self) -> bool:
        return not self._files

    def find(self, placed: Placed, part: str) -> Picture | str:
        """Give a picture that is placed in a part, or else the warning that says why not."""
        source = self._package.relationships(part).get(placed.relationship)
        if source is not None and source.is_external:
            return notices.LINKED_PICTURE
        if source is None or source.target not in self._package:
            return notices.UNREADABLE_PICTURE
        if placed.edits.shape not in bitmaps.CUT_SHAPES:
            return notices.SHAPED_PICTURE
        key = (source.target, placed.edits)
        if key not in self._files:
            data = self._package.read(source.target)
            try:
                self._files[key] = self._prepared(data, placed)
            except _FAULTS:
                self._files[key] = notices.UNREADABLE_PICTURE
        file = self._files[key]
        if isinstance(file, str):
            return file
        description = description_of(placed.description, placed.name, is_cut=placed.edits.cuts)
        width, height = _turned_size(placed)
        picture = Picture(*file, description, width, height, placed.is_floating)
        picture.is_behind_text = placed.is_behind_text
        return picture

    def is_blank(self, placed: Placed, part: str) -> bool:
        """Say whether a picture is missing or is a single pixel, which only holds a place."""
        picture = self.find(placed, part)
        if isinstance(picture, str):
            return True
        return bitmaps.opened(picture.data).size == (1, 1)

    def _prepared(self, data: bytes, placed: Placed) -> File | str:
        edits = placed.edits
        # One part may be cropped in many ways, and counts each time.
        self._bytes += len(data)
        if self._bytes > limits.UNPACKED_MANUSCRIPT_BYTES:
            most = limits.UNPACKED_MANUSCRIPT_BYTES // 10**6
            raise refusals.too_large(f"{most} MB when unpacked")
        if metafiles.is_metafile(data):
            found = metafiles.only_bitmap(data)
            if found is None:
                return notices.METAFILE
            bitmap, flips = found
            self._count(math.prod(bitmaps.opened(bitmap).size))
            data = metafiles.as_png(bitmap, flips)
        elif _is_svg(data):
            data = _drawn_svg(data, placed)
        picture = bitmaps.opened(data)
        frames = getattr(picture, "n_frames", 1) if bitmaps.is_animation(picture) else 1
        self._count(_pixels_needed(picture.size, edits) * frames)
        if picture.format == "PNG" and bitmaps.is_shown_as_it_is(picture, edits):
            picture.verify()
            return metadata.bare_png(data), ".png"
        if picture.format in ("JPEG", "MPO") and bitmaps.is_shown_as_it_is(picture, edits):
            return metadata.bare_jpeg(data), ".jpg"
        key = digest("manuscript", data, repr(edits))
        return cached("pictures", key, lambda: bitmaps.redrawn(data, edits))

    def _count(self, pixels: float) -> None:
        if pixels > limits.MANUSCRIPT_PICTURE_PIXELS:
            most = limits.MANUSCRIPT_PICTURE_PIXELS // 10**6
            raise BookError(
                f"a picture is over the limit of {most} million pixels;"
                " scale it down, or use Compress Pictures in Word"
            )
        self._pixels += round(pixels)
        if self._pixels > limits.MANUSCRIPT_PIXELS:
            most = limits.MANUSCRIPT_PIXELS // 10**6
            fix = "use Compress Pictures in Word"
            raise refusals.too_large(f"{most:,} million pixels in all its pictures", fix)


def _is_svg(data: bytes) -> bool:
    start = data[:4000].removeprefix(b"\xef\xbb\xbf").lstrip()
    return start.startswith(b"<") and b"<svg" in start


def _drawn_svg(svg: bytes, placed: Placed) -> bytes:
    """Make a PNG, which has none of an SVG's scripts, links, hidden layers or metadata."""
    left, top, right, bottom = placed.edits.crop
    across = max(1 - left - right, 0.01)
    down = max(1 - top - bottom, 0.01)
    whole_width = abs(placed.width or 1) / across
    whole_height = abs(placed.height or 1) / down
    whole = (whole_width, whole_height)
    scale = _SVG_SIDE_PIXELS / max(whole)
    width, height = (math.ceil(side * scale) for side in whole)
    try:
        return draw_svg(svg, width, height)
    except BookError as error:
        raise ValueError from error


def _pixels_needed(size: tuple[int, int], edits: Edits) -> float:
    return math.prod(turned_size(*size, edits.degrees))


def _turned_size(placed: Placed) -> tuple[float | None, float | None]:
    if not (placed.width and placed.height and placed.width > 0 and placed.height > 0):
        return None, None
    width, height = turned_size(placed.width, placed.height, placed.edits.degrees)
    return round(width, 2), round(height, 2)
