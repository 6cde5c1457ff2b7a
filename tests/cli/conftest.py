import os
import shutil

import pytest

from bot.cli import main
from bot.storage.migrate import migrate
from tests.cli.running import FIXTURES


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty folder to start from, with no settings in the environment."""
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "CANASTA_")) or "TOKEN" in name.upper():
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def live(home):
    """The data folder's database, with the newest fixture's games."""
    path = home / "data" / "canasta.db"
    path.parent.mkdir()
    shutil.copy(FIXTURES[1], path)
    migrate(path)
    return path


@pytest.fixture
def run(home, capsys):
    """A command's exit code and output. Only for commands that have no token to take to Discord."""

    def run(*arguments):
        code = main(arguments)
        return code, "".join(capsys.readouterr())

    return run
