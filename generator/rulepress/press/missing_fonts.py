"""Tell an author which letters no font has, and which font to add."""

import re

from rulepress.book.model import Book
from rulepress.problems import Place, Problem, Problems

_EAST_ASIAN = re.compile("[\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef]")
_TRADITIONAL = {"hant", "tw", "hk", "mo"}
# The language's name, and its letters in the name of a Noto font.
_NOTO = {"ja": ("Japanese", "JP"), "zh": ("Chinese", "SC"), "ko": ("Korean", "KR")}


def warn_of_missing(characters: list[str], place: Place, book: Book, problems: Problems) -> None:
    """One warning that names the first few characters that no font has."""
    if book.locale.language in _NOTO and not book.look.fonts:
        own = [each for each in characters if not _EAST_ASIAN.match(each)]
        if own != characters:
            problems.extend([_font_to_add(book)])
        characters = own
    if not characters:
        return
    listed = ", ".join(f"{each} (U+{ord(each):04X})" for each in characters[:4])
    more = f" and {len(characters) - 4} more" if len(characters) > 4 else ""
    message = (
        f"no embedded font has {listed}{more}, so it may print as a box;"
        " put a .ttf font that has it in the book's templates/fonts/"
    )
    problems.warn(message, place, "missing glyph")


def _font_to_add(book: Book) -> Problem:
    """The same from every page and card, so that it is said once."""
    language, region = _NOTO[book.locale.language]
    region = "TC" if _TRADITIONAL & {*book.locale.code.lower().split("-")} else region
    regular, bold = (f"NotoSans{region}-{weight}.ttf" for weight in ("Regular", "Bold"))
    message = (
        f"the PDFs need a font for {language}, or its letters may print as boxes. Download"
        f" Noto Sans {region} from https://fonts.google.com/noto/specimen/Noto+Sans+{region},"
        f' copy {regular} and {bold} from its folder "static" to the book\'s fonts/, and add'
        f' this line to book.yml: "look: {{fonts: {{text: [fonts/{regular}, fonts/{bold}]}}}}"'
    )
    # Our own labels must not fail a strict build.
    texts = [book.title, *(each.text for page in book.pages.values() for each in page.passages)]
    is_written_in_it = any(map(_EAST_ASIAN.search, texts))
    return Problem(message, Place("book.yml"), "warning" if is_written_in_it else "note")
