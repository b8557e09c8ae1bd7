"""What a page or a sheet can call: `table`, `cell`, `plot` and the rest."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from rulepress.book.yaml_files import as_list
from rulepress.compute.indexes import wanted_by
from rulepress.compute.lookups import Lookups, sorted_rows
from rulepress.compute.resolver import Resolver
from rulepress.formulas import budget
from rulepress.formulas.values import RowValue, as_number
from rulepress.markup.text import escape, plain_text
from rulepress.problems import BookError, suggest
from rulepress.render.html_tables import View, badge, usual_columns
from rulepress.render.placeholders import Inline
from rulepress.tables import Row, Table

Block = View | Inline | str


class TemplateFunctions(Lookups):
    """`place` puts a table or figure into the output; `warn` reports at the current line."""

    def __init__(
        self, tables: Resolver, place: Callable[[Block], Markup], warn: Callable[[str], None]
    ) -> None:
        super().__init__(self._read)
        self.tables = tables
        self.place = place
        self.warn = warn
        self.read: set[str] = set()

    def functions(self) -> dict[str, Callable[..., Any]]:
        """By the name that a template calls each."""
        own = (self.table, self.plot, self.calculator, self.mark)
        return super().functions() | {function.__name__: function for function in own}

    def _read(self, table_id: str) -> Table:
        self.read.add(str(table_id))
        return self.tables.shown(str(table_id))

    def find(self, table: str, row: Any) -> tuple[Table, Row, bool]:
        """As for a formula, but a row that house rules removed is found too, with a warning."""
        found = self.get(table)
        if isinstance(row, RowValue):
            row = row["id"]
        if found.find(row) is None and (removed := self.tables.removed_row(table, row)):
            self.warn(
                f'this mentions "{removed[1].id}", which house rules remove from "{found.id}";'
                " it is shown struck out (replace the page to reword it)"
            )
            return *removed, True
        return found, found.row(row), False

    def table(
        self,
        table: str,
        where: Mapping[str, Any] | None = None,
        columns: Any = None,
        rows: Any = None,
        sort: str | None = None,
        limit: int | None = None,
        caption: str | None = None,
    ) -> Markup:
        """Show a table, or some of its rows and columns."""
        found = self.get(table)
        chosen, removed = self._chosen(found, where, rows)
        chosen = sorted_rows(found, chosen, sort)
        if limit is not None:
            chosen = chosen[: int(as_number(limit))]
        if columns:
            shown = [found.column(key) for key in as_list(columns)]
        else:
            shown = usual_columns(found) or [found.key_column]
        budget.write(sum(len(cell.text) + 10 for row in chosen for cell in row.cells.values()))
        return self.place(
            View(found, shown, chosen, plain_text(str(caption or found.title)), removed)
        )

    def plot(
        self, table: str, where: Mapping[str, Any] | None = None, rows: Any = None, **options: Any
    ) -> Markup:
        """Draw a table, or some of its rows."""
        from rulepress.render.plots import plot

        found = self.get(table)
        chosen, removed = self._chosen(found, where, rows)
        shown = found.with_rows(row for row in chosen if row.id not in removed)
        figure = plot(shown, self.tables.book.labels, **options)
        budget.write(len(figure))
        return self.place(figure)

    def calculator(self, name: str) -> Markup:
        """Show a pack's form, which its script fills in in the browser."""
        offered = {c.name: c for loaded in self.tables.packs for c in loaded.pack.calculators}
        if name not in offered:
            raise BookError(f'no calculator "{name}"{suggest(name, offered)}')
        notice = self.tables.book.labels.html("calculator_needs_script")
        return self.place(
            f'<div class="rp-calculator rp-web-only" data-calculator="{escape(name)}" role="group"'
            f' aria-label="{escape(offered[name].title)}"><noscript>{notice}</noscript></div>'
        )

    def mark(self, label: str) -> Markup:
        """A small badge in the text."""
        return self.place(Inline(badge(str(label), self.tables.book.labels), str(label)))

    def _chosen(
        self, table: Table, where: Mapping[str, Any] | None, names: Any
    ) -> tuple[list[Row], frozenset[str]]:
        """The rows asked for, and the ids of those among them that house rules removed."""
        chosen = self.index(table).matching(wanted_by(where))
        if names is None:
            return chosen, frozenset()
        allowed = {row.id for row in chosen}
        named = [self.find(table.id, name)[1:] for name in as_list(names)]
        rows = [row for row, removed in named if removed or row.id in allowed]
        return rows, frozenset(row.id for row, removed in named if removed)
