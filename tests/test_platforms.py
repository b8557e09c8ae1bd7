"""The locked packages have wheels for each platform that the README names."""

import subprocess
import sys

import pytest

from support import REPO


def install(platform, folder):
    command = [sys.executable, "-m", "uv", "sync", "--frozen", "--offline", "--dry-run", "--no-dev"]
    options = ["--no-build", "--no-install-project", "--active", "--python-platform", platform]
    return subprocess.run(
        [*command, *options, "--python", sys.executable],
        cwd=REPO,
        env={"VIRTUAL_ENV": str(folder / "venv"), "UV_CACHE_DIR": str(folder / "cache")},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    "platform",
    [
        "aarch64-apple-darwin",
        "x86_64-apple-darwin",
        "aarch64-manylinux_2_28",
        "x86_64-manylinux_2_28",
        "x86_64-pc-windows-msvc",
    ],
)
def test_nothing_has_to_be_compiled(tmp_path, platform):
    if platform == "x86_64-apple-darwin" and sys.version_info >= (3, 14):
        pytest.skip("the README asks Intel Macs for Python 3.13 at most")
    assert (result := install(platform, tmp_path)).returncode == 0, result.stderr


def test_alpine_is_still_rightly_left_out(tmp_path):
    assert "no binary distribution" in install("x86_64-unknown-linux-musl", tmp_path).stderr
