"""The functions that put places to write in into a panel."""

import json
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from rulepress.press.blank import BOX_WIDTH
from rulepress.problems import BookError
from rulepress.support.names import snake_case

_MOST_ROWS = 200


def field(name: str, label: str | None = None, kind: str = "") -> Markup:
    """A line to write on, with its label beneath."""
    return Markup('<span class="field {}">{}<span class="label">{}</span></span>').format(
        kind, *_blank(name, label)
    )


def box(name: str, label: str | None = None, kind: str = "") -> Markup:
    """A box for a number, with its label above."""
    return Markup('<span class="box {0}"><span class="label">{2}</span>{1}</span>').format(
        kind, *_blank(name, label)
    )


def tick(name: str, label: str = "", count: int = 1) -> Markup:
    """A box to tick, or a track of `count` boxes named `name_1`, `name_2` and so on."""
    key = _key(name)
    _require_count("count", count, _MOST_ROWS)
    names = [key] if count == 1 else [f"{key}_{n}" for n in range(1, count + 1)]
    template = Markup('<span class="tick" data-tick="{}" data-label="{}"></span>')
    ticks = [
        template.format(each, _label(each) if count > 1 else label or _label(key)) for each in names
    ]
    fives = (Markup().join(ticks[start : start + 5]) for start in range(0, count, 5))
    boxes = Markup(" ").join(Markup('<span class="ticks">{}</span>').format(five) for five in fives)
    return Markup("{} {}").format(boxes, label) if label else boxes


def lines(
    name: str,
    rows: int = 2,
    *,
    columns: int = 1,
    boxes: Mapping[str, str] | Sequence[str] = (),
    heading: str | None = None,
    grow: bool = True,
) -> Markup:
    """Ruled lines for a list or a text. With nothing beneath them, they fill the page."""
    _require_count("rows", rows, _MOST_ROWS)
    _require_count("columns", columns, 6)
    listed = [boxes] if isinstance(boxes, str) else boxes
    labels = listed if isinstance(listed, Mapping) else {key: _label(key) for key in listed}
    title = _label(name) if heading is None else heading
    area = {
        "name": _key(name),
        "label": title or _label(name),
        "rows": rows,
        "boxes": {_key(key): str(label) for key, label in labels.items()},
        "grow": grow,
    }
    heads = Markup().join(
        Markup('<span style="width: {}rem">{}</span>').format(BOX_WIDTH, label)
        for label in labels.values()
    )
    ruled = Markup('<div class="ruled" data-lines="{}" style="height: {}lh"></div>').format(
        json.dumps(area), rows
    )

    def column(text: str) -> Markup:
        head = Markup('<h2><span class="heads">{}</span>{}</h2>').format(heads, text or "\u00a0")
        return Markup("<div>{}{}</div>").format(
            head if title or any(labels.values()) else "", ruled
        )

    if columns == 1:
        return Markup('<div class="lines">{}</div>').format(column(title))
    others = column("") * (columns - 1)
    return Markup('<div class="lines row">{}{}</div>').format(column(title), others)


PANEL_FUNCTIONS = {"field": field, "box": box, "tick": tick, "lines": lines}


def _blank(name: str, label: str | None) -> tuple[Markup, str]:
    shown = _label(name) if label is None else label
    template = Markup('<span class="blank" data-field="{}" data-label="{}"></span>')
    return template.format(_key(name), shown or _label(name)), shown


def _key(name: object) -> str:
    if not (key := snake_case(str(name))):
        raise BookError(f'"{name}" cannot name a field; use letters, such as "hit_points"')
    return key


def _label(name: object) -> str:
    text = str(name).replace("_", " ")
    return text[:1].upper() + text[1:]


def _require_count(what: str, count: object, most: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= most:
        raise BookError(f"{what} should be a whole number from 1 to {most}, not {count}")
