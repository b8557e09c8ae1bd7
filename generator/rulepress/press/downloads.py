"""The page that offers every PDF, with a picture of it and how to print and fold it."""

from collections.abc import Mapping

from rulepress.compute.characters import DerivedCharacter
from rulepress.compute.resolver import Resolver
from rulepress.press import paths
from rulepress.press.cards.grids import grid_for, printings_of
from rulepress.press.pdf.geometry import PAPER_NAMES, PAPERS, Size
from rulepress.press.pdf.previews import WIDTH
from rulepress.press.sheets.diagrams import fold_pictures
from rulepress.press.sheets.library import read_library
from rulepress.problems import Problems
from rulepress.render.generated import generated_html


def downloads_page(
    tables: Resolver,
    characters: Mapping[str, DerivedCharacter],
    problems: Problems,
    *,
    with_pdfs: bool,
) -> str:
    """The page's HTML."""
    return generated_html(
        "downloads",
        tables.book.labels,
        library=read_library(tables.book, problems),
        characters=characters,
        with_pdfs=with_pdfs,
        paths=paths,
        paper_names=PAPER_NAMES,
        a4=PAPERS["a4"],
        preview_size=lambda paper: [round(side * WIDTH / max(paper) / 2) for side in paper],
        fold_pictures=fold_pictures,
        printings_of=printings_of,
        grid_of=lambda deck: grid_for(
            printings_of(deck)[0], Size(*deck.spec.size), deck.spec.bleed
        ),
    )
