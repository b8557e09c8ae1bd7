"""In a font such as Wingdings, a letter stands for a symbol that Unicode has elsewhere."""

# mammoth has the tables of these fonts.
SYMBOL_FONTS = frozenset({"Symbol", "Webdings", "Wingdings", "Wingdings 2", "Wingdings 3"})
_PRIVATE_USE = 0xF000
# The exact equivalents of the symbols that Word offers first are in few fonts; these are in most.
_COMMON_WINGDINGS = {
    0x4A: "☺",
    0x4C: "☹",
    0x4E: "☠",
    0x6C: "●",
    0x6E: "■",
    0x6F: "☐",
    0x71: "☐",
    0x72: "☐",
    0x9F: "•",
    0xA1: "○",
    0xA7: "▪",
    0xA8: "☐",
    0xAB: "★",
    0xDF: "←",
    0xE0: "→",
    0xE1: "↑",
    0xE2: "↓",
    0xE7: "⇐",
    0xE8: "⇒",
    0xF3: "⇔",
    0xFB: "✗",
    0xFC: "✓",
    0xFD: "☒",
    0xFE: "☑",
}


def symbol(font: str, code: int) -> str:
    """Give the character that a code shows in a font, or nothing if Unicode has none."""
    if _PRIVATE_USE <= code <= _PRIVATE_USE + 0xFF:
        code -= _PRIVATE_USE
    if font == "Wingdings" and code in _COMMON_WINGDINGS:
        return _COMMON_WINGDINGS[code]
    if font in SYMBOL_FONTS and 0x20 < code <= 0xFF:
        from mammoth.docx.dingbats import dingbats

        return chr(dingbats[font, code]) if (font, code) in dingbats else ""
    is_character = 0 <= code <= 0x10FFFF and chr(code).isprintable()
    return chr(code) if is_character else " "
