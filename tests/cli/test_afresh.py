"""A database that has gone while its copies remain."""

import re
import shlex
import shutil

import pytest

from bot.cli.afresh import refuse_if_lost
from bot.cli.configure import load_settings
from bot.storage import checks
from bot.storage.backups.copying import back_up
from bot.storage.backups.own_copies import daily_path
from bot.tables.timing.pace import DAY
from tests.cli.running import contents, sql


def three_copies(live, folder):
    for upgraded in live.parent.glob("*upgrade*"):
        upgraded.unlink()
    copies = [daily_path(live, day * DAY, folder) for day in (1, 2, 3)]
    for copy in copies:
        back_up(live, copy)
    return copies


def advised_restore(output):
    return shlex.split(re.search(r"canasta (restore .*)", output)[1])


@pytest.mark.parametrize(
    "lose",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: (path.unlink(), sql(path, "VACUUM")),
    ],
    ids=["deleted", "emptied", "no tables"],
)
def test_the_doctor_names_the_newest_copy_and_the_command_that_restores_it(home, live, run, lose):
    copies = three_copies(live, live.parent)
    lose(live)
    before = contents(home)
    output = run("doctor")[1]
    assert f"FIX  {live} is missing or empty" in output
    assert (advised_restore(output), contents(home)) == (["restore", str(copies[-1])], before)
    assert run(*advised_restore(output))[0] == 0
    assert "The database is sound. Games in it: 11." in run("doctor")[1]


def test_on_a_new_computer_the_newest_sound_copy_in_the_second_folder_is_named(home, live, run):
    (second := home / "my usb").mkdir()
    (home / ".env").write_text("CANASTA_BACKUP_FOLDER=my usb")
    _, sound, torn = three_copies(live, second)
    torn.write_bytes(torn.read_bytes()[:9000])
    shutil.rmtree(live.parent)
    restore = advised_restore(run("doctor")[1])
    assert restore == ["restore", str(sound)]
    assert (run(*restore)[0], checks.survey(live)) == (0, (11, []))


def test_with_the_second_folder_unplugged_a_missing_database_is_not_taken_for_a_first_start(home, run):
    (home / ".env").write_text("CANASTA_BACKUP_FOLDER=usb")
    assert "no database yet" not in run("doctor")[1]
    (home / "usb").mkdir()
    assert "no database yet" in run("doctor")[1]


def test_beginning_afresh_keeps_the_copies_and_never_replaces_a_database(home, live, run):
    copies, before = three_copies(live, live.parent), contents(home)
    code, output = run("begin-afresh")
    assert (code, "left untouched" in output, contents(home)) == (1, True, before)
    live.unlink()
    assert run("begin-afresh")[0] == 0
    refuse_if_lost(load_settings())
    assert checks.survey(live) == (0, [])
    assert all(copy.exists() for copy in copies)
