"""Where each printed thing is published. Links depend on these names."""

from rulepress.press.pdf.geometry import Flip
from rulepress.support.names import slug


def pdf_path(stem: str, paper: str, flip: Flip = "short") -> str:
    return f"{stem}-{paper}{'-long' if flip == 'long' else ''}.pdf"


def preview_path(stem: str, side: int = 0) -> str:
    folder, _, name = stem.partition("/")
    return f"{folder}/previews/{name}{'-back' if side else ''}.webp"


def sheet_stem(sheet_id: str, fold_id: str) -> str:
    return f"sheets/{sheet_id}-{fold_id}"


def character_stem(character_id: str) -> str:
    return f"sheets/characters/{slug(character_id) or 'character'}"


PARTY_STEM = "sheets/party"
RULEBOOK_STEM = "print/rulebook"
BOOKLET_STEM = "print/rulebook-booklet"
