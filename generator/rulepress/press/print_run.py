"""Make the files that a build prints and the cache lacks, on all cores."""

from collections.abc import Collection

from rulepress.press import jobs
from rulepress.press.pdf.previews import load_for_previews
from rulepress.press.resources import CachedResult, Resources
from rulepress.press.tasks import Files, Task
from rulepress.press.weasy.loading import load_weasyprint
from rulepress.problems import Problems
from rulepress.render.model import Edition
from rulepress.support.garbage import all_kept
from rulepress.support.locales import in_locale
from rulepress.support.parallel import in_parallel
from rulepress.support.progress import Progress


class PrintRun:
    """A run has one language's PDFs and previews, and what a browser needs to fill in a sheet."""

    def __init__(self, edition: Edition, problems: Problems) -> None:
        self.resources = Resources(edition.book)
        self.results: list[CachedResult[Files] | None] = []
        self.waiting: dict[int, Task] = {}  # by the index of the result that each is to give
        for job in jobs.list_jobs(edition, problems):
            with problems.collect():
                found = job.result_or_task(self.resources)
                if isinstance(found, Task):
                    self.waiting[len(self.results)] = found
                    self.results.append(None)
                else:
                    self.results.append(found)

    def files(self, problems: Problems) -> Files:
        """Give all that has been made by its path, and report what is wrong with it."""
        files: Files = {}
        for result in filter(None, self.results):
            files |= result.value
            problems.extend(result.problems)
        return files


def print_waiting(runs: Collection[PrintRun], progress: Progress) -> None:
    """All the languages share one set of workers, since a worker is slow over its first job."""
    waiting = [(run, index) for run in runs for index in run.waiting]
    if not waiting:
        return
    progress("Printing", 0, len(waiting))
    for run in runs:
        with in_locale(run.resources.book.locale):
            _prepare(list(run.waiting.values()), run.resources, progress)
    finished = in_parallel(_made, waiting)
    for done, made in enumerate(finished):
        run, index = waiting[done]
        run.results[index] = made
        progress("Printing", done + 1, len(waiting))


def _prepare(tasks: list[Task], resources: Resources, progress: Progress) -> None:
    """Do once here what each worker would do again, and share out the longest tasks' layout."""
    with all_kept():
        _load({task.styles for task in tasks} - {""}, resources)
    jobs.set_rulebook_ahead(tasks, resources, progress)
    for task in tasks:
        if task.ahead:
            task.ahead(*task.inputs, resources)


def _load(kinds: set[str], resources: Resources) -> None:
    load_weasyprint()
    from rulepress.press.weasy.typesetter import Typesetter

    load_for_previews()
    if kinds != {"book"}:
        import rulepress.press.sheets.assembly
        import rulepress.press.weasy.page_painter  # noqa: F401
    for kind in sorted(kinds):
        Typesetter(resources, kind).read_our_stylesheets()


def _made(waiting: tuple[PrintRun, int]) -> CachedResult[Files]:
    run, index = waiting
    with in_locale(run.resources.book.locale):
        return run.waiting[index].run(run.resources)
