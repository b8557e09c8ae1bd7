"""A book's files: found only inside its folder, and read however they were saved."""

import codecs
import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rulepress.problems import BookError, Place, Problems
from rulepress.support import limits

SITE_MARK = ".rulepress"  # in every folder that a build made
_IGNORED = {"node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"}
_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff]")
_FENCED = re.compile(r"(\s*```\w* *\n)(.*\n)```\s*", re.S)
_UTF8_LETTER = re.compile(rb"[\xc2-\xd3][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]")


class Source(NamedTuple):
    """A file of the book, and the name that messages call it by."""

    path: Path
    name: str

    def read_bytes(self, limit: int = limits.ASSET_BYTES) -> bytes:
        try:
            with self.path.open("rb") as file:
                self.refuse_over(limit, os.fstat(file.fileno()).st_size)
                return file.read()
        except OSError as error:
            message = f"cannot read this file: {(error.strerror or str(error)).lower()}"
            raise BookError(message, Place(self.name)) from None

    def read_text(self) -> str:
        return decode(self.read_bytes(limits.FILE_BYTES), self.name)

    def read_data(self) -> str:
        """The text, less a code fence that was pasted along with it."""
        text = self.read_text()
        fenced = _FENCED.fullmatch(text) if text.lstrip().startswith("```") else None
        return "\n" * fenced[1].count("\n") + fenced[2] if fenced else text

    def refuse_over(self, limit: int, size: int) -> None:
        if size > limit:
            message = f"this file is over the limit of {limit // 10**6} MB; split or shrink it"
            raise BookError(message, Place(self.name))


def decode(data: bytes, name: str) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with plain line ends and composed accents."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        place = Place(name, data.count(b"\n", 0, error.start) + 1)
        if error.encoding != "utf-8" or _UTF8_LETTER.search(data):
            message = "this line is damaged or in another encoding; save the file as UTF-8"
            raise BookError(message, place) from None
        text = data.decode("cp1252", errors="replace")
        if "\ufffd" in text or re.search(r"[\xc0-\xff]{4}", text):
            message = "this file's encoding is not one that can be told; save it as UTF-8"
            raise BookError(message, place) from None
    if "\0" in text.rstrip("\0"):
        raise BookError("this is not a text file; save it as UTF-8 text", Place(name))
    return plain_text(text)


def plain_text(text: str) -> str:
    """Control characters go, which leaves them free to mark places in a page."""
    text = _CONTROLS.sub("", text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _encoding(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    head = data[:200]
    if head.count(0) * 4 > len(head):
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8"


def list_files(
    folder: Path, prefix: str, skip: Callable[[str], bool], problems: Problems
) -> dict[str, Source]:
    """Every file under `folder` by its relative path, but for hidden files and built sites.

    A symbolic link is followed only if it stays inside the folder.
    """
    found: dict[str, Source] = {}
    pending: list[tuple[str, str, tuple[str, ...]]] = [(str(folder), "", ())]
    seen = 0
    while pending:
        directory, base, above = pending.pop()
        for entry in _entries(directory, prefix + base, problems):
            relative = base + _readable(entry.name)
            if entry.name.startswith((".", "~$")) or entry.name in _IGNORED or skip(relative):
                continue
            if (seen := seen + 1) > limits.FILES:
                message = f"the folder holds over {limits.FILES:,} files; is it the book?"
                raise BookError(message, Place(str(folder)))
            target = os.path.realpath(entry.path) if entry.is_symlink() else entry.path
            if entry.is_symlink() and not _stays_inside(Path(target), folder):
                message = "left out: it links to nothing inside the book; copy the file in"
                problems.warn(message, Place(prefix + relative))
            elif entry.is_file():
                found[relative] = Source(Path(target), prefix + relative)
            elif entry.is_dir() and target not in (*above, directory) and not is_site(target):
                pending.append((target, relative + "/", (*above, directory)))
    return dict(sorted(found.items()))


def is_site(folder: str | Path) -> bool:
    return os.path.lexists(f"{folder}/{SITE_MARK}")


def _stays_inside(target: Path, folder: Path) -> bool:
    return (
        target.is_relative_to(folder)
        and not any(part.startswith(".") for part in target.relative_to(folder).parts)
        and os.access(target, os.F_OK)
    )


def _readable(name: str) -> str:
    """A file name as its owner sees it, whatever system wrote it."""
    if name.isascii() and name.isprintable():
        return name
    try:
        name = os.fsencode(name).decode()
    except UnicodeDecodeError:
        name = os.fsencode(name).decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f]", " ", name))


def _entries(directory: str, name: str, problems: Problems) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(directory) as entries:
            return list(entries)
    except OSError as error:
        problems.error(f"cannot read this folder: {error.strerror}", Place(name or directory))
        return []
