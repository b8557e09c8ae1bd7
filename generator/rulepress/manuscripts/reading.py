"""A Word file is read into a document, which holds what the file shows and nothing private."""

from functools import cache, partial
from xml.etree.ElementTree import Element

from rulepress.manuscripts.document import Document
from rulepress.manuscripts.word import plain_copy, refusals
from rulepress.manuscripts.word.blocks import copy_text, too_deep
from rulepress.manuscripts.word.from_mammoth import read_copy
from rulepress.manuscripts.word.markup import W
from rulepress.manuscripts.word.package import Package
from rulepress.manuscripts.word.plain_copy import PlainCopy
from rulepress.manuscripts.word.source import Source, Surroundings
from rulepress.manuscripts.word.stories import Story
from rulepress.problems import BookError, Place, Problems

_NO_LANGUAGE = ("zxx", "und", "x-none")


def read_document(data: bytes, file: str, problems: Problems) -> Document:
    """Read the bytes of a .docx file, or raise a `BookError` that says what to do about it."""
    try:
        refusals.refuse_by_name(file)
        source = Source(Package(data), file)
        document = _read(source)
    except BookError as error:
        raise error.at(Place(file)) from None
    except RecursionError:
        raise too_deep().at(Place(file)) from None
    problems.extend(source.problems)
    return document


def _read(source: Source) -> Document:
    copy = PlainCopy()
    package = source.package
    story = Story(package.main, package.body)
    body = copy_text(story, Surroundings(story, source.page), source, copy)
    notes = _copy_notes(source, copy)
    source.report_covers()
    document = read_copy(plain_copy.packed(body, notes), copy, list(notes))
    for language, _ in source.letters_by_language.most_common(1):
        document.language = "" if language in _NO_LANGUAGE else language.replace("_", "-")
    return document


def _copy_notes(source: Source, copy: PlainCopy) -> dict[str, str]:
    """Copy the notes whose marks show in the main text, and no others."""

    @cache
    def notes_of(kind: str) -> tuple[str, dict[str | None, Element]]:
        part, root = source.package.companion(f"{kind}s")
        return part, {note.get(W + "id"): note for note in root}

    copied = {}
    for (mark, is_secret), (note_id, heading) in list(copy.notes.items()):
        part, notes = notes_of(mark.kind)
        if mark.id in notes:
            source.heading = heading
            story = Story(part, partial(list, notes[mark.id]))
            around = Surroundings(story, source.page, is_secret=is_secret)
            copied[note_id] = copy_text(story, around, source, copy)
    return copied
