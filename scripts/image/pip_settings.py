"""`python -m scripts.image.pip_settings FOLDER MOUNT`: how pip reaches its index here, for use in a build."""

import ast
import shutil
import subprocess
import sys
from configparser import RawConfigParser
from pathlib import Path

# The others may name this computer's folders, or change what is installed.
_WANTED = ("index-url", "proxy", "trusted-host", "cert")
_WEAKEST_FIRST = ("global", "install", ":env:")


def settings_here() -> dict[str, str]:
    """From pip's files and the environment."""
    listing = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"], text=True)
    given = dict(line.split("=", 1) for line in listing.splitlines())
    return {
        name: ast.literal_eval(given[f"{section}.{name}"])
        for section in _WEAKEST_FIRST
        for name in _WANTED
        if f"{section}.{name}" in given
    }


def write_settings(folder: Path, mount: Path) -> None:
    """Fill a folder that the build will see at `mount`."""
    settings = settings_here()
    if "cert" in settings:
        shutil.copyfile(settings["cert"], folder / "cert.pem")
        settings["cert"] = str(mount / "cert.pem")
    parser = RawConfigParser()
    parser["global"] = settings
    with (folder / "pip.conf").open("w", encoding="utf-8") as file:
        parser.write(file)


if __name__ == "__main__":
    write_settings(Path(sys.argv[1]), Path(sys.argv[2]))
