"""Load WeasyPrint, or say which system packages it lacks."""

import contextlib
import io
import os
import platform
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from rulepress.press.weasy.conda_libraries import library_variables
from rulepress.problems import BookError

_LINUX = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
_MACOS = (
    'use "Start on Mac.command" in the download of rulepress, which brings it;'
    ' or run "brew install pango"; if it is installed already, run'
    ' "export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib"'
)
_WINDOWS = (
    'use "Start on Windows.cmd" in the download of rulepress, which brings it;'
    ' or install MSYS2 from msys2.org, and in its shell run "pacman -S mingw-w64-ucrt-x86_64-pango"'
)


def load_weasyprint() -> None:
    """Import WeasyPrint quietly. If Pango is missing, raise a `BookError` that says what to do."""
    # A font that fontTools saves is stamped with the time unless this is set.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    os.environ.update(library_variables(sys.platform, Path(sys.base_prefix), os.environ))
    try:
        if sys.platform == "linux":
            with contextlib.suppress(OSError), _no_library_search():
                _import_quietly()
        _import_quietly()
    except OSError:
        families = []
        with contextlib.suppress(OSError):  # only Linux has the file
            release = platform.freedesktop_os_release()
            families = [release["ID"], *release.get("ID_LIKE", "").split()]
        raise BookError(
            "making PDFs needs the Pango library, which this computer lacks;"
            f" {how_to_install(sys.platform, families)}."
            ' Until then, "rulepress build --no-pdf" builds the site alone'
        ) from None


def _import_quietly() -> None:
    # WeasyPrint prints advice of its own, to stdout, which is for results.
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        import weasyprint  # noqa: F401


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries Windows' names first, and each miss would run ldconfig, gcc and ld."""
    import ctypes.util

    search = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def how_to_install(system: str, families: list[str]) -> str:
    """Say how to install Pango, given a `sys.platform` and the ids in `os-release`."""
    if system == "darwin":
        return _MACOS
    if system == "win32":
        return _WINDOWS
    command = next((_LINUX[family] for family in families if family in _LINUX), None)
    return f'run "{command}"' if command else 'install "pango" with its package manager'
