"""Set the chapters that are not in the cache on all cores, before any PDF is put together."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rulepress.press.resources import Resources
from rulepress.press.rulebook.chunks import Chunk, text_of
from rulepress.press.rulebook.formats import Format
from rulepress.press.rulebook.keys import Setting, chunk_key, setting_for
from rulepress.press.rulebook.manuscript import Manuscript
from rulepress.problems import BookError, MachineError
from rulepress.support.cache import has
from rulepress.support.garbage import all_kept
from rulepress.support.parallel import in_parallel
from rulepress.support.progress import Progress

# In characters of HTML.
_WORTH_SHARING = 200_000  # less is left to the workers that put the PDFs together
_BATCH = 30_000


class _Batch(NamedTuple):
    title: str  # of its chapter
    setting: Setting
    chunks: list[Chunk]


def set_chapters(
    manuscript: Manuscript, formats: Sequence[Format], resources: Resources, progress: Progress
) -> None:
    """This only fills the cache. Whatever goes wrong is reported when the PDF is made."""
    from rulepress.press.rulebook.compositor import Compositor

    with all_kept():
        _load_for_workers(manuscript.language)
    settings = [setting_for(manuscript, form) for form in formats]
    batches = []
    for title, chunks in text_of(manuscript, resources).value.chapters:
        for setting in settings:
            unset = [chunk for chunk in chunks if not _is_cached(chunk, setting, resources)]
            batches += [_Batch(title, setting, some) for some in _in_batches(unset)]
    length = sum(len(chunk.html) for batch in batches for chunk in batch.chunks)
    if length < _WORTH_SHARING:
        return

    def work(batch: _Batch) -> None:
        gc.disable()
        with suppress(BookError, MachineError):
            compositor = Compositor(batch.setting, resources)
            for chunk in batch.chunks:
                compositor.chunk(chunk)
        gc.enable()

    for done, _ in enumerate(in_parallel(work, batches)):
        progress(f"Setting {batches[done].title[:40]}", done, len(batches))


def _load_for_workers(language: str) -> None:
    """Load once what each worker would load for itself. German's hyphenation takes 0.4 s."""
    import pyphen

    from rulepress.press.rulebook import booklet, reading_copy  # noqa: F401

    if dictionary := pyphen.language_fallback(language):
        pyphen.Pyphen(lang=dictionary)


def _is_cached(chunk: Chunk, setting: Setting, resources: Resources) -> bool:
    return has("press", chunk_key(chunk, setting, resources))


def _in_batches(chunks: Sequence[Chunk]) -> Iterator[list[Chunk]]:
    batch = []
    length = 0
    for chunk in chunks:
        batch.append(chunk)
        length += len(chunk.html)
        if length >= _BATCH:
            yield batch
            batch = []
            length = 0
    if batch:
        yield batch
