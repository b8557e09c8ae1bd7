"""The parts of a document that all of its text refers to are read once, and kept here."""

from xml.etree.ElementTree import Element

from rulepress.manuscripts.word.colours import Palette
from rulepress.manuscripts.word.inks import page_backdrop
from rulepress.manuscripts.word.markup import W
from rulepress.manuscripts.word.numbering import Numbering
from rulepress.manuscripts.word.package import Package
from rulepress.manuscripts.word.pictures import Pictures
from rulepress.manuscripts.word.run_formats import RunFormats
from rulepress.manuscripts.word.styles import Styles

Notes = tuple[str, dict[str | None, Element]]  # the name of their part, and each by its id


class Parts:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.styles = Styles(package.companion("styles")[1])
        self.palette = Palette(package)
        self.page = page_backdrop(package.background(), self.palette)
        self.run_formats = RunFormats(self.styles, self.palette)
        self.numbering = Numbering(package.companion("numbering")[1], self.styles)
        self.pictures = Pictures(package)
        self._notes: dict[str, Notes] = {}

    def notes(self, kind: str) -> Notes:
        """Give the footnotes or the endnotes, which are read when the text first has one."""
        if kind not in self._notes:
            part, root = self.package.companion(f"{kind}s")
            by_id = {note.get(W + "id"): note for note in root}
            self._notes[kind] = part, by_id
        return self._notes[kind]
