"""A backup replaces its own database's earlier backup, and never another's."""

import shutil

import pytest

from bot.storage.checks import MIGRATIONS
from bot.storage.migrate import migrate
from tests.cli.running import FIXTURES, contents, sql

OLD_RELEASES = pytest.mark.parametrize("release", FIXTURES[:2], ids=lambda path: path.stem)


def another(path, release=FIXTURES[1]):
    """A backup by an old release, with the same games' numbers and other shuffles."""
    shutil.copy(release, path)
    sql(path, "UPDATE records SET text = text || ' '")
    return path


def refused(home, run, file="copy.db", said="another database"):
    before = contents(home)
    code, output = run("backup", file)
    return (code, said in output, contents(home)) == (1, True, before)


def test_backup_and_restore_say_how_many_games_and_from_when(home, live, run, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr("time.time", lambda: 1_700_000_000)
        assert "11 games, as of 2023-11-14 22:13 UTC" in run("backup", "copy.db")[1]
    assert "11 games, as of 2023-11-14 22:13 UTC" in run("restore", "copy.db")[1]
    shutil.copy(FIXTURES[0], "old.db")
    sql("old.db", "INSERT INTO facts VALUES ('alive-at', '1600000000.5')")
    assert "5 games, as of 2020-09-13 12:26 UTC" in run("restore", "old.db")[1]


@pytest.mark.parametrize("old_release", [False, True])
@pytest.mark.parametrize("kind", ["empty", "other games", "other games, not upgraded"])
def test_another_database_leaves_a_backup_alone(home, live, run, kind, old_release):
    shutil.copy(FIXTURES[1], "copy.db") if old_release else run("backup", "copy.db")
    live.unlink()
    if kind != "empty":
        another(live)
    if "not upgraded" not in kind:
        migrate(live)
    assert refused(home, run, said="(11 games, as of")


def test_a_database_with_no_tables_is_not_backed_up(home, live, run):
    run("backup", "copy.db")
    live.unlink()
    sql(live, "PRAGMA journal_mode=WAL")
    assert refused(home, run, said="There is no database")


def test_an_old_backup_with_settings_and_no_games_is_told_by_its_people(home, live, run):
    sql(shutil.copy(FIXTURES[1], "copy.db"), "DELETE FROM games")
    sql("copy.db", "INSERT INTO people VALUES (99, '{}')")
    assert refused(home, run)
    sql(live, "INSERT INTO people VALUES (99, '{}')")
    assert run("backup", "copy.db")[0] == 0


@OLD_RELEASES
@pytest.mark.parametrize("upgraded", [False, True])
def test_a_nightly_backup_goes_on_working_across_the_upgrade(home, live, run, release, upgraded):
    for path in (live, "copy.db"):
        shutil.copy(release, path)
    if upgraded:
        migrate(live)
    sql(live, "DELETE FROM games WHERE id = 5")
    assert [run("backup", "copy.db")[0] for _ in range(2)] == [0, 0]
    assert sql("copy.db", "SELECT id FROM games WHERE id = 5") == []


@pytest.mark.parametrize("old_release", [False, True])
def test_a_database_restored_from_a_backup_may_replace_it(home, live, run, old_release):
    shutil.copy(FIXTURES[0], "copy.db") if old_release else run("backup", "copy.db")
    shutil.rmtree(live.parent)
    assert [run(command, "copy.db")[0] for command in ("restore", "backup", "backup")] == [0, 0, 0]


def test_restoring_the_copy_from_before_an_upgrade_keeps_the_identity(live, run):
    run("backup", "copy.db")
    assert run("restore", f"data/canasta-before-upgrade-{len(MIGRATIONS)}.db")[0] == 0
    assert run("backup", "copy.db")[0] == 0


@pytest.mark.parametrize(
    "later", ["UPDATE sqlite_sequence SET seq = 50", "INSERT INTO facts VALUES ('alive-at', '9e9')"]
)
def test_a_spare_copy_that_has_fallen_behind_leaves_the_backup_alone(home, live, run, monkeypatch, later):
    run("backup", "copy.db")
    with monkeypatch.context() as patched:
        patched.setenv("CANASTA_DATA", "spare")
        run("restore", "copy.db")
    sql(live, later)
    assert run("backup", "copy.db")[0] == 0
    monkeypatch.setenv("CANASTA_DATA", "spare")
    assert refused(home, run)


def test_a_backup_that_cannot_be_read_is_left_alone(home, live, run):
    run("backup", "copy.db")
    (home / "copy.db").write_bytes((home / "copy.db").read_bytes()[:9000])
    assert refused(home, run, said="cannot be read")


@pytest.mark.parametrize("name", ["before-upgrade-4", "daily-20270104-120000"])
def test_a_backup_may_not_take_a_name_that_the_bot_would_delete(home, live, run, name):
    assert refused(home, run, f"data/canasta-{name}.db", "its own copies")
    assert run("backup", f"canasta-{name}.db")[0] == 0


def test_an_upgrade_replaces_only_its_own_databases_copy(live):
    (first,) = live.parent.glob("*before-upgrade*")
    kept = first.read_bytes()
    for _ in range(2):
        migrate(another(live))
    assert (first.read_bytes(), len(list(live.parent.glob("*before-upgrade*")))) == (kept, 2)
