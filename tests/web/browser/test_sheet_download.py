"""An Explore character in the browser gives the sheet that `rulepress sheet` prints."""

import json

import pytest
import yaml
from pypdf import PdfReader

from press.paper import text_of
from support import REPO, run, write_files

NAME = "Žofie Čech Мазак"
DOWNLOAD = """async ([given, choice]) => {
  const { definitions: { character }, fields } = rulepress;
  const typed = given ?? fields.fromQuery(character, new URLSearchParams(window.linked));
  const { written } = rulepress.form(character, typed, () => {}).outcome();
  await rulepress.load("assets/scripts/fill-sheet.js");
  await rulepress.makeSheet(choice, written, "sheet.pdf");
}"""
CHARACTERS = {
    path.stem: yaml.load(path.read_text(), yaml.BaseLoader)
    for path in sorted((REPO / "content/characters").glob("*.yml"))
}
CHARACTERS["optional gear"] = {
    "name": NAME,
    "player": "Ash",
    "xp": "120",
    "wounds": "3",
    "weapons": ["mace", "large shield"],
    "other_weapons": [["club", "offensive shield"], ["short sword", "short sword"]],
    "armour": ["heavy armour"],
    "stats": [{"name": "Strength", "value": "14"}],
    "skills": [{"name": "Climb", "bonus": "+2"}],
    "treasure": ["A garnet"],
    "people": ["The ferryman"],
}


def download(page, folder, fields, fold):
    with page.expect_download() as started:
        page.evaluate(DOWNLOAD, [fields, {"fold": fold, "paper": "a4", "flip": "short"}])
    started.value.save_as(path := folder / "browser.pdf")
    return path


def printed(folder, fields, fold):
    write_files(folder, {"hero.yml": json.dumps(fields)})
    options = "--book", "explore", "--fold", fold, "--paper", "a4", "--fillable"
    assert run("sheet", "hero.yml", *options, "-o", "hero.pdf", cwd=folder).stderr == ""
    return folder / "hero.pdf"


def values_of(path):
    fields = PdfReader(path).get_fields()
    return {
        name: field["/V"] for name, field in fields.items() if field.get("/V", "/Off") != "/Off"
    }


@pytest.mark.parametrize("name", CHARACTERS)
def test_the_form_gives_every_value_that_the_command_prints(
    page, host, explore_site, tmp_path, name
):
    page.goto(host(explore_site) + "sheets/fill/")
    values = values_of(download(page, tmp_path, CHARACTERS[name], "tri-fold"))
    assert values == values_of(printed(tmp_path, CHARACTERS[name], "tri-fold"))
    assert {"class", "rating", "w3", "weight", "loadouts_2_kill", "armour_1_bonus"} <= values.keys()


def test_a_stat_line_becomes_a_character_in_a_site_on_a_disk(page, explore_site, tmp_path):
    page.add_init_script("window.linked = location.search")
    page.goto((explore_site / "characters/calculator/index.html").as_uri())
    page.fill('[name="loadout.name"]', NAME)
    page.fill('[name="loadout.level"]', "3")
    page.select_option('[name="loadout.other"]', "dagger")
    page.get_by_role("button", name="Use as a character").click()
    page.wait_for_url("**/sheets/fill/**")
    path = download(page, tmp_path, None, "a5-fold")

    armour = ["plate armour", "arming doublet", "steel helm", "steel gauntlets", "steel greaves"]
    fields = {"name": NAME, "level": "3", "weapons": ["sword", "dagger"], "armour": armour}
    assert values_of(path) == values_of(printed(tmp_path, fields, "a5-fold"))
    assert NAME in text_of(path)
    assert "Sword + Dagger 17 7 6" in text_of(path)
