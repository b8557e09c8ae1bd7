"""JSON, nested YAML and list columns read as their authors meant them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import build, problems_of, run, table_rows, text_of, write_book

SPELLS = [
    {
        "slug": "glow",
        "castingTime": "1 action",
        "name": "Glow",
        "level": 1,
        "ritual": False,
        "school": {"name": "Light", "url": "/api/schools/light"},
        "classes": [{"name": "Bard", "rank": 2}, {"name": "Wizard", "rank": 1}],
    },
    {"name": "Ward", "level": 2.5, "ritual": True, "school": None, "classes": ["Wizard"]},
    {"name": "Hush", "level": 3, "classes": []},
]


def book_of(tmp_path, page="", **files):
    files = {name.replace("_", ".", 1): text for name, text in files.items()}
    files = {name if name == "tables.yml" else f"data/{name}": t for name, t in files.items()}
    return write_book(tmp_path / "book", files | {"pages/index.md": f"# Home\n\n{page}"})


def printed(tmp_path, page, **files):
    built = build(book_of(tmp_path, page, **files), strict=True)
    return text_of(built.output).removeprefix("Home ")


@pytest.mark.parametrize(
    "data",
    [
        SPELLS,
        {spell["name"]: {k: v for k, v in spell.items() if k != "name"} for spell in SPELLS},
        {"count": 3, "meta": {"page": 1}, "results": SPELLS},
    ],
    ids=["list", "by name", "wrapped"],
)
def test_json_is_a_table(tmp_path, data):
    rows = table_rows("spells", book_of(tmp_path, spells_json=json.dumps(data, indent=1)))
    assert list(rows) == ["glow", "ward", "hush"]
    assert rows["glow"] == {
        "id": "glow",
        "name": "Glow",
        "slug": "glow",
        "castingtime": "1 action",
        "level": 1,
        "ritual": False,
        "school_name": "Light",
        "school_url": "/api/schools/light",
        "classes": [{"name": "Bard", "rank": 2}, {"name": "Wizard", "rank": 1}],
    }
    assert [rows["ward"][key] for key in ("level", "ritual", "classes")] == [2.5, True, ["Wizard"]]
    assert rows["hush"]["classes"] == []


def test_templates_read_lists_objects_and_truths(tmp_path):
    page = """
        {% set glow = row("spells", "glow") %}
        {% for c in glow.classes %}{{ c }}={{ c.rank + 1 }};{% endfor %} {{ glow.classes }}
        {{ glow.classes | length }} {{ "wizard" in glow.classes }} {{ glow.school }}
        {{ glow.casting_time }} {{ "ritual" if glow.ritual else "plain" }} {{ glow.ritual }}
        {{ glow.classes | map(attribute="rank") | sum }}
        {{ rows("spells", where={"classes": "Wizard"}) | join("+") }}
        {{ rows("spells", where={"ritual": true}) | join }}
        {{ rows("spells", where={"level": "2..", "school": ["light", none]}) | join("+") }}
    """.replace("    ", "")
    assert printed(tmp_path, page, spells_json=json.dumps(SPELLS)) == (
        "Bard=3;Wizard=2; Bard, Wizard 2 True Light 1 action plain no 3 Glow+Ward Ward Ward+Hush"
    )


def test_ids_and_paths_of_a_web_service_are_exported_but_not_shown(tmp_path):
    text = printed(tmp_path, '{{ table("spells") }}', spells_json=json.dumps(SPELLS))
    assert text.startswith("Spells Name Casting time Level Ritual School Classes Glow 1 action")


YAML = """
    - {kind: Beast, name: Rat, tags: [small, sly], speed: {walk: 30, swim: 10}}
    - {kind: Bird, name: Owl, tags: [sly], speed: {walk: 5}}
"""


def test_yaml_keeps_its_key_column_and_its_lists_text(tmp_path):
    page = '{{ rows("foes", where={"tags": "sly"}) | join("+") }} {{ cell("foes", "beast", "tags").split(", ")[1] }} {% for tag in row("foes", "beast").tags %}({{ tag }}){% endfor %}'  # noqa: E501
    assert printed(tmp_path, page, foes_yml=YAML) == "Beast+Bird sly (small)(sly)"
    assert table_rows("foes", tmp_path / "book")["beast"] == {
        "id": "beast",
        "kind": "Beast",
        "name": "Rat",
        "tags": "small, sly",
        "speed_walk": 30,
        "speed_swim": 10,
    }
    book = book_of(tmp_path, foes_yml=YAML, tables_yml="foes: {columns: {tags: {list: true}}}")
    assert [row["tags"] for row in table_rows("foes", book).values()] == [["small", "sly"], ["sly"]]


def test_a_spreadsheet_s_list_column(tmp_path):
    csv = 'Name;Kit;Levels\nA;"Sword (long, or short), Axe";1,5\nB;Axe;2\nC;—;\n'
    spec = "t: {columns: {kit: {list: true}, levels: {list: true}, top: 'max(levels + [0])'}}"
    rows = table_rows("t", book_of(tmp_path, t_csv=csv, tables_yml=spec))
    assert [(row["kit"], row["levels"], row["top"]) for row in rows.values()] == [
        (["Sword (long, or short)", "Axe"], [1, 5], 5),
        (["Axe"], [2], 2),
        ([], [], 0),
    ]


def test_where_says_when_a_column_seems_to_hold_lists(tmp_path):
    page = '{{ rows("t", where={"who": "Bard"}) | length }}'
    book = book_of(tmp_path, page, t_csv='Name,Who\nA,Bard\nB,"Bard, Monk"\n')
    [note] = build(book).notes
    assert str(note).startswith('data/t.csv:3: note: "Bard, Monk" counts as one value; if "who"')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[\n{"name": "A"},\n]', "3: error: not valid JSON: put text in straight double quotes"),
        ('[{"name": "A"}\n{"name": "B"}]', "2: error: not valid JSON: a comma or a closing"),
        ('{"name": "A"}\n{"name": "B"}', "2: error: not valid JSON: put all the rows in one list"),
        ('{"A": {"n": 1},\n"A": {"n": 2}}', '2: error: "A" is also on line 1; keep one of them'),
        ("3", '1: error: write a list of rows, such as [{"name": "Axe"}]'),
        ("[]", "1: error: this table is empty"),
    ],
)
def test_a_fault_in_json_is_named_at_its_line(tmp_path, text, message):
    book = book_of(tmp_path, t_json=text, tables_yml="t: {caption: T}")
    [problem] = problems_of(book)
    assert problem.startswith(f"data/t.json:{message}")


def test_json_that_was_never_a_table_costs_a_book_only_a_warning(tmp_path):
    book = book_of(tmp_path, notes_json="{oops", t_json="[1]", t_csv="Name\nA\n")
    assert [problem.split(": ")[:3] for problem in problems_of(book)] == [
        ["data/notes.json:1", "warning", "left out"],
        ["data/t.json:1", "warning", "left out"],
    ]
    assert list(table_rows("t", book)) == ["a"]


def test_an_exported_table_reads_back(tmp_path):
    book = book_of(tmp_path, spells_json=json.dumps(SPELLS))
    (book / "data/copy.json").write_text(
        run("table", "spells", "--book", book, "--format", "json").stdout
    )
    assert table_rows("copy", book) == table_rows("spells", book)


KEYS = st.sampled_from(["name", "id", "a", "a_b", "b", "", "desc", "url", "type", "value"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=90),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=12,
)


@settings(max_examples=settings.default.max_examples // 3)
@given(st.lists(st.dictionaries(KEYS, VALUES, max_size=4), max_size=3) | VALUES)
def test_any_json_gives_entries_or_a_message(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("json")
    book = book_of(folder, t_json=json.dumps(data), tables_yml="t: {pages: true}")
    if problems := problems_of(book):
        assert all(problem.startswith("data/t.json:1: ") for problem in problems)
    else:
        for row in json.loads((folder / "book-site/data/t.json").read_text())["rows"]:
            assert "<h1" in (folder / "book-site/t" / row["id"] / "index.html").read_text()
