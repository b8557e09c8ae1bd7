"""The footer says what is true of the offline copy, and how to keep it."""

import os

import pytest
from playwright.sync_api import expect

from support import build, write_book, write_files
from web.browser.reader import SAVED, expect_footer, expect_whole_edition, visit

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) {WEBKIT}"
SAFARI = f"{IPHONE} Version/18.0 Mobile/15E148 Safari/604.1"
CHROME_ON_IPHONE = f"{IPHONE} CriOS/130.0 Mobile/15E148 Safari/604.1"
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:132.0) Gecko/132.0 Firefox/132.0"
COUNT_ASKING = """window.asked = 0;
navigator.storage.persisted = async () => false;
navigator.storage.persist = async () => Boolean(++window.asked);"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("footer") / "book", {})).output


def saved_page(new_page, url, script="", **options):
    page = new_page(service_workers="allow", **options)
    page.add_init_script(COUNT_ASKING + script)
    page.goto(url)
    expect_footer(page, SAVED)
    return page


def limit_storage(page, url, size):
    tools = page.context.new_cdp_session(page)
    origin = "/".join(url.split("/")[:3])
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})


def test_a_first_visit_that_fails_says_so_and_the_next_tries_again(new_page, host, site):
    host.replies["search/index.js"] = host.replies["search/index.js?"] = b"stale"
    page = visit(new_page, host(site), "This book could not be saved for use offline.")
    host.replies.clear()
    page.reload()
    expect_footer(page, SAVED)
    expect_whole_edition(page, site)


def test_a_host_that_has_lost_the_worker_is_told_of(new_page, host, site):
    page = visit(new_page, host(site))
    host.replies["service-worker.js"] = 404
    page.reload()
    expect_footer(page, "did not say whether there is a newer edition")


def test_full_storage_is_named(new_page, host, site):
    page, url = new_page(service_workers="allow"), host(site)
    limit_storage(page, url, 150_000)
    page.goto(url)
    expect_footer(page, "There is no room on this device to save this book")


def test_no_room_for_a_new_edition_leaves_the_old_one_whole(new_page, host, tmp_path):
    book = write_book(tmp_path / "book", {})
    page, url = new_page(service_workers="allow"), host(site := build(book).output)
    limit_storage(page, url, 5_000_000)
    page.goto(url)
    expect_footer(page, SAVED)
    old = site.rename(tmp_path / "old")
    build(write_files(book, {"pages/maps.zip": os.urandom(6_000_000)}))
    page.reload()
    expect_footer(page, "There is no room on this device for the new edition")
    expect_whole_edition(page, old)


def test_a_browser_that_does_not_prompt_is_asked_to_keep_the_book(new_page, host, site):
    page = saved_page(new_page, host(site))
    assert page.evaluate("asked") == 1
    expect(page.locator(".rp-keeping")).to_be_empty()


def test_firefox_is_asked_only_when_the_reader_says(new_page, host, site):
    page = saved_page(new_page, host(site), user_agent=FIREFOX)
    button = page.get_by_role("button", name="Ask the browser to keep it")
    expect(button).to_be_visible()
    assert page.evaluate("asked") == 0
    button.press("Enter")
    expect(page.locator(".rp-keeping")).to_have_text("The browser will keep it.")
    expect(page.locator(".rp-keeping")).to_be_focused()


@pytest.mark.parametrize(
    ("agent", "is_installed"), [(SAFARI, False), (CHROME_ON_IPHONE, False), (SAFARI, True)]
)
def test_safari_s_seven_days_are_told_of_until_it_is_installed(
    new_page, host, site, agent, is_installed
):
    script = "navigator.standalone = true;" if is_installed else ""
    page = saved_page(new_page, host(site), script, user_agent=agent)
    assert ("seven days" in page.locator(".rp-footer").inner_text()) != is_installed
