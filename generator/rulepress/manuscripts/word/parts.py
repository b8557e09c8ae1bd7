"""The parts of a document that all of its text refers to are read once, and kept here."""

from rulepress.manuscripts.word.colours import Palette
from rulepress.manuscripts.word.inks import page_backdrop
from rulepress.manuscripts.word.numbering import Numbering
from rulepress.manuscripts.word.package import Package
from rulepress.manuscripts.word.pictures import Pictures
from rulepress.manuscripts.word.run_formats import RunFormats
from rulepress.manuscripts.word.styles import Styles


class Parts:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.styles = Styles(package.companion("styles")[1])
        self.palette = Palette(package)
        self.page = page_backdrop(package.background(), self.palette)
        self.run_formats = RunFormats(self.styles, self.palette)
        self.numbering = Numbering(package.companion("numbering")[1], self.styles)
        self.pictures = Pictures(package)
