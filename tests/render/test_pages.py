import re

import pytest

from support import article, build, problems_of, shape, text_of, write_book

GEAR = 'Name,Type,Parry,Note\nAxe,1-H,+1,"a|b *c*\nd"\nPike,2-H,+3,See [rules](rules.md)\n'


@pytest.fixture
def site_of(tmp_path):
    def site_of(markdown, **files):
        own = {"data/gear.csv": GEAR, "pages/rules.md": "# Rules", "pages/index.md": markdown}
        built = build(write_book(tmp_path / "book", own | files))
        assert built.warnings == ()
        return built.output

    return site_of


def test_a_table_has_a_caption_anchors_links_and_its_cells_as_typed(site_of):
    html = article(site_of('!!! note\n\n    - item\n\n        {{ table("gear") }}\n'))
    assert re.search(r'<li>.*<figure class="rp-table".*</figure>\s*</li>', html, re.S)
    assert "<figcaption>Gear</figcaption>" in html
    assert '<tr id="gear-axe"><th scope="row">Axe</th><td>1-H</td><td class="num">+1</td>' in html
    assert "a|b *c*<br>d" in html
    assert '<a href="./rules/">rules</a>' in html


def test_the_whole_table_keeps_the_plain_anchors(site_of):
    part = '{{ table("gear", where={"type": "2-H"}, columns=["name", "parry"]) }}'
    html = article(site_of(f'{part}\n\n{{{{ table("gear") }}}}'))
    assert re.findall(r'<tr id="([^"]+)"', html) == ["gear-pike-2", "gear-axe", "gear-pike"]


def test_braces_survive_in_code_and_headings(site_of):
    page = "## Parry {#guard}\n\n`{{ a }}`\n\n```\n{% b %}\n```\n\n## Hit {melee}\n\n{## gone ##}\n"
    site = site_of(page)
    assert '<h2 id="guard">Parry</h2>' in article(site)
    assert text_of(site).endswith("Parry {{ a }} {% b %} Hit {melee}")


def test_tags_on_their_own_lines_leave_lists_whole_and_paragraphs_apart(site_of):
    page = """\
        {% for row in rows("gear", sort="-parry") %}
        - {{ row.name }} {% if row.parry > 1 %}(good){% endif %}
        {% endfor %}

        {% if true %}One{% endif %}

        Two
        """
    assert (
        shape(article(site_of(page)))
        == "<ul><li>Pike (good)</li><li>Axe</li></ul><p>One</p><p>Two</p>"
    )


def test_pages_share_macros(site_of):
    macro = '{% macro parry(name) %}**{{ cell("gear", name, "parry") }}**{% endmacro %}'
    site = site_of('{% from "m.md" import parry %}{{ parry("axe") }}', **{"templates/m.md": macro})
    assert "<strong>+1</strong>" in article(site)


def test_anchors_are_github_s(site_of):
    html = article(site_of("# T\n## Hit & Run!\n## Épée\n## Épée\n[a](#hit-run) [b](#Epee)"))
    assert re.findall(r'<h2 id="([^"]+)"', html) == ["hit--run", "épée", "épée-1"]
    assert re.findall(r'href="([^"]+)"', html) == ["#hit--run", "#%C3%A9p%C3%A9e"]


def test_a_pasted_link_has_a_preview(site_of):
    page = '# Rules\n\nA pike parries at {{ cell("gear", "pike", "parry") }}, "mostly".\n'
    site = site_of("# Home", **{"pages/rules.md": page, "book.yml": "url: https://example.org/x"})
    html = (site / "rules/index.html").read_text()
    assert '"og:description" content="A pike parries at +3, &quot;mostly&quot;."' in html
    assert '"og:url" content="https://example.org/x/rules/"' in html


def test_the_nav_leaves_no_page_out(site_of):
    files = {
        f"pages/{path}.md": f"# {path}" for path in ("z/index", "z/10", "z/2", "a/one", "a/two")
    }
    site = site_of("# Home", **files, **{"book.yml": "nav: [z, {Part A: [a/two.md]}]"})
    nav = (site / "index.html").read_text().partition('class="rp-nav"')[2].partition("</nav>")[0]
    assert re.findall(r">([^<>]+)<", nav)[:8] == [
        *("Home", "z/index", "z/2", "z/10", "Part A", "a/two", "a/one", "Rules")
    ]


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("a\n\n{{ cell('gear', 'axe') }}", '3: error: write it as cell("table", "row", "column")'),
        (
            "{{ table('gear', colums=[]) }}",
            '1: error: table() has no option "colums"; did you mean',
        ),
        ("a\n{% if x %}\nb", "2: error: this {% if %} never ends; add {% endif %}"),
        ("a\n{{ 1 | singed }}", '2: error: no filter "singed"; did you mean "signed"?'),
        ("\n{{ cell('gear', 'axe', 'type') * 2 }}", '2: error: "type" is "1-H", not a number'),
        ("---\ntitle: a: b\n---\n", "2: error: a colon is out of place"),
        ("ok\n\n![map](map.png)", '3: error: broken link: no page or file "map.png"'),
    ],
)
def test_mistakes_are_found_at_their_line(tmp_path, page, message):
    files = {"data/gear.csv": GEAR, "pages/index.md": page}
    [problem] = problems_of(write_book(tmp_path / "book", files))
    assert problem.startswith(f"pages/index.md:{message}")


def test_a_raw_html_table_is_left_whole(site_of):
    rows = '<tr class="x">\n<td>a</td>\n</tr>\n<tr>\n<td colspan="2">b</td>\n</tr>\n'
    table = (
        f"<table>\n<thead>\n<tr>\n<th>H</th>\n</tr>\n</thead>\n<tbody>\n{rows}</tbody>\n</table>"
    )
    assert table in article(site_of(table))


def test_lists_in_tags_are_not_wiki_links_and_trimmed_tags_keep_words_apart(site_of):
    page = "One\n{%- for a, b in [[1, 2]] %}\nsum {{ a + b }}\n{%- endfor %}\nend [[Rules]]"
    assert text_of(site_of(page)).endswith("One sum 3 end Rules")
