"""Large pictures, scaled down for paper. The site publishes them as they are."""

import io
import math

from PIL import Image

from rulepress.problems import BookError
from rulepress.support import cache, limits
from rulepress.support.locks import locked

_STRIP = 64  # rows of the smaller picture that are made at a time
_COPIES = {"WEBP": 4, "AVIF": 3}  # that a decoder holds, where it is more than one


class TooLargeError(BookError):
    """The picture cannot be scaled down, and is left out of the PDF."""


def for_paper(body: bytes, name: str) -> bytes:
    """Give the file, or a smaller one if it is a picture with more pixels than paper can show."""
    if body.startswith(b"<"):  # Pillow would import all its formats, to find that SVG is none
        return body
    Image.MAX_IMAGE_PIXELS = None  # our own limit applies, and is reported in our own words
    try:
        picture = Image.open(io.BytesIO(body))
    except Exception:  # it may be no picture at all
        return body
    # WeasyPrint would convert these each time that it reads them.
    is_foreign = picture.format in _COPIES
    if picture.width * picture.height <= limits.PRINTED_PIXELS and not is_foreign:
        return body
    # Each paper size is set by a worker of its own, and only one should unpack a picture at a time.
    with locked(cache.writable_folder("press"), lambda: None):
        key = cache.digest("picture", body)
        return cache.cached("press", key, lambda: _scaled(picture, name))


def _scaled(picture: Image.Image, name: str) -> bytes:
    width, height = _divided_size(picture, _factor(picture))
    if picture.info.get("progressive"):
        copies = 2.5
    else:
        picture.draft(None, (width, height))  # a plain JPEG can be decoded at a smaller size
        copies = _COPIES.get(picture.format or "", 1)
    pixel_bytes = 1 if picture.mode in ("1", "L", "P") else 4
    advice = "so it is left out of the PDF; scale it down"
    if picture.width * picture.height * pixel_bytes * copies > limits.UNPACKED_PICTURE_BYTES:
        size = limits.UNPACKED_PICTURE_BYTES // 10**6
        raise TooLargeError(f'"{name}" unpacks to over the limit of {size} MB, {advice}')
    try:
        small = _reduced(picture, round(picture.width / width))
    except (OSError, ValueError, MemoryError):
        raise TooLargeError(f'"{name}" is damaged or too large to unpack, {advice}') from None
    file = io.BytesIO()
    kind = "JPEG" if picture.format in ("JPEG", "MPO") else "PNG"
    small.save(file, kind, quality=92, compress_level=3, exif=picture.getexif())
    picture.close()
    return file.getvalue()


def _factor(picture: Image.Image) -> int:
    """Choose what to divide each side by, to leave half the limit: an A3 page at 300 ppi."""
    share = picture.width * picture.height / limits.PRINTED_PIXELS
    return math.ceil(math.sqrt(2 * share)) if share > 1 else 1


def _divided_size(picture: Image.Image, factor: int) -> tuple[int, int]:
    return math.ceil(picture.width / factor), math.ceil(picture.height / factor)


def _reduced(picture: Image.Image, factor: int) -> Image.Image:
    """Scale a picture down strip by strip, since converting it whole would double the memory."""
    is_grey = picture.mode in ("1", "L", "I;16")
    mode = "RGBA" if picture.has_transparency_data else "L" if is_grey else "RGB"
    small = Image.new(mode, _divided_size(picture, factor))
    for top in range(0, picture.height, _STRIP * factor):
        bottom = min(top + _STRIP * factor, picture.height)
        strip = picture.crop((0, top, picture.width, bottom))
        if strip.mode == "I;16":  # converting it would clip its values, and not scale them
            strip = strip.point(lambda value: value / 257)
        reduced = strip.convert(mode).reduce(factor)
        small.paste(reduced, (0, top // factor))
    return small
