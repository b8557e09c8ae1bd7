"""Decide, as a book is read, which of its pages, boxes, characters and files are let by."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulepress.book.files import Source
from rulepress.book.gate.belongings import private_parts
from rulepress.book.gate.notes import note_withheld
from rulepress.book.gate.texts import Texts, withholds_anything
from rulepress.book.marks import is_marked_secret, truth_of, why_unpublished
from rulepress.book.model import Book, GateOptions, KeptBack, PageSource, Passage, Withheld
from rulepress.markup.secret_boxes import SECRET, cut_secrets
from rulepress.markup.typed_tables import may_mark_tables
from rulepress.pack import Character
from rulepress.problems import BookError, Place, Problems, nearest
from rulepress.support import limits

# What editors and synced folders leave beside a file, and which may hold what it withholds.
_BACKUP = re.compile(
    r"""~$ | (^|/)\#[^/]*\#$ | conflicted\ copy | \.sync-conflict-
    | \.(bak\d*|backup)(\.\w+)?$ | \.(old|orig|rej|save|sw[mnop]|te?mp|wbk|xlk|asd|autosave)$
    | \.(md|markdown|mdx|ya?ml|csv|tsv|xlsx|ods)\.(\d+|txt|lock|lck|new)$""",
    re.IGNORECASE | re.VERBOSE,
)
_GMS_PROPERTY = re.compile(r"gm($|[\W_])", re.IGNORECASE)
_LONGEST_SLIP = len("true") + 1


@dataclass(frozen=True)
class PublicText(Source):
    """This stands for a template or a panel, and reads as it would without its secret boxes."""

    text: str = ""

    def read_text(self, limit: int = limits.FILE_BYTES) -> str:
        return self.text


class Gate:
    """One gate serves a book and those that it extends, which pass it first."""

    def __init__(self, options: GateOptions, problems: Problems) -> None:
        self.options = options
        self.problems = problems
        self.withheld: list[Withheld] = []
        self.boxes: list[tuple[str, Passage]] = []
        self.characters: dict[str, Character] = {}
        self.box_counts: dict[str, int] = {}
        self.uncut: dict[tuple[str, str], Passage] = {}

    def kept_back(self) -> KeptBack:
        """Give what has been kept back so far, but for pages."""
        boxes = tuple(self.boxes)
        return KeptBack(boxes, dict(self.characters), dict(self.box_counts), dict(self.uncut))

    def page(
        self,
        page: PageSource,
        *,
        reason: str = "",
        drafts: bool = True,
        imported: bool = False,
        urls: tuple[str, ...] = (),
    ) -> PageSource | None:
        """Give the page as this edition may show it, if it may at all.

        `reason` is another tool's, for withholding it. `urls` are other addresses that it has had.
        """
        written = page.passages[0]
        if written.dialect == "commonmark" and not written.plain and may_mark_tables(written.text):
            self.uncut[page.path, written.place.file] = written
        is_secret = False
        try:
            reason = reason or why_unpublished(page, drafts=drafts, imported=imported)
            is_secret = not reason and is_marked_secret(page, imported=imported)
        except BookError as error:
            self.problems.extend(error.problems)
            reason = "it is not clear who may read it"
        if is_secret and not self.options.gm:
            reason = f'it has "{SECRET}: true"'
        if reason:
            self.withhold(page, reason, urls, is_secret=is_secret)
            return None
        passage = self.passage(page.path, written)._replace(secret=is_secret)
        if page.passages != (passage,):
            page = replace(page, passages=(passage,))
        return self._without_gms_properties(page) if imported else page

    def withhold(
        self, page: PageSource, reason: str, urls: tuple[str, ...] = (), *, is_secret: bool = False
    ) -> None:
        """Keep a page out of this edition, and note why."""
        self.withheld.append(Withheld(page, reason, (page.url, *urls), is_secret))
        note_withheld("page", reason, Place(page.place.file), self.problems)

    def drop(self, inherited: PageSource) -> None:
        """Withhold a page of the book below, in whose place the last withheld page stands."""
        own = self.withheld[-1]
        self.withheld.append(own._replace(page=inherited, urls=(inherited.url,)))

    def passage(self, path: str, passage: Passage) -> Passage:
        """Cut the secret boxes from a text of the page or file at `path`, unless for the GM."""
        cut = cut_secrets(passage.text)
        file = passage.place.file
        first_line = passage.place.line or 1
        for line, message in cut.faults:
            self.problems.error(message, Place(file, first_line + line))
        if cut.boxes:
            self.box_counts[file] = len(cut.boxes)
        if self.options.gm:
            return passage
        for box in cut.boxes:
            place = Place(file, first_line + box.line)
            self.boxes.append((path, passage._replace(text=box.text, place=place)))
            note_withheld("box", "this box is secret", place, self.problems)
        return passage._replace(text=cut.public)

    def files(self, files: Mapping[str, Source]) -> dict[str, Source]:
        """Return the files without editors' backups and lock files."""
        kept = {}
        for path, source in files.items():
            if _BACKUP.search(path) and path.lower() != "book.yml.txt":
                reason = "it is an editor's backup, or a temporary file"
                note_withheld("file", reason, Place(source.name), self.problems)
            else:
                kept[path] = source
        return kept

    def templates(self, files: Mapping[str, Source]) -> dict[str, Source]:
        """Give the same files, with the secret boxes cut from templates and panels."""
        kept = dict(files)
        for path, source in files.items():
            if path.startswith(("templates/", "sheets/")) and path.endswith((".md", ".html")):
                with self.problems.collect():
                    kept[path] = self._template(path, source)
        return kept

    def character(self, character: Character, replaced: Character | None) -> Character | None:
        """Give the character without its mark, unless it is the GM's and this edition is not."""
        character = with_mark_read(character)
        if character.id in self.characters or (replaced and replaced.secret):
            is_revealed = truth_of(character.fields.get(SECRET)) is False
            character = _unmarked(character) if is_revealed else replace(character, secret=True)
        if self.options.gm or not character.secret:
            self.characters.pop(character.id, None)
            return character
        self.characters[character.id] = character
        reason = f'it has "{SECRET}: true"'
        note_withheld("character", reason, Place(character.file), self.problems)
        return None

    def with_private_tables_unlisted(self, book: Book) -> Book:
        """Keep out of the site each table that only withheld things use."""
        if not withholds_anything(book):
            return book
        unlisted = {name for name in private_parts(book, Texts(book)) if "/" not in name}
        for name in unlisted:
            table = book.data.get(name)
            place = book.specs[name].place() if table is None else table.place
            reason = f'only what is withheld uses the table "{name}"'
            note_withheld("table", reason, place, self.problems)
        return replace(book, unlisted=frozenset(unlisted))

    def _template(self, path: str, source: Source) -> Source:
        if not source.may_hold(SECRET):
            return source
        whole = Passage(source.read_text(), Place(source.name, 1))
        text = self.passage(path, whole).text
        return PublicText(source.path, source.name, source.language, source.notes, text)

    def _without_gms_properties(self, page: PageSource) -> PageSource:
        """Other tools' pages can print any property, and a GM's notes are often kept in one."""
        private = [] if self.options.gm else list(filter(_GMS_PROPERTY.match, page.meta))
        if not private:
            return page
        passage = page.passages[0]
        for key in private:
            place = Place(passage.place.file, dict(passage.key_lines).get(key, 1))
            box = passage._replace(text=str(page.meta[key]), place=place)
            self.boxes.append((page.path, box))
            note_withheld("property", f'"{key}" is for the GM', place, self.problems)
        meta = {key: value for key, value in page.meta.items() if key not in private}
        fields = tuple(key for key in page.fields if key not in private)
        return replace(page, meta=meta, fields=fields)


def _unmarked(character: Character) -> Character:
    fields = {key: field for key, field in character.fields.items() if key != SECRET}
    return replace(character, fields=fields)


def with_mark_read(character: Character) -> Character:
    """Take `secret: true` for a mark. Any other text there is a field, as many sheets have one."""
    value = character.fields.get(SECRET)
    if truth_of(value):
        return replace(_unmarked(character), secret=True)
    is_short = isinstance(value, str) and len(value) <= _LONGEST_SLIP
    if is_short and nearest(value, ["true"], 0.75):
        message = f'"{SECRET}" is "{value}"; to keep the character from players, write true'
        raise BookError(message, character.place(SECRET))
    return character
