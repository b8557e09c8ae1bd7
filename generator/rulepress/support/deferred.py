"""Values that are made only if they are asked for."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Deferred(Generic[T]):
    """Call this for the value, which is made the first time. One that is made can be pickled."""

    __slots__ = ("_make", "_value")
    _value: T

    def __init__(self, make: Callable[[], T] | None) -> None:
        self._make = make

    def __call__(self) -> T:
        if self._make:
            self._value = self._make()
            self._make = None
        return self._value


def made(value: T) -> Deferred[T]:
    """Wrap a value that has been made already."""
    deferred: Deferred[T] = Deferred(None)
    deferred._value = value
    return deferred
