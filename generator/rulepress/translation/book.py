"""A book in another language: the original, with the words of `translations/LANG/` over it."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from rulepress.book.borrowing import borrowed_files, borrowed_settings
from rulepress.book.data import read_tables
from rulepress.book.files import Source, in_language, inside
from rulepress.book.gate.admission import Gate
from rulepress.book.gate.maps import authors_file, with_maps_cleaned
from rulepress.book.label_checks import check_labels
from rulepress.book.layered_pages import written_pages
from rulepress.book.look.from_settings import LookReader, as_settings
from rulepress.book.manuscript_files import is_docx
from rulepress.book.marks import is_on
from rulepress.book.model import (
    NO_DOCUMENT,
    Book,
    GateOptions,
    PageSource,
    Passage,
    Translation,
    UsedBook,
    Withheld,
    WrittenPage,
)
from rulepress.book.pages import is_markdown, own_url
from rulepress.book.result_settings import ResultSpec
from rulepress.book.schema import Settings
from rulepress.book.spreadsheets import SPREADSHEETS, TABLE_FILES
from rulepress.book.validate import validate
from rulepress.book.yaml_files import Document, read_yaml
from rulepress.problems import BookError, Place, Problems, suggest
from rulepress.translation.manuscripts import translated_manuscripts
from rulepress.translation.typed_tables import with_typed_words
from rulepress.translation.words import Words

_SETTINGS = """title description author copyright logo cover look labels synonyms redirects nav
    format language""".split()  # noqa: SIM905
_WORDED_FILES = ("tables.yml", "calculators.yml", "sheets/sheets.yml", "sheets/folds.yml")
_OWN_FRONT_MATTER = ("title", "description")


def translated(
    book: Book,
    language: str,
    problems: Problems,
    files: Mapping[str, Source] | None = None,
    unused: Container[str] = (),
) -> Book:
    """Each layer of house rules has its own translation, or none, and then keeps its words.

    `files` stand in for those of the book's folder. The files named in `unused` are left out.
    """
    parent = book.parent and translated(book.parent, language, problems, unused=unused)
    prefix = f"translations/{language}"
    own = _own_files(book)
    files = files or in_language(inside(own, prefix.lower()), language)
    gate = Gate(GateOptions(book.gm), problems)
    folder = book.folder / prefix
    documents = _documents(files, problems)
    document = documents.pop("book.yml", NO_DOCUMENT)
    settings, nav = _own_settings(document, language, problems)
    character = _worded_results(book, parent, Words(document, language, problems))

    under = parent.translation if parent and parent.translation else Translation(book, prefix)
    looks = LookReader(folder, document.file.removesuffix("book.yml"), document, problems)
    settings_files = [source for source in files.values() if source.name == document.file]
    text = "".join(source.read_data() for source in settings_files)
    look_below = replace(book.look, fonts={**book.look.fonts, **under.fonts})
    look = looks.read(settings, look_below, text)
    look = replace(look, pictures={**book.look.pictures, **look.pictures})
    fonts = {}
    for role, faces in look.fonts.items():
        if faces != book.look.fonts.get(role):
            fonts[role] = faces

    data_files = inside(files, "data", TABLE_FILES)
    data, _ = read_tables(folder, data_files, {}, problems, book.data)
    manuscripts = translated_manuscripts(book, files, language, problems)
    if manuscripts.title and not (settings.title or book.parent):
        settings = settings.model_copy(update={"title": manuscripts.title})
    others = {path: source for path, source in files.items() if path not in book.manuscripts}
    pages = inside(others, "pages")
    markdown = {path: source for path, source in pages.items() if is_markdown(path)}
    used = {path: source for path, source in markdown.items() if source.name not in unused}
    parts = _parts(book, gate.templates(others), problems)
    for path, part in list(parts.items()):
        original = book.files.get(path)
        if original and not _keeps_boxes(part.name, [original.name], book, gate):
            del parts[path]
    written = [page for page in manuscripts.pages if page.passage.place.file not in unused]
    written += written_pages(
        book.folder / "translations" / language, used, book.settings.markdown, problems
    )
    own_pages = _pages(book, parent, written, gate)
    below_boxes = parent.kept_back.boxes if parent else ()
    boxes = dict.fromkeys((*book.kept_back.boxes, *below_boxes, *gate.boxes))
    files_below = parent.files if parent else {}
    inherited = {path: source for path, source in files_below.items() if path not in own}
    own_assets = {path: source for path, source in pages.items() if path not in markdown}
    assets = {
        path: parent.assets[path]
        for path, source in book.assets.items()
        if parent and book.parent and book.parent.assets.get(path) is authors_file(source)
    }
    used_books = tuple(in_reader_language(each, language) for each in book.used)
    lent = borrowed_files(used_books)
    layouts = {path: source for path, source in lent.items() if book.lender_of_file(path)}
    below = parent.settings if parent else borrowed_settings(used_books, language)
    worded = replace(
        book,
        used=used_books,
        settings=_settings_over(book, below, settings, language).model_copy(
            update=as_settings(look) | {"character": character}
        ),
        pages=own_pages,
        withheld=(*book.withheld, *_withheld_translations(parent), *gate.withheld),
        kept_back=book.kept_back._replace(boxes=tuple(boxes)),
        assets={**book.assets, **assets, **manuscripts.pictures, **own_assets},
        files={**book.files, **inherited, **layouts, **looks.files, **parts},
        parent=parent,
        look=look,
        sought=(*book.sought, *looks.sought),
        translation=Translation(book, prefix, files, data, documents, {**under.nav, **nav}, fonts),
    )
    worded = with_maps_cleaned(worded, problems)
    return with_typed_words(worded, gate.kept_back().uncut, problems)


def in_reader_language(used: UsedBook, language: str) -> UsedBook:
    """Give a used book in this language if it is published in it, and otherwise in its own."""
    if used.book.settings.language == language:
        return used
    book = used.book.translation.original if used.book.translation else used.book
    codes = {code.lower(): code for code in book.settings.translations}
    main = language.lower().partition("-")[0]
    code = codes.get(language.lower()) or codes.get(main)
    return used._replace(book=translated(book, code, Problems()) if code else book)


def _own_files(book: Book) -> dict[str, Source]:
    below = book.parent.files if book.parent else {}
    files = book.files.items()
    return {path: source for path, source in files if below.get(path) is not source}


def _documents(files: Mapping[str, Source], problems: Problems) -> dict[str, Document]:
    documents = {}
    for name in ("book.yml", *_WORDED_FILES):
        long_name = name.replace(".yml", ".yaml")
        if source := files.get(name) or files.get(long_name):
            with problems.collect():
                documents[name] = read_yaml(source)
    return documents


def _own_settings(
    document: Document, language: str, problems: Problems
) -> tuple[Settings, dict[str, str]]:
    """Read a translation's `book.yml`: its settings, and its titles for the sidebar's sections."""
    value = document.value or {}
    nav = {}
    if isinstance(value, dict):
        value = dict(value)
        value.pop("character", None)
        nav = _section_titles(value.pop("nav", None), document, problems)
        for key in Settings.model_fields.keys() & value:
            if key not in _SETTINGS:
                del value[key]
                fault = f'"{key}" is the original\'s, and a translation holds only words'
                problems.error(f"{fault}; take it out", document.place(key))
    settings = validate(Settings, replace(document, value=value), problems)
    settings = settings.model_copy(update={"language": language})
    if document is not NO_DOCUMENT:
        check_labels(settings, document, problems)
    return settings, nav


def _section_titles(nav: Any, document: Document, problems: Problems) -> dict[str, str]:
    if not nav:
        return {}
    if isinstance(nav, dict) and all(isinstance(title, str) for title in nav.values()):
        return nav
    message = 'a translation\'s "nav" only renames sections, as in nav: {Rules: Règles}'
    problems.error(message, document.place("nav"))
    return {}


def _worded_results(book: Book, parent: Book | None, words: Words) -> dict[str, ResultSpec]:
    """Give the `character` formulas with their labels, units and sentences translated."""
    results = dict(book.settings.character)
    if parent and book.parent:
        below = book.parent.settings.character
        for name, worded in parent.settings.character.items():
            if results[name] == below[name]:
                results[name] = worded
    value = words.document.value
    if not (isinstance(value, dict) and "character" in value):
        return results
    return words.part_over("character", results)


def _settings_over(book: Book, below: Settings, own: Settings, language: str) -> Settings:
    original = book.settings
    words = own.as_given()
    if book.parent and original.copyright == book.parent.settings.copyright:
        words.setdefault("copyright", below.copyright)
    # The original's labels and synonyms are words of another language.
    return original.model_copy(
        update=words
        | {
            "language": language,
            "url": original.url and f"{original.url}{language}/",
            "labels": below.labels | own.labels,
            "synonyms": below.synonyms + own.synonyms,
            "redirects": original.redirects | own.redirects,
        }
    )


def _parts(book: Book, files: Mapping[str, Source], problems: Problems) -> dict[str, Source]:
    """Pick the panels, templates, styles and fonts that replace the original's of those names."""
    parts = {}
    for path, source in files.items():
        name = PurePosixPath(path)
        top = name.parts[0]
        if top in ("sheets", "templates") and name.suffix not in (".yml", ".yaml"):
            if path in book.files or top == "templates":
                parts[path] = source
            elif name.suffix in (".html", ".md"):
                hint = suggest(path, book.files) or "; rename it, or take it out"
                problems.warn(f"left out: the original has no {path}{hint}", Place(source.name, 1))
        elif top == path and name.suffix in (".md", *SPREADSHEETS) and path != "README.md":
            message = f"left out: move it into {'pages' if name.suffix == '.md' else 'data'}/"
            problems.warn(message, Place(source.name, 1))
        elif is_docx(path):
            hint = suggest(path, book.manuscripts) or "; the original has no manuscript"
            message = f"left out: it is not at the path of a manuscript of the original{hint}"
            if top != "pages":  # where it may be a download
                problems.warn(message, Place(source.name))
        elif top == "characters":
            message = "left out: the original's characters print in every language; take it out"
            problems.warn(message, Place(source.name, 1))
    return parts


def _withheld_translations(parent: Book | None) -> tuple[Withheld, ...]:
    if not (parent and parent.translation):
        return ()
    return parent.withheld[len(parent.translation.original.withheld) :]


def _keeps_boxes(file: str, originals: list[str], book: Book, gate: Gate) -> bool:
    """A translation that has lost a secret box may have its text in the open, so it is not used."""
    counts = book.kept_back.box_counts
    wanted = sum(counts.get(name, 0) for name in originals)
    if gate.box_counts.get(file, 0) >= wanted:
        return True
    message = (
        f"left out: it has fewer secret boxes than {originals[-1]}, so it may give a"
        " secret away; give it the same boxes"
    )
    gate.problems.warn(message, Place(file, 1))
    return False


def _pages(
    book: Book, parent: Book | None, translations: Iterable[WrittenPage], gate: Gate
) -> dict[str, PageSource]:
    pages = {}
    for path, page in book.pages.items():
        pages[path] = _fallback(page, book, parent)
    inherited = len(book.parent.withheld) if book.parent else 0
    withheld = {each.page.path for each in book.withheld[:inherited]}
    withheld -= pages.keys()
    withheld.update(each.page.path for each in book.withheld[inherited:])
    for path, meta, passage in translations:
        name = passage.place.file
        if path not in pages and path not in withheld:
            hint = suggest(path, pages) or "; give the file its original's name"
            message = f'left out: the original has no page "{path}"{hint}'
            gate.problems.warn(message, Place(name, 1))
            continue
        written = PageSource(path, own_url(path, {}), (passage,), meta)
        # A manuscript's chapter is public even if a secret file adds to it.
        is_public_chapter = path in pages and passage.forgiving
        if path in withheld and not is_public_chapter:
            gate.withhold(written, "its original is withheld")
        elif own := gate.page(written):
            replaced = (p for p in book.pages[path].passages if _stands_for(own, p))
            if _keeps_boxes(name, [passage.place.file for passage in replaced], book, gate):
                with gate.problems.collect():
                    pages[path] = _page(pages[path], own)
    return pages


def _stands_for(translation: PageSource, passage: Passage) -> bool:
    """A manuscript's chapter, and a file that adds to it, are each translated apart."""
    if is_on(translation.meta, "append"):
        return not (passage.inherited or passage.forgiving)
    if translation.passages[0].forgiving:
        return passage.inherited or passage.forgiving
    return True


def _has_prose(text: str) -> bool:
    """A page such as `# Index` and a table may rightly be the same in two languages."""
    return any(line[:1].isalpha() for line in text.split("\n"))


def _fallback(page: PageSource, book: Book, parent: Book | None) -> PageSource:
    """Return the page as far as the books below have translated it, with the rest marked."""
    own = (p._replace(language=book.settings.language) for p in page.passages if not p.inherited)
    if not (parent and page.passages[0].inherited):
        return replace(page, passages=tuple(own))
    below = parent.pages[page.path]
    passages = (*(passage._replace(inherited=True) for passage in below.passages), *own)
    return replace(page, passages=passages, meta=below.meta)


def _page(page: PageSource, written: PageSource) -> PageSource:
    """Put a translation in a page. Its address, and its place in lists, stay the original's."""
    meta = written.meta
    [passage] = written.passages
    original_words = [word for each in page.passages for word in each.text.split()]
    is_copy = passage.text.split() == original_words
    if is_copy and _has_prose(passage.text):
        return page
    others = [each for each in page.passages if not _stands_for(written, each)]
    if is_on(meta, "append"):
        if not others:
            message = 'the original does not append; take out "append"'
            raise BookError(message, Place(passage.place.file, 2))
        passage = passage._replace(secret=passage.secret or page.passages[-1].secret)
        return replace(page, passages=(*others, passage))
    passage = passage._replace(secret=passage.secret or page.secret)
    kept = {key: value for key, value in page.meta.items() if key not in _OWN_FRONT_MATTER}
    own = {key: meta[key] for key in _OWN_FRONT_MATTER if key in meta}
    return replace(page, passages=(passage, *others), meta=kept | own)
