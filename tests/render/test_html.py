"""Raw HTML is read as a browser reads it, and what a template prints stays text."""

import re
import string
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.markup.markdown import Options, to_html
from rulepress.markup.text import literal
from rulepress.markup.tree import parse_html
from support import article, build, contents_of, problems_of, shape, text_of, write_book

DIALECTS = ["commonmark", "mkdocs"]


def site_of(folder, page, dialect="commonmark", pdf=False, **files):
    own = {"book.yml": f"markdown: {dialect}", "pages/index.md": page, "pages/other.md": "# Other"}
    return build(write_book(folder / "book", own | files), strict=True, pdf=pdf).output


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_comment_reaches_nothing(tmp_path, dialect):
    page = """\
        # Fen

        <!-- <h2>Ferryman</h2> a > b <a href="ferryman.md" id="ferryman">x</a>

        ![[ferryman]] {{ table("t", caption="Ferryman") }} -->

        Open <!-- the ferryman --> water.
        """
    site = site_of(tmp_path, page, dialect, pdf=True, **{"data/t.csv": "A\n1\n"})
    assert text_of(site) == "Fen Open water."
    assert [name for name, data in contents_of(site).items() if b"erryman" in data] == []
    printed = subprocess.check_output(["pdftotext", site / "print/rulebook-a4.pdf", "-"], text=True)
    assert "Open water" in printed
    assert "erryman" not in printed


def test_links_and_headings_are_found_however_they_are_written(tmp_path):
    page = """\
        <h2 title="a > b">Raw <i>one</i></h2><H3 ID=own>Two</H3>

        <a href=other.md>1</a> <a HREF="other.md">2</a> <a title="a > b" href='other.md'>3</a>
        <a data-href="x" href="#raw-one">4</a> <a href="&#111;ther.md#other">5</a>
        <a href="#own">6</a>
        <code>&lt;a href="nowhere.md"&gt;</code><script>"<a href='nowhere.md'><h2>No</h2>"</script>
        """
    site = site_of(tmp_path, page)
    assert '<h2 title="a &gt; b" id="raw-one">Raw <i>one</i></h2>' in article(site)
    assert [link.attrs["href"] for link in parse_html(article(site)).css("a")] == [
        *("./other/", "./other/", "./other/", "#raw-one", "./other/#other", "#own")
    ]
    assert "#no\t" not in (site / "links.lock").read_text()


def test_a_stray_end_tag_cannot_close_the_page_s_frame(tmp_path):
    site = site_of(tmp_path, "# T\n\n</div></article></main>\n\n<div>\n\nKept")
    assert shape(article(site)) == "<div><p>Kept</p></div>"


def test_each_picture_of_a_source_set_is_published(tmp_path):
    page = '<img alt="a" srcset="a.svg 1x,art/b.svg 2x, //x.org/c,d.png 3x">'
    site = site_of(tmp_path, page, **{"pages/a.svg": "<svg/>", "pages/art/b.svg": "<svg/>"})
    assert 'srcset="./a.svg 1x,./art/b.svg 2x, //x.org/c,d.png 3x"' in article(site)


PLACES = {
    "X": "p",
    "a\nX": "p",
    "- X": "li",
    "> X": "blockquote",
    "## X": "h2",
    "**X**": "strong",
    "[X](a.md)": "a",
    "[a]X": "p",
    "| h |\n|---|\n| X |": "td",
    "T\n:   X": "dd",
    '!!! note "X"': "p",
    "<div>X</div>": "div",
    "    X": "code",
}
TEXTS = st.lists(
    st.sampled_from([*string.punctuation, *"a1 ", "---", "1986. ", "==", ":::", "!!! a", "&lt;"]),
    min_size=1,
    max_size=6,
).map(lambda parts: " ".join("".join(parts).split()))


@pytest.mark.parametrize("dialect", DIALECTS)
@given(TEXTS.filter(bool), st.sampled_from(list(PLACES)))
def test_printed_text_is_text_wherever_it_stands(dialect, text, place):
    def tree(printed):
        return parse_html(to_html(place.replace("X", printed), dialect, Options()))

    found, plain = tree(literal(text)), tree("X")
    assert [e.tag for e in found.traverse()] == [e.tag for e in plain.traverse()]
    assert found.css_first(PLACES[place]).text() == plain.css_first(PLACES[place]).text().replace(
        "X", text
    )


@pytest.mark.parametrize("dialect", DIALECTS)
def test_cells_print_as_typed_and_numbers_still_make_lists_and_addresses(tmp_path, dialect):
    cells = ["- 2 to hit", "+ 1 per level", "1986. A good year", "---", "# 1", "> 5"]
    page = """\
        # T

        {% for r in rows("t") %}
        {{ r.text }}

        {% endfor %}
        {{ 1 }}. [a]({{ "other.md#other" }}) {{ "https://a-b.org/x_y?z=1" }}

        ## B {#b-{{ "long-sword" }}}
        """
    data = "Name,Text\n" + "".join(f"r{n},{text}\n" for n, text in enumerate(cells))
    tree = parse_html(article(site_of(tmp_path, page, dialect, **{"data/t.csv": data})))
    assert [p.text() for p in tree.css("p")] == cells
    assert [a.attrs["href"] for a in tree.css("ol a")] == [
        "./other/#other",
        "https://a-b.org/x_y?z=1",
    ]
    assert tree.css_first("h2").attrs["id"] == "b-long-sword"


def test_a_value_with_its_working_is_plain_where_no_markup_can_stand(tmp_path):
    page = """\
        {% set n = cell("t", 1, "twice") %}
        **{{ n }}**nd <i title="{{ n }}">a</i> [b](//x.org/{{ n }}) ![{{ n }}](//x.org/a.png)
        <svg><text>{{ n }}</text></svg><script>f({{ n }})</script>
        """
    html = article(
        site_of(
            tmp_path, page, **{"tables.yml": "t: {range: {n: 1 to 2}, columns: {twice: n * 2}}"}
        )
    )
    assert '<strong><span class="rp-why" data-why="1 × 2">2</span></strong>nd' in html
    for plain in ('title="2"', 'href="//x.org/2"', 'alt="2"', "<text>2</text>", "f(2)"):
        assert plain in html


def test_a_cell_cannot_become_a_script(tmp_path):
    data = "Name,Link\na,javascript://%0aalert%281%29\nb,[x](javascript:alert(1))\n"
    page = '[x]({{ cell("t", "a", "link") }})\n\n{{ table("t") }}'
    html = article(site_of(tmp_path, page, **{"data/t.csv": data}))
    assert re.findall(r'href="(?!\./data)', html) == []


def test_a_note_keeps_its_multiplication_signs(tmp_path):
    files = {"data/t.csv": "A\n1\n", "tables.yml": "t: {note: 'Add 2*level + 3*rank, *once*.'}"}
    assert "Add 2*level + 3*rank, <em>once</em>." in article(
        site_of(tmp_path, '{{ table("t") }}', **files)
    )


def test_a_table_in_a_sentence_splits_its_paragraph(tmp_path):
    html = article(site_of(tmp_path, 'a {{ table("t") }} b', **{"data/t.csv": "A\n1\n"}))
    assert [(e.tag, e.text()[:2]) for e in parse_html(html).css("body > *")[1:]] == [
        *(("p", "a "), ("figure", "T\n"), ("p", " b"))
    ]


def test_embeds_bring_their_own_links_footnotes_and_faults(tmp_path):
    note = "# Note\n\n## Part\n\n[up](../other.md) [self](#rest) x[^1]\n\n"
    note += "## Rest\n\ny\n\n[^1]: Theirs."
    page = "# T\n\nz[^1] ![[note#Part]]\n\n![[note]]\n\n[^1]: Ours."
    site = site_of(tmp_path, page, **{"pages/deep/note.md": note})
    assert text_of(site).startswith("T z 1 Part up self x 1 Note Part up self x 1 Rest y Theirs.")
    ids = re.findall(r' id="([^"]+)"', article(site))
    assert len(ids) == len(set(ids))
    assert {"./other/", "./deep/note/#rest"} < set(re.findall(r'href="([^"]+)"', article(site)))
    files = {"pages/index.md": "a\n\n![[index]]\n\n![[b#None]]", "pages/b.md": "b"}
    problems = problems_of(write_book(tmp_path / "loop", files))
    warnings = [problem.partition(" cannot")[0] for problem in problems if "warning" in problem]
    assert warnings == [
        *("pages/index.md:3: warning: ![[index]]", "pages/index.md:5: warning: ![[b#None]]")
    ]


def test_an_element_that_is_named_as_one_of_ours_is_left_alone(tmp_path):
    page = '# T\n\n<div><rp-block n="x">a</rp-block> <rp-block n="9">b</rp-block></div>'
    assert text_of(site_of(tmp_path, page, "mkdocs")) == "T a b"
