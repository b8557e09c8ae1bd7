"""A .docx file is a zip archive of parts, which are read here within limits and from memory."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from xml.parsers import expat

from rulepress.manuscripts.word import refusals
from rulepress.manuscripts.word.markup import W, is_strict, make_transitional
from rulepress.problems import BookError
from rulepress.support import limits

_CHUNK_BYTES = 64 * 1024
_SMALLER = "compress its pictures in Word, or split it into several documents"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class Relationship(NamedTuple):
    kind: str  # such as "styles" or "image"
    target: str  # a part's name, or an address if it is external
    is_external: bool


class Package:
    """The parts of a file are known by their names in lower case, as Word ignores case."""

    def __init__(self, data: bytes) -> None:
        if len(data) > limits.MANUSCRIPT_BYTES:
            raise refusals.too_large(f"{limits.MANUSCRIPT_BYTES // 10**6} MB", _SMALLER)
        # Each part has this signature, and zipfile would list millions before we could count them.
        if data.count(b"PK\x01\x02") > limits.MANUSCRIPT_PARTS:
            raise refusals.too_large(f"{limits.MANUSCRIPT_PARTS:,} pictures and other parts")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS:
            raise refusals.not_a_zip(data) from None
        self._parts = {_part_name(part.filename): part for part in self._archive.infolist()}
        unpacked = sum(part.file_size for part in self._parts.values())
        if unpacked > limits.UNPACKED_MANUSCRIPT_BYTES:
            most = limits.UNPACKED_MANUSCRIPT_BYTES // 10**6
            raise refusals.too_large(f"{most} MB when unpacked", _SMALLER)
        # A part counts once towards the limits, however often it is parsed.
        self._xml_bytes: dict[str, int] = {}
        self._tags: dict[str, int] = {}
        self._relationships: dict[str, dict[str, Relationship]] = {}
        self.main = self.related("", "officeDocument") or "word/document.xml"
        if self.main not in self._parts or self.main.startswith(("xl/", "ppt/")):
            raise refusals.not_from_word(self._parts)

    def __contains__(self, name: str) -> bool:
        return name in self._parts

    def read(self, name: str) -> bytes:
        return b"".join(self._chunks(name))

    def relationships(self, name: str) -> dict[str, Relationship]:
        """Give what the part `name` refers to, by the ids that it uses."""
        if name not in self._relationships:
            folder, file = posixpath.split(name)
            listing = posixpath.join(folder, "_rels", f"{file}.rels")
            entries = self.xml(listing) if listing in self else Element("")
            self._relationships[name] = {
                entry.get("Id", ""): _relationship(entry, folder) for entry in entries
            }
        return self._relationships[name]

    def related(self, name: str, kind: str) -> str | None:
        """Name the part of a kind, such as the styles, that belongs to the part `name`."""
        for each in self.relationships(name).values():
            if each.kind == kind and not each.is_external:
                return each.target
        return None

    def companion(self, kind: str) -> tuple[str, Element]:
        """Give the name and the XML of the document's styles, numbering or notes.

        One that is named and missing is damage: without its styles, hidden text would show.
        """
        named = self.related(self.main, kind)
        name = named or f"word/{kind}.xml"
        if name in self:
            return name, self.xml(name)
        if named:
            raise refusals.damaged()
        return name, Element("")

    def xml(self, name: str) -> Element:
        *_, holder = self._growing_tree(name)
        root = holder[0]
        if is_strict(root):
            make_transitional(root)
        return root

    def background(self) -> Element | None:
        """Give the colour of the pages, which comes before the text."""
        for holder in self._growing_tree(self.main):
            if holder.find("*/{*}body") is not None:
                break
        found = holder.find("*/{*}background")
        if found is not None and is_strict(found):
            make_transitional(found)
        return found

    def body(self) -> Iterator[Element]:
        """Yield the blocks of the main text as they are parsed, so that few are held at once."""
        body = None
        strict = False
        for holder in self._growing_tree(self.main):
            body = holder.find("*/{*}body")
            if body is None:
                continue
            strict = is_strict(body)
            if not strict and body.tag != W + "body":
                raise refusals.damaged()
            finished = body[:-1]
            del body[:-1]
            yield from _transitional(finished) if strict else finished
        if body is None:
            raise refusals.damaged()
        yield from _transitional(list(body)) if strict else body

    def _growing_tree(self, name: str) -> Iterator[Element]:
        """Parse a part bit by bit, and yield after each bit an element that holds its root."""
        self._xml_bytes[name] = self._parts[name].file_size
        if sum(self._xml_bytes.values()) > limits.MANUSCRIPT_XML_BYTES:
            most = limits.MANUSCRIPT_XML_BYTES // 10**6
            raise refusals.too_large(f"{most} MB of text and formatting")
        builder = TreeBuilder()
        holder = builder.start("holder", {})
        parser = XMLParser(target=builder)
        # Word writes no document type, which is where entities would be declared.
        prolog = expat.ParserCreate()
        prolog.StartDoctypeDeclHandler = _refuse_document_type
        others = sum(self._tags.values()) - self._tags.get(name, 0)
        tags = 0
        for chunk in self._chunks(name):
            tags += chunk.count(b"<")
            self._tags[name] = max(tags, self._tags.get(name, 0))
            if others + tags > limits.MANUSCRIPT_TAGS:
                raise refusals.too_large(f"{limits.MANUSCRIPT_TAGS:,} XML tags")
            with _as_damage():
                if not len(holder):
                    prolog.Parse(chunk)
                parser.feed(chunk)
            yield holder
        with _as_damage():
            parser.close()
        yield holder

    def _chunks(self, name: str) -> Iterator[bytes]:
        part = self._parts[name]
        # Word uses no other method, and zipfile unpacks the others without a bound.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusals.damaged()
        with _as_damage(), self._archive.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                yield chunk


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (*_ZIP_FAULTS, ParseError, expat.ExpatError, LookupError, OverflowError):
        raise refusals.damaged() from None


def _refuse_document_type(*_: object) -> None:
    raise BookError(
        "this file declares an XML document type, which Word never does and which could name"
        " other files; open it in Word and save it under a new name"
    )


def _transitional(blocks: list[Element]) -> list[Element]:
    for block in blocks:
        make_transitional(block)
    return blocks


def _part_name(path: str) -> str:
    path = unquote(path).replace("\\", "/")
    return posixpath.normpath(path).lstrip("/").lower()


def _relationship(entry: Element, folder: str) -> Relationship:
    kind = entry.get("Type", "").rpartition("/")[2]
    target = entry.get("Target", "")
    if entry.get("TargetMode") == "External" or kind == "hyperlink":
        return Relationship(kind, target, True)
    return Relationship(kind, _part_name(posixpath.join(folder, target)), False)
