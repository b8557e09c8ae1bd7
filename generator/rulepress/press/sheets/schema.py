"""What `sheets/sheets.yml` and `sheets/folds.yml` may hold."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, RootModel, model_validator

from rulepress.book.validate import OneOrMore, Schema

TRACK = re.compile(r"(?:(\d+(?:\.\d+)?)fr)?\s*(?:([-+]?)\s*(\d+(?:\.\d+)?)\s*mm)?")
CELL = re.compile(r"blank|([1-9]\d?)(?:\s+(up|right|down|left))?")


def _track(text: str) -> str:
    if not (text and TRACK.fullmatch(text)):
        raise ValueError(f'"{text}" is not a size; write one such as "1fr", "40mm" or "1fr - 3mm"')
    return text


def _cell(text: str) -> str:
    if not CELL.fullmatch(text):
        raise ValueError(
            f'"{text}" is not a page; write "blank", a number, or a number and the way that'
            ' its top points, such as "5 down"'
        )
    return text


Track = Annotated[str, AfterValidator(_track)]
Grid = list[list[Annotated[str, AfterValidator(_cell)]]]
Corner = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=2, max_length=2)]
Millimetres = Annotated[float, Field(ge=0, le=100)]
TextSize = Annotated[float, Field(ge=5, le=40)]


class CutSpec(Schema):
    """A cut between two corners of the grid, each [columns from the left, rows from the top]."""

    start: Corner = Field(alias="from", description="Where the cut starts.")
    end: Corner = Field(alias="to", description="Where it ends.")


class StepSpec(Schema):
    """One picture of the fold diagram."""

    say: str = Field(description="The instruction under the picture.")
    fold: Literal["left", "right", "top", "bottom"] | None = Field(
        None, description="The part of the paper that moves."
    )
    at: int = Field(1, ge=1, description="Which crease, counted from the left or the top.")
    way: Literal["behind", "forward"] = Field("behind", description="Where that part goes.")
    do: Literal["cut", "push"] | None = Field(None, description="A step that is not a fold.")


class CoveredSpec(Schema):
    """Millimetres of a page that other layers hide once the sheet is folded."""

    top: Millimetres = 0
    right: Millimetres = 0
    bottom: Millimetres = 0
    left: Millimetres = 0


class FoldSpec(Schema):
    """How a sheet of paper becomes pages."""

    title: str = Field("", description="Its name on the download page.")
    description: str = Field("", description="What it is good for.")
    orientation: Literal["portrait", "landscape"] = Field(
        "landscape", description="How the unfolded paper lies."
    )
    front: Grid = Field(description='Rows of page numbers. "5 down" prints page 5 upside down.')
    back: Grid = Field([], description="The same, once the paper is turned over left to right.")
    columns: list[Track] = Field([], description='Widths on the front, such as "1fr - 3mm".')
    rows: list[Track] = Field([], description="Heights, written like the widths.")
    cuts: list[CutSpec] = Field([], description="Cuts along the grid, as seen on the front.")
    covered: dict[int, CoveredSpec] = Field({}, description="Hidden margins, by page number.")
    margin: Millimetres = Field(8, description="Millimetres around each page.")
    text_size: TextSize = Field(10, description="The size of ordinary text, in points.")
    imprint: int | None = Field(
        None, description="The page with the scale bar, hint and QR code; by default the last."
    )
    hint: str = Field("", description="How to fold it, in a line that is printed on the sheet.")
    steps: list[StepSpec] = Field([], description="The fold diagram.")


class SheetSpec(Schema):
    """Something to print: a character sheet, a reference card, a set of tokens."""

    title: str = Field("", description="Its name on the download page.")
    description: str = Field("", description="What it is for.")
    folds: dict[str, list[OneOrMore[str]]] = Field(
        {},
        description=(
            "For each fold, its pages in reading order. A page lists its panels from top to"
            ' bottom; "a + b | c" puts a above b, and c beside them.'
        ),
    )
    values: dict[str, Any] = Field({}, description="Settings that its panels read as `values`.")
    text_size: TextSize | None = Field(None, description="In points, in place of the fold's.")
    shrink: bool = Field(True, description="False if a page must keep its size to be of use.")
    hint: str = Field("", description="Printed on the sheet in place of the fold's hint.")
    publish: bool = Field(True, description="False to leave it out of the site.")


class _Named(RootModel[dict[str, Any]]):
    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_file(cls, value: Any) -> Any:
        return {} if value is None else value


class FoldsFile(_Named):
    """A book's own folds, by name."""

    root: dict[str, FoldSpec]


class SheetsFile(_Named):
    """A book's sheets, by name. Characters are printed on the one named `character`."""

    root: dict[str, SheetSpec]


SCHEMAS: dict[str, type[BaseModel]] = {"sheets": SheetsFile, "folds": FoldsFile}
