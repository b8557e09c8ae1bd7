"""An input that is a row gives its id. This lets a formula treat it as the row all the same.

`item.cost` becomes a look-up, a sentence gets the row's name, and `item == "Oil flask"` gets that
row's id. It is done to the tree, so that neither evaluator needs to know of it.
"""

from collections.abc import Mapping

from rulepress.compute.calculators.generators import naming_column
from rulepress.compute.calculators.inputs import option_id
from rulepress.compute.calculators.model import Calculator, Input
from rulepress.compute.resolver import Resolver
from rulepress.formulas.tree import Node

_ITEM = "an item"  # no formula can use this name
_MATCHING = {"eq", "ne", "in", "notin"}


def with_chosen_rows(made: Calculator, tables: Resolver) -> Calculator:
    """The calculator, with each of its formulas so rewritten."""
    chosen = {key: found for key, found in made.inputs.items() if found.source}

    def rewritten(tree: Node, bound: tuple[str, ...] | None = None) -> Node:
        return _rewritten(tree, {k: v for k, v in chosen.items() if k not in (bound or ())}, tables)

    results = {
        name: r._replace(tree=rewritten(r.tree, r.parameters), why=r.why and rewritten(r.why))
        for name, r in made.results.items()
    }
    checks = tuple(check._replace(tree=rewritten(check.tree)) for check in made.checks)
    return made._replace(results=results, checks=checks)


def _rewritten(node: Node, chosen: Mapping[str, Input], tables: Resolver) -> Node:
    inputs = [chosen.get(child.value) if child.kind == "name" else None for child in node.children]
    children = []
    for index, (child, found) in enumerate(zip(node.children, inputs, strict=True)):
        inner = {key: each for key, each in chosen.items() if key not in node.bound_in(index)}
        if node.kind == "each" and index and inputs[0] and inputs[0].takes != "one":
            inner[node.value] = _one_of(inputs[0])
        if node.kind == "sentence" and found:
            children.append(_cells(child, found, naming_column(tables[found.source]).key))
        else:
            children.append(_rewritten(child, inner, tables))
    if node.kind == "attribute" and inputs[0]:
        return children[0] if node.value == "id" else _cells(children[0], inputs[0], node.value)
    if node.kind == "compare" and _MATCHING.issuperset(node.value):
        for found in filter(None, inputs):
            children = [_with_ids(child, found) for child in children]
    return node._replace(children=tuple(children))


def _one_of(found: Input) -> Input:
    return found._replace(takes="repeats" if found.takes == "groups" else "one", optional=False)


def _cells(rows: Node, found: Input, column: str) -> Node:
    if found.takes != "one":
        body = _cells(Node("name", _ITEM), _one_of(found), column)
        return Node("each", _ITEM, (rows, Node("const", True), body))
    cell = Node("call", "cell", (Node("const", found.source), rows, Node("const", column)))
    return Node("choice", None, (rows, cell, rows)) if found.optional else cell


def _with_ids(node: Node, found: Input) -> Node:
    if node.kind in ("list", "tuple"):
        return node._replace(children=tuple(_with_ids(child, found) for child in node.children))
    is_text = node.kind == "const" and isinstance(node.value, str)
    return node._replace(value=option_id(found, node.value) or node.value) if is_text else node
