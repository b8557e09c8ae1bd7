"""rulepress beside Hugo with Pagefind, Typst and its own last release, as ratios from one run.

    uv run --group benchmark python benchmarks/goals.py [OPTIONS] [WORK ...]

`hugo` and `typst` must be on the PATH; conda-forge has both. The release is taken from git and
installed, unless `--release` names a folder in which that has been done. `--book` times a book of
your own against it, beside a made-up one of the same size. The two sides take turns, so that a slow
spell of the machine falls on both, and each figure is a median.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from first_visit import kilobytes_until_usable
from measure import measured, print_row, tool
from peers import write_hugo, write_typst
from synthetic import CHARACTERS_ON_A_PAGE, Synthetic
from waiting import save_to_screen

REPO = Path(__file__).parents[1]
RELEASE = "bb97cf2"
PAGEFIND = f"{sys.executable} -m pagefind --site public"


class Bench:
    def __init__(self, scratch, release, runs):
        self.scratch = scratch
        self.release = release
        self.runs = runs
        self.commands = [tool("rulepress"), str(release / ".venv/bin/rulepress")]

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def synthetic(self, pages):
        return Synthetic(pages).write(self.folder(), for_mkdocs=False)

    def in_turns(self, *sides):
        rounds = [[side() for side in sides] for _ in range(self.runs)]
        return [median(figures) for figures in zip(*rounds, strict=True)]


def built(command, book, *options, clean=False, **watching):
    if clean:
        for made in ("site", ".cache"):
            shutil.rmtree(book / made, ignore_errors=True)
    return measured([command, "build", *options], book, book / ".cache", **watching)


def clean_site(bench):
    for pages in (3000, 300):
        book = bench.synthetic(pages)
        hugo = write_hugo(Synthetic(pages), bench.folder())

        def ours(book=book, **watching):
            (book / "links.lock").unlink(missing_ok=True)
            return built(bench.commands[0], book, "--no-pdf", clean=True, **watching)

        def theirs(hugo=hugo, **watching):
            shutil.rmtree(hugo / "public", ignore_errors=True)
            return measured(["sh", "-c", f"hugo && {PAGEFIND}"], hugo, hugo, **watching)

        megabytes = [side(watch_memory=True).megabytes for side in (ours, theirs)]
        seconds = bench.in_turns(lambda: ours().wall, lambda: theirs().wall)
        yield f"A clean site of {pages:,} pages, s", "Hugo, then Pagefind", *seconds
        yield "Its memory, MB", "Hugo, then Pagefind", *megabytes


def add_sentence(book):
    with (book / "pages/part0/chapter0/rule1.md").open("a") as page:
        page.write("\nOne more sentence.\n")


def change_cell(book):
    table = book / "data/list3.csv"
    table.write_text(table.read_text().rstrip() + "1\n")


def one_edit(bench):
    books = {command: bench.synthetic(3000) for command in bench.commands}
    for command, book in books.items():
        built(command, book, "--no-pdf")
    for name, edit in (("sentence", add_sentence), ("cell", change_cell)):

        def side(command, edit=edit):
            edit(books[command])
            return built(command, books[command], "--no-pdf").wall

        seconds = bench.in_turns(*(lambda command=command: side(command) for command in books))
        yield f"`build` after one edited {name}, 3,000 pages, s", "The release", *seconds


def serving(bench):
    for pages in (300, 3000):
        seconds = [save_to_screen(command, bench.synthetic(pages)) for command in bench.commands]
        yield f"`serve`, from a save to the screen, {pages:,} pages, s", "The release", *seconds


def printed_book(bench):
    pages = round(315_000 / CHARACTERS_ON_A_PAGE)
    book = bench.synthetic(pages)
    source = write_typst(Synthetic(pages), bench.folder() / "book.typ")
    typst = ["typst", "compile", "--font-path", REPO / "templates/fonts", source]
    seconds = bench.in_turns(
        lambda: built(bench.commands[0], book, clean=True).cpu,
        lambda: measured(typst, source.parent, source.parent).cpu,
    )
    yield "All PDFs of 315,000 characters, CPU s", "Typst's one", *seconds


def lanternfall(bench):
    books = {}
    for command in bench.commands:
        copy = bench.folder() / "lanternfall"
        books[command] = shutil.copytree(bench.release / "examples/lanternfall", copy)
    for name, clean in (("cold", True), ("unchanged", False)):

        def side(command, clean=clean):
            return built(command, books[command], clean=clean).cpu

        seconds = bench.in_turns(*(lambda command=command: side(command) for command in books))
        yield f"The release's Lanternfall with its PDFs, {name}, CPU s", "The release", *seconds


def first_page(bench):
    sizes = []
    for command in bench.commands:
        folder = bench.folder()
        built(command, folder, bench.release / "content", "--no-pdf")
        sizes.append(kilobytes_until_usable(folder / "site", "gear/weapons/"))
    yield "Explore's weapons page on a first visit, compressed kB", "The release", *sizes


def any_book(bench, folder):
    """Compare a book with the release's, and then a made-up one that has as much text."""
    characters = sum(path.stat().st_size for path in pages_in(folder))
    pages = max(2, round(characters / CHARACTERS_ON_A_PAGE))
    yield from clean_and_edited(bench, folder.name, folder)
    yield from clean_and_edited(bench, f"{pages:,} made-up pages", bench.synthetic(pages))


def pages_in(book):
    return [path for path in book.rglob("*.md") if "site" not in path.relative_to(book).parts]


def clean_and_edited(bench, name, folder):
    books = {
        command: shutil.copytree(folder, bench.folder() / "book") for command in bench.commands
    }

    def side(command, is_clean):
        by_size = sorted(pages_in(books[command]), key=lambda path: (path.stat().st_size, path))
        with by_size[len(by_size) * 3 // 4].open("a") as page:
            page.write("\nOne more sentence.\n")
        return built(command, books[command], "--no-pdf", clean=is_clean).wall

    for work, is_clean in (("clean", True), ("after one edit", False)):
        seconds = bench.in_turns(*(partial(side, command, is_clean) for command in books))
        yield f"{name}, {work}, s", "The release", *seconds


WORKS = {
    work.__name__: work
    for work in (clean_site, one_edit, serving, printed_book, lanternfall, first_page)
}


def install_release(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=REPO)
    folder.mkdir()
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    subprocess.run([tool("uv"), "sync", "-q", "--frozen", "--no-dev"], cwd=folder, check=True)
    return folder


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--release", type=Path)
    parser.add_argument("--book", type=Path, action="append", default=[])
    parser.add_argument("works", nargs="*", metavar="WORK", help=", ".join(WORKS))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        release = options.release or install_release(Path(scratch, "release"))
        bench = Bench(scratch, release.resolve(), options.runs)
        print_row("Work", "Against", "rulepress", "The other", "Ratio")
        print_row("---", "---", "--:", "--:", "--:")
        results = [WORKS[name](bench) for name in options.works]
        results += [any_book(bench, folder) for folder in options.book]
        for rows in results or [work(bench) for work in WORKS.values()]:
            for work, other, ours, theirs in rows:
                print_row(work, other, ours, theirs, ours / theirs)


if __name__ == "__main__":
    main()
