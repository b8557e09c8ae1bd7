"""Keep text as text on its way through Markdown and into HTML.

A sign that Markdown must not act on is swapped for a Unicode noncharacter, which no parser treats
as syntax, and `reveal` swaps it back in the finished HTML. Unlike a backslash or an entity, that
works everywhere: in a link's address, an attribute, a table's cell and indented code.
"""

import html
import re
import unicodedata

# Markdown gives a comma no meaning, so the 32 noncharacters are enough for the rest and a space.
_SIGNS = " !\"#$%&'()*+-./:;<=>?@[\\]^_`{|}~"
STAND_INS = {sign: chr(0xFDD0 + index) for index, sign in enumerate(_SIGNS)}
BREAK = "\x11"  # keeps two signs from being read as one piece of syntax; `reveal` removes it
_STAND_IN = re.compile("[\ufdd0-\ufdef]")
# Signs that could be syntax. Those of "-2", "1.5", "50%" and a web address cannot, and stay.
_UNSAFE = re.compile(
    r"""[!"#&'()*<=>\[\\\]^_`{|}~]|[-+](?!\w)|(?<!http)(?<!https):|(?<=\d)\.(?!\S)|[%?](?=[%?])"""
)
# Input never holds these, which leaves them free to mark places in a page.
_CONTROL_CODES = bytes([*range(0x09), 0x0B, 0x0C, *range(0x0E, 0x20), 0x7F])
_ASCII = bytes(range(128))
_USUAL_ASCII = _ASCII.translate(None, _CONTROL_CODES)
_RESERVED = re.compile(f"[{_CONTROL_CODES.decode()}\ufdd0-\ufdef\ufeff\ufffe\uffff]")
WIKI = "wiki:"  # starts the address of a [[wiki link]], which may name a page anywhere
IN_CELL = "data-in-cell"  # marks a wiki link that a table's cell holds
HIDDEN = "\x10"  # in place of a sign in code, while a template language reads the page
# Stands for a break within a line, with a space on each side. It is invisible, so where no break
# can be shown, the words are only kept apart. A line's end would split a CSV row or a YAML value.
LINE_BREAK = "\u2063"
# Word's breaks of a line, a page and a column, and the end of a table's cell.
_WORD_BREAKS = re.compile(r"(?<=[^\s\x07\x0e]) *+[\x07\x0b\x0c\x0e]++ *+(?=\S)")
_UNBROKEN_HYPHEN = re.compile(r"(?<=\w)\x1e(?=\w)")  # also Word's


def plain_text(text: str) -> str:
    """Return text with Unix line ends and composed accents, and without control characters."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if _has_reserved(text):
        text = _WORD_BREAKS.sub(f" {LINE_BREAK} ", _UNBROKEN_HYPHEN.sub("-", text))
        text = _RESERVED.sub("", text)
    return text if text.isascii() else unicodedata.normalize("NFC", whole_characters(text))


def _has_reserved(text: str) -> bool:
    # Bytes are sifted ten times as quickly as a pattern searches.
    unusual = text.encode(errors="ignore").translate(None, _USUAL_ASCII)
    return bool(_RESERVED.search(unusual.decode()))


def beyond_ascii(text: str) -> str:
    """Drop the ASCII as bytes, which is many times quicker than looking at each letter."""
    return text.encode(errors="ignore").translate(None, _ASCII).decode()


def with_line_ends(text: str) -> str:
    """Give a cell's text with a line's end for each `LINE_BREAK`."""
    return text.replace(f" {LINE_BREAK} ", "\n")


def whole_characters(text: str) -> str:
    """Escapes in a string can make surrogates. Join each pair of them, and replace lone ones."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def literal(text: str) -> str:
    """Return Markdown that shows exactly this text, on one line, wherever it stands."""
    return _UNSAFE.sub(lambda sign: STAND_INS[sign[0]], text.replace("\n", " "))


def reveal(markup: str) -> str:
    """Turn each stand-in in HTML back into its sign."""
    markup = markup.replace(BREAK, "")
    return markup if markup.isascii() else _STAND_IN.sub(_sign_of, markup)


def _sign_of(stand_in: re.Match[str]) -> str:
    index = ord(stand_in[0]) - 0xFDD0
    return html.escape(_SIGNS[index])


def escape(text: str) -> str:
    """Return HTML, or an attribute in double quotes, that shows exactly this text."""
    if text.isalnum():
        return text
    return html.escape(text, quote=False).replace('"', "&quot;")


def shortened(text: str, length: int) -> str:
    """Return at most `length` characters, ending at a sentence if one ends near there."""
    if len(text) <= length:
        return text
    if (stop := text.rfind(". ", length // 2, length)) > 0:
        return text[: stop + 1]
    whole_words = text[: length - 1].rsplit(" ", 1)[0]
    return whole_words.rstrip(",;:") + "…"
