"""Refuse a picture or download too large to publish, before anything unpacks it."""

import warnings
from collections.abc import Iterable

from rulepress.book.files import Source
from rulepress.problems import BookError, Place, Problems
from rulepress.support import limits

_RASTERS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".avif")


def check_assets(sources: Iterable[Source], problems: Problems) -> None:
    """Report each file that has too many bytes or pixels."""
    for source in sources:
        with problems.collect():
            source.refuse_over(limits.ASSET_BYTES, source.path.stat().st_size)
            if source.name.lower().endswith(_RASTERS) and _pixels(source) > limits.IMAGE_PIXELS:
                message = f"this picture is over the limit of {limits.IMAGE_PIXELS:,} pixels"
                raise BookError(f"{message}; scale it down", Place(source.name))


def _pixels(source: Source) -> float:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source.path) as picture:
            return picture.width * picture.height
    except Image.DecompressionBombError:
        return float("inf")
    except (OSError, ValueError):
        return 0  # not a picture that Pillow knows; a browser may
