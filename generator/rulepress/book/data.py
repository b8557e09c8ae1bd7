"""A book's data files and its `tables.yml`."""

import re
from collections.abc import Collection, Mapping, Set
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulepress.book.files import Source
from rulepress.book.gate.notes import note_withheld
from rulepress.book.marks import truth_of
from rulepress.book.model import Spec
from rulepress.book.pages import stem as stem_of
from rulepress.book.schema import ColumnSpec, TableSpec, TableSpecs
from rulepress.book.spreadsheets import read_grids
from rulepress.book.spreadsheets.cells import to_table
from rulepress.book.spreadsheets.grid import Grid
from rulepress.book.validate import validate
from rulepress.book.yaml_files import Document, read_yaml
from rulepress.problems import BookError, Place, Problem, Problems, plural
from rulepress.support import cache, limits
from rulepress.support.names import slug, snake_case, spelt_as
from rulepress.support.parallel import in_parallel
from rulepress.tables import Table

_FileTables = tuple[list[Table], tuple[Problem, ...]]  # with the notes that reading them gave
_UNREAD = cache.digest("unread")
_NO_SPEC = TableSpec.model_construct()


class _DataFile(NamedTuple):
    source: Source
    stem: str  # the id of its first table
    specs: Mapping[str, TableSpec]  # of the tables that it may hold
    key: str  # for the cache


def table_id(name: str) -> str:
    """Keep a name such as `magic_items` as it is, and make `Magic Items` into `magic-items`."""
    return name if re.fullmatch(r"[a-z0-9_-]+", name) else slug(name) or "table"


def read_specs(
    sources: list[Source], inherited: Mapping[str, Spec], known: Set[str], problems: Problems
) -> dict[str, Spec]:
    """Lay what the `tables.yml` files say, key by key, over what the parent book's said.

    `known` has the ids of the tables that files supply, which a setting may spell another way.
    """
    specs = dict(inherited)
    for source in sources:
        with problems.collect():
            document = read_yaml(source)
            if document.value is None:
                continue
            for name, spec in validate(TableSpecs, document, problems).root.items():
                spec = _with_snake_case_columns(spec)
                key = table_id(name)
                if not spec.makes_rows:
                    key = spelt_as(key, {*known, *specs})
                if under := specs.get(key):
                    specs[key] = spec_over(under, spec, (document,), name)
                else:
                    specs[key] = Spec(spec, (document,), name)
    return specs


def spec_over(under: Spec, spec: TableSpec, documents: tuple[Document, ...], name: str) -> Spec:
    """Lay one book's settings for a table over another's."""
    documents = (*documents, *under.documents)
    return Spec(_over(under.spec, spec), documents, name, _secret_below(under, spec))


def _with_snake_case_columns(spec: TableSpec) -> TableSpec:
    columns: dict[str, ColumnSpec] = {}
    for heading, column in spec.columns.items():
        key = snake_case(heading) or heading
        columns[key] = _column_over(columns.get(key), column)
    return spec.model_copy(update={"columns": columns})


def _secret_below(under: Spec, over: TableSpec) -> tuple[Spec, ...]:
    """House rules add secret rows to those below, unless they say `secret_rows: false`."""
    if "secret_rows" not in over.model_fields_set:
        return under.secret_below
    if truth_of(over.secret_rows) is False:
        return ()
    return (*under.secret_below, under) if under.spec.secret_rows else under.secret_below


def _over(under: TableSpec, over: TableSpec) -> TableSpec:
    columns = dict(under.columns)
    for key, column in over.columns.items():
        columns[key] = _column_over(columns.get(key), column)
    given = over.as_given() | {"columns": columns}
    if under.block and over.block:
        given["block"] = under.block.model_copy(update=over.block.as_given())
    return under.model_copy(update=given)


def _column_over(under: ColumnSpec | None, over: ColumnSpec) -> ColumnSpec:
    return under.model_copy(update=over.as_given()) if under else over


def read_tables(
    folder: Path,
    sources: Mapping[str, Source],
    specs: Mapping[str, Spec],
    problems: Problems,
    below: Collection[str] = (),
) -> tuple[dict[str, Table], set[str]]:
    """Return the tables by id, and the ids of those that could not be read.

    A file that replaces one of the tables `below` takes its id, and so keeps its secrets.
    """
    tables: dict[str, Table] = {}
    unreadable = set()
    # JSON comes last, and gives way: a book may keep such files that were never meant as tables.
    in_order = sorted(sources.items(), key=lambda pair: _is_json(pair[0]))
    files = [_data_file(path, source, specs, below) for path, source in in_order]
    for file, result in zip(files, _results_of(files, folder), strict=True):
        source = file.source
        stem = file.stem
        is_json = _is_json(source.name)
        spec = specs[stem].spec if stem in specs else None
        if is_json and (stem in tables or (spec and spec.makes_rows)):
            message = f'left out: the book has a table "{stem}" already; rename one of the two'
            problems.warn(message, Place(source.name, 1))
            continue
        if isinstance(result, BookError):
            if is_json and not spec:
                for problem in result.problems:
                    problems.warn(f"left out: {problem.message}", problem.place)
            else:
                problems.extend(result.problems)
                unreadable.add(stem)
            continue
        found, notes = result
        source.notes.extend(notes)
        for table in found:
            if (first := tables.setdefault(table.id, table)) is not table:
                message = f'{first.place.file} is the table "{table.id}" already'
                report = problems.warn if is_json else problems.error
                report(f"{message}; rename one of the files", Place(source.name, 1))
    return tables, unreadable - set(tables)


def _is_json(path: str) -> bool:
    return path.lower().endswith(".json")


def _data_file(
    path: str, source: Source, specs: Mapping[str, Spec], below: Collection[str]
) -> _DataFile:
    name = spelt_as(table_id(stem_of(path)), below)
    own = {other: specs[other].spec for other in specs if other.startswith(name)}
    # A file that cannot be read is reported later, and nothing is ever stored under this key.
    key = _UNREAD
    with suppress(BookError):
        key = cache.digest(own, name, source.name, source.language, _bytes_of(source))
    return _DataFile(source, name, own, key)


def _bytes_of(source: Source) -> bytes:
    return source.read_bytes(limits.JSON_BYTES if _is_json(source.name) else limits.FILE_BYTES)


def _results_of(files: list[_DataFile], folder: Path) -> list[_FileTables | BookError]:
    """Take each file's tables from the cache, or else read them, on all cores."""
    stored = cache.ShardedCache[_FileTables]("spreadsheets", str(folder))
    stale = [file for file in files if not stored.get(file.key)]
    fresh = iter(list(in_parallel(_tables_or_fault, stale, batch=64)))
    results = [stored.get(file.key) or next(fresh) for file in files]
    pairs = zip(files, results, strict=True)
    sound = {file.key: each for file, each in pairs if not isinstance(each, BookError)}
    sound.pop(_UNREAD, None)
    stored.keep_only(sound)
    return results


def _tables_or_fault(file: _DataFile) -> _FileTables | BookError:
    try:
        _bytes_of(file.source)  # which refuses a file that is too large
        return _tables_in(file)
    except BookError as error:
        return error


def _tables_in(file: _DataFile) -> _FileTables:
    source, stem, specs, key = file
    tables: list[Table] = []
    source = replace(source, notes=Problems())
    for grid in sorted(read_grids(source), key=lambda grid: table_id(grid.sheet) != stem):
        name = f"{stem}-{table_id(grid.sheet)}" if tables else stem
        spec = specs.get(name, _NO_SPEC)
        shown = _without_hidden_rows(grid, name, spec, source)
        table = to_table(name, shown, source.name, spec)
        object.__setattr__(table, "origin", cache.digest(key, name))
        tables.append(table)
    return tables, tuple(source.notes)


def _without_hidden_rows(grid: Grid, table: str, spec: TableSpec, source: Source) -> Grid:
    """Rows that were hidden by hand may be secrets, or may be needed in sums."""
    if spec.keep_hidden_rows or not grid.hidden_rows:
        return grid
    for number in grid.hidden_rows:
        note_withheld(
            "row", "it is hidden in the workbook", Place(source.name, number), source.notes
        )
    if spec.keep_hidden_rows is None:
        message = (
            f"left out {plural(len(grid.hidden_rows), 'row')} that the workbook hides, which may"
            f' change sums; in tables.yml, give "{table}" the setting "keep_hidden_rows: true",'
            " or false if this is right"
        )
        source.notes.warn(message, Place(source.name, min(grid.hidden_rows)), "hidden row")
    return grid._replace(lines=[line for line in grid.lines if line.number not in grid.hidden_rows])
