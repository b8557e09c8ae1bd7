"""Put finished pages on sheets of paper, and ask the printer to leave them as they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rulepress.press.pdf.geometry import EDGE_CLEARANCE, POINTS, Flip, Frame, Line, Rect, Size
from rulepress.press.pdf.primitives import Document, Reference, Text, numbers
from rulepress.press.pdf.stock import Form, ObjectWriter
from rulepress.support.locales import Locale

DUPLEX = {"short": "DuplexFlipShortEdge", "long": "DuplexFlipLongEdge", "simplex": "Simplex"}
_TICK = 4  # millimetres


@dataclass
class Side:
    """A side of a sheet of paper is drawn as if the printer turned it left to right."""

    paper: Size
    turned: bool = False  # the printer turns it top to bottom, so this is printed upside down
    operators: list[str] = field(default_factory=list)
    objects: dict[str, Any] = field(default_factory=dict)
    widgets: list[Reference] = field(default_factory=list)

    def on_paper(self, frame: Frame) -> Frame:
        """Give where the frame is really printed, which differs if this side is `turned`."""
        return frame.opposite(self.paper) if self.turned else frame

    def draw(self, frame: Frame, operators: str, scale: float = 1) -> None:
        """Add PDF operators whose origin is the frame's bottom left, as its reader sees it."""
        matrix = self.on_paper(frame).matrix(self.paper, scale)
        terms = " ".join(f"{term:.5f}" for term in matrix)
        self.operators.append(f"q {terms} cm {operators} Q")

    def mark(self, creases: Sequence[Line], cuts: Sequence[Line], *, dotted: bool = True) -> None:
        """Draw a tick at each end of a crease and dots between them, and dashes along a cut."""
        for crease in map(self._clear_of_edges, creases):
            x1, y1, x2, y2 = crease
            dx, dy = (0, _TICK) if x1 == x2 else (_TICK, 0)
            self._stroke(Line(x1, y1, x1 + dx, y1 + dy), "0.45 G 0.4 w")
            self._stroke(Line(x2 - dx, y2 - dy, x2, y2), "0.45 G 0.4 w")
            if dotted:
                self._stroke(crease, "0.62 G 0.6 w 1 J [0 5] 0 d")
        for cut in map(self._clear_of_edges, cuts):
            self._stroke(cut, "1 G 1 w")
            self._stroke(cut, "0.15 G 0.7 w [5 2.5] 0 d")

    def crop(self, marks: Sequence[Line]) -> None:
        """Draw hairlines to cut by. They may run to the paper's edge."""
        for line in marks:
            self._stroke(line, "0.25 G 0.3 w")

    def _clear_of_edges(self, line: Line) -> Line:
        def clear(at: float, side: float) -> float:
            return min(max(at, EDGE_CLEARANCE), side - EDGE_CLEARANCE)

        return Line(*map(clear, line, (*self.paper, *self.paper)))

    def _stroke(self, line: Line, style: str) -> None:
        start = self._point(line.x1, line.y1)
        end = self._point(line.x2, line.y2)
        self.operators.append(f"q {style} {start} m {end} l S Q")

    def _point(self, x: float, y: float) -> str:
        if self.turned:
            return numbers((self.paper.width - x) * POINTS, y * POINTS)
        return numbers(x * POINTS, (self.paper.height - y) * POINTS)


class Imposer:
    """An imposer writes one PDF, side by side. A page that is placed twice is embedded once."""

    def __init__(self) -> None:
        self.document = Document()
        self.pages: list[Reference] = []
        self._tree = self.document.add({"Type": "Pages", "Kids": self.pages})
        self._writers: dict[str, ObjectWriter] = {}  # by the name of their stock
        self._names: dict[int, str] = {}  # of the forms, by their numbers

    def place(self, side: Side, form: Form, frame: Frame, scale: float = 1) -> None:
        """Draw a page with its top left corner at that of the frame."""
        stock = form.stock
        if stock.name not in self._writers:
            self._writers[stock.name] = ObjectWriter(self.document.file, stock.objects)
            self._writers[stock.name].write_fonts()
        number = self._writers[stock.name].number(form.key)
        name = self._names.setdefault(number, f"Page{len(self._names)}")
        side.objects[name] = Reference(number)
        rise = frame.size.height * POINTS / scale - form.height
        side.draw(frame, f"1 0 0 1 0 {numbers(rise)} cm /{name} Do", scale)

    def add(self, side: Side, fonts: Reference | None = None, bleed: float | None = None) -> None:
        """Append a finished side as the next page. `fonts` are those that its text uses."""
        resources: dict[str, Any] = {"XObject": side.objects}
        if fonts:
            resources["Font"] = fonts
        entries = {
            "Type": "Page",
            "Parent": self._tree,
            "MediaBox": [0, 0, *(length * POINTS for length in side.paper)],
            "Resources": resources,
            "Contents": self.document.add_stream("\n".join(side.operators).encode()),
        }
        if bleed is not None:
            whole = Rect(0, 0, *side.paper)
            trim = Frame(whole.inset(bleed, bleed, bleed, bleed))
            entries["TrimBox"] = trim.box(side.paper)
        if side.widgets:
            entries["Annots"] = side.widgets
        page = self.document.add(entries)
        self.pages.append(page)
        for widget in side.widgets:
            widget.entries["P"] = page

    def finish(self, title: str, language: str, duplex: Flip | str | None) -> bytes:
        """Give the PDF. `duplex` is a flip, "simplex", or `None` to leave the printer as set."""
        preferences = {"PrintScaling": "None", "PickTrayByPDFSize": True, "DisplayDocTitle": True}
        if duplex:
            preferences["Duplex"] = DUPLEX[duplex]
        if Locale(language).is_right_to_left:
            preferences["Direction"] = "R2L"
        self._tree.entries["Count"] = len(self.pages)
        self.document.catalog.update(
            Pages=self._tree, ViewerPreferences=preferences, Lang=Text(language)
        )
        return self.document.finish({"Title": Text(title), "Producer": Text("rulepress")})
