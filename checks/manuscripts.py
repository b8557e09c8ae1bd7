"""Build Word files with rulepress, and list the words, tables and pictures that the sites lack.

The count reads each file's XML directly, and shares no code with rulepress. The check
fails if anything is missing. A contents list, page numbers and the markers of typed lists are meant
to go, and are counted apart. Hidden, deleted and secret text is not counted. Nor is text that is
tiny or in the colour behind it, but what the site lacks of that is listed, for a person to judge.

    .venv/bin/python checks/manuscripts.py [--keep FOLDER] [--outline] FILE.docx ...
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from operator import sub
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Word writes a shape twice, the second time for older programs.
UNSEEN = ("Fallback", "del", "moveFrom", "pPr", "rPr", "rt")
WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
CONTENTS_HEADING = re.compile(r"\W*(\w\. )?(table of )?contents\W*", re.I)
LIST_MARKER = re.compile(r"^\s*\(?(\d{1,3}|[a-z])[.)]+\s", re.M)
FURNITURE = re.compile(r"^\W*(page \d+( of \d+)?|continued on next page)\W*$|\(contents\)$", re.I)
WITHIN_WORDS = {"a", "b", "i", "u", "s", "em", "strong", "span", "sup", "sub", "del", "abbr"}
WITHIN_WORDS |= {"button", "code", "dfn", "mark", "wbr"}
MOST_LISTED = 12
WHITE = bytes([255] * 3)
BLACK = bytes(3)
HIGHLIGHTS = {"black": "000000", "white": "ffffff", "yellow": "ffff00", "red": "ff0000"}
HIGHLIGHTS |= {"green": "00ff00", "blue": "0000ff", "cyan": "00ffff", "magenta": "ff00ff"}


def words_of(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", text).replace("\u00ad", "").casefold())


def squeezed(text: str) -> str:
    return "".join(words_of(text))


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def setting(element: Element, path: str) -> str | None:
    """Give a property's value, such as that of "rPr/vanish". It is "1" if it is merely there."""
    found = element.find(W + path.replace("/", f"/{W}"))
    return None if found is None else found.get(f"{W}val", "1")


def colour_of(value: str | None) -> bytes | None:
    value = HIGHLIGHTS.get(value or "", value or "")
    return bytes.fromhex(value) if re.fullmatch("[0-9a-fA-F]{6}", value) else None


def fills_in(parent: Element, path: str) -> list[bytes]:
    fills = []
    for each in parent.findall(path.replace("w:", W)):
        value = each.get(W + "fill") or each.get(W + "color")
        if colour := colour_of(value or each.get("val")):
            fills.append(colour)
    return fills


def are_alike(one: bytes, other: bytes) -> bool:
    differences = map(abs, map(sub, one, other))
    return max(differences) <= 20 or max(one + other) <= 53


class Unreadable:
    """This finds the runs that are tiny, or in a colour that may be behind them.

    It knows nothing of pictures, themes or the regions of a table, so it errs towards finding one.
    """

    def __init__(self, styles: list[Element]) -> None:
        self.runs: set[Element] = set()
        self._styles = {style.get(f"{W}styleId"): style for style in styles}

    def search(self, element: Element, behind: list[bytes], formats: list[Element]) -> None:
        name = name_of(element)
        if name == "document":
            behind = fills_in(element, "w:background") or behind
        elif name == "wsp":
            behind = fills_in(element, "{*}spPr/{*}solidFill/*") or [WHITE]
            formats = []
        elif name in ("tbl", "tc", "p", "r"):
            styles = self._chain(setting(element, f"{name}Pr/{name}Style"))
            own = [element, *styles]
            formats = own + formats
            fills = (fills_in(each, f"w:{name}Pr/w:shd") for each in own)
            behind = next(filter(None, fills), behind)
            if name == "tbl":
                for style in styles:
                    behind = behind + fills_in(style, ".//w:shd")
            if name == "r" and self._is_unreadable(behind, formats):
                self.runs.add(element)
        for child in element:
            self.search(child, behind, formats)

    def _chain(self, style_id: str | None) -> list[Element]:
        chain: list[Element] = []
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = setting(style, "basedOn")
        return chain

    @staticmethod
    def _is_unreadable(behind: list[bytes], formats: list[Element]) -> bool:
        def value(name: str) -> str | None:
            values = (setting(each, f"rPr/{name}") for each in formats)
            return next(filter(None, values), None)

        if value("sz") in ("1", "2", "3", "4"):
            return True
        ink = colour_of(value("color"))
        if highlight := colour_of(value("highlight")):
            return are_alike(ink or BLACK, highlight)
        return ink is not None and any(are_alike(ink, fill) for fill in behind)


class Source:
    """A source holds the words, tables and pictures that a Word file shows."""

    def __init__(self, path: Path) -> None:
        self.paragraphs: list[str] = []
        self.generated: list[str] = []  # the lines of a contents list that Word made
        self.tables: list[list[list[str]]] = []
        self.pictures = 0
        with zipfile.ZipFile(path) as archive:
            names = ("styles", "document", "footnotes", "endnotes")
            files = [f"word/{name}.xml" for name in names]
            parts = [archive.read(file) for file in files if file in archive.namelist()]
        roots = [ElementTree.fromstring(part) for part in parts]
        styles = [style for root in roots for style in root.findall(f"{W}style")]
        withheld = filter(self._withholds, styles)
        self._withheld = {style.get(f"{W}styleId") for style in withheld}
        unreadable = Unreadable(styles)
        for root in roots:
            unreadable.search(root, [WHITE], [])
        self._unreadable = unreadable.runs
        self.unreadable: list[str] = []  # the text of those runs
        for root in roots:
            for element in self._seen(root):
                self._count(element)

    @staticmethod
    def _withholds(style: Element) -> bool:
        name = (setting(style, "name") or "").lower()
        return name.startswith("secret") or setting(style, "rPr/vanish") in ("1", "true")

    def _seen(self, parent: Element, stop: str = "") -> Iterator[Element]:
        for element in parent:
            style = setting(element, "pPr/pStyle") or setting(element, "rPr/rStyle") or ""
            is_hidden = setting(element, "rPr/vanish") in ("1", "true") or style in self._withheld
            if is_hidden or name_of(element) in (*UNSEEN, stop):
                continue
            if not (name_of(element) == "t" and parent in self._unreadable):
                yield element
                yield from self._seen(element, stop)

    def _text(self, parent: Element, stop: str = "") -> str:
        marks = {"tab": " ", "br": "\n", "cr": "\n", "p": "\n", "noBreakHyphen": "-", "sym": " "}
        marks |= {"footnoteReference": " ", "endnoteReference": " ", "drawing": " "}
        pieces = []
        for element in self._seen(parent, stop):
            name = name_of(element)
            text = element.text if name == "t" else marks.get(name)
            pieces.append(text or "")
        return "".join(pieces)

    def _is_link(self, paragraph: Element) -> bool:
        """A line near the start that is only a link within the file is in a contents list."""
        links = paragraph.findall(f".//{W}hyperlink[@{W}anchor]")
        linked = squeezed("".join(map(self._text, links)))
        is_whole = linked == squeezed(self._text(paragraph))
        codes = "".join(code.text or "" for code in paragraph.iter(f"{W}instrText"))
        is_field = bool(re.search(r"\bREF |HYPERLINK +\\l", codes))
        return len(self.paragraphs) < 10 and (is_field or (bool(linked) and is_whole))

    def _count(self, element: Element) -> None:
        name = name_of(element)
        if name == "p" and (text := self._text(element, stop="txbxContent").strip()):
            style = setting(element, "pPr/pStyle") or ""
            links = element.findall(f".//{W}hyperlink")
            anchors = [link.get(f"{W}anchor", "") for link in links]
            is_entry = text[-1].isdigit() and "_Toc" in "".join(anchors)
            is_generated = is_entry or style.upper().startswith("TOC") or self._is_link(element)
            (self.generated if is_generated else self.paragraphs).append(text)
        elif element in self._unreadable:
            texts = element.findall(f"{W}t")
            self.unreadable.append("".join(each.text or "" for each in texts))
        elif name == "tbl":
            table_rows = element.findall(f"{W}tr")
            rows = [row.findall(f"{W}tc") for row in table_rows]
            cells = [[squeezed(self._text(cell)) for cell in row] for row in rows]
            filled = [list(filter(None, row)) for row in cells]
            # One row, or one column, is a box or a layout. Its words are counted all the same.
            data = [row for row in filled if len(row) > 1]
            if len(data) > 1:
                self.tables.append(data)
        elif name in ("blip", "imagedata"):
            self.pictures += any(key.endswith(("}embed", "}id")) for key in element.attrib)


class Site(HTMLParser):
    """A site holds the words, tables and pictures of the articles that were built."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.table_pieces: list[str] = []
        self.pictures = 0
        self.outline: dict[str, list[str]] = {}
        self._depths: Counter[str] = Counter()
        self._heading_start = 0
        for page in sorted(folder.rglob("index.html")):
            # The words of these pages would hide a loss.
            if page.parent in (folder / "pinned", folder / "sheets"):
                continue
            address = f"{page.parent.relative_to(folder)}/"
            self._headings = self.outline.setdefault(address, [])
            self.feed(page.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depths[tag] += 1
        if not self._depths["article"]:
            return
        self.pictures += tag == "img"
        is_note_mark = "footnote-ref" in (dict(attrs).get("class") or "")
        if tag not in WITHIN_WORDS or is_note_mark:
            self.pieces.append(" ")
        if tag in ("h1", "h2"):
            self._heading_start = len(self.pieces)

    def handle_endtag(self, tag: str) -> None:
        self._depths[tag] -= 1
        if tag in ("h1", "h2") and self._depths["article"]:
            heading = "".join(self.pieces[self._heading_start :])
            self._headings.append(heading.strip(" #¶"))
        if tag not in WITHIN_WORDS:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        is_shown = self._depths["article"] and not self._depths["script"]
        if is_shown:
            self.pieces.append(data)
        if is_shown and self._depths["table"]:
            self.table_pieces.append(data)


@dataclass
class Losses:
    words: Counter[str] = field(default_factory=Counter)
    meant: int = 0  # words of debris
    lines: list[str] = field(default_factory=list)


def debris_in(paragraphs: list[str]) -> Counter[str]:
    """Count the words that may be left out: short lines after "Contents", markers and folios."""
    words: Counter[str] = Counter()
    is_in_contents = False
    seen: set[str] = set()
    for text in paragraphs:
        lengths = [len(line.split()) for line in text.splitlines()]
        is_short = max(lengths) <= 20
        is_in_contents &= is_short and squeezed(text) not in seen
        if CONTENTS_HEADING.fullmatch(text):
            is_in_contents = True
            seen = set()
        if is_in_contents:
            words.update(words_of(text))
            seen |= {squeezed(text), squeezed(text).rstrip("0123456789")}
        for match in (*LIST_MARKER.finditer(text), *FURNITURE.finditer(text)):
            words.update(words_of(match[0]))
    return words


def lost_words(source: Source, site: Site) -> Losses:
    text = "".join(site.pieces)
    wanted = Counter(words_of(" ".join(source.paragraphs)))
    absent = wanted - Counter(words_of(text))
    losses = Losses(absent - debris_in(source.paragraphs))
    losses.meant = absent.total() - losses.words.total()
    losses.meant += len(words_of(" ".join(source.generated)))
    whole = squeezed(text)
    suspects = [
        line for line in source.paragraphs if not losses.words.keys().isdisjoint(words_of(line))
    ]
    losses.lines = [line for line in suspects if squeezed(line) not in whole] or suspects
    return losses


def check(path: Path, place: Path, *, with_outline: bool) -> bool:
    """Build one file in a folder of its own, print what its site lacks, and say if all is there."""
    copy = shutil.copy(path, place)
    arguments = ["build", copy, "--no-pdf", "--output", str(place / "site")]
    command = [sys.executable, "-m", "rulepress", *arguments]
    done = subprocess.run(command, cwd=place, capture_output=True, text=True)
    if done.returncode:
        output = (done.stdout + done.stderr).strip()
        print(f"{path.name}: REFUSED: {output[-600:]}")
        return False
    source = Source(path)
    site = Site(place / "site")
    losses = lost_words(source, site)
    in_tables = squeezed("".join(site.table_pieces))
    as_text = []
    for rows in source.tables:
        if not all(cell in in_tables for cell in rows[-1]):
            as_text.append(rows)
    lost_pictures = max(0, source.pictures - site.pictures)
    total = len(words_of(" ".join(source.paragraphs + source.generated)))
    print(
        f"{path.name}: {len(site.outline)} pages."
        f" Of {total} words, {losses.meant} are debris and {losses.words.total()} are lost."
        f" Of {len(source.tables)} tables, {len(as_text)} are not tables."
        f" Of {source.pictures} pictures, {lost_pictures} are lost."
    )
    if losses.words:
        print(f"  lost words: {dict(losses.words.most_common(MOST_LISTED))}")
    for line in losses.lines[:MOST_LISTED]:
        print(f"  in: {line[:90]!r}")
    whole = squeezed("".join(site.pieces))
    withheld = [text for text in source.unreadable if squeezed(text) not in whole]
    for text in withheld[:MOST_LISTED]:
        print(f"  left out as unreadable: {text[:90]!r}")
    for rows in as_text[:MOST_LISTED]:
        starts = (cell[:20] for cell in rows[0])
        print("  not a table:", " | ".join(starts))
    if with_outline:
        for address, headings in site.outline.items():
            print(f"  {address} {'; '.join(headings)}")
    # Columns of prose are meant to be text, but short cells are data.
    last_cells = [cell for rows in as_text for cell in rows[-1]]
    has_lost_table = any(len(cell) < 100 for cell in last_cells)
    return not (losses.words or lost_pictures or has_lost_table)


def main() -> int:
    """Run the check, and give its exit status."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.docx")
    parser.add_argument("--keep", type=Path, help="keep the sites here")
    parser.add_argument("--outline", action="store_true", help="list each page's headings")
    options = parser.parse_args()
    whole = 0
    for path in options.files:
        with tempfile.TemporaryDirectory() as temporary:
            whole += check(path, Path(temporary), with_outline=options.outline)
            if options.keep:
                shutil.copytree(temporary, options.keep / path.stem, dirs_exist_ok=True)
    print(f"{whole} of {len(options.files)} lost nothing.")
    return int(whole < len(options.files))


if __name__ == "__main__":
    sys.exit(main())
