"""Which tool a folder was written for, and where in it the book is."""

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from rulepress.book.files import Source, list_files
from rulepress.book.importers import obsidian
from rulepress.book.importers.docsify import Docsify
from rulepress.book.importers.docusaurus import Docusaurus
from rulepress.book.importers.gitbook import GitBook
from rulepress.book.importers.hugo import Hugo
from rulepress.book.importers.jekyll import Jekyll
from rulepress.book.importers.mdbook import MdBook
from rulepress.book.importers.mkdocs import MkDocs
from rulepress.book.importers.mkdocs_nav import FOLDER_FILES
from rulepress.book.importers.project import Project, within
from rulepress.book.locate import settings_file
from rulepress.book.pages import is_markdown, stem
from rulepress.problems import BookError, Problems

# Where a folder has the files of two tools, the earlier here has it.
_TOOLS = (MkDocs, MdBook, Docusaurus, Hugo, Docsify, Jekyll, GitBook)
_DEEPEST = 2  # folders down
_OF_THE_REPOSITORY = {"readme", "license", "licence", "changelog", "contributing"}
# Hidden names that are part of a book. Their files make no pages.
HIDDEN = (".gitbook", ".gitbook.yaml", ".snippets", ".includes", *FOLDER_FILES)


def is_build_output(path: str) -> bool:
    """Whether another tool writes this folder, so that it holds no pages of the author's."""
    return posixpath.basename(path) in ("_site", "_book") or path in ("vendor/bundle", "venv")


def projects_in(folder: Path, files: Mapping[str, Source], problems: Problems) -> list[Project]:
    """The book's project, and then any others, which may withhold some of its files.

    Settings that cannot be read are an error, since they may have kept something private.
    """
    near = {"/".join(path.split("/")[:n]) for path in files for n in range(1, _DEEPEST + 2)}
    found = [*_configured(near, files), *_vaults(folder, near, files)]
    chosen = sorted((each for each in found if _is_the_book(each, files)), key=_precedence)
    book = chosen[0] if chosen else Project(files, "", problems)
    problems.extend(book.problems)
    book.problems = problems
    return [book, *(each for each in found if each is not book)]


def _configured(near: set[str], files: Mapping[str, Source]) -> Iterator[Project]:
    for tool in _TOOLS:
        homes: dict[str, str] = {}
        for name in tool.configs:
            for path in sorted(each for each in near if posixpath.basename(each) == name):
                if path not in files or tool.is_config(files[path]):
                    homes.setdefault(posixpath.dirname(path), path)
        for home, path in homes.items():
            try:
                yield tool(files, path, Problems())
            except BookError:
                if not home or _holds_most(home, files):
                    raise


def _vaults(folder: Path, near: set[str], files: Mapping[str, Source]) -> Iterator[Project]:
    for home in sorted({posixpath.dirname(path) for path in near}):
        vault = obsidian.vault_around(folder / home)
        if vault and (not home or vault == folder / home):
            own = obsidian.Vault(files, posixpath.join(home, obsidian.MARK), Problems())
            own.opened_at(vault, folder / home)
            yield own


def _precedence(project: Project) -> tuple[bool, bool, int]:
    """A vault is often only how a site is edited, and a `_config.yml` only how it is hosted."""
    is_vault, is_jekyll = isinstance(project, obsidian.Vault), isinstance(project, Jekyll)
    return is_vault, is_jekyll, len(project.home)


def _is_the_book(project: Project, files: Mapping[str, Source]) -> bool:
    if project.home:
        return _holds_most(project.root, files)
    return not project.root or any(within(project.root, path) for path in files)


def _holds_most(folder: str, files: Mapping[str, Source]) -> bool:
    """Or else it is an example or a theme, and the book is the whole folder."""
    pages = [
        bool(within(folder, path))
        for path in files
        if is_markdown(path) and not (stem(path).lower() in _OF_THE_REPOSITORY and "/" not in path)
    ]
    return any(pages) and sum(pages) * 2 >= len(pages)


def is_output_of_its_tool(folder: Path, output: Path) -> bool:
    """Whether the tool that the folder was written for builds into `output`."""
    if not output.is_relative_to(folder) or output == folder or settings_file(folder):
        return False
    site = output.relative_to(folder).as_posix()
    with suppress(BookError):
        files = list_files(folder, "", lambda path: path == site, Problems(), HIDDEN)
        return projects_in(folder, files, Problems())[0].output == site
    return False
