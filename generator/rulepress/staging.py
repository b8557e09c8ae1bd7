"""Fill the folder in which a new site waits to be swapped in, and write only what has changed.

The folder starts as the site before last, which the cache has kept as a spare. A file that is
right already stays. One that is right in the present site is linked to. Only the rest are written,
and always as new files, so nothing that readers can see is ever changed.
"""

# Paths are strings here, since pathlib's objects would take most of a rebuild's time.
# ruff: noqa: PTH103, PTH123

import hashlib
import os
import stat
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulepress.problems import BookError
from rulepress.support import cache, file_system
from rulepress.support.file_system import remove
from rulepress.support.lazy_files import LazyFile
from rulepress.support.parallel import in_parallel
from rulepress.web.offline import version_of

_FEWEST_FOR_A_SPARE = 300  # files; a smaller site is linked anew in no time
_BATCH = 128

Files = Mapping[str, LazyFile]


class Content(NamedTuple):
    """This much is remembered of what a file holds."""

    size: int
    digest: bytes
    version: str  # for the offline list


class Staged(NamedTuple):
    """The file with this key had this content, and so has a file on disk with this stamp."""

    key: str
    content: Content
    stamp: tuple[int, ...]  # its time of writing comes first


class Spare(NamedTuple):
    """This is what the spare holds, by paths within it. A folder comes before those in it."""

    folders: dict[str, int]  # with their modes
    files: dict[str, int]  # with the number of its names, if a file is as it was staged; or else 0
    others: list[str]  # such as links


class Stage:
    """Call `clear_for` with the paths to come, then `put` the files, and then `finish`."""

    def __init__(self, folder: Path, site: Path, spare: Spare | None) -> None:
        """Make the folder, which must not exist. `site` is the one that it will replace."""
        self.folder = folder
        self.files: dict[str, Staged] = {}
        self._site = site
        self._known = _last_staged(site)
        self._left: set[str] = set()  # the spare's files that may be of use
        self._folders = {""}  # those that are known to exist
        self._has_site = site.exists()
        # Another name for a file may be the user's, as after they have moved the site elsewhere.
        self._most_names = 2 if self._has_site else 1
        folder.mkdir()
        self._folder_mode = folder.stat().st_mode
        self._file_mode = self._new_file_status().st_mode
        self._spare = spare if spare and self._take_spare() else Spare({}, {}, [])

    def clear_for(self, paths: Collection[str], open_folders: Collection[str] = ()) -> None:
        """Delete what the spare has besides. The files of `open_folders` are not yet known."""
        folders = set()
        for path in (*paths, *(f"{folder}/" for folder in open_folders)):
            while (path := _folder_of(path)) and path not in folders:
                folders.add(path)
        unwanted = list(self._spare.others)
        for path, mode in self._spare.folders.items():
            if path in folders and mode == self._folder_mode and _folder_of(path) in self._folders:
                self._folders.add(path)
            else:
                unwanted.append(path)
        for path in self._spare.files:
            folder = _folder_of(path)
            if folder in self._folders and (path in paths or folder in open_folders):
                self._left.add(path)
            else:
                unwanted.append(path)
        for path in unwanted:
            if _folder_of(path) in self._folders:  # or it goes with a folder above it
                remove(self.folder / path)

    def put(self, files: Files) -> None:
        """Add the files. Those that must be made or looked at are shared among the cores."""
        keys = {path: file.key() for path, file in files.items()}
        staged = {}
        for path, key in keys.items():
            if self._is_untouched(path, key):
                staged[path] = self._known[path]
        others = [path for path in files if path not in staged]

        def place(path: str) -> Staged:
            return self._placed(path, keys[path], files[path].make)

        staged.update(zip(others, in_parallel(place, others, batch=_BATCH), strict=True))
        self.files |= staged

    def finish(self) -> None:
        """Delete what is left of the spare, and remember the files for the next build."""
        for path in self._left - self.files.keys():
            remove(self.folder / path)
        now = self._new_file_status().st_mtime_ns
        known = self.files.copy()
        for path, staged in self.files.items():
            # An edit within the same tick of the disk's clock would leave the stamp as it is.
            if staged.stamp[0] >= now:
                known[path] = staged._replace(stamp=())
        # Plain tuples are pickled several times as quickly.
        plain = [(path, key, *content, stamp) for path, (key, content, stamp) in known.items()]
        cache.store("sites", str(self._site), plain)

    def keep_as_spare(self) -> None:
        """Give the cache the old site, which the folder holds once the two have been swapped."""
        if len(self.files) >= _FEWEST_FOR_A_SPARE and self.folder.exists():
            spare = _spare_of(self._site)
            with suppress(OSError):  # as when the cache is on another disk
                spare.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                os.utime(self.folder)  # for the cache's pruning
                self.folder.rename(spare)

    def _take_spare(self) -> bool:
        self.folder.rmdir()
        try:
            _spare_of(self._site).rename(self.folder)
        except OSError:  # the cache cannot be written, or has been emptied meanwhile
            self.folder.mkdir()
            return False
        self.folder.chmod(self._folder_mode)
        return True

    def _is_untouched(self, path: str, key: str) -> bool:
        known = self._known.get(path)
        if not (key and known and known.key == key and path in self._left):
            return False
        return 0 < self._spare.files[path] <= self._most_names

    def _placed(self, path: str, key: str, make: Callable[[], bytes]) -> Staged:
        if file_system.writable_path(path) != path:  # or `nul.js` would be written to nowhere
            raise BookError(f'Windows allows no file "{path}"; rename what it is named after')
        known = self._known.get(path)
        data = None
        if key and known and known.key == key:
            content = known.content
        else:
            data = make()
            content = _content_of(path, data)
        file = f"{self.folder}/{path}"
        if not self._reuse(path, content):
            if data is None:
                data = make()
                content = _content_of(path, data)
            self._make_room(path)
            with open(file, "xb") as new:
                new.write(data)
        return Staged(key, content, _stamp_of(os.lstat(file)))

    def _reuse(self, path: str, content: Content) -> bool:
        """The present site's file is tried first, so that it and the spare come to share one."""
        known = self._known.get(path)
        present = f"{self._site}/{path}"
        file = f"{self.folder}/{path}"
        if self._has_site and self._holds(present, content, known, 1):
            self._make_room(path)
            with suppress(OSError):  # some disks have no hard links
                os.link(present, file)
                return True
        return path in self._left and self._holds(file, content, known, self._most_names)

    def _make_room(self, path: str) -> None:
        if path in self._left:
            remove(self.folder / path)
        elif (folder := _folder_of(path)) not in self._folders:
            os.makedirs(f"{self.folder}/{folder}", exist_ok=True)
            self._folders.add(folder)

    def _holds(self, file: str, content: Content, known: Staged | None, most_names: int) -> bool:
        """Say whether a file is as if it had just been written. It is read only if in doubt."""
        with suppress(OSError):
            status = os.lstat(file)
            is_ordinary = status.st_mode == self._file_mode and status.st_nlink <= most_names
            if not is_ordinary or status.st_size != content.size:
                return False
            if known and known.stamp == _stamp_of(status):
                return known.content == content
            with open(file, "rb", buffering=0) as present:
                return hashlib.sha256(present.read()).digest() == content.digest
        return False

    def _new_file_status(self) -> os.stat_result:
        """Learn the disk's time, and the permissions that it gives to a new file."""
        trial = self.folder / ".trial"
        trial.touch()
        status = trial.stat()
        trial.unlink()
        return status


def has_spare(site: Path) -> bool:
    """Say whether the cache has kept the site before last."""
    return os.path.lexists(_spare_of(site))


def survey_spare(site: Path) -> Spare | None:
    """Look at every file of the spare, if there is one. This can be done while a book is read."""
    top = _spare_of(site)
    with suppress(OSError):  # there is none, or the cache cannot be read or written
        if _is_plain_folder(top.lstat()):
            os.utime(top)  # so that no other build prunes it meanwhile
            return _surveyed(str(top), _last_staged(site))
    return None


def _surveyed(top: str, known: Mapping[str, Staged]) -> Spare:
    spare = Spare({}, {}, [])
    waiting = [""]
    while waiting:
        prefix = waiting.pop()
        for name in os.listdir(f"{top}/{prefix}"):  # noqa: PTH208
            path = prefix + name
            status = os.lstat(f"{top}/{path}")
            if stat.S_ISREG(status.st_mode):
                is_as_staged = path in known and known[path].stamp == _stamp_of(status)
                spare.files[path] = status.st_nlink if is_as_staged else 0
            elif _is_plain_folder(status):
                spare.folders[path] = status.st_mode
                waiting.append(f"{path}/")
            else:
                spare.others.append(path)
    return spare


def _is_plain_folder(status: os.stat_result) -> bool:
    is_open = status.st_mode & stat.S_IRWXU == stat.S_IRWXU
    return stat.S_ISDIR(status.st_mode) and is_open and not file_system.is_link(status)


def known_keys(site: Path) -> set[str]:
    """Give the keys of the files that the last build of a site had."""
    return {key for _, key, *_ in cache.load("sites", str(site)) or ()}


def _last_staged(site: Path) -> dict[str, Staged]:
    return {
        path: Staged(key, Content(size, digest, version), stamp)
        for path, key, size, digest, version, stamp in cache.load("sites", str(site)) or ()
    }


def _spare_of(site: Path) -> Path:
    return cache.cache_root() / "sites" / cache.digest("spare", str(site))


def _content_of(path: str, data: bytes) -> Content:
    digest = hashlib.sha256(data).digest()
    return Content(len(data), digest, version_of(path, data))


def _stamp_of(status: os.stat_result) -> tuple[int, ...]:
    """Any change to a file changes this, even if its size and time of writing are put back."""
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, status.st_mode


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]
