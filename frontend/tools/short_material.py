"""Write templates/web/bundles/material.css: Material's styles, less the parts that we never show.

Parsing them takes too long to do in every build. With --check, fail if the file is stale.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from itertools import pairwise
from typing import Any

import tinycss2

from rulepress.support import bundled
from rulepress.web.stylesheets import whole_material

OUTPUT = bundled.TEMPLATES / "web" / "bundles" / "material.css"
# These are the `md-` classes of the frame and its scripts, and those that Markdown may ask for.
# Styles for other classes, such as those of boxes, tabs and grids, are all kept.
KEPT = {
    *("md-container", "md-main", "md-main__inner", "md-grid", "md-content", "md-content__inner"),
    *("md-header", "md-header__inner", "md-header__button", "md-icon", "md-skip"),
    *("md-toggle", "md-overlay", "md-dialog", "md-dialog__inner"),
    *("md-sidebar", "md-sidebar--primary", "md-sidebar--secondary"),
    *("md-sidebar__scrollwrap", "md-sidebar__inner"),
    *("md-nav", "md-nav--secondary", "md-nav__title", "md-nav__list", "md-nav__item"),
    *("md-nav__link", "md-nav__link--active", "md-typeset", "md-button", "md-button--primary"),
}
_COLOUR_CHOICE = re.compile(r"\[data-md-color-(primary|accent)=(?!custom)")
_WITH_MARGINS = (
    "p,ul,ol,dl,h1,h2,h3,h4,h5,h6,hr,pre,div,table,figure,details,blockquote,section,img"
)
# These end in any element at all, so a browser would style the whole page again whenever a
# checkbox, such as the drawer's, is ticked, or a script inserts an element. Each gets a subject
# that it has in any case, and `:where()` leaves its specificity as it was.
_NARROWER = {
    "~.tabbed-labels>:": "~.tabbed-labels>:where(label):",
    "~.tabbed-content>:": "~.tabbed-content>:where(.tabbed-block):",
    "table:not([class])+*": f"table:not([class])+:where({_WITH_MARGINS})",
}


def _can_match(selector: list[Any]) -> bool:
    """A class within `:not()` or `:is()` is passed over, so such a selector is kept."""
    for before, token in pairwise(selector):
        name = token.value if before == "." else ""
        if name.startswith("md-") and name not in KEPT:
            return False
    return not _COLOUR_CHOICE.search(tinycss2.serialize(selector))


def _selectors(prelude: list[Any]) -> list[list[Any]]:
    selectors: list[list[Any]] = [[]]
    for token in prelude:
        if token == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    return selectors


def _narrowed(selector: list[Any]) -> str:
    text: str = tinycss2.serialize(selector)
    for wide, narrow in _NARROWER.items():
        text = text.replace(wide, narrow)
    return text


def _shortened(rules: Iterable[Any], users: str) -> Iterator[str]:
    """Keep the rules that can match, and the icons that `users` names."""
    for rule in rules:
        if rule.type == "qualified-rule":
            kept = map(_narrowed, filter(_can_match, _selectors(rule.prelude)))
            selectors = ",".join(kept)
            declarations = ";".join(_declarations(rule.content, users))
            if selectors and declarations:
                yield f"{selectors}{{{declarations}}}"
        elif rule.lower_at_keyword in ("media", "supports"):
            inner = tinycss2.parse_rule_list(rule.content, skip_whitespace=True)
            condition = tinycss2.serialize(rule.prelude)
            if body := "".join(_shortened(inner, users)):
                yield f"@{rule.at_keyword}{condition}{{{body}}}"
        else:
            yield rule.serialize()


def _declarations(content: list[Any], users: str) -> Iterator[str]:
    for declaration in tinycss2.parse_blocks_contents(content, skip_whitespace=True):
        text = declaration.serialize()
        is_icon = declaration.name.startswith("--md-") and "data:image" in text
        if not is_icon or f"var({declaration.name})" in users:
            yield text


def short_material() -> str:
    """Make the text of the file, below Material's licence."""
    whole = whole_material().decode()
    rules = tinycss2.parse_stylesheet(whole, skip_comments=True, skip_whitespace=True)
    with_all_icons = "".join(_shortened(rules, whole))
    charset, *rest = _shortened(rules, with_all_icons)
    licence = distribution("mkdocs-material").read_text("licenses/LICENSE")
    notice = f"/* Made from Material for MkDocs by `./run bundle`.\n\n{licence}*/"
    return "\n".join([charset, notice, *rest, ""])


if __name__ == "__main__":
    if "--check" not in sys.argv:
        OUTPUT.write_text(short_material(), "utf-8", newline="\n")
    elif OUTPUT.read_text("utf-8") != short_material():
        sys.exit(f"{OUTPUT.name} is stale. Run ./run bundle, and commit the result.")
