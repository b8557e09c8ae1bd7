"""Draw a sheet's blanks and what is written in them, as ink or as the fields of a form."""

from typing import Any

from rulepress.press.blank import Blank
from rulepress.press.pdf.geometry import POINTS, Frame
from rulepress.press.pdf.imposer import Side
from rulepress.press.pdf.primitives import Reference, Text, numbers
from rulepress.press.pdf.text import FIELD_FONT, TextWriter
from rulepress.press.sheets.filling import LEADING, PADDING, FieldText

_INK = "0.06 0.12 0.3"  # blue-black, so that entries stand apart from the sheet
_RED = "0.7 0.05 0.05"
_RULE = "0.6 G 0.4 w"
_DOTS = "0.58 G 1 w 1 J"
_PRINTED = 4  # annotation flag, ISO 32000-1 table 165
_MULTILINE = 1 << 12  # field flags, table 228
_NO_SPELL_CHECK = 1 << 22
_ROTATIONS = {
    0: (1, 0, 0, 1),
    90: (0, -1, 1, 0),
    180: (-1, 0, 0, -1),
    270: (0, 1, -1, 0),
}
_Dictionary = dict[str, Any]  # as a PDF has them


class FieldPainter:
    """This painter writes in blanks with ink."""

    def __init__(self, text_writer: TextWriter) -> None:
        self.text_writer = text_writer

    def write(self, side: Side, page: Frame, blank: Blank, entry: FieldText | None) -> None:
        """Draw the blank's rule, if it has one, and then its entry."""
        if rule := ruling_of(blank):
            side.draw(page.part(blank.rect), rule)
        self._enter(side, page, _writing_room(blank, entry), entry)

    def finish(self) -> None:
        """Embed the fonts. Call it once, after the last blank."""
        self.text_writer.finish()

    def _enter(self, side: Side, page: Frame, blank: Blank, entry: FieldText | None) -> None:
        if entry:
            side.draw(page.part(blank.rect), self.appearance(blank, entry))

    def appearance(self, blank: Blank, entry: FieldText, ink: str = "") -> str:
        """Write the operators for an entry, from the blank's corner. `ink` replaces the usual."""
        width, height = _size_in_points(blank)
        if blank.kind == "tick":
            return _check_mark(width, height)
        step = entry.size * LEADING
        # Capitals are about two thirds of the size, and it is they that should look centred.
        first_to_last = step * (len(entry.lines) - 1)
        first_baseline = (height + first_to_last - entry.size * 0.62) / 2
        operators = [ink or f"{_INK} rg"]
        if entry.style == "overloaded":  # its frame shows in black and white too
            frame = numbers(0.6, 0.6, width - 1.2, height - 1.2)
            operators = [f"{_RED} rg {_RED} RG 1.2 w {frame} re S"]
        for index, line in enumerate(entry.lines):
            spare = width - self.text_writer.measurer.width(line, entry.size)
            if blank.centred:
                x = spare / 2
            elif blank.from_right:
                x = spare - PADDING
            else:
                x = PADDING
            y = first_baseline - index * step
            operators.append(self.text_writer.show(line, x, y, entry.size))
        return " ".join(operators)


class FormBuilder(FieldPainter):
    """Each blank becomes a field. Those with a value store its appearance, for every viewer."""

    def __init__(self, text_writer: TextWriter) -> None:
        super().__init__(text_writer)
        self.document = text_writer.document
        self.prefix = ""  # keeps the characters of a party apart
        self._fields: dict[str, _Dictionary] = {}
        self._widgets: dict[str, list[Reference]] = {}  # by the name of their field
        self._ticks: dict[tuple[float, float, int], Any] = {}
        text_writer.allow_typing()

    def finish(self) -> None:
        """Embed the fonts and write the form, in which blanks of one name become one field."""
        super().finish()
        fields = []
        for name, field in self._fields.items():
            widgets = self._widgets[name]
            if len(widgets) == 1:
                widgets[0].entries.update(field)
                fields.append(widgets[0])
                continue
            # One field in several places: a name typed on the front shows on the back too.
            if field["FT"] == "Tx":
                field["DA"] = widgets[0].entries["DA"]
            parent = self.document.add(field | {"Kids": widgets})
            fields.append(parent)
            for widget in widgets:
                widget.entries["Parent"] = parent
        if fields:
            form = {"Fields": fields, "DR": {"Font": self.text_writer.fonts}, "DA": _style(0)}
            self.document.catalog["AcroForm"] = self.document.add(form)

    def _enter(self, side: Side, page: Frame, blank: Blank, entry: FieldText | None) -> None:
        frame = side.on_paper(page.part(blank.rect))
        widget: _Dictionary = {
            "Type": "Annot",
            "Subtype": "Widget",
            "Rect": frame.box(side.paper),
            "F": _PRINTED,
        }
        if frame.turn:
            widget["MK"] = {"R": 360 - frame.turn}
        name = self.prefix + blank.name
        field: _Dictionary = {"T": Text(name), "TU": Text(blank.label)}
        if blank.kind == "tick":
            state = "Yes" if entry else "Off"
            field |= {"FT": "Btn", "V": state}
            widget |= {"AS": state, "AP": {"N": self._tick_states(frame)}}
            name += " (tick)"
        else:
            wraps = len(entry.lines) > 1 if entry else _is_tall(blank)
            flags = _MULTILINE if wraps and (not blank.centred or blank.kind == "slot") else 0
            field |= {"FT": "Tx", "Ff": _NO_SPELL_CHECK | flags}
            # Size 0 has the viewer shrink what is typed until it fits.
            fixed = blank.centred or flags
            widget["DA"] = _style((entry or blank).size if fixed else 0)
            if blank.centred or blank.from_right:
                widget["Q"] = 1 if blank.centred else 2
            if entry:
                field["V"] = Text(entry.value)
                marked = f"/Tx BMC q {self.appearance(blank, entry)} Q EMC"
                widget["AP"] = {"N": self._stream(frame, marked)}
        reference = self.document.add(widget)
        side.widgets.append(reference)
        self._fields.setdefault(name, field)
        self._widgets.setdefault(name, []).append(reference)

    def _tick_states(self, frame: Frame) -> Any:
        width, height = (round(mm * POINTS, 1) for mm in frame.size)
        if (key := (width, height, frame.turn)) not in self._ticks:
            ticked = self._stream(frame, _check_mark(width, height))
            self._ticks[key] = {"Yes": ticked, "Off": self._stream(frame, "")}
        return self._ticks[key]

    def _stream(self, frame: Frame, operators: str) -> Reference:
        return self.document.add_form(
            operators.encode(),
            BBox=[0, 0, *(mm * POINTS for mm in frame.size)],
            Matrix=[*_ROTATIONS[frame.turn], 0, 0],
            Resources={"Font": self.text_writer.fonts},
        )


def _style(size: float) -> Text:
    font = f"/{FIELD_FONT} {numbers(size)} Tf"
    return Text(f"{font} {_INK} rg")


def _size_in_points(blank: Blank) -> tuple[float, float]:
    return blank.rect.width * POINTS, blank.rect.height * POINTS


def _is_tall(blank: Blank) -> bool:
    """A blank this high is meant for several lines."""
    return blank.rect.height * POINTS > 3 * blank.size


def _writing_room(blank: Blank, entry: FieldText | None) -> Blank:
    """Writing sits on its line. A viewer sizes text by the height, so that is trimmed too."""
    if blank.centred or blank.kind == "tick" or _is_tall(blank):
        return blank
    written = entry.size * LEADING * len(entry.lines) if entry else 0
    needed = max(blank.size * 1.4, written)
    spare = max(0, blank.rect.height * POINTS - needed) / POINTS
    return blank._replace(rect=blank.rect.inset(spare, 0, 0, 0))


def ruling_of(blank: Blank) -> str:
    """A ruled list is drawn here, since only layout can tell how many rows it has room for."""
    width, height = _size_in_points(blank)
    if blank.ruling == "dotted":  # as far apart as the rows are, and centred
        count = int(width / height)
        first = (width - count * height) / 2
        step = numbers(height - 0.1)
        start = numbers(first, 0.5)
        end = numbers(width - first + 1, 0.5)
        return f"{_DOTS} [0.1 {step}] 0 d {start} m {end} l S"
    if blank.ruling and blank.kind == "line":
        return f"{_RULE} 0 0.2 m {numbers(width)} 0.2 l S"
    if blank.ruling == "ledger":
        start = numbers(width) if blank.from_right else "0"
        end = "0" if blank.from_right else numbers(width)
        top = numbers(height)
        return f"{_RULE} {start} {top} m {start} 0.2 l {end} 0.2 l S"
    return f"{_RULE} {_rounded(width, height)} S" if blank.ruling else ""


def _rounded(width: float, height: float) -> str:
    """Trace a box with round corners, whose line stays within this size."""
    left = bottom = 0.2
    right = width - 0.2
    top = height - 0.2
    radius = min(width, height) * 0.3
    corners = (  # where each curve starts, the corner that it rounds, and where it ends
        (right - radius, bottom, right, bottom, right, bottom + radius),
        (right, top - radius, right, top, right - radius, top),
        (left + radius, top, left, top, left, top - radius),
        (left, bottom + radius, left, bottom, left + radius, bottom),
    )
    path = [f"{numbers(left + radius, bottom)} m"]
    for x, y, *curve in corners:
        path.append(f"{numbers(x, y)} l")
        path.append(f"{numbers(*curve)} v")
    return " ".join([*path, "h"])


def _check_mark(width: float, height: float) -> str:
    start = numbers(0.22 * width, 0.52 * height)
    foot = numbers(0.42 * width, 0.26 * height)
    end = numbers(0.8 * width, 0.78 * height)
    pen = f"{_INK} RG {numbers(width / 8)} w 1 J 1 j"
    return f"{pen} {start} m {foot} l {end} l S"
