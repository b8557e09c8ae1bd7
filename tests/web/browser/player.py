"""What the tests of saved characters do, and look at, as a player."""

import json

import yaml
from playwright.sync_api import expect
from pypdf import PdfReader

FILL = "sheets/fill/"
SAVED = "Saved in this browser"
SAPPER = (
    "?character.name=Wren&character.calling=Sapper"
    "&character.xp=16&character.brawn=2&character.wits=1"
)
SAPPER_RESULTS = {"rank": "Torchbearer", "grit": "6", "oil": "5", "slots": "8"}


def field(page, key):
    return page.locator(f'[name="character.{key}"]')


def fill(page, **fields):
    for key, value in fields.items():
        field(page, key).fill(value)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(page, way="Blank character"):
    press(page, "New")
    press(page, way)


def character_list(page):
    return page.get_by_label("Saved characters")


def expect_list(page, *names):
    expect(character_list(page).locator("option")).to_have_text(list(names))


def expect_status(page, text):
    expect(page.locator(".rp-saved")).to_contain_text(text)


def expect_sapper(page):
    for key, value in SAPPER_RESULTS.items():
        expect(page.locator(f'[data-result="{key}"]')).to_have_text(value)


def printed_values(path):
    return {key: blank.get("/V") for key, blank in PdfReader(path).get_fields().items()}


def messages(page):
    return page.locator(".rp-message p")


def stored(page):
    """The characters' records, by key."""
    items = page.evaluate("({ ...localStorage })")
    return {key: json.loads(text) for key, text in items.items() if " character " in key}


def stored_fields(page, key):
    return sorted(record["fields"][key] for record in stored(page).values())


def import_file(page, content, name="ash.yml"):
    data = content if isinstance(content, bytes) else content.encode()
    with page.expect_file_chooser() as chooser:
        start(page, "Import a file")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
    expect(messages(page).last).to_contain_text(name)


def download(page, button, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name=button, exact=True).last.click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def exported_fields(page, folder):
    return yaml.load(download(page, "Export file", folder).read_bytes(), yaml.BaseLoader)
