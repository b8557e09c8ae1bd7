"""Read a folder as a book, over the books that it extends, and with those that it uses.

The importers read a folder that has no `book.yml`. A Word file is a book of one manuscript.
"""

import os
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulepress.book import borrowing
from rulepress.book.characters import read_character
from rulepress.book.conventions import conventions_of
from rulepress.book.data import read_specs, read_tables, table_id
from rulepress.book.files import Source, in_language, inside, list_files
from rulepress.book.gate.admission import Gate
from rulepress.book.gate.maps import with_maps_cleaned
from rulepress.book.gate.stray_marks import refuse_stray_marks
from rulepress.book.label_checks import check_labels
from rulepress.book.layered_pages import order_over, pages_over, without_clashes, written_pages
from rulepress.book.locate import named_book, settings_file
from rulepress.book.look.from_settings import LookReader, as_settings
from rulepress.book.manuscript_files import (
    is_docx,
    is_lone_manuscript,
    named_manuscripts,
    note_of_passed_over,
    refuse_unfit_book,
    without_manuscripts,
)
from rulepress.book.marks import is_on
from rulepress.book.model import (
    FOR_PLAYERS,
    NO_DOCUMENT,
    Book,
    GateOptions,
    HouseRule,
    ManuscriptParts,
    Spec,
    UsedBook,
)
from rulepress.book.nav import read_nav
from rulepress.book.pages import is_markdown, stem
from rulepress.book.result_settings import entries_over
from rulepress.book.schema import Settings
from rulepress.book.spreadsheets import SPREADSHEETS, TABLE_FILES
from rulepress.book.typed_tables import with_typed_tables
from rulepress.book.validate import validate
from rulepress.book.yaml_files import Document, read_yaml, stated_language
from rulepress.pack import Character
from rulepress.problems import (
    BookError,
    ErrorsOnly,
    Place,
    Problem,
    Problems,
    did_you_mean,
    suggest,
)
from rulepress.support import bundled, limits
from rulepress.support.garbage import all_kept
from rulepress.support.names import slug, spelt_as, title_from_name
from rulepress.tables import Table
from rulepress.translation.book import in_reader_language

_SHEETS = "sheets/sheets.yml"
_STRAY_SHEETS = re.compile(r"(sheets?/|pages/)?sheets?\.ya?ml(\.txt)?")
_YAML = (".yml", ".yaml")
_SPEC_FILES = ("tables.yml", "tables.yaml")
BOOK_FOLDERS = ("pages", "data", "sheets", "characters", "templates", "translations")
# A copy of one may have lost the hidden file that marks it as a build's.
_OUR_FOLDERS = ("site-gm", "site-print", "site-gm-print")
_INHERITED_SETTINGS = (
    "language",
    "copyright",
    "index_links",
    "markdown_extensions",
    "translations",
)


class _Layer(NamedTuple):
    """These are the files and the settings of one book, without those that it extends."""

    folder: Path
    prefix: str  # of its files' names in messages
    listed: Mapping[str, Source]
    files: Mapping[str, Source]  # those that the gate has let by
    manuscripts: Mapping[str, Source]
    settings: Settings
    document: Document
    settings_text: str = ""
    used: tuple[UsedBook, ...] = ()


class _Reading(NamedTuple):
    """All the books of one build share this."""

    output: Path | None
    used: dict[Path, Book]  # those that have been read, by folder


@all_kept()
def read_book(
    folder: Path, problems: Problems, output: Path | None = None, options: GateOptions = FOR_PLAYERS
) -> Book:
    """Faults go to `problems`; `BookError` is raised only when there is nothing to go on with."""
    refuse_unfit_book(folder)
    gate = Gate(options, problems)
    if is_lone_manuscript(folder):
        book = _read_lone_manuscript(folder.parent.resolve() / folder.name, gate)
    elif folder.is_dir():
        book = _read_layer(
            folder.resolve(), "", (), gate, _Reading(output and output.resolve(), {})
        )
    else:
        raise BookError("no such folder; name the folder that holds the book", Place(str(folder)))
    book = with_typed_tables(book, problems)
    book = with_maps_cleaned(book, problems)
    _check_translations(book, problems)
    if options.index_links:
        book = replace(book, settings=book.settings.model_copy(update={"index_links": True}))
    return gate.with_private_tables_unlisted(book)


def _read_lone_manuscript(file: Path, gate: Gate) -> Book:
    """The file's folder may be all of someone's documents, so nothing else in it is looked at."""
    manuscripts = {file.name: Source(file, file.name, notes=gate.problems)}
    layer = _Layer(file, "", {}, {}, manuscripts, Settings.model_construct(), NO_DOCUMENT)
    return replace(_book_over(None, layer, gate), lone=True)


def _read_manuscripts(
    sources: Mapping[str, Source], markdown: Container[str], problems: Problems
) -> ManuscriptParts:
    if not sources:
        return ManuscriptParts()
    from rulepress.manuscripts.book_parts import read_manuscripts

    return read_manuscripts(sources, markdown, problems)


def _translation_folders(book: Book) -> set[str]:
    paths = inside(book.files, "translations")
    return {path.partition("/")[0].lower() for path in paths if "/" in path}


def _check_translations(book: Book, problems: Problems) -> None:
    listed = {code.lower() for code in book.settings.translations}
    held = _translation_folders(book)
    below = _translation_folders(book.parent) if book.parent else set()
    place = book.document.place("translations")
    if book.settings.language.lower() in listed and ("translations",) in book.document.lines:
        message = f'"{book.settings.language}" is the book\'s own language; take it off this list'
        problems.error(message, place)
    for code in sorted(listed - held - {book.settings.language.lower()}):
        message = f"translations/{code}/ is empty or missing, so only the buttons are translated"
        message += suggest(code, held - listed)
        problems.extend([Problem(message, place, "note")])
    if not book.plain:
        for code in sorted(held - listed - below):
            message = f'not published; to publish it, add "translations: [{code}]" to book.yml'
            problems.extend([Problem(message, Place(f"translations/{code}"), "note")])
    for page in book.pages.values():
        top_folder = page.url.partition("/")[0]
        if top_folder.lower() in listed:
            message = f'a translation is published at "{top_folder}/"; move this page'
            problems.error(message, page.place)


def book_files(
    folder: Path, prefix: str, problems: Problems, output: Path | None = None
) -> dict[str, Source]:
    """List the files that can matter to the book in this folder."""
    if is_lone_manuscript(folder):
        return {folder.name: Source(folder, prefix + folder.name)}
    site = None
    if output and folder in output.parents:
        site = output.relative_to(folder).as_posix()

    def is_not_ours(path: str) -> bool:
        is_top_folder = "/" not in path and "." not in path
        return path == site or (is_top_folder and path.lower() not in BOOK_FOLDERS)

    if settings_file(folder):
        return list_files(folder, prefix, is_not_ours, problems)
    # The importers take a tenth of a second to load, which a book of our own need not pay.
    from rulepress.importers.finding import HIDDEN, is_build_output

    def is_output(path: str) -> bool:
        return path in (site, *_OUR_FOLDERS) or is_build_output(path)

    return list_files(folder, prefix, is_output, problems, HIDDEN)


def _read_layer(
    folder: Path, prefix: str, above: tuple[Path, ...], gate: Gate, reading: _Reading
) -> Book:
    problems = gate.problems
    listed = book_files(folder, prefix, problems, reading.output)
    files = gate.files(listed)
    if not (found := settings_file(folder)):
        from rulepress.importers.folder import read_plain

        return read_plain(folder, files, gate)
    if found.name not in files:
        raise BookError("this must be an ordinary file in the book", Place(prefix + found.name))
    source = files[found.name]
    language = stated_language(source, "language")
    document = read_yaml(replace(source, language=language or "en", notes=Problems()))
    parent = _read_parent(document, (*above, folder), gate, reading)
    used = _read_used(document, (*above, folder), gate, reading)
    language_below = "en"
    if parent or used:
        language_below = (parent or used[0].book).settings.language
    used_below = parent.used if parent else ()
    used = _all_used([*used, *used_below], language or language_below)
    # Only now is the language known, if it is inherited, and with it how each file is decoded.
    files = gate.templates(in_language(files, language or language_below))
    document = read_yaml(files[found.name])
    settings = validate(Settings, document, problems)
    manuscripts = named_manuscripts(settings.manuscript, document, folder, prefix, problems)
    text = files[found.name].read_data()
    files = without_manuscripts(files, manuscripts)
    if not above:
        beside = (source.name for path, source in files.items() if "/" not in path)
        problems.extend(note_of_passed_over(filter(is_docx, beside), in_book=True))
    layer = _Layer(folder, prefix, listed, files, manuscripts, settings, document, text, used)
    return _book_over(parent, layer, gate)


def _book_over(parent: Book | None, layer: _Layer, gate: Gate) -> Book:
    folder, prefix, listed, files, manuscripts, settings, document, settings_text, used = layer
    problems = gate.problems
    under = _under(parent, layer)
    published = inside(files, "pages")
    markdown = {path: source for path, source in published.items() if is_markdown(path)}
    written = written_pages(folder, markdown, settings.markdown, problems)
    whole_pages = {page.path for page in written if not is_on(page.meta, "append")}
    parts = _read_manuscripts(manuscripts, whole_pages, problems)
    if not parent:
        settings = _with_title_and_language(settings, parts)
        files = in_language(files, settings.language) if parts.language else files
    check_labels(settings, document, problems)
    named = LookReader(folder, prefix, document, problems)
    look = named.read(settings, under.look, settings_text)
    all_files = {**under.files, **named.files, **files}
    look = named.recheck(look, all_files) if parent else look

    data_files = inside(files, "data", TABLE_FILES)
    spec_files = [source for path, source in files.items() if path.lower() in _SPEC_FILES]
    for path in list(data_files):
        if f"/{path}".endswith("/tables.yml"):
            spec_files.append(data_files.pop(path))
    below = under.data.keys() | borrowing.table_names(used)
    supplied = {spelt_as(table_id(stem(path)), below) for path in data_files}
    specs = read_specs(spec_files, under.specs, supplied | below, problems)
    data, unreadable = read_tables(folder, data_files, specs, problems, below)
    bases = borrowing.bases_of(used, {**under.data, **data}, specs) if used else {}
    if inherited := _specs_of_used(used, data, bases, under.specs):
        specs = read_specs(spec_files, {**inherited, **under.specs}, supplied | below, Problems())
    borrowing.refuse_idle_bases(specs, bases.keys() | unreadable, problems)
    # A table that this book supplies afresh owes nothing to the house rules below it.
    afresh = set(map(slug, data))
    house_rules = [rule for rule in under.house_rules if slug(rule.table) not in afresh]
    for name, changes in settings.changes.items():
        house_rules.append(HouseRule(name, changes, document))

    if not (markdown or manuscripts or parent):
        _warn_of_stray_pages(files, problems)
    _warn_of_misplaced(listed, data, problems)
    refuse_stray_marks(listed, spec_files, {*under.data, *data, *specs}, problems)
    conventions = (
        conventions_of(settings.written_for) if settings.written_for else under.conventions
    )
    imported = conventions.imported
    written = [*parts.pages, *without_clashes(written, parts, problems)]
    pages = pages_over(under, written, gate, imported=imported)
    characters = _read_characters(files, under.characters, gate)
    assets = {path: source for path, source in published.items() if path not in markdown}
    data_below = {name: table for name, table in under.data.items() if name not in unreadable}
    return Book(
        folder=folder,
        settings=_settings_over(under.settings, settings, folder).model_copy(
            update=as_settings(look)
        ),
        manuscripts=parts.outlines,
        pages=pages,
        order=order_over(under.order, parts),
        nav=read_nav(settings.nav, document, problems) or under.nav,
        assets={**under.assets, **parts.pictures, **assets},
        data=data_below | data,
        specs=specs,
        house_rules=tuple(house_rules),
        characters=characters,
        files=all_files,
        packs={**under.packs, **_packs(settings, document, files, problems)},
        parent=parent,
        used=used,
        bases=bases,
        unreadable=frozenset((under.unreadable - set(data)) | unreadable),
        document=document,
        look=look,
        sought=(*under.sought, *named.sought),
        conventions=conventions,
        gm=gate.options.gm,
        withheld=tuple(gate.withheld),
        kept_back=gate.kept_back(),
    )


def _under(parent: Book | None, layer: _Layer) -> Book:
    """Give what lies under a book's own files and settings."""
    under = parent or Book(layer.folder, Settings.model_construct())
    if not layer.used:
        return under
    files = {**borrowing.borrowed_files(layer.used), **under.files}
    is_stated = "language" in layer.settings.model_fields_set
    language = (layer if is_stated else parent or layer.used[0].book).settings.language
    borrowed = borrowing.borrowed_settings(layer.used, language)
    if not parent:
        look = borrowing.borrowed_look(layer.used)
        return replace(under, settings=borrowed, look=look, files=files)
    merged = {
        "units": borrowed.units | parent.settings.units,
        "labels": borrowed.labels | parent.settings.labels,
    }
    return replace(under, settings=parent.settings.model_copy(update=merged), files=files)


def _specs_of_used(
    used: Sequence[UsedBook],
    data: Mapping[str, Table],
    bases: Mapping[str, str],
    settled: Container[str],
) -> dict[str, Spec]:
    own = {name: table for name, table in data.items() if name not in settled}
    return borrowing.inherited_specs(used, own, bases) if used else {}


def _with_title_and_language(settings: Settings, parts: ManuscriptParts) -> Settings:
    """A manuscript keeps its title and language when it is given a `book.yml` that has neither."""
    found = {}
    if parts.title and not settings.title:
        found["title"] = parts.title
    if parts.language and "language" not in settings.model_fields_set:
        found["language"] = parts.language
    return settings.model_copy(update=found)


def _read_parent(
    document: Document, chain: tuple[Path, ...], gate: Gate, reading: _Reading
) -> Book | None:
    settings = validate(Settings, document, Problems())
    if not settings.extends:
        return None
    folder, name = _other_book(settings.extends, "extend", chain, document.place("extends"))
    return _read_layer(folder, f"{name}/", chain, gate, reading)


def _read_used(
    document: Document, chain: tuple[Path, ...], gate: Gate, reading: _Reading
) -> tuple[UsedBook, ...]:
    """Each passes a gate of its own, as it does when it is published."""
    used = []
    for index, written in enumerate(validate(Settings, document, Problems()).uses):
        place = document.place("uses", index)
        folder, name = _other_book(written, "use", chain, place)
        if folder not in reading.used:
            own = Gate(gate.options, ErrorsOnly(gate.problems))
            book = _read_layer(folder, f"{name}/", chain, own, reading)
            book = with_typed_tables(book, own.problems)
            book = with_maps_cleaned(book, own.problems)
            reading.used[folder] = own.with_private_tables_unlisted(book)
        if len(reading.used) > limits.USED_BOOKS:
            raise BookError(f"over the limit of {limits.USED_BOOKS} used books; use fewer", place)
        used.append(UsedBook(reading.used[folder], name, place))
    return tuple(used)


def _all_used(named: Iterable[UsedBook], language: str) -> tuple[UsedBook, ...]:
    """Add the books that these use. Each keeps its place, but goes before any that it uses."""
    found: dict[Path, UsedBook] = {}
    for each in named:
        found.setdefault(each.book.folder, each)
        for other in each.book.used:
            earlier = found.pop(other.book.folder, other._replace(place=each.place))
            found[other.book.folder] = earlier
    return tuple(in_reader_language(each, language) for each in found.values())


def _other_book(written: str, verb: str, chain: tuple[Path, ...], place: Place) -> tuple[Path, str]:
    """Find a book that the last of `chain` names, and give its folder and its name in messages."""
    named = named_book(written.replace("\\", "/"), chain[-1])
    folder = Path(os.path.realpath(named))
    if written == bundled.BOOK_NAME:
        folder = bundled.BOOK  # a folder of that name is ./explore
    if not settings_file(folder):
        # Were any folder allowed, a book could publish whatever Markdown is on the machine.
        message = f'no book to {verb} at "{written}": it needs a book.yml'
        hint = did_you_mean(written, [bundled.BOOK_NAME]) or f" (looked in {folder})"
        raise BookError(message + hint, place)
    if folder in chain:
        folders = (*chain[chain.index(folder) :], folder)
        circle = " → ".join(path.name for path in folders)
        raise BookError(f"these books {verb} each other in a circle: {circle}", place)
    if len(chain) > limits.EXTENDS_DEPTH:
        raise BookError(f"books {verb} each other over {limits.EXTENDS_DEPTH} deep", place)
    is_bundled = folder == bundled.BOOK
    name = bundled.BOOK_NAME if is_bundled else os.path.relpath(folder, chain[0])
    return folder, Path(name).as_posix()


def _settings_over(under: Settings, own: Settings, folder: Path) -> Settings:
    unset = [name for name in _INHERITED_SETTINGS if name not in own.model_fields_set]
    # A spine fits one number of pages.
    not_set = under.print.model_fields_set - own.print.model_fields_set - {"spine"}
    printing = {name: getattr(under.print, name) for name in not_set}
    merged = {
        "title": own.title or title_from_name(folder.name),
        "synonyms": under.synonyms + own.synonyms,
        "folders": under.folders | own.folders,
        "units": under.units | own.units,
        "labels": under.labels | own.labels,
        "character": entries_over(under.character, own.character),
        "print": own.print.model_copy(update=printing),
    }
    settings = own.model_copy(update=merged | {name: getattr(under, name) for name in unset})
    if "translations" in unset:  # house rules may be written in one of those languages
        others = [code for code in settings.translations if code != settings.language]
        return settings.model_copy(update={"translations": others})
    return settings


def _warn_of_stray_pages(files: Mapping[str, Source], problems: Problems) -> None:
    for path, source in files.items():
        if is_markdown(path) and "/" not in path and path.lower() != "readme.md":
            message = "left out: a book with a book.yml keeps its pages in pages/; move it there"
            problems.warn(message, Place(source.name, 1), "stray page")


def _warn_of_misplaced(
    files: Mapping[str, Source], tables: Container[str], problems: Problems
) -> None:
    for path, source in files.items():
        if "/" not in path and path.lower().endswith(SPREADSHEETS):
            if table_id(stem(path)) not in tables:
                problems.warn("left out: tables go in data/; move it there", Place(source.name, 1))
        elif _is_stray_list_of_sheets(path, files):
            message = f"not read: sheets are listed in {_SHEETS}; move it there"
            problems.warn(message, Place(source.name, 1))
        elif path.lower().endswith((".md.txt", ".csv.txt")):
            problems.warn('not read: take the ".txt" off its name', Place(source.name, 1))


def _is_stray_list_of_sheets(path: str, files: Container[str]) -> bool:
    return bool(_STRAY_SHEETS.fullmatch(path)) and "book.yml" in files and _SHEETS not in files


def _read_characters(
    files: Mapping[str, Source], inherited: Mapping[str, Character], gate: Gate
) -> dict[str, Character]:
    characters = dict(inherited)
    own: dict[str, Character] = {}
    for source in inside(files, "characters", _YAML).values():
        with gate.problems.collect():
            written = read_character(source)
            if (other := own.setdefault(written.id, written)) is not written:
                message = f"{other.file} would print to the same file; rename one of them"
                raise BookError(message, written.place())
            if character := gate.character(written, inherited.get(written.id)):
                characters[character.id] = character
            else:
                characters.pop(written.id, None)
    return characters


def _packs(
    settings: Settings, document: Document, files: Mapping[str, Source], problems: Problems
) -> dict[str | Source, Place]:
    packs: dict[str | Source, Place] = {}
    for index, name in enumerate(settings.packs):
        place = document.place("packs", index)
        if not name.endswith(".py"):
            packs[name] = place
        elif name in files:
            packs[files[name]] = place
        else:
            hint = suggest(name, (path for path in files if path.endswith(".py")))
            problems.error(f'no file "{name}" beside book.yml{hint}', place)
    return packs
