"""Obsidian's vaults."""

from pathlib import Path

from rulepress.book.model import Conventions

CONVENTIONS = Conventions(
    hard_breaks=True, percent_comments=True, links_by_name=True, expects_liquid=False
)


def is_vault(folder: Path) -> bool:
    """Whether Obsidian has opened this folder."""
    return (folder / ".obsidian").is_dir()
