"""A folder with no `book.yml`, as a `Book`."""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulepress.book.data import read_tables, table_id
from rulepress.book.files import Source, in_language, read_texts
from rulepress.book.front_matter import parsed_ahead
from rulepress.book.gate.admission import Gate
from rulepress.book.look.from_settings import LookReader, as_settings
from rulepress.book.look.model import Look
from rulepress.book.manuscript_files import is_docx
from rulepress.book.model import Book, NavEntry, PageSource, Passage, Withheld
from rulepress.book.pages import (
    is_markdown,
    refuse_too_many,
    stem,
    with_unique_urls,
)
from rulepress.book.schema import Settings
from rulepress.book.spreadsheets import SPREADSHEETS
from rulepress.book.validate import validate
from rulepress.book.yaml_files import Document, stated_language
from rulepress.importers import obsidian
from rulepress.importers.contents import names_in
from rulepress.importers.finding import projects_in
from rulepress.importers.housekeeping import with_housekeeping_unlisted
from rulepress.importers.part import Part
from rulepress.importers.privacy import Privacy
from rulepress.importers.project import Meta, Project, folder_url, within
from rulepress.importers.unread import note_of_unread
from rulepress.markup.comments import without_comments
from rulepress.markup.markdown import Options, to_html
from rulepress.markup.tree import parse_html, visible_text
from rulepress.problems import BookError, Place, Problem, Problems
from rulepress.support.names import title_from_name

_SHARP_ICON = 180  # pixels; a favicon is too small for an installed app
_PARTS_OF_PAGES = ("_includes/", "_layouts/", ".")


def read_plain(folder: Path, files: Mapping[str, Source], gate: Gate) -> Book:
    """Read a folder with no `book.yml`. Faults only warn, since it worked for another tool."""
    problems = gate.problems
    faults = Problems()
    if "_config.yml" in files:
        files = in_language(files, stated_language(files["_config.yml"], "lang") or "en")
    project, *others = projects_in(folder, files, faults)
    files = in_language(files, str(project.settings.get("language") or "en"))
    placed = _placed(project, files)
    sources = {file: files[file] for file in placed if _is_page(placed[file])}
    refuse_too_many(len(sources))
    texts = read_texts(sources, faults)
    with parsed_ahead(texts.values(), str(folder), lenient=True):
        parts = {file: _split(texts[file], file, project, others) for file in texts}
    metas = {file: meta for file, (meta, _) in parts.items()}
    if type(project) is Project and not project.config:
        project, *others = [*_with_vault(folder, project, texts, metas), *others]
    for each in (project, *others):
        own_texts = [text for file, text in texts.items() if each.path_of(file)]
        each.look_at(own_texts)
    privacy = Privacy([project, *others], texts, metas)
    privacy.stop_on_doubts(problems, publish_anyway=gate.options.publish_anyway)
    project.is_vault |= any(map(_is_vault, others))
    settings = _settings(project)
    pages = {}
    former = {}
    for file, (own, passage) in parts.items():
        path = placed[file]
        meta = project.meta_of(path, own)
        old_url = folder_url(file, own)
        url = project.url_of(path, meta)
        passages = (passage._replace(plain=True, dialect=settings.markdown),)
        page = PageSource(path, url, passages, meta, fields=project.fields_of(meta))
        shown = gate.page(
            page,
            reason=privacy.why_withheld(file),
            drafts=privacy.hides_drafts(file),
            imported=True,
            urls=(old_url,),
        )
        if shown:
            pages[path] = shown
            former[path] = old_url
    nav = project.nav(pages)
    pages = _named(pages, nav, project)
    pages = with_unique_urls(with_housekeeping_unlisted(pages, nav), faults)
    other_files = (file for file in placed if file not in sources)
    public = {file: placed[file] for file in other_files if privacy.is_public(file)}
    sheets = _spreadsheets(files, public, privacy, pages.values(), gate.withheld)
    data, unreadable = read_tables(folder, sheets, {}, faults)
    if not sources and not sheets:
        message = "no book here; add a Markdown file, or start a book with: rulepress new DIR"
        manuscripts = [path for path in files if is_docx(path)]
        if manuscripts:
            command = f'rulepress build "{folder / manuscripts[0]}"'
            message = f"no book here; to publish a Word file, name it, as in: {command}"
        empty = Problem(message, Place(str(folder / project.root)))
        others_unread = {path: files[path] for path in files.keys() - manuscripts}
        raise BookError([*note_of_unread(others_unread, ()), empty])

    conventions = project.conventions()._replace(root=project.root)
    home = next((page for page in pages.values() if not page.url), None)
    title = settings.title or (home and _title_of(home))
    title = title or _title_from(folder / project.root, folder)
    # A picture that cannot be used is no fault here.
    named = LookReader(folder, "", Document(None, project.config), Problems())
    look = _without_blurred_icon(named.read(settings, Look(), ""))
    problems.extend(
        fault
        if fault.severity == "note"
        else fault._replace(severity="warning", kind=fault.kind or "unread file")
        for fault in faults
    )
    problems.extend(_note_of(project))
    plain_files = {f"plain/{path}": source for path, source in files.items()}
    return Book(
        folder=folder,
        settings=settings.model_copy(update={"title": title, **as_settings(look)}),
        plain=True,
        pages=pages,
        nav=nav,
        assets=_assets(files, public),
        data=data,
        files={**plain_files, **named.files},
        unreadable=frozenset(unreadable),
        site_values=project.site_values,
        conventions=conventions,
        look=look,
        gm=gate.options.gm,
        withheld=tuple(gate.withheld),
        kept_back=gate.kept_back(),
        former_urls={former[path]: page.url for path, page in pages.items()},
    )


def _placed(project: Project, files: Iterable[str]) -> dict[str, str]:
    """Map each file that the tool reads to its path among the pages."""
    placed = {}
    for file in files:
        path = project.path_of(file)
        is_output = project.output and within(project.output, file)
        if path and not is_output:
            placed[file] = re.sub(r"\.mdx$", ".md", path)
    return placed


def _is_vault(project: Project) -> bool:
    return isinstance(project, obsidian.Vault) or project.is_vault


def _named(
    pages: Mapping[str, PageSource], nav: Iterable[NavEntry], project: Project
) -> dict[str, PageSource]:
    """Give each page the name that the nav calls it by, or else the one that its tool would."""
    names = dict(names_in(nav))
    named = {}
    for path, page in pages.items():
        name = names.get(path) or project.name_of(path)
        named[path] = replace(page, name=name)
    return named


def _without_blurred_icon(look: Look) -> Look:
    icon = look.pictures.get("icon")
    if not icon or icon.is_svg or icon.width >= _SHARP_ICON:
        return look
    pictures = dict(look.pictures)
    del pictures["icon"]
    return replace(look, pictures=pictures)


def _assets(files: Mapping[str, Source], public: Mapping[str, str]) -> dict[str, Source]:
    assets = {}
    for file, path in public.items():
        if _is_asset(path):
            assets[_undotted(path)] = files[file]
    return assets


def _split(text: str, file: str, book: Project, others: Iterable[Project]) -> tuple[Meta, Passage]:
    """A page of a project above or inside the book loses what that tool would not print."""
    meta, passage = book.split(text, file)
    for other in others:
        is_deeper = len(other.home) > len(book.home)
        is_nearer = isinstance(other, Part) or is_deeper
        if is_nearer and other.tool != "obsidian" and other.path_of(file):
            more, passage = other.split(text, file)
            meta = {**more, **meta}
    return meta, passage


def _with_vault(
    folder: Path, plain: Project, texts: Mapping[str, str], metas: Mapping[str, Meta]
) -> list[Project]:
    """A repository often leaves `.obsidian` out. What may be a vault keeps a vault's secrets."""
    is_surely = obsidian.look_like_notes(texts.values())
    if not is_surely and not obsidian.may_be_notes(texts.values(), metas.values()):
        return [plain]
    vault = obsidian.Vault(plain.files, "", plain.problems)
    vault.look_around(folder)
    return [vault] if is_surely else [plain, vault]


def _is_page(path: str) -> bool:
    is_hidden = path.startswith(_PARTS_OF_PAGES) or "/." in path
    return is_markdown(path) and not is_hidden


def _is_asset(path: str) -> bool:
    is_hidden = "/." in f"/{path}".replace("/.gitbook/", "/")
    return not is_markdown(path) and not is_hidden


def _undotted(path: str) -> str:
    """Take the dot off `.gitbook`, since hosts do not serve a hidden folder."""
    return f"/{path}".replace("/.gitbook/", "/gitbook/")[1:]


def _spreadsheets(
    files: Mapping[str, Source],
    public: Mapping[str, str],
    privacy: Privacy,
    pages: Collection[PageSource],
    withheld: Collection[Withheld],
) -> dict[str, Source]:
    """Pick those that a page calls for, and those among the pages that no withheld one owns."""

    def calls_and_folders(some: Iterable[PageSource]) -> tuple[str, set[str]]:
        texts = {page.path: page.passages[0].text for page in some}
        with_calls = [text for text in texts.values() if "{{" in text]
        return " ".join(with_calls), set(map(posixpath.dirname, texts))

    calls, folders = calls_and_folders(pages)
    private_calls, private_folders = calls_and_folders(each.page for each in withheld)

    def is_wanted(file: str) -> bool:
        if _is_named(table := table_id(stem(file)), calls):
            return file in public or privacy.is_data(file)
        is_private = posixpath.dirname(public.get(file, "")) in private_folders - folders
        is_private |= privacy.is_by_choice(file)
        return file in public and not (is_private or _is_named(table, private_calls))

    spreadsheets = (file for file in files if file.lower().endswith(SPREADSHEETS))
    return {file: files[file] for file in spreadsheets if is_wanted(file)}


def _is_named(table: str, text: str) -> bool:
    calls = (f'("{table}"', f"('{table}'")
    return any(call in text for call in calls)


def _settings(project: Project) -> Settings:
    values = {**project.settings, "written_for": project.tools()}
    # The tool allowed whatever these were, so a value that does not fit is only left out.
    return validate(Settings, Document(values, project.config), Problems())


def _title_from(pages: Path, folder: Path) -> str:
    is_telling = pages.name.lower() not in ("docs", "doc", "src", "content", "book")
    return title_from_name((pages if is_telling else folder).name)


def _title_of(home: PageSource) -> str:
    """Take the first heading that can be read and holds no template's tag or link."""
    with suppress(BookError):
        text = without_comments(home.passages[0].text)
        root = parse_html(to_html(text, "commonmark", Options()))
        for title in map(visible_text, root.css("h1:not(:has(a))")):
            if "{" not in title:
                return title
    stated = home.meta.get("title")
    return stated if isinstance(stated, str) else ""


def _note_of(project: Project) -> list[Problem]:
    where = f", with its pages in {project.root}/" if project.root else ""
    file = project.config if project.config in project.files else ""
    message = f"read as {project.name}{where}"
    return [Problem(message, Place(file), "note", "kind of folder")] if project.name else []
