"""From a sheet's templates to the HTML of its pages, for one fold, paper and character."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from rulepress.compute.calculators.definitions import calculators_of
from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.markup.markdown import inline_html
from rulepress.pack import Character
from rulepress.press.pdf.geometry import Flip
from rulepress.press.qr import qr_code
from rulepress.press.resources import ORIGIN, template_source
from rulepress.press.sheets import blanks
from rulepress.press.sheets.folds import Fold
from rulepress.press.sheets.library import CHARACTER, PageLayout, Sheet, SheetLibrary
from rulepress.press.sheets.values import written
from rulepress.problems import NOWHERE, BookError, Place, Problems, suggest
from rulepress.render.links.linker import public_address
from rulepress.render.model import ROOT
from rulepress.render.pages import page_html
from rulepress.render.templating.jinja import render_html
from rulepress.support import bundled
from rulepress.support.names import snake_case

_WIDEST_LOGO = 3  # times its height


class PagePlan(NamedTuple):
    """The HTML of one page of a sheet, and the line of `sheets.yml` that lists it."""

    html: str
    panels: str  # their names, for messages
    place: Place


class Plan(NamedTuple):
    """All that the look of a sheet depends on, but for stylesheets and pictures."""

    sheet_id: str
    title: str
    fold: Fold
    paper: str
    language: str
    text_size: float
    shrink: bool
    pages: tuple[PagePlan, ...]
    imprints: Mapping[Flip, str]


class Copy(NamedTuple):
    """A sheet to print once, and what to write on it."""

    plan: Plan
    character: Character | None = None
    values: Mapping[str, Any] = {}
    own_fields: tuple[str, ...] = ()  # of its file, that nothing but a blank can show
    derived: tuple[str, ...] = ()  # by the book's formulas, and not printed by a panel itself
    printed: tuple[str, ...] = ()  # by a panel itself

    @property
    def name(self) -> str:
        """The character's name; empty for a blank sheet."""
        return self.character.name if self.character else ""

    def place(self, name: str) -> Place:
        """The line of the character's file that a blank gets its value from."""
        if not self.character:
            return NOWHERE
        keys = (key for key in self.character.fields if f"{name}_".startswith(f"{key}_"))
        return self.character.place(max(keys, key=len, default=""))


class _MissingValue(str):
    """What a character lacks: it prints as nothing, and so does any part of it."""

    def __getitem__(self, key: object) -> "_MissingValue":
        return self


class CharacterView:
    """A character for templates. It is no dict, so `character.items` can be a field."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values
        self._read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self._read.add(key)
        value = self._values.get(key)
        return _MissingValue() if value is None else value

    def __iter__(self) -> Iterator[str]:
        self._read.update(self._values, {"name"})
        return iter(self._values)

    def __len__(self) -> int:
        self._read.add("name")
        return len(self._values)


class Planner:
    """Renders the panels of sheets: the book's own templates, ours, and Markdown pages."""

    def __init__(
        self,
        tables: Resolver,
        library: SheetLibrary,
        examples: Callable[[], Iterable[DerivedCharacter]],
        problems: Problems,
    ) -> None:
        self.tables = tables
        self.book = tables.book
        self.library = library
        self.examples = examples  # the characters that the sheet for any game takes its fields from
        self.problems = problems
        ours = sorted((bundled.TEMPLATES / "panels").glob("*.html"))
        self.templates = {path.name: template_source(f"panels/{path.name}") for path in ours} | {
            path.removeprefix("sheets/"): source
            for path, source in self.book.files.items()
            if path.startswith("sheets/") and path.endswith(".html")
        }
        self._page_html = cache(lambda path: page_html(path, tables, problems))
        self._for_anyone: dict[tuple[str, str, str], Plan] = {}  # no panel reads `character`

    def copy(
        self, sheet: Sheet, fold_id: str, paper: str, character: DerivedCharacter | None = None
    ) -> Copy:
        """Plan a sheet, blank or for a character. Raises `BookError` if a panel is faulty."""
        view = CharacterView(character.values if character else {})
        if not (plan := self._for_anyone.get((sheet.id, fold_id, paper))):
            plan = self._plan(sheet, self.library.folds[fold_id], paper, view)
            if not view._read:
                self._for_anyone[sheet.id, fold_id, paper] = plan
        if not character:
            return Copy(plan)
        own_fields = self._own_fields(character, view._read)
        derived = tuple(key for key in self.book.settings.character if key not in view._read)
        return Copy(
            plan,
            character.character,
            written(character.values),
            own_fields,
            derived,
            tuple(sorted(view._read)),
        )

    def _plan(self, sheet: Sheet, fold: Fold, paper: str, view: CharacterView) -> Plan:
        context = {
            "character": view,
            "values": sheet.spec.values,
            "sheet": {"id": sheet.id, "title": sheet.title},
            "outline": self._outline,
            "label": self._label,
            "logo": self._logo,
            **blanks.PANEL_FUNCTIONS,
        }
        cells = fold.pages(paper)
        problems = Problems()
        pages = []
        for index, layout in enumerate(sheet.layouts[fold.id]):
            size = cells[index % len(cells)].frame.size
            page = {"number": index + 1, "fold": fold.id, "paper": paper, **size._asdict()}
            html = self._page(layout, context | {"page": page}, problems)
            pages.append(PagePlan(html, ", ".join(layout.panels), layout.place))
        imprints = {}
        for flip in self.library.flips(sheet, fold.id):
            with problems.collect():
                imprints[flip] = self._imprint(sheet, fold, paper, flip)
        problems.stop_on_errors()
        settings = self.book.settings
        return Plan(
            sheet.id,
            f"{settings.title}: {sheet.title}",
            fold,
            paper,
            settings.language,
            sheet.spec.text_size or fold.spec.text_size,
            sheet.spec.shrink,
            tuple(pages),
            imprints,
        )

    def _own_fields(self, filled: DerivedCharacter, printed: set[str]) -> tuple[str, ...]:
        if any(loaded.pack.character for loaded in self.tables.packs):
            return ()  # only the pack knows which fields it has used
        in_formulas = re.findall(r"\w+", " ".join(self.book.settings.character.values()))
        declared = calculators_of(self.tables).written.get(CHARACTER)
        used = {
            "name",
            *printed,
            *in_formulas,
            *map(snake_case, declared.spec.ask if declared else ()),
        }
        fields = filled.character.fields
        return tuple(key for key, value in fields.items() if value and key not in used)

    def _page(self, layout: PageLayout, context: dict[str, Any], problems: Problems) -> str:
        bands, page = [], context["page"]
        for band in layout.bands:
            within = context | {"page": page | {"width": page["width"] / len(band)}}
            columns = []
            for column in band:
                panels = []
                for name in column:
                    with problems.collect(layout.place):
                        panels.append(self._panel(name, within))
                columns.append("".join(panels))
            beside = "".join(f"<div>{column}</div>" for column in columns)
            bands.append(f'<div class="band">{beside}</div>' if len(band) > 1 else columns[0])
        return "".join(bands).replace(ROOT, ORIGIN)

    def _panel(self, name: str, context: Mapping[str, Any]) -> str:
        path = name.removeprefix("pages/")
        if path in self.book.pages:
            return f'<section class="panel prose">{self._page_html(path)}</section>'
        stem = name.removeprefix("sheets/").removesuffix(".html")
        if not (source := self.templates.get(f"{stem}.html")):
            known = [*(path.removesuffix(".html") for path in self.templates), *self.book.pages]
            raise BookError(f'no panel "{name}" in sheets/ or pages/{suggest(name, known)}')
        html = render_html(source, self.tables, context, self.templates)
        return f'<section class="panel panel-{escape(stem)}">{html}</section>'

    def _imprint(self, sheet: Sheet, fold: Fold, paper: str, flip: Flip) -> str:
        how_to_print = fold.how_to_print(paper, flip, self.book.labels)
        context = {
            "hint": sheet.spec.hint or f"{how_to_print} {fold.spec.hint}".strip(),
            "label": self._label,
            "logo": self._logo,
            "qr": qr_code(public_address(self.book.settings), self.book.labels["qr_code"]),
            "page": {"width": fold.pages(paper)[fold.imprint_page - 1].frame.size.width},
        }
        return render_html(self.templates["imprint.html"], self.tables, context, self.templates)

    def _label(self, key: str) -> str:
        """A label for a panel. Those with `**bold**` words come as HTML."""
        if key not in self.book.labels:
            raise BookError(f'no label "{key}"{suggest(key, self.book.labels)}')
        text = self.book.labels(key)
        return Markup(inline_html(text, emphasis=True)) if "**" in text else text

    def _logo(self) -> Markup:
        """The book's logo, one line of text high; nothing if it has none."""
        if not (picture := self.book.look.pictures.get("logo")):
            return Markup()
        width = round(min(picture.width / picture.height, _WIDEST_LOGO), 2)
        image = Markup('<img class="rp-logo" src="{}" style="--shape: {}" alt="">')
        return image.format(ORIGIN + quote(picture.path), width)

    def _outline(self) -> dict[str, list[str]]:
        """The fields that characters have, as "numbers", "words" and "lists"."""
        kinds: dict[str, str] = {}
        for character in self.examples():
            for key, value in character.values.items():
                if isinstance(value, Mapping | list | tuple) or len(str(value)) > 30:
                    kinds[key] = "lists"
                elif kinds.get(key, "numbers") == "numbers":
                    kinds[key] = "numbers" if len(str(value)) <= 4 else "words"
        outline: dict[str, list[str]] = {"numbers": [], "words": [], "lists": []}
        for key, kind in kinds.items():
            if key not in ("name", "notes"):
                outline[kind].append(key)
        return outline
