"""A book's files: found only inside its folder, and read however they were saved."""

import os
import re
import unicodedata
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rulepress.book.encodings import encoding_of
from rulepress.markup.text import plain_text
from rulepress.problems import BookError, Place, Problem, Problems
from rulepress.support import limits, reads

SITE_MARK = ".rulepress"  # in every folder that a build made
ZIP_MARK = b"rulepress made this zip, and replaces it at each build with --zip."  # its comment
UNREAD = "unread file"  # the kind of problem that a missing or locked file has
_IGNORED = {"node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Source:
    """A file of the book has a path on disk, and a name that messages call it by."""

    path: Path
    name: str
    language: str = "en"  # of its book, which decides how it is read if it is not Unicode
    notes: Problems = field(default_factory=Problems, compare=False, repr=False)

    def read_bytes(self, limit: int = limits.ASSET_BYTES) -> bytes:
        """Read the whole file. Raise a `BookError` if it is unreadable or over `limit` bytes."""
        try:
            with self.path.open("rb", buffering=0) as file:
                self.refuse_over(limit, os.fstat(file.fileno()).st_size)
                content = file.read()
        except OSError as error:
            reads.note("file", str(self.path))
            message = f"cannot read this file: {(error.strerror or str(error)).lower()}"
            raise BookError([Problem(message, Place(self.name), kind=UNREAD)]) from None
        reads.note_file(str(self.path), content)
        return content

    def read_text(self, limit: int = limits.FILE_BYTES) -> str:
        """Read the file as plain text. If it is not Unicode, `notes` is told how it was read."""
        data = self.read_bytes(limit)
        encoding = encoding_of(data, self.language)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            message = "this line is damaged or in another encoding; save the file as UTF-8"
            place = Place(self.name, data.count(b"\n", 0, error.start) + 1)
            raise BookError(message, place) from None
        if "\0" in text.rstrip("\0"):
            raise BookError("this is not a text file; save it as UTF-8 text", Place(self.name))
        if not (encoding.lower().startswith("utf") or text.isascii()):
            message = (
                f"this file is not Unicode, so it was read as {encoding}, as is usual for the"
                f' language "{self.language}"; if its letters look wrong, save it as UTF-8'
            )
            self.notes.extend([Problem(message, Place(self.name), "note", "encoding")])
        return plain_text(text)

    def read_data(self, limit: int = limits.FILE_BYTES) -> str:
        """Read the text, less a code fence that was pasted along with it."""
        text = self.read_text(limit)
        first, _, rest = text.lstrip().partition("\n")
        if not (first.startswith("```") and rest.rstrip().endswith("\n```")):
            return text
        lines_above = text.count("\n", 0, len(text) - len(rest))  # kept, for lines in messages
        return "\n" * lines_above + rest.rstrip().removesuffix("```")

    def may_hold(self, word: str) -> bool:
        """Look for a word of lower-case ASCII, in any case, without the cost of decoding."""
        try:
            data = self.read_bytes(limits.FILE_BYTES)
        except BookError:
            return False  # it is reported when the file is read in earnest
        return word.encode() in data.replace(b"\0", b"").lower()  # UTF-16 has noughts between

    def size(self) -> int:
        """Count the file's bytes, without reading them."""
        return self.path.stat().st_size

    def refuse_over(self, limit: int, size: int) -> None:
        """Raise a `BookError` if the file's `size` is over the limit."""
        if size > limit:
            message = f"this file is over the limit of {limit // 10**6} MB; split or shrink it"
            raise BookError(message, Place(self.name))


@dataclass(frozen=True)
class Embedded(Source):
    """This file is held within the one at `path`, and is published only if a page shows it."""

    data: bytes = field(default=b"", repr=False)

    def read_bytes(self, limit: int = limits.ASSET_BYTES) -> bytes:
        self.refuse_over(limit, self.size())
        return self.data

    def size(self) -> int:
        return len(self.data)


def read_texts(sources: Mapping[str, Source], problems: Problems) -> dict[str, str]:
    """Read each file that can be read. The faults of the others go to `problems`."""
    texts = {}
    for path, source in sources.items():
        with problems.collect():
            texts[path] = source.read_text()
    return texts


class _Unlisted(NamedTuple):
    directory: str
    base: str = ""  # its path within the book, with a final slash
    above: tuple[str, ...] = ()  # the directories on the way to it, which a link may lead back to


def list_files(
    folder: Path,
    prefix: str,
    skip: Callable[[str], bool],
    problems: Problems,
    hidden: Container[str] = (),
) -> dict[str, Source]:
    """List every file under `folder` by its relative path, but for those of built sites.

    Of hidden names, only those in `hidden` count. A symbolic link is followed only if it stays
    inside the folder.
    """
    found: dict[str, Source] = {}
    pending = [_Unlisted(str(folder))]
    seen = 0
    while pending:
        directory, base, above = pending.pop()
        for entry in _entries(directory, prefix + base, problems):
            relative = base + _readable(entry.name)
            is_hidden = entry.name.startswith((".", "~$")) and entry.name not in hidden
            if is_hidden or entry.name in _IGNORED or skip(relative):
                continue
            seen += 1
            if seen > limits.FILES:
                message = f"the folder holds over {limits.FILES:,} files; is it the book?"
                raise BookError(message, Place(str(folder)))
            target = os.path.realpath(entry.path) if entry.is_symlink() else entry.path
            if entry.is_symlink() and not _stays_inside(Path(target), folder):
                message = "left out: it links to nothing inside the book; copy the file in"
                problems.warn(message, Place(prefix + relative))
            elif entry.name.endswith(".zip") and is_zip_of_site(Path(target)):
                continue
            elif entry.is_file():
                found[relative] = Source(Path(target), prefix + relative, notes=problems)
            elif entry.is_dir() and target not in (*above, directory) and not is_site(target):
                pending.append(_Unlisted(target, relative + "/", (*above, directory)))
    return dict(sorted(found.items()))


def in_language(files: Mapping[str, Source], language: str) -> dict[str, Source]:
    """Return the same files, to be read as those of a book in this language."""
    others = (path for path, source in files.items() if source.language != language)
    return {**files, **{path: replace(files[path], language=language) for path in others}}


def inside(
    files: Mapping[str, Source], folder: str, suffixes: tuple[str, ...] = ("",)
) -> dict[str, Source]:
    """Pick the files of one folder, whatever its case, and key them by their path within it."""
    prefix = folder + "/"
    found = {}
    for path, source in files.items():
        lower = path.lower()
        if lower.startswith(prefix) and lower.endswith(suffixes):
            found[path[len(prefix) :]] = source
    return found


def is_site(folder: str | Path) -> bool:
    """Tell whether a build made this folder, which is then never read as part of a book."""
    return os.path.lexists(f"{folder}/{SITE_MARK}")


def is_zip_of_site(path: Path) -> bool:
    """Tell whether a build made this zip, which is then never read as part of a book."""
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            file.seek(-len(ZIP_MARK), os.SEEK_END)  # a zip ends with its comment
            return file.read() == ZIP_MARK
    except OSError:
        return False


def _stays_inside(target: Path, folder: Path) -> bool:
    return (
        target.is_relative_to(folder)
        and not any(part.startswith(".") for part in target.relative_to(folder).parts)
        and os.access(target, os.F_OK)
    )


def _readable(name: str) -> str:
    """Spell a file's name as its owner sees it, whatever system wrote it."""
    if name.isascii() and name.isprintable():
        return name
    data = os.fsencode(name)
    name = data.decode(encoding_of(data, "en"), errors="replace")
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f]", " ", name))


def _entries(directory: str, name: str, problems: Problems) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(directory) as entries:
            return list(entries)
    except OSError as error:
        problems.error(f"cannot read this folder: {error.strerror}", Place(name or directory))
        return []
