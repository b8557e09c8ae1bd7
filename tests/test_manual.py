"""The manual's examples are run as a reader would run them."""

import re
import shlex
import subprocess
import sys

import pytest

from rulepress.book.schema import ColumnSpec, Settings, TableSpec
from rulepress.support import limits
from support import REPO, build, run, text_of

MANUAL = REPO / "docs/pages"
BLOCK = re.compile(r"(?:^(In|Add to) `([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.M | re.S)
WORKED = ["tutorial", "pages", "tables", "house-rules", "existing-markdown", "python"]


def run_line(line, folder):
    """The folder that the reader is in afterwards, and what the command printed."""
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        return folder / arguments[0], ""
    if program == "python":
        return folder, subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)
    assert program == "rulepress"
    done = run(*arguments, cwd=folder)
    return folder, done.stdout + done.stderr


@pytest.mark.parametrize("name", WORKED)
def test_examples(tmp_path, name):
    folder, printed, checked = tmp_path / "book", "", 0
    folder.mkdir()
    if name in ("pages", "tables"):
        (folder / "book.yml").write_text("format: 1\n")
    for verb, file, language, text in BLOCK.findall((MANUAL / f"{name}.md").read_text("utf-8")):
        if file:
            (folder / file).parent.mkdir(exist_ok=True)
            with (folder / file).open("w" if verb == "In" else "a", encoding="utf-8") as stream:
                stream.write(text)
        elif language == "sh":
            for line in text.splitlines():
                folder, printed = run_line(line, folder)
        elif language in ("output", "page"):
            shown = printed if language == "output" else text_of(build(folder).output)
            assert " ".join(text.split()) in " ".join(shown.split())
            checked += 1
    assert checked
    if name == "tutorial":
        sheet = subprocess.check_output(["pdftotext", folder / "odo.pdf", "-"], text=True).split()
        assert {"Odo", "12", "Axe", "Glaive"} <= set(sheet)
        assert "A sword costs 27 gold" in text_of(folder / "site", "weapons")


def test_every_limit_is_stated():
    stated = (MANUAL / "safety.md").read_text("utf-8") + (MANUAL / "publishing.md").read_text(
        "utf-8"
    )
    for name, value in vars(limits).items():
        if name.isupper():
            assert (
                f"{value // 10**6} MB" if name.endswith("BYTES") else f"| {value:,} |"
            ) in stated


@pytest.mark.parametrize(
    ("model", "page"), [(Settings, "reference"), (TableSpec, "tables"), (ColumnSpec, "tables")]
)
def test_every_setting_is_documented(model, page):
    text = (MANUAL / f"{page}.md").read_text("utf-8")
    assert [
        n for n, field in model.model_fields.items() if f"`{field.alias or n}`" not in text
    ] == []


def test_the_readme_s_links_lead_somewhere():
    targets = re.findall(r"\]\(([^)#]+)", (REPO / "README.md").read_text("utf-8"))
    assert [target for target in targets if not (REPO / target).exists()] == []
    assert {f"docs/pages/{p.name}" for p in MANUAL.glob("*.md")} - set(targets) == {
        "docs/pages/index.md"
    }
