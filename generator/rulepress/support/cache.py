"""Results kept between runs, by their inputs. A damaged or read-only cache costs only time."""

import hashlib
import os
import pickle
import re
import sys
import time
import zlib
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from rulepress.support import bundled
from rulepress.support.file_system import can_write_in, remove, stamp_of
from rulepress.support.garbage import all_kept
from rulepress.support.parallel import in_parallel

T = TypeVar("T")
Job = TypeVar("Job")

_DAY = 24 * 60 * 60
_CHECKSUM_BYTES = 4
_KINDS = (
    *("code", "templates", "spreadsheets", "typed-tables", "tables", "pages", "indexes", "stems"),
    *("cuts", "hints", "frames", "plans", "press", "fonts", "pictures", "wheels", "manuscripts"),
    *("places", "postings", "sites", "builds", "bodies", "stem-lists", "front-matter"),
)
_ENTRY = re.compile(r"[0-9a-f]{32}(\.\d+\.partial)?")
_held: dict[tuple[str, str], dict[str, Any]] | None = None  # shards, by their kind and name


def cache_root() -> Path:
    """Give `$RULEPRESS_CACHE`, or else the user's cache folder. It may not exist yet."""
    if folder := os.environ.get("RULEPRESS_CACHE"):
        return Path(folder).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("rulepress")


def lasting_root() -> Path:
    """Give the user's folder for what cannot be made again. `$RULEPRESS_CACHE` moves it too."""
    if os.environ.get("RULEPRESS_CACHE"):
        return cache_root()
    from platformdirs import user_data_path

    return user_data_path("rulepress", appauthor=False)


def digest(*parts: object) -> str:
    """Make a key for these values. Each is bytes, text, or has a `repr` that shows all of it."""
    hasher = hashlib.sha256()
    for part in parts:
        if not isinstance(part, bytes):
            part = (part if isinstance(part, str) else repr(part)).encode(errors="surrogatepass")
        hasher.update(b"%d:" % len(part))
        hasher.update(part)
    return hasher.hexdigest()[:32]


@cache
def code_key() -> str:
    """This key changes with any file of rulepress, and with the version of Python or a library.

    Every entry is stored under it, so no caller has to list the code that it depends on.
    """
    libraries = {name for folder in sys.path for name in _libraries_in(folder)}
    versions = sorted(name for name in libraries if not name.startswith("rulepress-"))
    return digest(sys.version_info[:2], versions, files_digest(bundled.PACKAGE, bundled.TEMPLATES))


def _libraries_in(folder: str) -> list[str]:
    try:
        names = os.listdir(folder or os.curdir)  # noqa: PTH208
    except OSError:
        return []
    return [name for name in names if name.endswith(".dist-info")]


@cache
def files_digest(*paths: Path) -> str:
    """Make a key for the content of the files at or under these paths.

    They are read only if one has been touched, so that a new copy of them still gets the same key.
    """
    files = [file for path in paths for file in _file_names(str(path))]
    stamps = list(map(stamp_of, files))
    entry = cache_root() / "code" / digest(files, stamps)
    key: str | None = _read_entry(entry)
    if key is None:
        key = digest(*(digest(Path(file).read_bytes()) for file in files))
        _write_entry(entry, key)
    return key


def source_files(path: Path) -> Iterator[Path]:
    """List the files at or under a path in a fixed order, less what Python has compiled."""
    return map(Path, _file_names(str(path)))


def _file_names(path: str) -> Iterator[str]:
    if not os.path.isdir(path):  # noqa: PTH112
        yield path
    for folder, folders, names in os.walk(path, followlinks=True):
        # A wheel's templates are hashed apart.
        folders[:] = sorted(set(folders) - {"__pycache__", "_bundled"})
        for name in sorted(names):
            yield folder + os.sep + name


def _path_of(kind: str, key: str) -> Path:
    return cache_root() / kind / digest(code_key(), key)


def has(kind: str, key: str) -> bool:
    """Say whether something is stored, without reading it. It may yet prove damaged."""
    with suppress(OSError):
        return _path_of(kind, key).exists()
    return False


def load(kind: str, key: str) -> Any:
    """Return the stored value, or `None`."""
    return _read_entry(_path_of(kind, key))


def _read_entry(path: Path) -> Any:
    try:
        entry = memoryview(path.read_bytes())
        with suppress(OSError):
            path.touch()  # it is in use, so `prune` should spare it
        data = entry[_CHECKSUM_BYTES:]
        is_intact = _checksum(data) == entry[:_CHECKSUM_BYTES]
        return pickle.loads(data) if is_intact else None
    except Exception:  # whatever is wrong with an entry, it can be made again
        return None


def store(kind: str, key: str, value: object) -> None:
    """Pickle the value behind a checksum. If it cannot be written, do nothing."""
    _write_entry(_path_of(kind, key), value)


def _write_entry(path: Path, value: object) -> None:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    with suppress(OSError):
        # An entry may hold a book's secrets, which are not for the computer's other users.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, _checksum(data), data)


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def write_atomically(path: Path, *chunks: bytes) -> None:
    """Write beside the file and then rename, so that a failure leaves the old one whole."""
    stem = digest(path.name)
    partial = path.with_name(f"{stem}.{os.getpid()}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with partial.open("wb") as file:
            file.writelines(chunks)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def hold_in_memory() -> None:
    """From now on, read each `ShardedCache` only once, as suits a process that builds many times.

    Later builds are then handed the same objects, so nothing may change one.
    """
    global _held
    _held = {}


class ShardedCache(Generic[T]):
    """Many small results of one book share a few files, so that an edit rewrites only one."""

    _FILES = 16

    def __init__(self, kind: str, owner: str) -> None:
        self._kind = kind
        self._names = {number: digest(owner, number) for number in range(self._FILES)}
        self._shards: dict[int, dict[str, T]] = {}
        # A later build of this process may rewrite a file before this one has asked for it.
        for number in self._names if _held is not None else ():
            self._shard(number)

    def _number_of(self, key: str) -> int:
        return int(key[:2], 16) % self._FILES

    def _shard(self, number: int) -> dict[str, T]:
        if number not in self._shards:
            name = self._names[number]
            held = {} if _held is None else _held
            if (self._kind, name) not in held:
                with all_kept():
                    held[self._kind, name] = load(self._kind, name) or {}
            self._shards[number] = held[self._kind, name]
        return self._shards[number]

    def _replace_shard(self, number: int, shard: dict[str, T]) -> None:
        self._shards[number] = shard
        if _held is not None:
            _held[self._kind, self._names[number]] = shard
        store(self._kind, self._names[number], shard)

    def get(self, key: str) -> T | None:
        """`key` starts with a `digest`."""
        return self._shard(self._number_of(key)).get(key)

    def keep_only(self, results: Mapping[str, T]) -> None:
        """Make these the whole contents, writing only the files that change."""
        wanted: dict[int, dict[str, T]] = {number: {} for number in self._names}
        for key, result in results.items():
            wanted[self._number_of(key)][key] = result
        for number, shard in wanted.items():
            if shard != self._shard(number):
                self._replace_shard(number, shard)

    def each(self, jobs: Mapping[str, Job], work: Callable[[Job], T]) -> dict[str, T]:
        """Give the result of each job by its key, and keep no other. New ones run in parallel."""
        results = {key: result for key in jobs if (result := self.get(key))}
        stale = [key for key in jobs if key not in results]
        made = in_parallel(work, [jobs[key] for key in stale], batch=64)
        results.update(zip(stale, made, strict=True))
        self.keep_only(results)
        return results


class BulkCache(ShardedCache[T]):
    """This is for large results of which a build needs few. It opens no file unasked."""

    _FILES = 64

    def __init__(self, kind: str, owner: str) -> None:
        super().__init__(kind, owner)
        self._stored = {number for number, name in self._names.items() if has(kind, name)}

    def may_hold(self, key: str) -> bool:
        """Say whether the result's file is there, without reading it."""
        number = self._number_of(key)
        return number in self._stored or bool(self._shards.get(number))

    def fetch(self, key: str, make: Callable[[], T]) -> T:
        """Give a result that ought to be here. If it is not, the next build fills its file anew."""
        if (result := self.get(key)) is not None:
            return result
        with suppress(OSError):
            _path_of(self._kind, self._names[self._number_of(key)]).unlink()
        return make()

    def add(self, fresh: Mapping[str, T], *, keeping: Container[str]) -> None:
        """Store results. The files that they go into lose any others that are not to be kept."""
        shards: dict[int, dict[str, T]] = {}
        for key, result in fresh.items():
            number = self._number_of(key)
            if number not in shards:
                stored = self._shard(number).items()
                shards[number] = {other: kept for other, kept in stored if other in keeping}
            shards[number][key] = result
        for number, shard in shards.items():
            self._replace_shard(number, shard)


def cached_each(
    kind: str, owner: str, jobs: Mapping[str, Job], work: Callable[[Job], T]
) -> dict[str, T]:
    """Give the result of each job by its key, a `digest`. New ones are made in parallel."""
    return ShardedCache[T](kind, owner).each(jobs, work)


def prune() -> None:
    """At most once a day, delete the entries that have not been used for a month."""
    now = time.time()
    a_month_ago = now - 30 * _DAY
    stamp = cache_root() / "pruned"
    with suppress(OSError):
        if stamp.exists() and stamp.stat().st_mtime > now - _DAY:
            return
        stamp.touch()
        for path in (path for kind in _KINDS for path in (cache_root() / kind).glob("*")):
            # Only names that `store` makes, in case the folder holds someone else's files too.
            if _ENTRY.fullmatch(path.name) and path.stat().st_mtime < a_month_ago:
                remove(path)  # the spare of a site is a folder


def cached(kind: str, key: str, make: Callable[[], T]) -> T:
    """Return the stored value, or else make one and store it. `None` counts as a miss."""
    if (value := load(kind, key)) is None:
        value = make()
        store(kind, key, value)
    return cast(T, value)


@cache
def writable_folder(name: str) -> Path:
    """Give a folder in the cache or, if that cannot be written, one that lasts for this run."""
    import atexit
    import shutil
    import tempfile

    folder = cache_root() / name
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (os.path.isdir(folder) and can_write_in(folder)):  # noqa: PTH112 (it never raises)
        folder = Path(tempfile.mkdtemp(prefix="rulepress-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
