import os
import shutil
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

SUB_PATH = "/games/rules"


class Host(SimpleHTTPRequestHandler):
    """A static host like GitHub Pages: the site lies under a sub-path, and has a 404 page."""

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH + "/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/nowhere")

    def send_error(self, code, message=None, explain=None):
        page = Path(self.directory, "404.html")
        body = page.read_bytes() if page.exists() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(body)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # tests rebuild within its one-second grain
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *args):
        pass


class Hosts:
    def __init__(self):
        self.servers = []

    def __call__(self, folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(folder)))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.servers.append(server)
        return f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"

    def stop(self):
        while self.servers:
            server = self.servers.pop()
            server.shutdown()
            server.server_close()


@pytest.fixture
def host():
    """`host(folder)` serves a built site, and returns its address. `host.stop()` ends that."""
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
