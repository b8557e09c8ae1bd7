"""Draw a whole page as a form, which a PDF of any paper and flip can then place."""

from typing import Any

from weasyprint.pdf.stream import Stream

from rulepress.press.weasy.object_store import ObjectStore, no_resources
from rulepress.press.weasy.patches import SteadyFonts

POINTS_IN_A_PIXEL = 0.75


def paint_page(page: Any, fonts: SteadyFonts, store: ObjectStore) -> str:
    """Draw one of WeasyPrint's pages, and give the form's key in the store."""
    width = page.width * POINTS_IN_A_PIXEL
    height = page.height * POINTS_IN_A_PIXEL
    resources = no_resources()
    area = 0, 0, page.width, page.height
    stream = Stream(fonts, area, resources, store.images, None, {}, None)
    box = [-1, -1, width + 1, height + 1]  # a letter may lean over the edge
    stream.extra.update(Type="/XObject", Subtype="/Form", BBox=box, Resources=resources)
    stream.transform(d=-1, f=height)
    page.paint(stream, POINTS_IN_A_PIXEL)
    return store.add(stream)
