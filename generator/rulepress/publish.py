"""Replace a site so that, whenever the build stops, the folder holds one whole edition."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from rulepress.book.files import SITE_MARK
from rulepress.problems import BookError, Place, reason_of
from rulepress.staging import Spare, Stage, has_spare, survey_spare
from rulepress.support import file_system
from rulepress.support.file_system import can_write_in, remove
from rulepress.support.lazy_files import all_ready
from rulepress.support.locks import locked
from rulepress.support.parallel import in_background

# Each is the first line of a folder's mark, and says what the folder holds.
PLAYERS_SITE = "rulepress made this folder, and replaces these files at each build:"
GM_SITE = "rulepress made this GM's edition, and replaces these files at each build:"
PRINTERS_FILES = "rulepress made this folder for a printer, and replaces these files at each build:"
_NOT_FOR_GIT = ".gitignore", b"# This folder is not for the public, so git leaves it alone.\n*\n"
_HOST_FILES = {"CNAME", "_headers", "_redirects"}  # kept, like dot-files
_FOLDER_SETTINGS = "desktop.ini"  # of Windows' file manager; the site's own is kept too
# A file manager may leave these in any folder that it shows. Their case varies.
_CLUTTER = {_FOLDER_SETTINGS, "thumbs.db", "ehthumbs.db", ".ds_store", ".directory", "icon\r"}
_AT_FDCWD = -100
_RENAME_EXCHANGE = 2  # macOS calls it RENAME_SWAP


def check_output_folder(output: Path, book: Path, untouchable: Iterable[Path] = ()) -> None:
    """Stop if writing the site to `output` would damage a book."""
    place = Place(str(output))
    names = (name for name in output.parts if name not in (output.anchor, ".."))
    if any(file_system.writable_path(name) != name for name in names):
        raise BookError("Windows allows no folder of this name; choose another with -o", place)
    target = output.resolve()
    untouchable = [folder for folder in untouchable if folder != book]
    if any(folder.is_relative_to(target) for folder in (book, *untouchable)):
        raise BookError("the output folder is the book, or holds it; choose another with -o", place)
    for other in untouchable:
        if target.is_relative_to(other) and not book.is_relative_to(other):
            message = "the output folder is inside another book; choose another with -o"
            raise BookError(message, place)


def kind_of(folder: Path) -> str:
    """Say which kind of folder a build made here, if one did."""
    try:
        with (folder / SITE_MARK).open(encoding="utf-8", errors="replace") as mark:
            return mark.readline().strip()
    except OSError:
        return ""


def check_private_folder(folder: Path, what: str) -> None:
    """Stop if `what` is not for players, and would be written into their site."""
    target = folder.resolve()
    if any(kind_of(each) == PLAYERS_SITE for each in (target, *target.parents)):
        message = f"this is the players' site, or is inside it, so {what} cannot go here"
        raise BookError(f"{message}; choose another folder with -o", Place(str(folder)))


def with_own_name(folder: Path) -> Path:
    """Give a path that ends in the folder's name, which `.` and `..` do not."""
    return folder if folder.name not in ("", "..") else folder.resolve()


def printers_folder(output: Path) -> Path:
    """Give the folder beside a site for the files of a printer, or stop if it cannot hold them."""
    site = with_own_name(output)
    folder = site.with_name(f"{site.name}-print")
    check_private_folder(folder, "the files for a printer")
    with _reported(folder):
        _refuse_read_only(folder.resolve(), Place(str(folder)))
        _refuse_foreign_files(folder.resolve(), Place(str(folder)))
    return folder


@contextmanager
def reserved(
    output: Path,
    book: Path | None,
    on_wait: Callable[[], None],
    is_another_tools: Callable[[], bool],
) -> Iterator[Callable[[], bool]]:
    """Wait for other builds of this site, or that write to this book, and keep them waiting.

    A build reads the book only after this, so the last to finish has read the latest files.
    It is given a function that says whether the folder holds the site of another tool, which it
    must `set_aside`, and that stops it if the folder holds any other file that is not ours.
    """
    target = output.resolve()
    with ExitStack() as held:
        with _reported(output):
            _refuse_read_only(target, Place(str(output)))
            target.parent.mkdir(parents=True, exist_ok=True)
            if book:
                held.enter_context(locked(book.resolve(), on_wait))
            # The site's folder cannot be the lock where a build replaces it.
            can_move = can_write_in(target.parent)
            lock = _hidden_sibling(target, ".lock") if can_move else target
            held.enter_context(locked(lock, on_wait))
        takes_over = partial(_takes_over, output, is_another_tools)
        if kind_of(target):  # a large site takes a while to look through
            yield held.enter_context(in_background(takes_over))
        else:
            yield partial(bool, takes_over())


@contextmanager
def spare_surveyed(output: Path) -> Iterator[Callable[[], Spare | None]]:
    """Look through the spare of a `reserved` site on another core, for `publishing`."""
    survey = partial(survey_spare, output.resolve())
    if has_spare(output.resolve()):
        with in_background(survey) as surveyed:
            yield surveyed
    else:
        yield survey


def _takes_over(output: Path, is_another_tools: Callable[[], bool]) -> bool:
    with _reported(output):
        try:
            _refuse_foreign_files(output.resolve(), Place(str(output)))
        except BookError:
            if output.is_dir() and is_another_tools():
                return True
            raise
    return False


def set_aside(output: Path) -> Path:
    """Move another tool's site out of the way, to a hidden folder, which is returned."""
    target = output.resolve()
    aside = _hidden_sibling(target, "-before-rulepress")
    number = 1
    while aside.exists():
        number += 1
        aside = _hidden_sibling(target, f"-before-rulepress-{number}")
    with _reported(output):
        aside.mkdir()
        for path in [path for path in target.iterdir() if not _is_kept(path.name)]:
            path.rename(aside / path.name)
    return aside


@contextmanager
def publishing(
    output: Path, beside: Mapping[Path, bytes], kind: str, spare: Spare | None
) -> Iterator[Stage]:
    """Swap in what the block puts on the stage, and then write the files `beside` it.

    If the block fails, nothing is changed. See `reserved`.
    """
    target = output.resolve()
    with _reported(output):
        movable = _is_movable(target)
        folder = _hidden_sibling(target, ".new") if movable else target / f"{SITE_MARK}.new"
        drafts = {path: _hidden_sibling(path, ".new") for path in beside}
        try:
            remove(folder)  # left by a build that was killed
            stage = Stage(folder, target, spare)
            yield stage
            if kind != PLAYERS_SITE and not _has_own_gitignore(target):
                stage.put(all_ready(dict([_NOT_FOR_GIT])))
            stage.finish()
            _write_mark(folder / SITE_MARK, kind, stage.files)
            for path, draft in drafts.items():
                draft.unlink(missing_ok=True)
                draft.write_bytes(beside[path])
            _refuse_foreign_files(target, Place(str(output)))
            if movable:
                _swap_in(folder, target)
            else:
                _move_in(folder, target, kind, list(stage.files))
            for path, draft in drafts.items():
                file_system.replace(draft, path)
            if movable:
                _drop_kept_files(folder)
                stage.keep_as_spare()
        finally:
            for leftover in (folder, *drafts.values()):
                with suppress(OSError):
                    remove(leftover)


def publish(output: Path, files: Mapping[str, bytes], kind: str) -> None:
    """Give a folder these files in place of those that it has."""
    with publishing(output, {}, kind, survey_spare(output.resolve())) as stage:
        stage.clear_for(files)
        stage.put(all_ready(files))


def _hidden_sibling(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}{ending}")


@contextmanager
def _reported(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"cannot write the site: {reason_of(error)}; the last one is as it was"
        raise BookError(message, Place(str(output))) from None


def _refuse_read_only(target: Path, place: Place) -> None:
    """A site is written beside its folder or, failing that, inside it."""
    above = next((folder for folder in target.parents if folder.exists()), target)
    if above.is_dir() and not can_write_in(above) and not can_write_in(target):
        folder = target if target.is_dir() else above
        message = f'the folder "{folder}" is read-only, so nothing can be written here'
        raise BookError(f"{message}; choose another with -o", place)


def _is_kept(name: str) -> bool:
    if name.startswith("."):
        return not name.startswith(SITE_MARK)
    return name in _HOST_FILES or name.lower() == _FOLDER_SETTINGS


def _is_clutter(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    # On a disk that is not its own, macOS keeps a file's attributes in `._` and its name.
    return name in _CLUTTER or name.startswith("._")


def own_files(site: Path) -> set[str]:
    """List the files that the last build wrote into a folder."""
    try:
        return set((site / SITE_MARK).read_text("utf-8", "replace").splitlines()[1:])
    except FileNotFoundError:
        return set()


def _has_own_gitignore(folder: Path) -> bool:
    name, text = _NOT_FOR_GIT
    return (folder / name).is_file() and (folder / name).read_bytes() != text


def _refuse_foreign_files(target: Path, place: Place) -> None:
    if not target.exists():
        return
    if not target.is_dir():
        raise BookError("this is a file; choose a folder for the site with -o", place)
    own = own_files(target)
    for name in _files_in(str(target), ""):
        if name not in own and not _is_clutter(name):
            message = f'this folder holds "{name}", which rulepress did not make and would delete'
            raise BookError(f"{message}; move it away, or choose another folder with -o", place)


def _files_in(folder: str, base: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not base and (entry.name.startswith(".") or _is_kept(entry.name)):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _files_in(entry.path, f"{base}{entry.name}/")
            else:
                yield base + entry.name


def _is_movable(target: Path) -> bool:
    """A mounted volume cannot be renamed, and the folder that the user stands in should not be."""
    return can_write_in(target.parent) and not (
        os.path.ismount(target) or Path.cwd().is_relative_to(target)
    )


def _write_mark(path: Path, kind: str, names: Iterable[str]) -> None:
    lines = [kind, *sorted(names), ""]
    path.write_bytes("\n".join(lines).encode())


def _swap_in(stage: Path, target: Path) -> None:
    """Afterwards `stage` holds the old site, if there was one."""
    aside = _hidden_sibling(target, ".old")
    if aside.exists() and not target.exists():
        aside.rename(target)  # a build was killed between the two renames below
    if not target.exists():
        stage.rename(target)
        return
    own = own_files(target) & {_NOT_FOR_GIT[0]}
    for kept in target.iterdir():
        copy = stage / kept.name
        if _is_kept(kept.name) and kept.name not in own and not copy.exists():
            _carry_over(kept, copy)
    shutil.copymode(target, stage)
    if not _exchange(stage, target):
        remove(aside)
        target.rename(aside)
        try:
            stage.rename(target)
        except BaseException:
            aside.rename(target)
            raise
        aside.rename(stage)


def _drop_kept_files(old_site: Path) -> None:
    """The new site has the user's own files now, and the cache is no place for them."""
    with suppress(OSError):
        for path in list(old_site.iterdir()):
            if _is_kept(path.name):
                remove(path)


def _carry_over(kept: Path, copy: Path) -> None:
    if kept.is_symlink():
        shutil.copy2(kept, copy, follow_symlinks=False)
    elif kept.is_dir():
        shutil.copytree(kept, copy, symlinks=True, copy_function=_link_or_copy)
    else:
        _link_or_copy(str(kept), str(copy))


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where the system can."""
    if sys.platform == "win32":
        return False
    import ctypes

    libc = ctypes.CDLL(None)
    first = os.fsencode(one)
    second = os.fsencode(other)
    if hasattr(libc, "renameat2"):  # Linux
        status = libc.renameat2(_AT_FDCWD, first, _AT_FDCWD, second, _RENAME_EXCHANGE)
    elif hasattr(libc, "renamex_np"):  # macOS
        status = libc.renamex_np(first, second, _RENAME_EXCHANGE)
    else:
        return False
    return bool(status == 0)


def _move_in(stage: Path, target: Path, kind: str, names: list[str]) -> None:
    """Move each file in whole. The mark owns both editions' files until the old ones are gone."""
    old = own_files(target) & set(_files_in(str(target), ""))
    _write_mark(stage / f"{SITE_MARK}.both", kind, {*old, *names})
    file_system.replace(stage / f"{SITE_MARK}.both", target / SITE_MARK)
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if not (name in old and _is_same_file(stage / name, target / name)):
            file_system.replace(stage / name, target / name)
    for name in old.difference(names):
        remove(target / name)
        with suppress(OSError):  # not empty
            os.removedirs((target / name).parent)
    (stage / SITE_MARK).replace(target / SITE_MARK)


def _is_same_file(one: Path, other: Path) -> bool:
    status = one.lstat()
    return status.st_nlink > 1 and os.path.samestat(status, other.lstat())


def _link_or_copy(source: str, copy: str) -> None:
    # Deleting the old name of a protected file would take the protection off its new name too.
    if not file_system.is_protected(Path(source)):
        with suppress(OSError):
            os.link(source, copy)
            return
    shutil.copy2(source, copy)
