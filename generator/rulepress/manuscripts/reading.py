"""A Word file is read into a document, which holds what the file shows and nothing private."""

from functools import partial

from rulepress.manuscripts.document import Block, Document, Paragraph, Tab, Text, paragraphs_in
from rulepress.manuscripts.word import refusals
from rulepress.manuscripts.word.assembly import Assembly
from rulepress.manuscripts.word.blocks import read_text, too_deep
from rulepress.manuscripts.word.package import Package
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
    assembly = Assembly(source)
    story = Story(source.package.main, source.package.body)
    blocks = read_text(story, Surroundings(story, source.page), source, assembly)
    document = Document(blocks, _read_notes(source, assembly))
    source.report_covers()
    for language, _ in source.letters_by_language.most_common(1):
        document.language = "" if language in _NO_LANGUAGE else language.replace("_", "-")
    return document


def _read_notes(source: Source, assembly: Assembly) -> dict[str, list[Block]]:
    """Read the notes whose marks show in the main text, and no others."""
    assembly.takes_notes = False  # Word allows no note within a note
    notes = {}
    for (mark, is_secret), (key, heading) in assembly.notes.items():
        part, elements = source.notes(mark.kind)
        source.heading = heading
        story = Story(part, partial(list, elements[mark.id]))
        around = Surroundings(story, source.page, is_secret=is_secret)
        notes[key] = read_text(story, around, source, assembly)
        _trim_start(notes[key])
    return notes


def _trim_start(note: list[Block]) -> None:
    """Take away the space that parted a note from its number."""
    inlines = next(paragraphs_in(note), Paragraph()).inlines
    while inlines and isinstance(inlines[0], Text | Tab):
        first = inlines[0]
        if isinstance(first, Text) and first.text.strip():
            first.text = first.text.lstrip()
            return
        del inlines[0]
