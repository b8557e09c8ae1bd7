import http.client
import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import contents_of, run


@pytest.fixture
def served(tmp_path):
    run("new", book := tmp_path / "book")
    command = [sys.executable, "-m", "rulepress", "serve", book, "--port", "0"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        # A test run that a shell put in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        port = next(
            found[1] for line in server.stdout if (found := re.search(r"127.0.0.1:(\d+)/", line))
        )
        yield book, int(port)
        server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_a_save_shows_and_a_mistake_keeps_the_last_good_site(served, page):
    book, port = served
    before = set(contents_of(book))
    page.goto(f"http://127.0.0.1:{port}/weapons")
    expect(page.locator("article")).to_contain_text("A sword costs 22")
    data = book / "data/weapons.csv"
    data.write_text(data.read_text().replace("Sword,4", "Sword,5"))
    expect(page.locator("article")).to_contain_text("A sword costs 27")

    good = data.read_text()
    data.write_text(good + "Axe,1,2,3\n")
    expect(page.locator("#rp-problems")).to_contain_text(
        "data/weapons.csv:5: error: this row has 4"
    )
    page.reload()
    expect(page.locator("article")).to_contain_text("A sword costs 27")
    data.write_text(good)
    expect(page.locator("#rp-problems")).to_have_count(0)
    assert set(contents_of(book)) == before


def test_it_serves_sheets_and_only_the_site_to_only_this_computer(served):
    book, port = served

    def get(path, host="localhost"):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=200)
        connection.request("GET", path, headers={"Host": host})
        with connection.getresponse() as response:
            return response.status, response.read(4)

    assert get("/sheets/character-a5-fold-a4.pdf") == (200, b"%PDF")
    assert get("/../book.yml")[0] == 404
    assert get("/", host="rules.example")[0] == 403
    assert f"try --port {port + 1}" in run("serve", book, "--port", port, status=1).stderr
