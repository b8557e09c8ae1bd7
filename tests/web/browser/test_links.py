import pytest
from playwright.sync_api import expect

from support import build, write_book, write_files

WOUNDS = "A wound makes its bearer easier to hit, and easier to wound again, until it is healed."
FILLER = "\n\n".join(f"Paragraph number {n} says nothing." for n in range(60))


@pytest.fixture
def book(tmp_path):
    combat = (
        f"# Combat\n\n{FILLER}\n\n## Blessés\n\n{WOUNDS}\n\n"
        f'## Fear\n\nRun away.\n\n{{{{ table("gear") }}}}'
    )
    files = {"pages/combat.md": combat, "data/gear.csv": "Name,Bonus\nAxe,1\nPike,3\n"}
    build(book := write_book(tmp_path / "book", files))
    return book


def test_an_old_link_survives_a_new_heading_and_a_new_page(book, page, host):
    text = (book / "pages/combat.md").read_text().replace("Blessés", "Injuries")
    url = host(build(write_files(book, {"pages/combat.md": text})).output)
    page.goto(f"{url}combat/#blessés")
    expect(page).to_have_url(f"{url}combat/#injuries")

    (book / "pages/combat.md").unlink()
    build(write_files(book, {"pages/rules/fights.md": text.replace("Injuries", "Harm")}))
    for old, new in {"#blessés": "#harm", "#injuries": "#harm", "#gear-pike": "#gear-pike"}.items():
        page.goto("about:blank")
        page.goto(f"{url}combat/{old}")
        expect(page).to_have_url(f"{url}rules/fights/{new}")
        expect(page.locator(new)).to_be_in_viewport()
    expect(page.locator(".rp-notice")).to_have_count(0)


def test_a_link_with_no_successor_lands_nearby_with_a_notice(book, page, host):
    url = host(build(write_files(book, {"data/gear.csv": "Name,Bonus\nAxe,1\n"})).output)
    page.goto(f"{url}combat/#gear-pike")
    expect(page.locator(".rp-notice")).to_contain_text("“Pike” is no longer in this book")
    expect(page).to_have_url(f"{url}combat/#table-gear")


def test_the_404_page_searches_for_what_was_asked(book, page, host):
    url = host(book.with_name("book-site"))
    page.goto(f"{url}no/such/pike.html")
    expect(page.locator("[data-search-hit]").first).to_have_attribute(
        "href", f"{url}combat/#gear-pike"
    )


def test_headings_and_rows_copy_their_link(book, new_page, host):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(url := host(book.with_name("book-site")) + "combat/")
    assert page.locator("article :is(h1, h2, tbody tr):not(:has(.rp-link))").count() == 0
    for name, anchor in {"Fear": "fear", "Axe": "gear-axe"}.items():
        page.get_by_label(f"Copy link to {name}").click()
        expect(page.locator(".rp-toast")).to_have_text("Link copied")
        assert page.evaluate("navigator.clipboard.readText()") == f"{url}#{anchor}"


def test_a_reader_is_told_of_a_guess_and_of_an_anchor_taken_over(book, page, host):
    text = (
        (book / "pages/combat.md")
        .read_text()
        .replace("Blessés", "Burns")
        .replace("its bearer", "a man")
    )
    url = host(build(write_files(book, {"pages/combat.md": text})).output)
    page.goto(f"{url}combat/#blessés")
    expect(page.locator(".rp-notice")).to_contain_text("That link was to “Blessés”")
    expect(page).to_have_url(f"{url}combat/#burns")

    text = text.replace("## Burns", "## Burns\n\nPitch clings to a shield all day.\n\n## Fire")
    build(write_files(book, {"pages/combat.md": text}))
    page.goto("about:blank")
    page.goto(f"{url}combat/#burns")
    page.get_by_role("link", name="Go to that one").click()
    expect(page).to_have_url(f"{url}combat/#fire")


def test_links_to_a_docsify_site_arrive(page, host, tmp_path):
    files = {
        "index.html": "<script>window.$docsify = {}</script>",
        "README.md": "# Home\n\n## Start here",
        "rules/README.md": "# Rules",
        "rules/combat.md": "# Combat\n\n## Attack & Defence\n\n## 2d6 rolls",
    }
    url = host(build(write_files(tmp_path / "book", files)).output)
    for old, new in {
        "#/rules/combat?id=attack-amp-defence": "rules/combat/#attack--defence",
        "#/rules/combat.md?id=_2d6-rolls": "rules/combat/#2d6-rolls",
        "#/rules/README": "rules/",
        "#/?id=start-here": "#start-here",
    }.items():
        page.goto("about:blank")
        page.goto(url + old)
        expect(page).to_have_url(url + new)
