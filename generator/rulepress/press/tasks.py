"""A piece of printing that can run in another process, and is cached by its inputs."""

import gc
from collections.abc import Callable
from typing import Any, NamedTuple

from rulepress.press.resources import CachedResult, Resources
from rulepress.problems import MachineError, Problems
from rulepress.support.cache import digest, store

Files = dict[str, bytes]


class Task(NamedTuple):
    """A task is a job that is ready to run. It can be pickled, and needs only the book's files."""

    make: Callable[..., CachedResult[Files]]
    inputs: tuple[Any, ...] = ()
    styles: str = ""  # the kind of stylesheets that it lays out with, if any
    # This takes what `make` does, and fills the cache with parts of the work, on all cores.
    ahead: Callable[..., None] | None = None

    def digest(self) -> str:
        """Give a text that changes with anything that the task is given."""
        return digest(self.make.__name__, *self.inputs)

    def key(self, resources: Resources) -> str:
        """Give the key of its result in the cache."""
        return resources.key(self.digest())

    def run(self, resources: Resources) -> CachedResult[Files]:
        """Make the files and cache them. A task that fails gives only its problems, uncached."""
        # Layout makes millions of objects and frees few; looking for garbage among them is waste.
        gc.disable()
        try:
            problems = Problems()
            with problems.collect():
                key = self.key(resources)
                made = self.make(*self.inputs, resources)
                store("press", key, made)
                return made
            return CachedResult({}, tuple(problems), {})
        except MachineError as error:
            return CachedResult({}, (error.problem,), {})
        finally:
            gc.collect(1)
            gc.enable()


class Job(NamedTuple):
    """A job is some files that are made together, by their paths in the site."""

    paths: tuple[str, ...]
    plan: Callable[[], Task]  # it may be slow, and may raise `BookError`
    digest: str = ""  # its task's, if that is known without a plan

    def result_or_task(self, resources: Resources) -> CachedResult[Files] | Task:
        """Give the job's files if the cache has them, or else the task that makes them."""
        if self.digest:
            return resources.lookup(resources.key(self.digest)) or self.plan()
        task = self.plan()
        return resources.lookup(task.key(resources)) or task
