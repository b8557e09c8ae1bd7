"""Books that are just past a limit, or that try to get round one."""

import io
import os
import zipfile

from rulepress.support import limits
from support import write_files


def files(make):
    return lambda book: write_files(book, make())


def page(text):
    return files(lambda: {"pages/index.md": text})


def formula(text):
    return files(
        lambda: {"tables.yml": f"t:\n  range: {{n: 1 to 2}}\n  columns:\n    x: '{text}'\n"}
    )


def table(rows, columns):
    def make():
        header = ",".join(f"c{n}" for n in range(columns))
        return {"data/t.csv": f"{header}\n" + (",".join("1" * columns) + "\n") * rows}

    return files(make)


def json_table(make):
    return files(lambda: {"data/t.json": make(), "tables.yml": "t: {caption: T}"})


def many(count, name):
    def make(book):
        for number in range(count):
            if number % 30_000 == 0:  # links are quicker to make than files
                (first := book / "pages" / name.format(number)).touch()
            else:
                os.link(first, book / "pages" / name.format(number))

    return make


def huge_download(book):
    with (book / "pages/maps.zip").open("wb") as file:
        file.truncate(limits.ASSET_BYTES + 1)


def zip_bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (limits.UNPACKED_WORKBOOK_BYTES + 1))
    return {"data/t.xlsx": file.getvalue()}


def aliases():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10)]
    return {"data/t.yml": "\n".join(["a0: &a0 x", *lines])}


def deep_extends():
    depth = limits.EXTENDS_DEPTH
    books = {f"{n}/book.yml": f"extends: ../{n + 1}" for n in range(depth)}
    return books | {f"{depth}/book.yml": "title: Base", "book.yml": "extends: '0'"}


def table_chain():
    links = "".join(f"t{n:02}: {{from: t{n + 1:02}}}\n" for n in range(limits.TABLE_CHAIN))
    return {"tables.yml": links + f"t{limits.TABLE_CHAIN}: {{range: {{n: 1 to 2}}}}"}


def embeds():
    return {f"pages/e{n}.md": f"![[e{n + 1}]]\n" * 20 for n in range(5)} | {
        "pages/e5.md": "x" * 99_999
    }


def doubling(step):
    return page(
        "{% set n = namespace(x='ab') %}{% for _ in range(99) %}" + step + "{% endfor %}{{ n.x }}"
    )


OUTPUT = "limit of 10,000,000 characters"
BOOKS = {
    "file size": (files(lambda: {"pages/big.md": b"x" * (limits.FILE_BYTES + 1)}), "limit of 8 MB"),
    "download size": (huge_download, "limit of 200 MB"),
    "rows": (table(limits.ROWS + 1, 1), "limit of 20,000 rows"),
    "columns": (table(1, limits.COLUMNS + 1), "limit of 200 columns"),
    "cells": (table(limits.CELLS // 100 + 1, 100), "limit of 500,000 cells"),
    "range": (
        files(lambda: {"tables.yml": f"t: {{range: {{n: 0 to {limits.ROWS}}}}}"}),
        "20,000 rows",
    ),
    "pages": (many(limits.PAGES, "{}.md"), "limit of 20,000 pages"),
    "files": (many(limits.FILES, "{}.txt"), "over 100,000 files"),
    "yaml nesting": (files(lambda: {"data/t.yml": "[" * 32 + "]" * 32}), "limit of 30 levels"),
    "yaml nesting, absurd": (files(lambda: {"data/t.yml": "[" * 900_000}), "limit of 30 levels"),
    "yaml values": (files(lambda: {"data/t.yml": "- 1\n" * limits.YAML_VALUES}), "300,000 values"),
    "yaml aliases": (files(aliases), "limit of 300,000 values"),
    "extends": (files(deep_extends), "over 10 deep"),
    "table chain": (files(table_chain), "limit of 40 tables"),
    "unpacked xlsx": (files(zip_bomb), "unpacks to over 50 MB"),
    "dice": (formula(f'mean("{limits.DICE + 1}d2")'), "from 1 to 100 dice"),
    "sides": (formula(f'mean("d{limits.DIE_SIDES + 1}")'), "to 1,000 sides"),
    "dice work": (formula('mean("100d100kh50")'), "limit for exact odds"),
    "formula length": (formula("1" + " " * (limits.FORMULA_LENGTH - 1) + "1"), "2,000 characters"),
    "digits": (formula(f"10 ** {limits.NUMBER_DIGITS + 1}"), "limit of 300 digits"),
    "tower of powers": (page("{{ 9 ** (9 ** 9) }}"), "limit of 300 digits"),
    "loops": (
        page("{% for a in range(1001) %}{% for b in range(999) %}{% endfor %}{% endfor %}"),
        "limit of 1,000,000 steps",
    ),
    "long range": (page("{{ range(100001) | length }}"), "limit of 100,000 numbers"),
    "output": (page(f"{{{{ 'x' * {limits.TEMPLATE_OUTPUT + 1} }}}}"), OUTPUT),
    "repeated text": (
        page("{% set s %}{% for _ in range(99999) %}" + "x" * 101 + "{% endfor %}{% endset %}"),
        OUTPUT,
    ),
    "doubled text": (doubling("{% set n.x = n.x ~ n.x %}"), OUTPUT),
    "doubled list": (doubling("{% set n.x = [n.x, n.x] %}"), OUTPUT),
    "replace": (doubling("{% set n.x = n.x | replace('', n.x) %}"), OUTPUT),
    "join": (doubling("{% set n.x = n.x.join(n.x ~ 'c') %}"), OUTPUT),
    "wide format": (page("{{ '%999999999d' % 1 }}"), "too wide"),
    "recursion": (page("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}"), "without end"),
    "embeds": (files(embeds), OUTPUT),
    "html nesting": (page("<div>" * 200_000), "limit of 2,000 tags open"),
    "markdown nesting": (page(">" * (limits.MARKDOWN_DEPTH + 1) + " a"), "limit of 100 levels"),
    "label": (
        files(lambda: {"book.yml": f"labels: {{roll: {'a' * (limits.LABEL_LENGTH + 1)}}}"}),
        "at most 1000 characters",
    ),
    "json size": (json_table(lambda: "x" * limits.JSON_BYTES + "[]"), "limit of 50 MB"),
    "json nesting": (json_table(lambda: "[" * 40 + "]" * 40), "limit of 30 levels"),
    "json nesting, absurd": (json_table(lambda: "[" * 10**6), "limit of 30 levels"),
    "list items": (json_table(lambda: '[{"a": [' + "true," * 10**6 + "1]}]"), "1,000,000 items"),
    "entries": (
        files(lambda: {"tables.yml": "t: {range: {n: 1 to 20000}, pages: true}"}),
        "limit of 20,000 pages",
    ),
    "calculator": (
        files(lambda: {"calculators.yml": f"c: {{ask: {dict.fromkeys(map(str, range(501)), 1)}}}"}),
        "limit of 500 inputs",
    ),
    "slow markdown": (page("![[a](" * 1_000_000), "limit of 8 seconds"),
}
