"""Running a command, and what it cost. Memory is read from /proc, so this needs Linux."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# Every tool is measured as users have it: compiled once, not at each start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-headless-shell")


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    largest: float  # the most megabytes that any one of its processes held


def tool(name):
    return str(Path(sys.executable).with_name(name))


def measured(command, folder, cache, *, watch_memory=False, status=0):
    """Watching memory takes time, so a run that does it is not one to take the time of."""
    environment = os.environ | {"RULEPRESS_CACHE": str(cache), "NO_MKDOCS_2_WARNING": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, cwd=folder, env=environment, **quiet)
    while not (ended := os.wait4(process.pid, os.WNOHANG if watch_memory else 0))[0]:
        peak = max(peak, _kilobytes(process.pid))
        time.sleep(0.02)
    wall, usage = time.perf_counter() - start, ended[2]
    process.returncode = os.waitstatus_to_exitcode(ended[1])
    if process.returncode != status:
        sys.exit(f"{command} ended with status {process.returncode} in {folder}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak / 1000, usage.ru_maxrss * 1.024e-3)


def _kilobytes(pid):
    """Of a process and its workers, with the pages that they share counted once."""
    with suppress(OSError, IndexError):
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
        children = [
            c for f in Path(f"/proc/{pid}/task").glob("*/children") for c in f.read_text().split()
        ]
        return int(own) + sum(map(_kilobytes, children))
    return 0


def megabytes_in(folder):
    return sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file()) / 1e6


def print_row(*cells):
    print(
        "| " + " | ".join(f"{c:.2f}" if isinstance(c, float) else str(c) for c in cells) + " |",
        flush=True,
    )
