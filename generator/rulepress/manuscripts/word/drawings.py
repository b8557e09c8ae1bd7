"""A drawing is searched for its pictures and its text."""

from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element

from rulepress.manuscripts.word import notices, vml
from rulepress.manuscripts.word.bitmaps import Edits
from rulepress.manuscripts.word.drawn import (
    EMU_PER_POINT,
    SIDES,
    Area,
    Figure,
    Found,
    Frame,
    Placed,
    TextBox,
    Undrawn,
    WordArt,
    ratio,
    share,
    text_boxes,
)
from rulepress.manuscripts.word.markup import (
    DELETED,
    MC,
    A,
    R,
    W,
    chosen,
    descendants,
    is_true,
    local_name,
    points,
    whole_number,
)

TAGS = frozenset({W + "drawing", W + "pict", W + "object"})
_RULES = {"line", "straightConnector1"}
_UNDRAWN = {"chart": notices.CHART, "relIds": notices.SMART_ART, "contentPart": notices.INK}
_MAY_HIDE = DELETED | {W + name for name in ("pStyle", "rStyle", "tblStyle", "vanish")}
_GROUP_TRANSFORM = f"{{*}}grpSpPr/{A}xfrm/{A}"
_SHAPE_SETTINGS = f"{{*}}spPr/{A}"


def figures_of(drawing: Element) -> Iterator[Figure]:
    """Yield what a `w:drawing`, `w:pict` or `w:object` shows."""
    embedded = drawing.find(vml.OFFICE + "OLEObject")
    if embedded is not None and embedded.get("DrawAspect") == "Icon":
        nowhere = Area(0, 0, 0, 0)
        yield Figure(embedded, nowhere, [Undrawn(notices.ATTACHMENT)])
    else:
        yield from _search(drawing, Frame())


def picture_of_diagram(
    alternatives: Element, shows: Callable[[Element, Element], bool]
) -> Placed | None:
    """Give the picture that Google Docs saves with a drawing, unless that is one box or picture.

    The picture has the arrows and shapes, and the drawing's words become its description.
    `shows` says whether a run can be read in a shape.
    """
    diagram = alternatives.find(f"{MC}Choice/{W}drawing")
    fallback = alternatives.find(f"{MC}Fallback/{W}drawing")
    if diagram is None or fallback is None:
        return None
    if any(element.tag in _MAY_HIDE for element in diagram.iter()):
        return None
    figures = list(figures_of(diagram))
    parts = [found for figure in figures for found in figure.contents]
    picture = next((found for figure in figures_of(fallback) for found in figure.contents), None)
    is_simple = len(parts) == 1 and not isinstance(parts[0], Undrawn)
    if is_simple or not isinstance(picture, Placed):
        return None
    lines = (line for figure in figures for line in _lines(figure, shows))
    return picture._replace(description=picture.description or "; ".join(filter(None, lines)))


def _lines(figure: Figure, shows: Callable[[Element, Element], bool]) -> Iterator[str]:
    boxes = (found.content for found in figure.contents if isinstance(found, TextBox))
    for paragraph in (each for box in boxes for each in box.iter(W + "p")):
        words = ""
        for run in paragraph.iter(W + "r"):
            if shows(run, figure.element):
                texts = run.findall(W + "t")
                words += "".join(text.text or "" for text in texts)
        yield words.strip()


def _search(elements: Iterable[Element], frame: Frame) -> Iterator[Figure]:
    for element in elements:
        name = local_name(element)
        if element.tag.startswith(vml.V):
            yield from vml.figures_of(element, frame)
        elif _is_hidden(element):
            continue
        elif name in ("inline", "anchor"):
            size = _size(element.find("{*}extent"))
            inside = Frame(_child(element, "{*}docPr"), name == "anchor", size=size)
            is_behind_text = is_true(element.get("behindDoc", "0"))
            yield from _search(element, inside._replace(is_behind_text=is_behind_text))
        elif name in ("wgp", "grpSp", "wpc", "lockedCanvas"):
            yield from _search(element, _in_group(element, frame))
        elif name in ("pic", "wsp", "sp"):
            yield frame.figure(element, _area(element, frame), _shape(element, frame))
        elif name in _UNDRAWN:
            area = frame.area(0, 0, *frame.size)
            yield Figure(element, area, [Undrawn(_UNDRAWN[name])])
        elif name == "AlternateContent":
            yield from _search(chosen(element), frame)
        else:
            yield from _search(element, frame)


def _child(parent: Element, path: str) -> Element:
    """Give an empty element in place of one that is missing."""
    child = parent.find(path)
    return Element("") if child is None else child


def _is_hidden(element: Element) -> bool:
    paths = ("{*}docPr", "{*}cNvPr", "{*}nvPicPr/{*}cNvPr", "{*}nvSpPr/{*}cNvPr")
    abouts = (_child(element, path) for path in paths)
    return any(is_true(about.get("hidden", "0")) for about in abouts)


def _size(extent: Element | None) -> tuple[float | None, float | None]:
    if extent is None:
        return None, None
    width = points(extent.get("cx"), EMU_PER_POINT)
    height = points(extent.get("cy"), EMU_PER_POINT)
    return width, height


def _in_group(group: Element, frame: Frame) -> Frame:
    width, height = _size(group.find(_GROUP_TRANSFORM + "ext"))
    inner_width, inner_height = _size(group.find(_GROUP_TRANSFORM + "chExt"))
    x_scale = frame.x_scale * ratio(width, inner_width)
    y_scale = frame.y_scale * ratio(height, inner_height)
    x, y = _offset(group.find(_GROUP_TRANSFORM + "off"))
    corner = frame.area(x * frame.x_scale, y * frame.y_scale, 0, 0)
    first_x, first_y = _offset(group.find(_GROUP_TRANSFORM + "chOff"))
    origin = (corner.left - first_x * x_scale, corner.top - first_y * y_scale)
    return frame._replace(x_scale=x_scale, y_scale=y_scale, size=(None, None), origin=origin)


def _offset(offset: Element | None) -> tuple[float, float]:
    if offset is None:
        return 0, 0
    x = points(offset.get("x"), EMU_PER_POINT) or 0
    y = points(offset.get("y"), EMU_PER_POINT) or 0
    return x, y


def _scaled_size(transform: Element, frame: Frame) -> tuple[float | None, float | None]:
    width, height = _size(transform.find(A + "ext"))
    width = frame.size[0] or (width and width * frame.x_scale)
    height = frame.size[1] or (height and height * frame.y_scale)
    return width, height


def _area(shape: Element, frame: Frame) -> Area:
    transform = _child(shape, _SHAPE_SETTINGS + "xfrm")
    x, y = _offset(transform.find(A + "off"))
    size = _scaled_size(transform, frame)
    area = frame.area(x * frame.x_scale, y * frame.y_scale, *size)
    return area.turned(whole_number(transform.get("rot")) / 60_000)


def _shape(shape: Element, frame: Frame) -> list[Found]:
    geometry = _child(shape, _SHAPE_SETTINGS + "prstGeom").get("prst", "rect")
    if shape.find(_SHAPE_SETTINGS + "custGeom") is not None:
        geometry = "custom"
    fills = descendants(shape, "blipFill")
    found: list[Found] = [_picture(shape, fill, geometry, frame) for fill in fills]
    found += text_boxes(descendants(shape, "txbxContent"))
    labels = shape.findall(f"{A}txSp//{A}t")
    if words := " ".join(label.text or "" for label in labels):
        found.append(WordArt(words))
    # The text that runs on into a linked box is all stored in the first one.
    loses_nothing = geometry in _RULES or shape.find("{*}linkedTxbx") is not None
    return found if found or loses_nothing else [Undrawn(notices.SHAPE, is_shape=True)]


def _picture(shape: Element, fill: Element, geometry: str, frame: Frame) -> Placed:
    # An SVG mostly comes with a PNG of itself, as Word drew it.
    sources = [*descendants(fill, "blip"), *descendants(fill, "svgBlip")]
    transform = _child(shape, _SHAPE_SETTINGS + "xfrm")
    width, height = _scaled_size(transform, frame)
    edits = Edits(
        crop=_crop(fill),
        shape=geometry,
        is_mirrored=is_true(transform.get("flipH", "0")),
        is_flipped=is_true(transform.get("flipV", "0")),
        degrees=whole_number(transform.get("rot")) / 60_000 % 360,
        is_wide=width > height if width and height else None,
    )
    own = next(descendants(shape, "cNvPr"), Element(""))
    abouts = [frame.about, own] if frame.size[0] else [own, frame.about]
    links = [_child(about, A + "hlinkClick") for about in abouts]
    return Placed(
        relationship=_first(sources, R + "embed") or _first(sources, R + "link"),
        edits=edits,
        description=_first(abouts, "descr") or _first(abouts, "title"),
        name=own.get("name", ""),
        width=width,
        height=height,
        is_floating=frame.is_floating,
        is_behind_text=frame.is_behind_text,
        link_relationship=_first(links, R + "id"),
    )


def _first(elements: list[Element], attribute: str) -> str:
    values = (element.get(attribute, "").strip() for element in elements)
    return next(filter(None, values), "")


def _crop(fill: Element) -> tuple[float, ...]:
    """Give the share that is cut from each side. What overflows its shape is cut off too."""
    cut = _shares(_child(fill, A + "srcRect"))
    inset = _shares(_child(fill, f"{A}stretch/{A}fillRect"))
    crop = []
    for side in range(4):
        opposite = (side + 2) % 4
        kept = 1 - cut[side] - cut[opposite]
        stretched = 1 - inset[side] - inset[opposite]
        outside = max(-inset[side], 0)
        overflow = outside / stretched if stretched > 0 else 0
        crop.append(max(cut[side] + overflow * kept, 0))
    return tuple(crop)


def _shares(rectangle: Element) -> list[float]:
    return [share(rectangle.get(side[0]), 100_000) for side in SIDES]
