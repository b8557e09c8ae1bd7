"""What the writers of one page share: where they are, and what their links lead to."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote

from rulepress.manuscripts.document import NoteReference, Paragraph
from rulepress.manuscripts.writing.chapters import Chapter
from rulepress.manuscripts.writing.pictures import PictureFiles
from rulepress.manuscripts.writing.targets import Targets
from rulepress.problems import Place, Problems, manuscript_place

_WEB = re.compile(r"https?://[^\s/]|mailto:|tel:", re.IGNORECASE)
_ENTITY_START = re.compile(r"&(?=#?\w+;)")
_KEPT_IN_ADDRESS = "%/:?#@!$&+,;=~"


@dataclass
class PageContext:
    file: str
    chapter: Chapter
    targets: Targets
    pictures: PictureFiles
    problems: Problems
    heading: Paragraph | None = None  # the last one that was written
    notes: dict[str, NoteReference] = field(default_factory=dict)  # those cited, by their labels
    _position: tuple[Paragraph | None, Paragraph] | None = None

    @property
    def place(self) -> Place:
        """This is the place of the paragraph that is being written, which few cells ask for."""
        if self._position is None:
            return Place()
        heading, paragraph = self._position
        return manuscript_place(self.file, heading.text if heading else "", paragraph.text)

    def move_to(self, paragraph: Paragraph) -> None:
        self._position = (self.heading, paragraph)

    def cite(self, reference: NoteReference) -> str:
        """Give a note its label. Secret notes are counted apart, so they leave no gaps."""
        is_apart = reference.is_secret and not self.chapter.is_secret
        prefix = "gm" if is_apart else ""
        count = sum(label.startswith("gm") == is_apart for label in self.notes)
        label = f"{prefix}{count + 1}"
        self.notes[label] = reference
        return label

    def address(self, link: str) -> str:
        """Give a link's address as Markdown has it, or nothing if readers could not follow it."""
        link = link.strip()
        if link.startswith("#"):
            return self._within_document(link[1:])
        if link.lower().startswith("www."):
            link = f"https://{link}"
        if _WEB.match(link):
            return _ENTITY_START.sub("&amp;", quote(link, safe=_KEPT_IN_ADDRESS))
        self._warn("this link is not to a web page or an e-mail address")
        return ""

    def _within_document(self, bookmark: str) -> str:
        target = self.targets.bookmarks.get(bookmark)
        if not target:
            self._warn("this link leads to a heading or bookmark that is gone")
            return ""
        if not target.anchor:
            return target.path
        path = "" if target.path == self.chapter.path else target.path
        return f"{path}#{target.anchor}"

    def _warn(self, fault: str) -> None:
        message = f"{fault}, so it is plain text; edit or remove the link"
        self.problems.warn(message, self.place, "manuscript link")
