"""The examples on every page of the manual are run as a reader would run them."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml
from markdown_it import MarkdownIt

from compatibility.surface import surface
from rulepress.book.result_settings import ResultSpec
from rulepress.book.schema import ColumnSpec, Settings, TableSpec
from rulepress.compute.calculators.schema import ActionSpec, CalculatorSpec, CheckSpec, InputSpec
from rulepress.support import limits
from support import REPO, build, problems_of, run, slow, text_of
from word_files import docx, heading

MANUAL = REPO / "docs/pages"
# One prints all of the example book, and the other simulates its dungeon.
LONG_BUILDS = ("own-sheets", "dungeon")
LEAD = re.compile(r"(In|Add to|From) `([^`]+)`:")


def manual(name):
    return (MANUAL / f"{name}.md").read_text("utf-8")


def examples_in(page):
    """Give each fenced block, with the verb and the file of the paragraph that leads into it."""
    tokens = MarkdownIt().parse(page)
    for index, token in enumerate(tokens):
        if token.type == "fence":
            lead = LEAD.fullmatch(tokens[index - 2].content)
            yield *(lead.groups() if lead else ("", "")), token.info, token.content


def run_line(line, folder, status):
    """Run a command, and give the folder that the reader is then in and what was printed."""
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        return folder / arguments[0], ""
    if program == "python":
        return folder, subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)
    assert program == "rulepress"
    done = run(*arguments, cwd=folder, status=status)
    return folder, done.stdout + done.stderr


def follow(page, folder):
    """Do what the page says, check what it shows, and give the folder that the reader ends in."""
    printed = ""
    untried = []
    examples = list(examples_in(page))
    for (verb, file, language, text), following in zip(
        examples, [*examples[1:], [""]], strict=True
    ):
        if verb == "From":
            source = (REPO / file).read_text("utf-8")
            assert set(text.splitlines()) <= set(source.splitlines()), file
        elif verb:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            with (folder / file).open("w" if verb == "In" else "a", encoding="utf-8") as stream:
                stream.write(text)
            untried.append(file)
        elif language == "sh":
            for line in text.splitlines():
                folder, printed = run_line(line, folder, int(": error: " in following[-1]))
        elif language.startswith(("output", "page")):
            kind, _, address = language.partition(" ")
            shown = printed
            if kind == "page":
                shown = text_of(build(folder, strict=True).output, address)
            assert " ".join(text.split()) in " ".join(shown.split())
            untried = []
        elif language == "js":
            subprocess.run(["node", "--check"], input=text.encode(), check=True)
        else:
            assert language == "text", f"nothing runs this example: {text}"
    assert untried == [], "no result is shown for these files"
    return folder


def words_in(pdf):
    return subprocess.check_output(["pdftotext", pdf, "-"], text=True).split()


def pages_with_examples():
    names = {page.stem for page in MANUAL.glob("*.md") if "```" in page.read_text("utf-8")}
    return [slow(name) if name in LONG_BUILDS else name for name in sorted(names - {"recipes"})]


@pytest.mark.parametrize("name", pages_with_examples())
def test_examples(tmp_path, name):
    folder = tmp_path / "book"
    folder.mkdir()
    in_a_book = "actions pages tables entries calculators plots maps reference cards secrets"
    if name in in_a_book.split():
        (folder / "book.yml").write_text("format: 1\n")
    if name == "manuscripts":
        chapter = heading("Sea Travel"), "A ship sails twelve leagues a day."
        (folder / "rules.docx").write_bytes(docx(*chapter))
    if name == "own-sheets":
        shutil.copytree(REPO / "examples", folder / "examples")
    folder = follow(manual(name), folder)
    if name == "actions":
        assert (build(folder).output / "assets/rows/rows-of-basic-moves-1.js").exists()
    if name == "playbooks":
        assert {"Ferrier", "Pole", "silent"} <= set(words_in(folder / "ferrier.pdf"))
        assert "Curse" not in words_in(folder / "ferrier.pdf")
        assert {"Ilse", "10", "Familiar", "Leap"} <= set(words_in(folder / "ilse.pdf"))
        assert {"+3", "Wounds", "Fog:"} <= set(words_in(folder / "odo.pdf"))
        [problem] = problems_of(folder / "marsh")
        assert problem.endswith("Take one weapon at most.")
    if name == "tutorial":
        assert {"Odo", "12", "Axe", "Glaive"} <= set(words_in(folder / "odo.pdf"))
        assert "A sword costs 27 gold" in text_of(folder / "site", "weapons")


def test_the_recipes_make_what_they_promise(tmp_path):
    adventure = follow(manual("recipes"), tmp_path)
    pamphlet = "sheets/pamphlet-tri-fold-a4.pdf"
    assert "wedged" in words_in(adventure / "site" / pamphlet)
    assert "keeps" not in words_in(adventure / "site" / pamphlet)
    assert "keeps" in words_in(adventure / "site-gm" / pamphlet)
    folder = tmp_path / "my-game"
    assert "takes 2d6 damage" in text_of(folder / "site", "spells/undertow")
    assert {"Ida", "14", "7", "Haggling"} <= set(words_in(folder / "ida.pdf"))
    cards = words_in(folder / "potions-cards-a4.pdf")
    assert [cards.count(name) for name in ("Healing", "Owl", "Feather")] == [4, 2, 1]
    assert (folder / "site/sheets/potions-cards-a4.pdf").exists()
    assert "https://example.org/my-game/magic/" in (folder / "site/sitemap.xml").read_text("utf-8")


def test_the_reference_s_examples_are_valid_settings():
    table = manual("reference").partition("| Key of `book.yml` |")[2].partition("\n\n")[0]
    for row in table.splitlines()[2:]:
        example = row.split("|")[3].strip(" `")
        settings = yaml.load(example, yaml.BaseLoader)
        assert Settings.model_validate(settings).model_fields_set, example


def test_the_reference_gives_each_command_with_its_own_flags():
    usage = next(text for *_, text in examples_in(manual("reference"))).replace("\n  ", " ")
    stated = {
        line.split()[1]: set(re.findall(r"(?<=\[)-[-\w]+", line)) for line in usage.splitlines()
    }
    real = {}
    for kind, name, *rest in map(str.split, surface()):
        if kind == "command":
            real.setdefault(name, set()).update(
                f for f in rest[:1] if f[0] == "-" and f != "--output"
            )
    assert stated == real


LIMITS = {
    "FILE_BYTES": "A page, spreadsheet or YAML file",
    "ASSET_BYTES": "A picture or download",
    "UNPACKED_WORKBOOK_BYTES": "A workbook, unpacked",
    "MANUSCRIPT_BYTES": "A Word file",
    "UNPACKED_MANUSCRIPT_BYTES": "A Word file, unpacked",
    "MANUSCRIPT_XML_BYTES": "Its text and formatting, unpacked",
    "MANUSCRIPT_TAGS": "XML tags in those",
    "MANUSCRIPT_PIECES": "Paragraphs, cells and changes of format in a Word file",
    "MANUSCRIPT_LAYOUT": "Lines and runs of a Word file that has opaque shapes or white text",
    "MANUSCRIPT_OVERLAPS": "Pairs of those shapes and texts that may overlap",
    "MANUSCRIPT_PARTS": "Pictures and other parts in a Word file",
    "MANUSCRIPT_DEPTH": "Tables and text boxes within each other there",
    "MANUSCRIPT_PICTURE_PIXELS": "Pixels in one of its pictures",
    "MANUSCRIPT_PIXELS": "Pixels in all of its pictures",
    "PRINTED_PIXELS": "Pixels in a printed picture; a larger one is scaled down",
    "UNPACKED_PICTURE_BYTES": "A picture, unpacked to be scaled down; a larger one is not printed",
    "LOOK_PICTURE_BYTES": "A logo, icon or cover, or a file that `site.css` names",
    "LOOK_PICTURE_PIXELS": "Pixels in a logo, icon or cover",
    "MAP_BYTES": "An SVG map",
    "MAP_DEPTH": "Its groups within each other",
    "FONT_BYTES": "A font of `look`, unpacked",
    "FONT_FILES": "Files of one font",
    "AUTHOR_LENGTH": "Characters in `author`",
    "STYLESHEET_IMPORTS": "Stylesheets that `site.css` imports; later ones are left out",
    "FLOW_LETTERS": "Characters of a page that is a [pamphlet](pamphlets.md)",
    "PRINTED_ROWS": "Rows of a table in the PDFs; a longer one is cut short",
    "PRINTED_CELLS": "Cells of a table in the PDFs; a larger one is cut short",
    "ROWS_OF_A_CUT_TABLE": "Rows that are printed of a table that is cut short",
    "PAGE_SIDE_MM": "Millimetres on a side of the printed page",
    "DECK_CARDS": "Cards in a deck, with copies",
    "CARD_SHORT_SIDE_MM": "Millimetres on a card's shorter side, with bleed",
    "CARD_LONG_SIDE_MM": "Millimetres on its longer side",
    "SHEET_VARIANTS": "Rows that get a sheet each, by one `for_each`",
    "UNASKED_VARIANTS": "Choices that get a sheet each with no `for_each`; with more, none does",
    "SLOTS": "Slots in one grid",
    "CHECKLIST_ROWS": "Rows in one checklist",
    "STEPS": "Steps of a clock or a track, or scores in one call",
    "BLEED_MM": "Millimetres of bleed",
    "SPINE_MM": "Millimetres of spine",
    "PAGES": "Pages, with entries",
    "FILES": "Files in the book's folder",
    "ROWS": "Rows in a table",
    "COLUMNS": "Columns in a table",
    "CELLS": "Cells in a table",
    "GLOBS": "Patterns in one setting of another tool, with braces written out",
    "YAML_DEPTH": "Levels of YAML or JSON nesting",
    "JSON_BYTES": "A JSON file",
    "LIST_ITEMS": "Items in the lists of a JSON or YAML table",
    "YAML_VALUES": "Values in a YAML file, with aliases written out",
    "MARKDOWN_DEPTH": "Levels of Markdown nesting, where a list counts as two",
    "HTML_DEPTH": "HTML tags left open in a long page",
    "EMBED_DEPTH": "Embeds within embeds, or entries within entries",
    "INCLUDE_DEPTH": "Includes within includes, of Liquid or mdBook",
    "MATHS_LENGTH": "Characters in a TeX formula; a longer one stays as typed",
    "SEARCH_WEIGHT": "A page's weight in search",
    "LABEL_LENGTH": "Characters in a label",
    "WORDING_LENGTH": "Characters in a wording under `block`",
    "EXTENDS_DEPTH": "Books under one that `extends`, or creatures under a statblock",
    "USED_BOOKS": "Books that one `uses`, with those that they use",
    "TABLE_CHAIN": "Tables that wait on each other",
    "DICE": "Dice in one term",
    "DIE_SIDES": "Sides of a die",
    "DIE_OPENS_INTO": "Dice that a top face opens into",
    "DIE_THROWS": "Throws for one die that opens or explodes; then a top face counts as shown",
    "DICE_WORK": "Estimated operations for exact odds",
    "CALCULATOR_ENTRIES": "Inputs, results and checks in a calculator",
    "CALCULATOR_STEPS": "Loop turns and calls for one of its results",
    "CALCULATOR_DEPTH": "Its functions and results that wait on each other",
    "INPUT_LENGTH": "Characters in one of its inputs",
    "FORMULA_LENGTH": "Characters in a formula",
    "NUMBER_DIGITS": "Digits in a number",
    "TEMPLATE_STEPS": "Loop turns and calls in a page, panel or formula column",
    "TEMPLATE_OUTPUT": "Characters that one of those makes",
    "PAGE_SECONDS": "CPU seconds for one of those (not on Windows)",
    "TRANSLATIONS": "Translations of one book",
    "MANUSCRIPTS": "Manuscripts of one book",
    "OFFLINE_BYTES": "Stored on a reader's device unasked",
    "OFFLINE_VARIANT_BYTES": "Of that, for the sheets of playbooks",
}


def as_stated(name, value):
    if isinstance(value, tuple):
        return "{} to {}".format(*value)
    return f"{value // 10**6} MB" if name.endswith("BYTES") else f"{value:,}"


def test_every_limit_is_stated_under_its_own_name():
    stated = dict(re.findall(r"^\| (.+) \| (\d.*) \|$", manual("safety"), re.M))
    assert stated == {
        LIMITS[name]: as_stated(name, value)
        for name, value in vars(limits).items()
        if name.isupper()
    }


@pytest.mark.parametrize(
    ("model", "page", "heading"),
    [
        (Settings, "reference", "Key of `book.yml`"),
        (TableSpec, "tables", "For a table"),
        (ColumnSpec, "tables", "For a column"),
        (CalculatorSpec, "calculators", "For a calculator"),
        (InputSpec, "calculators", "For an input"),
        (ResultSpec, "calculators", "For a result"),
        (ActionSpec, "calculators", "For an action"),
        (CheckSpec, "calculators", "For a check"),
    ],
)
def test_every_setting_is_documented_in_its_own_table(model, page, heading):
    tables = manual(page).split(f"| {heading} |")[1:]
    rows = [row for table in tables for row in table.partition("\n\n")[0].splitlines()[2:]]
    stated = {key for row in rows for key in re.findall(r"`(\w+)`", row.split("|")[1])}
    assert stated == {field.alias or name for name, field in model.model_fields.items()}


@pytest.mark.parametrize("page", ["architecture", "explore"])
def test_the_source_files_that_a_page_names_exist(page):
    folders = ("generator", "frontend", "templates", "tests", "checks")
    files = [path for folder in folders for path in (REPO / folder).rglob("*")]
    named = set(re.findall(r"`([\w/*-]+\.(?:py|js|ts|css))`", manual(page)))
    assert named
    assert [name for name in named if not any(path.match(name) for path in files)] == []


def test_the_readme_s_links_lead_somewhere():
    targets = re.findall(r"\]\(([^)#]+)", (REPO / "README.md").read_text("utf-8"))
    assert [target for target in targets if not (REPO / target).exists()] == []
    assert {f"docs/pages/{p.name}" for p in MANUAL.glob("*.md")} - set(targets) == {
        "docs/pages/index.md"
    }
