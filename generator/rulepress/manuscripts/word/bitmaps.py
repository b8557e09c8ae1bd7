"""A picture is cut down to the pixels that Word shows, and keeps nothing but those pixels."""

import io
import math
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "DIB")
_ORIENTATION = 0x0112
_FRAMES = 500  # a longer animation keeps its first frame
# Word's picture styles use these shapes, which take no more than the tips of the corners.
_RECTANGLES = {"rect", "roundRect", "round1Rect", "round2DiagRect", "round2SameRect"}
_RECTANGLES |= {"snip1Rect", "snip2DiagRect", "snip2SameRect", "snipRoundRect", "flowChartProcess"}
CUT_SHAPES = _RECTANGLES | {"ellipse"}


class Edits(NamedTuple):
    """Word keeps a picture whole, and makes these changes each time that it draws it."""

    crop: tuple[float, ...] = (0, 0, 0, 0)  # the shares cut from the left, top, right and bottom
    shape: str = "rect"
    is_mirrored: bool = False
    is_flipped: bool = False
    degrees: float = 0  # clockwise
    is_wide: bool | None = None  # whether its frame is wider than it is high

    @property
    def cuts(self) -> bool:
        return any(self.crop) or self.shape not in _RECTANGLES

    @property
    def changes_pixels(self) -> bool:
        return self.cuts or self.is_mirrored or self.is_flipped or self.degrees != 0


def opened(data: bytes) -> "Image":
    """Read a picture's header. Its pixels are not decoded yet."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # our own limit applies, and is reported in our own words
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def sample(data: bytes, side: int) -> "Image":
    """Shrink a picture to a small square, which tells what colours it has where."""
    from PIL import Image

    picture = opened(data)
    picture.draft("RGB", (side, side))
    try:
        return picture.convert("RGBA").resize((side, side), Image.Resampling.BOX)
    except (OSError, ValueError):
        return Image.new("RGBA", (side, side), "grey")  # browsers show what they can of it


def is_shown_as_it_is(picture: "Image", edits: Edits) -> bool:
    """Say whether a picture would look the same with only its metadata taken out."""
    if edits.changes_pixels or picture.mode == "CMYK":
        return False
    # To look for the orientation of a PNG that has none, Pillow would decode it.
    if "exif" in picture.info and picture.getexif().get(_ORIENTATION, 1) != 1:
        return False
    profile = picture.info.get("icc_profile")
    return not profile or _is_srgb(profile)


def _is_srgb(profile: bytes) -> bool:
    from PIL import ImageCms

    try:
        return ImageCms.getProfileDescription(io.BytesIO(profile)).startswith("sRGB")
    except ImageCms.PyCMSError:
        return True  # browsers ignore a profile that they cannot read


def redrawn(data: bytes, edits: Edits) -> tuple[bytes, str]:
    """Make a new file of what a picture shows, and give it with its suffix."""
    from PIL import ImageSequence

    source = opened(data)
    file = io.BytesIO()
    if is_animation(source):
        frames = []
        durations = []
        for frame in ImageSequence.Iterator(source):
            durations.append(frame.info.get("duration", 100))
            frames.append(edited(frame.convert("RGBA"), edits))
        first, *others = frames
        first.save(
            file, "GIF", save_all=True, append_images=others, duration=durations, loop=0, disposal=2
        )
        return file.getvalue(), ".gif"
    picture = edited(_in_srgb(_upright(source, edits)), edits)
    if source.format in ("JPEG", "MPO") and picture.mode != "RGBA":
        # With the tables that it was made with, a JPEG loses next to nothing and stays as small.
        picture.save(file, "JPEG", **_jpeg_settings(source))
        return file.getvalue(), ".jpg"
    picture.save(file, "PNG")
    return file.getvalue(), ".png"


def is_animation(picture: "Image") -> bool:
    return picture.format == "GIF" and 1 < getattr(picture, "n_frames", 1) <= _FRAMES


def _jpeg_settings(source: "Image") -> dict[str, object]:
    from PIL.JpegImagePlugin import JpegImageFile, get_sampling

    if isinstance(source, JpegImageFile) and source.mode != "CMYK":
        return {"qtables": source.quantization, "subsampling": get_sampling(source)}
    return {"quality": 90}


def _upright(picture: "Image", edits: Edits) -> "Image":
    """Turn a photo as its camera asks, unless the document shows that it has seen to that."""
    from PIL import ImageOps

    orientation = picture.getexif().get(_ORIENTATION, 1)
    if orientation == 1 or edits.degrees:
        return picture
    left, top, right, bottom = edits.crop
    width = picture.width * (1 - left - right)
    height = picture.height * (1 - top - bottom)
    is_wide = width > height
    if orientation in (5, 6, 7, 8) and is_wide == edits.is_wide:
        return picture
    return ImageOps.exif_transpose(picture)


def _in_srgb(picture: "Image") -> "Image":
    """Apply a colour profile, which can name the author's screen, so that it can be dropped."""
    from PIL import ImageCms

    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I;16"):
        picture = picture.convert("I").point(lambda value: value / 257).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if profile:
        source = picture if picture.mode == "CMYK" else picture.convert(mode)
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            result = ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode=mode)
            return result or source
    is_grey = picture.mode in ("1", "L") and mode == "RGB"
    return picture.convert("L" if is_grey else mode)


def edited(picture: "Image", edits: Edits) -> "Image":
    from PIL import Image, ImageDraw, ImageOps

    picture = picture.crop(_kept_box(picture, edits))
    if edits.shape == "ellipse":
        mask = Image.new("1", picture.size)
        bounds = (0, 0, picture.width - 1, picture.height - 1)
        ImageDraw.Draw(mask).ellipse(bounds, fill=1)
        # The pixels outside are replaced, as transparent ones would still hold their colours.
        blank = Image.new("RGBA", picture.size)
        picture = Image.composite(picture.convert("RGBA"), blank, mask)
    if edits.is_mirrored:
        picture = ImageOps.mirror(picture)
    if edits.is_flipped:
        picture = ImageOps.flip(picture)
    if edits.degrees % 90:
        picture = picture.convert("RGBA")
    if edits.degrees:
        picture = picture.rotate(-edits.degrees, Image.Resampling.BICUBIC, expand=True)
    picture.info = {}
    return picture


def _kept_box(picture: "Image", edits: Edits) -> tuple[int, int, int, int]:
    left, top, right, bottom = edits.crop
    first_column, last_column = _kept_span(picture.width, left, right)
    first_row, last_row = _kept_span(picture.height, top, bottom)
    return first_column, first_row, last_column, last_row


def _kept_span(length: int, before: float, after: float) -> tuple[int, int]:
    """Round inwards, but forgive the error of shares that are stored to five places."""
    start = min(math.ceil(length * before - 0.1), length - 1)
    end = math.floor(length * (1 - after) + 0.1)
    return start, max(end, start + 1)
