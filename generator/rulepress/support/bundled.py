"""Where the files that ship with rulepress are, in a wheel and in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
BOOK = _ROOT / "content"
BOOK_NAME = "explore"
INSTALLED = _ROOT.parent == PACKAGE
