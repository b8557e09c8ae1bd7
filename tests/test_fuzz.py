"""Any input gives a result or a problem. HYPOTHESIS_PROFILE=long runs far more of them."""

import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rulepress import BookError, Cell, Column, Place
from rulepress.book import files, schema, validate, yaml_files
from rulepress.book.front_matter import split_front_matter
from rulepress.book.model import PageSource, Passage
from rulepress.book.spreadsheets import cells, delimited
from rulepress.compute import rolls
from rulepress.formulas import budget, odds
from rulepress.formulas.formula import Formula
from rulepress.formulas.scalars import NotANumberError
from rulepress.formulas.values import value_of
from rulepress.markup.text import plain_text
from rulepress.pipeline import open_book
from rulepress.problems import Problems
from rulepress.render import exports
from rulepress.render.links.addresses import Addresses
from rulepress.render.links.linker import Linker
from rulepress.render.model import ROOT
from rulepress.render.pages import Renderer
from rulepress.support.names import slug
from rulepress.tables import row_ids
from rulepress.web.permalinks import record
from rulepress.web.permalinks.model import LinkRecord, Record
from rulepress.web.permalinks.update import updated_record
from support import write_book


def soup(pieces, most=14):
    """Text made mostly of a parser's own signs, which random text would seldom hit."""
    piece = st.one_of(*[st.sampled_from(pieces.split("¦"))] * 6, st.text(max_size=3))
    return st.lists(piece, max_size=most).map("".join).map(plain_text)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    book = write_book(tmp_path_factory.mktemp("book"), {"data/t.csv": "Name,N\nA,1\n"})
    return open_book(book, Problems())


@given(soup("0¦1¦00¦,¦.¦-¦+¦−¦e¦%¦ ¦/¦٣¦999999999"))
def test_cells(text):
    cell = Cell.read(text)
    assert cell.text.replace("-", "") == text.strip().replace("-", "") or cell.number is not None
    assert Cell.read(cell.text) == cell
    assert isinstance(Column("x", signed=True, decimals=2).show(cell), str)


@given(st.lists(soup("a¦A¦-¦1¦2¦+¦ ¦é¦.", 4), max_size=8))
def test_ids_are_unique_and_stable(names):
    ids = row_ids(names)
    assert len(set(ids)) == len(names)
    assert [slug(row_id) for row_id in ids] == ids


@given(
    st.one_of(
        soup('a¦1¦,¦;¦\t¦\n¦"¦1,5¦ID¦sep=¦2-Jan¦=¦ ', 30).map(str.encode), st.binary(max_size=40)
    )
)
@example(b'=""')
def test_spreadsheets(tables, data):
    (file := tables.book.folder / "fuzz.txt").write_bytes(data)
    with suppress(BookError):
        grid = delimited.read_delimited(files.Source(file, "t.csv"))
        table = cells.to_table("t", grid, "t.csv", schema.TableSpec())
        assert len(json.loads(exports.as_json(table))["rows"]) == len(table)
        assert all(show(table) for show in exports.FORMATS.values())


@given(soup("d¦2¦6¦0¦66¦%¦f¦!¦o¦c¦kh¦dl¦+¦-¦*¦(¦)¦>=¦=¦ ", 8))
def test_dice(text):
    with suppress(BookError):
        assert 0 <= odds.odds(text) <= 1
    with suppress(BookError):
        assert sum(odds.outcomes(text).values()) == 1
    assert all(low <= high for low, high in rolls.spans_of(text))


FORMULA = (
    "n¦s¦1¦0¦2.5¦1e308¦+¦-¦*¦/¦%¦**¦~¦(¦)¦[¦]¦,¦'a'¦ if ¦"
    " else ¦round(¦max(¦sqrt(¦log(¦|¦signed¦fixed¦.¦=¦<¦}}¦none"
)


@given(soup(FORMULA, 8))
@example("11e308")
@example("n if n|n")
@example("n if n is n")
def test_formulas(text):
    row = {"n": value_of(Cell.read("3"), Column("n")), "s": value_of(Cell("x"), Column("s"))}
    with suppress(BookError, NotANumberError), budget.limited():
        cell = Formula(text, Place("tables.yml", 1), {}).cell(row, "row")
        assert "<function" not in Column("x").show(cell)
        assert " at 0x" not in cell.text


YAML = (
    "---\n¦\n¦  ¦\t¦- ¦: ¦title¦nav¦changes¦synonyms¦"
    "add¦format¦[¦]¦{¦}¦,¦&a ¦*a¦<<¦'¦\"¦|¦!!x ¦? ¦#¦1"
)


@given(soup(YAML, 20))
def test_yaml_and_front_matter(text):
    with suppress(BookError):
        document = yaml_files.parse_yaml(text, "book.yml")
        validate.validate(schema.Settings, document, Problems())
        validate.validate(schema.TableSpecs, document, Problems())
    _, body = split_front_matter(f"---\n{text}\n---\nThe end", "a.md", Problems())
    assert body.text.endswith("The end")


MARKDOWN = (
    "\n¦\n\n¦  ¦- ¦1. ¦> ¦# ¦|¦|-|\n¦```¦`¦[¦]¦(¦)¦[[¦"
    "]]¦![[¦](¦#¦%¦?id=¦../¦index¦{{¦}}¦{%¦%}¦{¦}¦{#¦: ¦"
    ' raw ¦include ¦site.title¦table("t")¦{{ table("t") }}¦'
    '<div>¦</div>¦<a href="¦">¦<table>¦!!! a¦[!a]¦[^1]¦\\¦a¦'
    '<div markdown>¦<!--¦-->¦:::a¦=== "a"¦{: .a}¦[^1]: ¦*[a]: b¦==¦^ab¦!> ¦{% if a %}¦{% endif %}'
)


@given(soup(MARKDOWN, 24), st.booleans(), st.sampled_from(["commonmark", "mkdocs"]))
def test_pages_and_their_links(tables, text, plain, dialect):
    passage = Passage(text, Place("glossary.md", 1), plain=plain, dialect=dialect)
    source = PageSource("glossary.md", "glossary/", (passage,))
    addresses = Addresses(tables.book, [source, *tables.book.pages.values()], tables.ids)
    page, problems = Renderer(tables, addresses).render(source), Problems()
    anchors = {source.path: page.anchors, "index.md": None}
    html = Linker(addresses, anchors, tables, problems).linked(page.html, page.links, source)
    assert plain_text(html := html.replace(ROOT, "")) == unicodedata.normalize("NFC", html)
    assert all(problem.place.file == "glossary.md" for problem in (*problems, *page.problems))


ADDRESSES = st.sampled_from(["/", "/a/", "/a/#x", "/b/", "/b/#x", "/../", "/a/#", "//"])


@given(
    st.lists(
        st.tuples(
            ADDRESSES,
            st.sampled_from(["page", "h2", "row", "anchor"]),
            st.sampled_from(["", "moved", "gone"]),
            ADDRESSES,
        ),
        max_size=6,
    )
)
def test_every_recorded_link_leads_somewhere(tables, lines):
    text = "".join(
        f"{a}\t{kind}\tT\tabcd" + (f"\t{state}\t{to}" if state else "") + "\n"
        for a, kind, state, to in lines
    )
    now = Record(LinkRecord(address, "page", "T", "") for address in ("/", "/c/"))
    updated = updated_record(record.parse(text, "links.lock"), now, tables, Problems()).record
    assert all(entry.leads_to in now for entry in updated.values() if entry.state)
    assert record.parse(record.written(updated), "") == updated
