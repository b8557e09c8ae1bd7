"""Which files are manuscripts, and what to tell an author of those that are not read."""

import posixpath
from collections.abc import Iterable, Mapping
from pathlib import Path

from rulepress.book.files import Source
from rulepress.book.named_files import find_file, missing_file, path_in_book
from rulepress.book.yaml_files import Document, as_list, read_yaml
from rulepress.problems import BookError, Place, Problem, Problems

DOCX = ".docx"
_SAVE_AS = 'choose File, Save As, and the type "Word Document (.docx)"'
_HOW_TO_SAVE = {
    ".doc": f"open it in Word or LibreOffice, {_SAVE_AS}",
    ".docm": f"open it in Word, {_SAVE_AS}",
    ".dotx": f"open it in Word, {_SAVE_AS}",
    ".rtf": f"open it in Word or LibreOffice, {_SAVE_AS}",
    ".odt": 'open it in LibreOffice, choose File, Save As, and the type "Word (.docx)"',
    ".pages": "open it in Pages, and choose File, Export To, Word",
    ".gdoc": "open it in Google Docs, and choose File, Download, Microsoft Word (.docx)",
}
_MOST_NAMED = 12


def is_docx(path: str | Path) -> bool:
    return str(path).lower().endswith(DOCX)


def is_lone_manuscript(book: Path) -> bool:
    """Tell whether a book is one Word file, and not a folder."""
    return is_docx(book) and not book.is_dir()


def refuse_unfit_book(book: Path) -> None:
    """Raise a `BookError` for a manuscript that is missing, or another word processor's file."""
    # A Mac shows such a folder as one file.
    is_pages_bundle = book.suffix == ".pages" and (book / "Index.zip").exists()
    if is_pages_bundle or not book.is_dir():
        _refuse_other_format(str(book))
    if is_lone_manuscript(book) and not book.is_file():
        raise BookError("no such file; check its name, and which folder it is in", Place(str(book)))


def _refuse_other_format(name: str) -> None:
    suffix = posixpath.splitext(name.rstrip("/"))[1].lower()
    if how := _HOW_TO_SAVE.get(suffix):
        message = f"a manuscript must be a {DOCX} file, and this is {suffix}; {how}"
        raise BookError(f"{message}, then use that file", Place(name))


def named_manuscripts(
    names: Iterable[str], document: Document, folder: Path, prefix: str, problems: Problems
) -> dict[str, Source]:
    """Find the files that `manuscript` names, by their paths in the book.

    Without one of them most of the book is missing, so any fault is raised as a `BookError`.
    """
    found = {}
    faults = Problems()
    for index, name in enumerate(names):
        with faults.collect(document.place("manuscript", index)):
            path = path_in_book(name)
            _refuse_other_format(path)
            source = find_file(path, folder, prefix, problems)
            if not source:
                raise BookError(missing_file(path, folder, (DOCX,)))
            if not is_docx(path):
                raise BookError(f'"{path}" is not a {DOCX} file; Markdown goes in pages/')
            found[path] = source
    faults.stop_on_errors()
    return found


def without_manuscripts(
    files: Mapping[str, Source], manuscripts: Mapping[str, Source]
) -> dict[str, Source]:
    """Leave out the manuscripts, and any links to them, so that nothing can publish one."""
    paths = [source.path for source in manuscripts.values()]  # a path is slow to hash
    return {path: source for path, source in files.items() if source.path not in paths}


def manuscripts_listed_in(settings_file: Path) -> list[Path]:
    """List the paths that a `book.yml` gives as manuscripts, whether they are there or not."""
    value = read_yaml(Source(settings_file, settings_file.name), lenient=True).value
    names = value.get("manuscript") if isinstance(value, dict) else None
    paths = (path_in_book(str(name)) for name in as_list(names or []))
    return [settings_file.parent / path for path in paths]


def note_of_passed_over(names: Iterable[str], *, in_book: bool) -> list[Problem]:
    """Give one note, if any, on how to have these Word files read."""
    names = sorted(names)
    if not names:
        return []
    first, *others = names
    message = "not read, since a Word file may be private notes"
    if others:
        listed = ", ".join(others[:_MOST_NAMED])
        message += f" (nor {listed}{', …' if others[_MOST_NAMED:] else ''})"
    if in_book:
        fix = f'name it in book.yml, as in "manuscript: {first}"'
    else:
        fix = f'name it, as in: rulepress build "{first}"'
    return [Problem(f"{message}; to publish it, {fix}", Place(first), "note", "unread manuscript")]
