"""The default dialect: GitHub's Markdown, and the plugins."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rulepress.markup.markdown import Options, to_html
from support import article, build, problems_of, shape, text_of, write_book, write_files

ALONE = MarkdownIt("commonmark").enable(["table", "strikethrough"])
GITHUB = (
    "\n¦\n\n¦ ¦  ¦    ¦\t¦- ¦* ¦+ ¦1. ¦2) ¦> ¦>¦# ¦## ¦#¦---¦===¦*¦**¦_¦__¦`¦``¦```¦~~~¦~~¦"
    "|¦| a | b |\n|---|:-:|\n¦\\¦\\|¦a¦word¦."
)


@given(st.lists(st.sampled_from(GITHUB.split("¦")), max_size=25).map("".join))
def test_the_plugins_leave_github_s_markdown_as_markdown_it_reads_it(markdown):
    expected = ALONE.render(markdown).replace('style="text-align:', 'align="')
    assert to_html(markdown, "commonmark", Options()) == re.sub("<(/?)s>", r"<\1del>", expected)


@pytest.fixture
def html_of(tmp_path):
    def html_of(markdown):
        files = {"pages/index.md": f"# T\n\n{markdown}".encode(), "pages/my rules.md": "# Rules"}
        return article(build(write_book(tmp_path / "book", files), strict=True).output)

    return html_of


SHAPES = {
    "> Aloud.\n---": "<blockquote><p>Aloud.</p></blockquote><hr>",
    "> a\n\n> b": "<blockquote><p>a</p></blockquote><blockquote><p>b</p></blockquote>",
    "## Key of C#": "<h2>Key of C#</h2>",
    "[STR] [DEX]\n\n[DEX]: index.md": "<p>[STR] <a>DEX</a></p>",
    "Take:\n- a\n  - b\n- c": "<p>Take:</p><ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>",
    "1. a\n\n   more\n2. b": "<ol><li><p>a</p><p>more</p></li><li><p>b</p></li></ol>",
    "In\n1974. Then": "<p>In1974. Then</p>",
    "#tag, ~~no~~ and 1~3 or 4~6": "<p>#tag, <del>no</del> and 1~3 or 4~6</p>",
    "one\\\ntwo \\<b>": "<p>one<br>two &lt;b&gt;</p>",
    "- [x] done": "<ul><li><input> done</li></ul>",
    "See www.example.org.": "<p>See <a>www.example.org</a>.</p>",
    "[a](my rules.md) `[a](b c.md)`": "<p><a>a</a> <code>[a](b c.md)</code></p>",
    # Text that looks like a tag
    "Write <your name> here": "<p>Write &lt;your name&gt; here</p>",
    "<Name>\n**b**": "<p>&lt;Name&gt;<strong>b</strong></p>",
    "<div><body part></div>": "<div>&lt;body part&gt;</div>",
    "<stat:Wits> <and/or>": "<p>&lt;stat:Wits&gt; &lt;and/or&gt;</p>",
    "a <svg><path/></svg> <my-die></my-die>": "<p>a <svg><path></path></svg> <my-die></my-die></p>",
    # Markdown in HTML
    "<table><tr><td>\n\n**b**\n\n</td></tr></table>": (
        "<table><tbody><tr><td><p><strong>b</strong></p></td></tr></tbody></table>"
    ),
    "<div markdown>\n*a*\n\n- b\n</div>\n## c": (
        "<div><p><em>a</em></p><ul><li>b</li></ul></div><h2>c</h2>"
    ),
    '<div markdown="1">*a*</div>': "<div><p><em>a</em></p></div>",
    "<div markdown>\n<div markdown>\n*a*\n</div>\n<div>*b*</div>\n*c*\n</div>": (
        "<div><div><p><em>a</em></p></div><div>*b*</div><p><em>c</em></p></div>"
    ),
    "<details markdown>\n<summary>S</summary>\n*b*\n</details>": (
        "<details><summary>S</summary><p><em>b</em></p></details>"
    ),
    '<table><tr>\n<td markdown="span">*a*</td>\n    <td markdown>*b*</td></tr></table>': (
        "<table><tbody><tr><td><em>a</em></td><td><em>b</em></td></tr></tbody></table>"
    ),
    "> <div markdown>\n> *a*\n> </div>\n\nb": (
        "<blockquote><div><p><em>a</em></p></div></blockquote><p>b</p>"
    ),
    "<div>\n\n    <p>a</p>\n</div>": "<div><p>a</p></div>",
    # Definitions, abbreviations and highlights
    "Term\n:   Means\n    this": "<dl><dt>Term</dt><dd>Meansthis</dd></dl>",
    "A\nB\n: one\n: two\n\nC\n: x\n\n    y": (
        "<dl><dt>A</dt><dt>B</dt><dd>one</dd><dd>two</dd><dt>C</dt><dd><p>x</p><p>y</p></dd></dl>"
    ),
    "Costs\n~ 5 gold": "<p>Costs~ 5 gold</p>",
    "HP, `HP` and HPs\n\n*[HP]: hit points": "<p><abbr>HP</abbr>, <code>HP</code> and HPs</p>",
    "==a *b*== if x==1 or y == 2": "<p><mark>a <em>b</em></mark> if x==1 or y == 2</p>",
    # Braces
    "## Hit {melee}\n\n{x=1}\n\na {.b} c": "<h2>Hit {melee}</h2><p>{x=1}</p><p>a {.b} c</p>",
    "- TOC\n{:toc}\n\n{::options a=1 /}\n\nb": "<p>b</p>",
}


@pytest.mark.parametrize("markdown", SHAPES)
def test_structure(html_of, markdown):
    assert shape(html_of(markdown)) == SHAPES[markdown]


def box(kind, title="", body="<p>b</p>"):
    heading = f'<p class="admonition-title">{title}</p>' if title else ""
    return f'<div class="admonition {kind}">{heading}{body}</div>'


MARKUP = {
    "!!! note\n    b": box("note", "Note"),
    'a\n!!! tip "A *b*"\n\n\n    b\n\nc': "<p>a</p>" + box("tip", "A <em>b</em>") + "<p>c</p>",
    "!!! tip Two words\n    b": box("tip", "Two words"),
    '!!! note inline end ""\n    b': box("note inline end"),
    "!!! note\n    !!! tip\n        b": box("note", "Note", box("tip", "Tip")),
    "??? tip\n    b": '<details class="tip"><summary>Tip</summary><p>b</p></details>',
    '???+ tip "T"\n    b': '<details class="tip" open=""><summary>T</summary><p>b</p></details>',
    "> [!WARNING]\n> b": box("warning", "Warning"),
    "> [!tip|wide] T\n> - b": box("tip", "T", "<ul><li>b</li></ul>"),
    "> [!faq]- T\n> b": '<details class="faq"><summary>T</summary><p>b</p></details>',
    "!> b\nc": box("warning", body="<p>bc</p>"),
    ":::statblock\nb\n:::": box("statblock"),
    "::: warning\nb\n:::": box("warning", "Warning"),
    "::::foe Bog wight\n:::tip[T]\nb\n:::\n::::": box("foe", "Bog wight", box("tip", "T")),
    "## A {#b .c}": '<h2 id="b" class="c">A</h2>',
    "## A\n{: .no_toc #b }": '<h2 class="no_toc" id="b">A</h2>',
    "## A :id=b": '<h2 id="b">A</h2>',
    "a\n{.b}": '<p class="b">a</p>',
    "{: .b }\na": '<p class="b">a</p>',
    "- a\n  {: .b}": '<ul><li class="b">a</li></ul>',
    "**a**{.b} `c`{#d}": '<p><strong class="b">a</strong> <code id="d">c</code></p>',
    '[a](//x.org){: target="_blank" } [b](//y.org){target=_top}': (
        '<p><a href="//x.org" target="_blank">a</a> <a href="//y.org" target="_top">b</a></p>'
    ),
    "![a](//x.org/a.png){ width=50% }": '<p><img src="//x.org/a.png" alt="a" width="50%"></p>',
}


@pytest.mark.parametrize("markdown", MARKUP)
def test_boxes_and_attributes(html_of, markdown):
    assert html_of(markdown).partition("</h1>")[2].replace("\n", "") == MARKUP[markdown]


def test_tabs_that_follow_each_other_are_one_set(html_of):
    html = html_of('=== "A"\n    a\n\n===+ "B"\n\n    b\n\n===! "C"\n    c\n\nd')
    assert re.findall(r'id="__tabbed_(\w+)"[^>]*?( checked|>)', html) == [
        *(("1_1", ">"), ("1_2", " checked"), ("2_1", " checked"))
    ]
    assert re.findall(r'tabbed-block">\s*<p>(\w)</p>\s*</div>', html) == ["a", "b", "c"]


def test_footnotes_keep_their_anchors_and_their_text(html_of):
    html = html_of("[a][^x] b[^x]\n\n[a]: index.md\n[^x]: One,\n  two.\n[^y]: Uncited.")
    assert re.findall(r'id="(fn[^"]+)"', html) == ["fnref:x", "fnref2:x", "fn:x", "fn:y"]
    assert shape(html).startswith("<p><a>a</a><sup>")
    assert all(text in html for text in ("One,\ntwo.", "Uncited."))


LOOT = "## Big Loot\nRoll:\n| Item | Gold |\n|---|---|\n"
LOOT += "| Ring | 5 | extra |\n| `a\\|b` | [[index|7]] |\n"


def test_a_row_that_is_longer_than_its_header_is_reported(tmp_path):
    book = write_book(tmp_path / "book", {"pages/index.md": LOOT})
    [warning] = problems_of(book)
    assert warning.startswith("pages/index.md:5: warning: this row has more cells than its header")
    site = build(book).output
    assert re.findall(r'<tr id="([^"]+)"', article(site)) == ["big-loot-ring", "big-loot-a-b"]
    assert text_of(site).endswith("Roll: Item Gold Ring 5 a|b 7")


def test_a_jekyll_site_keeps_those_cells_as_kramdown_does(tmp_path):
    files = {"_config.yml": "title: T", "index.md": LOOT + "\n| A | B |\n|---|\n| c | d |"}
    site = build(write_files(tmp_path / "book", files), strict=True).output
    assert text_of(site).endswith("Roll: Item Gold Ring 5 extra a|b 7 A B c d")


def test_a_table_with_no_rows_keeps_its_anchor(html_of):
    assert '<table id="t-row"' in html_of("| A | B |\n|---|---|")
