"""Build a searchable site and folding character sheets from a tabletop rulebook."""

from typing import TYPE_CHECKING, Any

from rulepress.pack import Calculator, Character, Derived, Pack, Tables, rules_in, table
from rulepress.problems import BookError, Place, Problem, suggest
from rulepress.tables import Cell, Column, Row, Table, explained

if TYPE_CHECKING:
    from rulepress.pipeline import build

__version__ = "0.1.0"
__all__ = [
    "BookError",
    "Calculator",
    "Cell",
    "Character",
    "Column",
    "Derived",
    "Pack",
    "Place",
    "Problem",
    "Row",
    "Table",
    "Tables",
    "build",
    "explained",
    "rules_in",
    "suggest",
    "table",
]


def __getattr__(name: str) -> Any:
    # The pipeline is slow to import, and neither packs nor `--help` need it.
    if name == "build":
        from rulepress.pipeline import build

        return build
    raise AttributeError(f"module 'rulepress' has no attribute {name!r}")
