"""A story is the main text or a note. The main text is parsed anew each time that it is walked."""

from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element

Key = tuple[int, int]  # the number of an element's block, and its index in that block


class Story:
    """A story gives each element a key, which is the same in every walk."""

    def __init__(self, part: str, blocks: Callable[[], Iterable[Element]]) -> None:
        self.part = part
        self.blocks = blocks
        self._number = 0
        self._block = Element("")
        self._indexes: dict[Element, int] = {}

    def __iter__(self) -> Iterator[Element]:
        for number, block in enumerate(self.blocks()):
            self._number = number
            self._block = block
            self._indexes = {}
            yield block

    def key(self, element: Element) -> Key:
        """Give the key of an element of the block that the walk has come to."""
        if not self._indexes:
            self._indexes = {each: index for index, each in enumerate(self._block.iter())}
        return self._number, self._indexes.get(element, -1)
