"""How the scripts start a browser."""

import shutil
import sys
from typing import Any

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def launch_options() -> dict[str, Any]:
    """For Playwright's `launch`: the chromium on the PATH, kept from calling home."""
    if not (path := shutil.which("chromium")):
        sys.exit("chromium is not on the PATH")
    return {"executable_path": path, "args": _FLAGS}
