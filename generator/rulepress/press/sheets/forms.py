"""Draw a sheet's blanks and what is written in them, as ink or as the fields of a form."""

from typing import Any

from rulepress.press.blank import Blank
from rulepress.press.pdf.geometry import POINTS, Frame
from rulepress.press.pdf.imposer import Side
from rulepress.press.pdf.primitives import Text, add, add_form, numbers, pdf_object
from rulepress.press.pdf.text import FIELD_FONT, TextWriter
from rulepress.press.sheets.filling import LEADING, PADDING, FieldText

_INK = "0.06 0.12 0.3"  # blue-black, so that entries stand apart from the sheet
_RULE = "0.6 G 0.4 w"
_DOTS = "0.58 G 1 w 1 J"
_PRINTED = 4  # annotation flag, ISO 32000-1 table 165
_MULTILINE, _NO_SPELL_CHECK = 1 << 12, 1 << 22  # field flags, table 228
_ROTATIONS = {0: (1, 0, 0, 1), 90: (0, -1, 1, 0), 180: (-1, 0, 0, -1), 270: (0, 1, -1, 0)}


class FieldPainter:
    """Writes in blanks with ink."""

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
            side.draw(page.part(blank.rect), self._appearance(blank, entry))

    def _appearance(self, blank: Blank, entry: FieldText) -> str:
        width, height = blank.rect.width * POINTS, blank.rect.height * POINTS
        if blank.kind == "tick":
            return _check_mark(width, height)
        step = entry.size * LEADING
        # Capitals are about two thirds of the size, and it is they that should look centred.
        first_baseline = (height + step * (len(entry.lines) - 1) - entry.size * 0.62) / 2
        operators = [f"{_INK} rg"]
        for index, line in enumerate(entry.lines):
            spare = width - self.text_writer.measurer.width(line, entry.size)
            x = spare / 2 if blank.centred else spare - PADDING if blank.from_right else PADDING
            y = first_baseline - index * step
            operators.append(self.text_writer.show(line, x, y, entry.size))
        return " ".join(operators)


class FormBuilder(FieldPainter):
    """Makes a field of each blank. Those with a value store its appearance, for every viewer."""

    def __init__(self, text_writer: TextWriter) -> None:
        super().__init__(text_writer)
        self.writer = text_writer.writer
        self.prefix = ""  # keeps the characters of a party apart
        self._widgets: dict[str, list[tuple[dict[str, Any], Any]]] = {}
        self._ticks: dict[tuple[float, float, int], Any] = {}
        text_writer.allow_typing()

    def finish(self) -> None:
        """Also write the form, in which blanks of one name become one field."""
        super().finish()
        fields = []
        for shared in self._widgets.values():
            field, widgets = shared[0][0], [widget for _, widget in shared]
            if len(widgets) == 1:
                widgets[0].get_object().update(pdf_object(field))
                fields.append(widgets[0])
                continue
            # One field in several places: a name typed on the front shows on the back too.
            style = {"DA": widgets[0].get_object()["/DA"]} if field["FT"] == "Tx" else {}
            fields.append(parent := add(self.writer, field | style | {"Kids": widgets}))
            for widget in widgets:
                widget.get_object().update(pdf_object({"Parent": parent}))
        if fields:
            form = {"Fields": fields, "DR": {"Font": self.text_writer.fonts}, "DA": _style(0)}
            self.writer.root_object.update(pdf_object({"AcroForm": add(self.writer, form)}))

    def _enter(self, side: Side, page: Frame, blank: Blank, entry: FieldText | None) -> None:
        frame = side.on_paper(page.part(blank.rect))
        widget: dict[str, Any] = {"Subtype": "Widget", "Rect": frame.box(side.paper), "F": _PRINTED}
        if frame.turn:
            widget["MK"] = {"R": 360 - frame.turn}
        name = self.prefix + blank.name
        field: dict[str, Any] = {"T": Text(name), "TU": Text(blank.label)}
        if blank.kind == "tick":
            state = "Yes" if entry else "Off"
            field |= {"FT": "Btn", "V": state}
            widget |= {"AS": state, "AP": {"N": self._tick_states(frame)}}
            name += " (tick)"
        else:
            wraps = len(entry.lines) > 1 if entry else blank.rect.height * POINTS > 3 * blank.size
            flags = _MULTILINE if wraps and (not blank.centred or blank.kind == "slot") else 0
            field |= {"FT": "Tx", "Ff": _NO_SPELL_CHECK | flags}
            # Size 0 has the viewer shrink what is typed until it fits.
            fixed = blank.centred or flags
            widget["DA"] = _style((entry or blank).size if fixed else 0)
            if blank.centred or blank.from_right:
                widget["Q"] = 1 if blank.centred else 2
            if entry:
                field["V"] = Text(entry.value)
                marked = f"/Tx BMC q {self._appearance(blank, entry)} Q EMC"
                widget["AP"] = {"N": self._stream(frame, marked)}
        side.widgets.append(reference := add(self.writer, {"Type": "Annot"} | widget))
        self._widgets.setdefault(name, []).append((field, reference))

    def _tick_states(self, frame: Frame) -> Any:
        width, height = (round(mm * POINTS, 1) for mm in frame.size)
        if (key := (width, height, frame.turn)) not in self._ticks:
            ticked = self._stream(frame, _check_mark(width, height))
            self._ticks[key] = {"Yes": ticked, "Off": self._stream(frame, "")}
        return self._ticks[key]

    def _stream(self, frame: Frame, operators: str) -> Any:
        return add_form(
            self.writer,
            operators.encode(),
            BBox=[0, 0, *(mm * POINTS for mm in frame.size)],
            Matrix=[*_ROTATIONS[frame.turn], 0, 0],
            Resources={"Font": self.text_writer.fonts},
        )


def _style(size: float) -> Text:
    return Text(f"/{FIELD_FONT} {numbers(size)} Tf {_INK} rg")


def _writing_room(blank: Blank, entry: FieldText | None) -> Blank:
    """Writing sits on its line. A viewer sizes text by the height, so that is trimmed too."""
    height = blank.rect.height * POINTS
    if blank.centred or blank.kind == "tick" or height > 3 * blank.size:
        return blank
    needed = entry.size * LEADING * len(entry.lines) if entry else 0
    spare = max(0, height - max(blank.size * 1.4, needed)) / POINTS
    return blank._replace(rect=blank.rect.inset(spare, 0, 0, 0))


def ruling_of(blank: Blank) -> str:
    """A ruled list is drawn here, since only layout can tell how many rows it has room for."""
    width, height = blank.rect.width * POINTS, blank.rect.height * POINTS
    if blank.ruling == "dotted":  # as far apart as the rows are, and centred
        count = int(width / height)
        first, step = (width - count * height) / 2, numbers(height - 0.1)
        start, end = numbers(first, 0.5), numbers(width - first + 1, 0.5)
        return f"{_DOTS} [0.1 {step}] 0 d {start} m {end} l S"
    if blank.ruling and blank.kind == "line":
        return f"{_RULE} 0 0.2 m {numbers(width)} 0.2 l S"
    if blank.ruling == "ledger":
        start, end = (numbers(width), "0") if blank.from_right else ("0", numbers(width))
        return f"{_RULE} {start} {numbers(height)} m {start} 0.2 l {end} 0.2 l S"
    return f"{_RULE} {_rounded(width, height)} S" if blank.ruling else ""


def _rounded(width: float, height: float) -> str:
    """The path of a box with round corners, whose line stays within this size."""
    left, bottom, right, top, radius = 0.2, 0.2, width - 0.2, height - 0.2, min(width, height) * 0.3
    corners = (  # where each curve starts, the corner that it rounds, and where it ends
        (right - radius, bottom, right, bottom, right, bottom + radius),
        (right, top - radius, right, top, right - radius, top),
        (left + radius, top, left, top, left, top - radius),
        (left, bottom + radius, left, bottom, left + radius, bottom),
    )
    curves = (f"{numbers(*each[:2])} l {numbers(*each[2:])} v" for each in corners)
    return f"{numbers(left + radius, bottom)} m {' '.join(curves)} h"


def _check_mark(width: float, height: float) -> str:
    start, foot, end = (
        numbers(x * width, y * height) for x, y in ((0.22, 0.52), (0.42, 0.26), (0.8, 0.78))
    )
    return f"{_INK} RG {numbers(width / 8)} w 1 J 1 j {start} m {foot} l {end} l S"
