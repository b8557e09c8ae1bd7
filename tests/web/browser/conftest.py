import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from web.browser.hosts import Hosts


@pytest.fixture
def host():
    """`host(folder, kind)` serves a built site, and returns its address. `host.stop()` ends it."""
    hosts = Hosts()
    yield hosts
    hosts.stop()


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    # Where none is found, Playwright's own build is used.
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser):
    """`new_page(**options)` opens a tab. A script error or a request to another host fails."""
    contexts, faults = [], []

    def note_strangers(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")):
            faults.append(f"request to {request.url}")

    def open_tab(**options):
        contexts.append(context := browser.new_context(**{"service_workers": "block"} | options))
        context.on("request", note_strangers)
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(str(error)))
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
