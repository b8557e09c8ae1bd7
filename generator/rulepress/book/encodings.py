"""Bytes as text. If they are not UTF-8, chardet weighs UTF-16 against the language's code page."""

import codecs

# No detector can tell Windows code pages apart in a short file, so only one is ever a candidate.
_CODE_PAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq sr-latn",
    "cp1251": "be bg kk ky mk mn ru sr tt uk",
    "cp1253": "el",
    "cp1254": "az tr uz",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
    "big5hkscs": "zh-hant zh-hk zh-mo zh-tw",
}
_BY_LANGUAGE = {code: page for page, codes in _CODE_PAGES.items() for code in codes.split()}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def code_page(language: str) -> str:
    """Name the codec in which Windows saves a text of this language."""
    parts = language.lower().split("-")
    with_region = "-".join(parts[:2])
    return _BY_LANGUAGE.get(with_region) or _BY_LANGUAGE.get(parts[0], "cp1252")


def encoding_of(data: bytes, language: str) -> str:
    """Name the codec that reads these bytes, or UTF-8 if they do not look like text at all."""
    if _is_utf8(data):
        return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    import chardet

    page = code_page(language)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=(*_UNICODE, page), no_match_encoding=page
    )
    return found["encoding"] or "utf-8"


def _is_utf8(data: bytes) -> bool:
    """UTF-16 without its mark can be valid UTF-8 too, but its spaces and line ends hold noughts."""
    try:
        return b"\0" not in data and (data.isascii() or bool(data.decode()))
    except UnicodeDecodeError:
        return False
