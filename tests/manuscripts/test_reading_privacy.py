"""What Word does not show never reaches the document, and what is secret is marked so."""

import random
import re

import pytest

from rulepress.manuscripts.document import Box, Picture, Text
from support import build, contents_of, slow, write_files
from word_files import (
    XMLNS,
    Xml,
    bookmark,
    cell,
    docx,
    field,
    field_mark,
    field_start,
    footnote,
    heading,
    link,
    numbered,
    p,
    picture,
    related,
    row,
    run,
    style,
    table,
    text_box,
    tracked,
)
from word_reading import inlines_of, read, texts, warnings_of

HIDDEN_MARK = "<w:rPr><w:vanish/></w:rPr>"
DELETED_MARK = "<w:rPr><w:del/></w:rPr>"
HIDDEN_FIRST_ROW = f'<w:tblStylePr w:type="firstRow">{HIDDEN_MARK}</w:tblStylePr>'
STYLES = [
    style("Notes", hidden=True),
    style("MoreNotes", based_on="Notes"),
    style("Aside", kind="character", hidden=True),
    style("Unseen", kind="table", hidden=True),
    style("Headless", kind="table", more=HIDDEN_FIRST_ROW),
    style("Plot", based_on="Secret", more='<w:link w:val="PlotZchn"/>'),
    style("PlotZchn", kind="character"),
    style("a1", "SECRET", kind="table"),
    style("a2", "GM,secret", kind="character"),
]


def public_words(document):
    shown = [each for each in inlines_of(document) if not each.is_secret]
    return "".join(each.text for each in shown if isinstance(each, Text)).split()


def test_hidden_and_deleted_things_leave_nothing_behind():
    comments = f'<w:comments {XMLNS}><w:comment w:id="1">{p("no")}</w:comment></w:comments>'
    blocks = [
        p("a", run("no", hidden=True), run("no", style="Aside"), footnote("no", hidden=True)),
        p("no", run("no", style="Aside"), picture(), text_box("no"), style="MoreNotes"),
        p(run("b", hidden=False), style="Notes", more='<w:rPr><w:vanish w:val="0"/></w:rPr>'),
        p(tracked("del", "no", footnote("no")), tracked("moveFrom", "no"), tracked("moveTo", "c")),
        table(["no"], style="Unseen"),
        table(["no"], ["d"], row("no", more="<w:hidden/>"), style="Headless"),
        table(row("no", more="<w:del/>"), ["e", cell("no", more="<w:cellDel/>")]),
        p("f", run(Xml('<w:commentReference w:id="1"/>')), field('SET killer "no"', "no")),
        p(Xml(f"<m:oMath><m:r>{HIDDEN_MARK}<m:t>no</m:t></m:r><m:r><m:t>g</m:t></m:r></m:oMath>")),
        Xml(f'<w:sectPr><w:headerReference r:id="{related("header", b"no")}"/></w:sectPr>'),
    ]
    document = read(*blocks, styles=STYLES, parts={"word/comments.xml": comments})
    assert texts(document) == list("abcdefg")
    assert all(isinstance(each, Text) for each in inlines_of(document))


def test_a_paragraph_without_its_mark_joins_the_next_and_takes_no_number():
    gone = p(tracked("del", "no"), list_id=2, more=DELETED_MARK)
    joined = [p("b", more=DELETED_MARK), p("c", more=HIDDEN_MARK), numbered("d")]
    document = read(numbered("a"), gone, *joined, p("e", more=HIDDEN_MARK))
    assert texts(document) == ["a", "bcd", "e"]
    assert document.blocks[1].list_item.number == 2


def test_tracked_changes_get_one_warning_that_quotes_nothing_deleted():
    changed = p(tracked("del", "The butler"), tracked("ins", "Nobody"), " did it.")
    [warning] = warnings_of(heading("Plot"), changed, changed, table(row("x", more="<w:del/>")))
    assert warning.startswith('rules.docx, under "Plot", at "Nobody did it.": warning: ')
    assert "read as if all were accepted" in warning


def test_blacked_out_text_is_left_out_with_a_warning():
    blocks = [p("It was ", run("the butler", more='<w:highlight w:val="black"/>'))]
    blocks.append(p(run("Banner", more='<w:color w:val="FFFFFF"/><w:highlight w:val="black"/>')))
    assert texts(read(*blocks)) == ["It was ", "Banner"]
    assert ["what is behind it" in each for each in warnings_of(*blocks)] == [True]


def test_the_branch_that_a_field_does_not_show_is_left_out():
    condition = run(Xml("<w:instrText>IF 1 = 2 </w:instrText>"))
    inner = field("REF killer", "no")
    marks = [
        field_mark("begin"),
        condition,
        inner,
        field_mark("separate"),
        "yes",
        field_mark("end"),
    ]
    assert texts(read(p(*marks))) == ["yes"]


def test_secret_paragraphs_share_a_box_with_all_that_is_anchored_in_them():
    anchors = [picture(), footnote("note", table(["cell"])), text_box("boxed")]
    secrets = [p("one", *anchors, style="Secret"), p(), p("two", style="Plot")]
    document = read("before ", *secrets, table(["x"], style="a1"), "after", styles=STYLES)
    _, box, _ = document.blocks
    assert (box.kind, len(box.blocks)) == ("secret", 5)
    assert public_words(document) == ["before", "after"]
    assert [each.is_secret for each in inlines_of(document) if isinstance(each, Picture)] == [True]


@pytest.mark.parametrize("name", ["SecretChar", "Secret", "PlotZchn", "a2", "secret1"])
def test_a_secret_in_a_sentence_covers_its_links_pictures_and_notes(name):
    def secret(text):
        return run(text, style=name)

    linked = link("#a", run("link", style="Hyperlink"))
    inside = [secret("one "), linked, picture(), text_box("boxed"), secret("two"), footnote("note")]
    document = read(p("before ", *inside, " after", footnote(" open")), styles=STYLES)
    assert public_words(document) == ["before", "afteropen"]
    assert [each.is_secret for each in inlines_of(document) if isinstance(each, Picture)] == [True]


def test_a_table_of_only_secret_paragraphs_is_secret_as_a_whole():
    [box] = read(table([p("a", style="Secret"), ""], [p(run("b", style="SecretChar")), ""])).blocks
    assert isinstance(box, Box)
    assert len(box.blocks[0].rows) == 2


def test_a_secret_stays_one_when_its_paragraph_is_joined_to_another():
    document = read(p("plot ", style="Secret", more=DELETED_MARK), "open")
    assert public_words(document) == ["open"]


class Author:
    """An author types numbered words at random, and knows which should show and to whom."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.words = {"public": [], "secret": [], "hidden": []}
        self.count = 0

    def word(self, fate):
        self.count += 1
        self.words[fate].append(f"w{self.count}xyz")
        return f"w{self.count}xyz "

    def several(self, make, *arguments):
        return [make(*arguments) for _ in range(self.chance.randint(1, 3))]

    def inline(self, fate, depth, in_note):
        secret = "hidden" if fate == "hidden" else "secret"

        def inner(inner_fate):
            return self.several(self.inline, inner_fate, depth + 1, in_note)

        def blocks(inner_fate, in_note=in_note):
            return self.several(self.block, inner_fate, depth + 1, in_note)

        def control():
            return Xml(f"<w:sdt><w:sdtContent>{''.join(inner(fate))}</w:sdtContent></w:sdt>")

        def anchored(anchor):
            # Words on both sides keep it from following a secret beside it.
            return Xml(run(self.word(fate)) + anchor + run(self.word(fate)))

        choices = [
            lambda: run(self.word(fate), bold=self.chance.random() < 0.5),
            lambda: run(self.word("hidden"), hidden=True),
            lambda: run(self.word("hidden"), style="Aside"),
            lambda: run(self.word(secret), style=self.chance.choice(["SecretChar", "PlotZchn"])),
        ]
        nested = [
            lambda: tracked(self.chance.choice(["del", "moveFrom"]), *inner("hidden")),
            lambda: tracked(self.chance.choice(["ins", "moveTo"]), *inner(fate)),
            lambda: link("#a", *inner(fate)),
            lambda: field(f"REF a \\d {self.word('hidden')}", *inner(fate)),
            lambda: anchored(text_box(*blocks(fate))),
            lambda: text_box(*blocks("hidden"), hidden=True),
            lambda: text_box(*blocks(secret), style="SecretChar"),
            control,
        ]
        notes = [
            lambda: anchored(footnote(*blocks(fate, in_note=True))),
            lambda: footnote(*blocks("hidden", in_note=True), style="Aside"),
        ]
        if depth < 3:
            choices += nested if in_note else nested + notes
        return self.chance.choice(choices)()

    def block(self, fate, depth=0, in_note=False):
        secret = "hidden" if fate == "hidden" else "secret"

        def paragraph(inner_fate, **options):
            return p(*self.several(self.inline, inner_fate, depth, in_note), **options)

        def cells(inner_fate):
            return [cell(self.block(inner_fate, depth + 1, in_note)) for _ in range(2)]

        choices = [
            lambda: paragraph(fate),
            lambda: paragraph(fate, list_id=2),
            lambda: paragraph(fate, more=self.chance.choice([HIDDEN_MARK, DELETED_MARK])) + p(),
            lambda: paragraph(secret, style=self.chance.choice(["Secret", "Plot"])),
            lambda: paragraph("hidden", style="MoreNotes"),
        ]
        tables = [
            lambda: table(cells(fate), row(*cells("hidden"), more="<w:del/>"), cells(fate)),
            lambda: table(cells(secret), row(*cells("hidden"), more="<w:hidden/>"), style="a1"),
        ]
        return Xml(self.chance.choice(choices + tables if depth < 2 else choices)())


@pytest.mark.parametrize("seeds", [range(12), slow(range(12, 150))])
def test_no_hidden_word_is_read_and_no_visible_word_is_lost(seeds):
    for seed in seeds:
        author = Author(seed)
        document = read(*(author.block("public") for _ in range(8)), styles=STYLES)
        everywhere = re.findall(r"w\d+xyz", repr(document))
        in_text = " ".join(texts(document)).split()
        assert sorted(in_text) == sorted(author.words["public"] + author.words["secret"]), seed
        assert sorted(public_words(document)) == sorted(author.words["public"]), seed
        assert set(everywhere) == set(in_text), seed


@pytest.mark.slow
def test_each_edition_of_the_site_has_its_words_and_no_others(tmp_path):
    for seed in range(20):
        author = Author(seed)
        blocks = [author.block("public") for _ in range(8)]
        properties = {"docProps/core.xml": f"<title>{author.word('hidden')}</title>"}
        data = docx(heading("Rules"), *blocks, styles=STYLES, parts=properties)
        files = {"book.yml": "format: 1\nmanuscript: rules.docx\n", "rules.docx": data}
        book = write_files(tmp_path / str(seed), files)
        public = set(author.words["public"])
        assert words_in(build(book).output) == public, seed
        assert words_in(build(book, "gm", gm=True).output) == {*public, *author.words["secret"]}


def words_in(site):
    files = contents_of(site).values()
    return {word.decode() for file in files for word in re.findall(rb"w\d+xyz", file)}


@pytest.mark.slow
def test_a_secret_heading_leaves_no_trace_in_the_documents_own_contents_list(tmp_path):
    entries = [
        p(field_start("TOC"), link("#a", "w1xyz")),
        p(link("#b", "w2xyz"), field_mark("end")),
    ]
    secret = p(bookmark("b"), run("w2xyz", style="SecretChar"), style="Heading1")
    under = p("w3xyz", footnote("w4xyz"), text_box("w5xyz"), picture(None, "w6xyz"))
    local = p(link("file:///C:/w7xyz.docx", "My notes"))
    data = docx(*entries, p(bookmark("a"), "w1xyz", style="Heading1"), local, secret, under)
    files = {"book.yml": "format: 1\nmanuscript: rules.docx\n", "rules.docx": data}
    assert words_in(build(write_files(tmp_path / "book", files)).output) == {"w1xyz"}
