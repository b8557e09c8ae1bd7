"""VML is the language of drawings from before Word 2010, which many files still hold."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word import notices
from rulepress.manuscripts.word.bitmaps import Edits
from rulepress.manuscripts.word.drawn import (
    SIDES,
    Figure,
    Found,
    Frame,
    Placed,
    Undrawn,
    WordArt,
    ratio,
    share,
    text_boxes,
)
from rulepress.manuscripts.word.markup import R, W, local_name, measure, points, whole_number

V = "{urn:schemas-microsoft-com:vml}"
OFFICE = "{urn:schemas-microsoft-com:office:office}"
_SHAPES = {"shape", "rect", "roundrect", "oval", "image", "polyline", "curve", "arc"}
_SOURCES = (R + "id", OFFICE + "relid", R + "href", "src")


def figures_of(shape: Element, frame: Frame) -> Iterator[Figure]:
    style = style_of(shape)
    if style.get("visibility") == "hidden" or style.get("display") == "none":
        return
    width = points(style.get("width"), 1 / frame.x_scale)
    height = points(style.get("height"), 1 / frame.y_scale)
    x = points(style.get("left"), 1 / frame.x_scale) or 0
    y = points(style.get("top"), 1 / frame.y_scale) or 0
    area = frame.area(x, y, width, height)
    is_floating = frame.is_floating or style.get("position") == "absolute"
    frame = frame._replace(is_floating=is_floating, size=(width, height))
    if style.get("z-index", "").startswith("-"):
        frame = frame._replace(is_behind_text=True)
    if shape.tag == V + "group":
        across, _, down = shape.get("coordsize", "1000,1000").partition(",")
        x_scale = ratio(width, whole_number(across))
        y_scale = ratio(height, whole_number(down))
        first_x, _, first_y = shape.get("coordorigin", "0,0").partition(",")
        left = area.left - whole_number(first_x) * x_scale
        top = area.top - whole_number(first_y) * y_scale
        inside = frame._replace(x_scale=x_scale, y_scale=y_scale, origin=(left, top))
        for child in shape:
            yield from figures_of(child, inside)
    elif local_name(shape) in _SHAPES:
        found = list(_in_shape(shape, frame))
        is_rule = shape.get(OFFICE + "hr") or shape.get(OFFICE + "connectortype")
        if not (found or is_rule):
            found.append(Undrawn(notices.SHAPE, is_shape=True))
        yield frame.figure(shape, area, found)


def style_of(shape: Element) -> dict[str, str]:
    declarations = shape.get("style", "").lower().split(";")
    parts = (declaration.partition(":") for declaration in declarations)
    return {name.strip(): value.strip() for name, _, value in parts}


def _in_shape(shape: Element, frame: Frame) -> Iterator[Found]:
    images = shape.findall(V + "imagedata")
    images += shape.findall(V + "fill[@type='frame']")
    for image in images:
        # Word gives many a text box a `v:imagedata` that names no picture.
        if source := next(filter(None, map(image.get, _SOURCES)), None):
            name = image.get(OFFICE + "title", "")
            edits = _edits(shape, image)
            layout = (*frame.size, frame.is_floating, frame.is_behind_text)
            yield Placed(source, edits, shape.get("alt", ""), name, *layout)
    for path in shape.findall(V + "textpath"):
        yield WordArt(path.get("string", ""))
    yield from text_boxes(shape.findall(f"{V}textbox/{W}txbxContent"))


def _edits(shape: Element, image: Element) -> Edits:
    style = style_of(shape)
    cuts = (share(image.get("crop" + side), 1) for side in SIDES)
    turn, unit = measure(style.get("rotation"))
    per_degree = 65_536 if unit == "fd" else 1
    return Edits(
        crop=tuple(max(cut, 0) for cut in cuts),
        shape="ellipse" if shape.tag == V + "oval" else "rect",
        is_mirrored="x" in style.get("flip", ""),
        is_flipped="y" in style.get("flip", ""),
        degrees=(turn or 0) / per_degree % 360,
    )
