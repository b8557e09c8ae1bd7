"""Markdown in cells, and what a table leaves out."""

import subprocess

from support import article, build, run, shape, table_rows, text_of, write_book

CHARMS = {
    "data/charms.csv": 'Name,Text\nGlow,"One.\n\n*Two*.\n\n- a\n- b\n\n| x |\n|---|\n| 1 |"\n'
    "Dim,- 2 to *hit*\n",
    "tables.yml": "charms: {columns: {text: {markdown: true}}}",
}
BLOCKS = "<p>One.</p><p><em>Two</em>.</p><ul><li>a</li><li>b</li></ul>"


def site_of(tmp_path, page, files=CHARMS):
    book = write_book(tmp_path / "book", files | {"pages/index.md": f"# Home\n\n{page}"})
    return build(book, strict=True).output


def test_a_cell_of_several_lines_keeps_its_blocks_and_one_line_stays_inline(tmp_path):
    page = '{{ cell("charms", "glow", "text") }}\n\n{{ cell("charms", "dim", "text") }}\n\n'
    html = shape(article(site_of(tmp_path, page + '{{ table("charms") }}')))
    assert html.count(BLOCKS) == html.count("<td>1</td>") + html.count("<th>1</th>") == 2
    assert "<p>- 2 to <em>hit</em></p>" in html
    assert "<td>- 2 to <em>hit</em></td>" in html


def test_a_cell_keeps_its_blocks_on_a_sheet(tmp_path):
    files = {
        "sheets/sheets.yml": "character: {folds: {flat: [card]}}",
        "sheets/card.html": '{{ cell("charms", "glow", "text") }} {{ show("charms", "dim") }}',
    }
    book = write_book(tmp_path / "book", CHARMS | files)
    run("sheet", "--book", book, "-o", tmp_path / "sheet.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "sheet.pdf", "-"], text=True)
    assert {"One.", "Two."} <= set(text.splitlines())
    assert "- 2 to hit" in text
    assert "*" not in text


def test_the_markdown_filter_is_as_safe_as_a_cell(tmp_path):
    page = r'{{ "*a* <i>b</i> [c](javascript:x)" | markdown }} {{ "x\n\n- <script>" | markdown }}'
    assert shape(article(site_of(tmp_path, page))).replace(" </p>", "</p>") == (
        "<p><em>a</em> &lt;i&gt;b&lt;/i&gt; [c](javascript:x)</p>"
        "<div><p>x</p><ul><li>&lt;script&gt;</li></ul></div>"
    )


FILES = {
    "data/omens.csv": "Roll,Omen\n1-3,Rain\n4-6,Sun\n",
    "data/mods.csv": "Name,Typed,Plain,Rate\nA,+0,0,0.25\nB,+2,1,1.5\n",
    "tables.yml": """\
        omens: {roll: d6}
        few: {from: mods, where: plain > 0}
        more: {from: mods, columns: {twice: plain * 2}}
        mods: {columns: {plain: {signed_zero: true}, rate: {fraction: true}}}
        """,
}


def test_clutter_leaves_the_display_but_not_the_data(tmp_path):
    page = (
        '## Omens\n\n{{ table("omens") }}\n\n{{ table("few") }}'
        '\n\n{{ table("more", columns="twice") }}'
        '\n\n{{ cell("omens", "1-3", "odds") }}\n\n{{ table("omens", columns="odds") }}'
    )
    assert text_of(site_of(tmp_path, page, FILES)) == (
        "Home Omens Roll Omen 1-3 Rain 4-6 Sun CSV JSON"
        " Few Name Typed Plain Rate B +2 +1 1 1/2"
        " More computed Twice 0 2 CSV JSON 50.0% Omens Odds 50.0% 50.0% CSV JSON"
    )
    assert table_rows("omens", tmp_path / "book")["1-3"]["odds"] == 0.5
    assert '"basis": "computed"' in (tmp_path / "book-site/data/few.json").read_text()


def test_a_signed_column_can_show_plus_zero(tmp_path):
    page = '{% set a = row("mods", "a") %}{{ a.typed }} {{ a.plain }} {{ a.rate }} {{ 0 | signed }}'
    site = site_of(tmp_path, page + " {{ 0 | signed(zero=true) }}", FILES)
    assert text_of(site) == "Home +0 +0 1/4 0 +0"
