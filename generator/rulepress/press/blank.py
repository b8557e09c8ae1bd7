"""A place to write in, as layout finds it on a page and as a sheet then fills it."""

from typing import Literal, NamedTuple

from rulepress.press.pdf.geometry import Rect

Kind = Literal["field", "tick", "line", "slot", "cell"]
BOX_WIDTH = 3.1  # of each box on a ruled line, in ems


class Load(NamedTuple):
    """These rules say how the items of a list fill its slots."""

    takes: tuple[tuple[str, int], ...]  # how many slots each row fills, by each of its names
    usable: str  # the value that says how many slots the character can use


class Blank(NamedTuple):
    """A blank holds one value. A row of a list is a "line" or a "slot", and its "cells".

    A long item runs on from one line to the next, but keeps to its slot.
    """

    name: str
    label: str
    kind: Kind
    rect: Rect
    size: float  # of its text, in points
    centred: bool = False
    group: str = ""  # the list that it is a row of, or a checklist's box for
    key: str = ""  # a cell's column, or the name that is printed by a slot or a step
    ruling: str = ""  # "ruled", "ledger" or "dotted", unless its page has drawn it
    from_right: bool = False  # it is written in from right to left
    load: Load | None = None  # on the first of a grid of slots
    is_given: bool = False  # a checklist's box that is ticked for everyone


class BlankArea(NamedTuple):
    """Layout finds this for each element that is to be written in. It may hold many blanks."""

    attributes: dict[str, str]  # the element's
    rect: Rect
    size: float  # of its text, in points
    centred: bool
    from_right: bool
    floor: float  # how far down the page its lines may run on
    box_width: float  # of each box at the end of a line
