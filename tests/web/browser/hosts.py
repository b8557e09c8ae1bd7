"""Local stand-ins for static hosts, each with one host's habit."""

import re
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from uuid import uuid4

SUB_PATH = "/games/rules"


class Host(SimpleHTTPRequestHandler):
    """A static host like GitHub Pages: the site lies under a sub-path, and has a 404 page."""

    @property
    def asked(self):
        return unquote(urlsplit(self.path).path).removeprefix(SUB_PATH + "/")

    def do_GET(self):
        self.server.requests.append(self.asked)
        reply = self.server.replies.get(self.asked + "?" * ("?" in self.path))
        if reply is None:
            return super().do_GET()
        return self.send_error(reply) if isinstance(reply, int) else self.reply(200, reply)

    def reply(self, status, body, **headers):
        self.send_response(status)
        is_page = status != 200 or self.asked.endswith("/") or not self.asked
        headers["Content-Type"] = "text/html" if is_page else self.guess_type(self.asked)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def redirect(self, path):
        query = "".join(self.path.partition("?")[1:])
        self.reply(301, b"", Location=f"{SUB_PATH}/{quote(path)}{query}")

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


class LowerCasing(Host):
    """Like Netlify: it redirects to the lower-case path, and finds files whatever their case."""

    def do_GET(self):
        if self.asked != self.asked.lower():
            return self.redirect(self.asked.lower())
        return super().do_GET()

    def translate_path(self, path):
        wanted = super().translate_path(path)
        if Path(wanted).exists():
            return wanted
        files = {str(file).lower(): str(file) for file in Path(self.directory).rglob("*")}
        found = files.get(wanted.lower().rstrip("/"))
        return found + "/" * wanted.endswith("/") if found else wanted


class StrippingHtml(Host):
    """Like Cloudflare Pages: `a.html` is at `a`, and `a/index.html` at `a/`."""

    def do_GET(self):
        if self.asked.endswith(".html"):
            return self.redirect(re.sub(r"((?<=/)index)?\.html$", "", self.asked))
        return super().do_GET()

    def translate_path(self, path):
        file = super().translate_path(path)
        return f"{file}.html" if Path(f"{file}.html").is_file() else file


class Strict404(Host):
    """Gives `404.html` the status 404 even when it is asked for by name."""

    def do_GET(self):
        return self.send_error(404) if self.asked == "404.html" else super().do_GET()


class NoFolders(Host):
    """Like itch.io: a folder's address is forbidden."""

    def do_GET(self):
        if Path(self.translate_path(self.path)).is_dir():
            return self.reply(403, b"Forbidden")
        return super().do_GET()


class Rewriting(Host):
    """Minifies HTML, and adds a script that differs in every reply."""

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if f"/{self.asked}".endswith("/") else file
        if file.suffix != ".html" or not file.is_file():
            return super().do_GET()
        html = re.sub(r"<!--.*?-->|(?<=>)\n", "", file.read_text("utf-8"))
        html = re.sub(r'\b(name|content)="([\w-]+)"', r"\1=\2", html)
        return self.reply(200, f"{html}<script>/* {uuid4()} */</script>".encode())


class Hosts:
    """`replies` overrides files by path: a status, or bytes. A key `path?` is for any query."""

    def __init__(self):
        self.servers = []
        self.replies = {}
        self.requests = []

    def __call__(self, folder, kind=Host):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(kind, directory=str(folder)))
        server.replies, server.requests = self.replies, self.requests
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.servers.append(server)
        return f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"

    def stop(self):
        while self.servers:
            server = self.servers.pop()
            server.shutdown()
            server.server_close()
