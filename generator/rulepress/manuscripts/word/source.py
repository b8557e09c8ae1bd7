"""A source is a document that is being read, with what has been learnt of it so far."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulepress.manuscripts.document import Generated
from rulepress.manuscripts.word.inks import Backdrop
from rulepress.manuscripts.word.notices import General, Refusal
from rulepress.manuscripts.word.package import Package
from rulepress.manuscripts.word.parts import Parts
from rulepress.manuscripts.word.stories import Key, Story
from rulepress.manuscripts.word.styles import NO_STYLE, Style
from rulepress.problems import Place, Problems, manuscript_place

if TYPE_CHECKING:
    from rulepress.manuscripts.word.overlaps import Overlaps


class Surroundings(NamedTuple):
    """Content takes these on from the table, box, link or note that it is in."""

    story: Story
    backdrop: Backdrop
    table_style: Style = NO_STYLE
    is_secret: bool = False
    generated: Generated = ""
    link: str = ""
    depth: int = 0

    @property
    def part(self) -> str:
        return self.story.part


class OpaqueShape(NamedTuple):
    story: Story
    key: Key
    has_text: bool


class Source(Parts):
    def __init__(self, package: Package, file: str) -> None:
        super().__init__(package)
        self.letters_by_language: Counter[str] = Counter()
        self.opaque_shapes: list[tuple[OpaqueShape, Place]] = []
        self.problems = Problems()
        self.heading = ""
        self.last_words = ""
        self._file = file
        self._said: set[str] = set()

    @property
    def place(self) -> Place:
        """The place is that of the last paragraph that had words."""
        return manuscript_place(self._file, self.heading, self.last_words)

    @cached_property
    def overlaps(self) -> "Overlaps":
        from rulepress.manuscripts.word.overlaps import Overlaps

        return Overlaps(self)

    def report_covers(self) -> None:
        """Tell of the shapes that hide something, once all that they might hide has been read."""
        for shape, place in self.opaque_shapes:
            # A text box can only be a cover if there is a picture.
            if shape.has_text and self.pictures.are_none:
                continue
            if notice := self.overlaps.notice_for(shape.story, shape.key):
                self.warn(notice, place)

    def warn(self, message: str, place: Place | None = None) -> None:
        if message in self._said:
            return
        if isinstance(message, General):
            self._said.add(message)
        if isinstance(message, Refusal):
            self.problems.error(str(message), place or self.place)
            return
        kind = message.partition(";")[0]
        self.problems.warn(str(message), place or self.place, kind)
