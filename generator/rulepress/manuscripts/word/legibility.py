"""Text that cannot be read on the page is left out, and its author is told."""

import re

from rulepress.manuscripts.secret_words import GM_ONLY
from rulepress.manuscripts.word import notices
from rulepress.manuscripts.word.markup import W15, is_true
from rulepress.manuscripts.word.styles import Properties

_MARK = rf":\W?:\W?:|{GM_ONLY}"


def notice_of_unseen(words: str) -> str:
    """Leaving out the mark of a secret would publish the secret, so that stops the build."""
    return notices.UNSEEN_MARK if re.search(_MARK, words, re.IGNORECASE) else notices.UNSEEN


def notice_of_heading(words: str, settings: Properties) -> str | None:
    """A collapsed heading opens at a click for any reader, so what is under it is published."""
    collapsed = settings.get(W15 + "collapsed")
    if collapsed is None or not all(map(is_true, collapsed.values())):
        return None
    return None if re.search(_MARK, words, re.IGNORECASE) else notices.COLLAPSED
