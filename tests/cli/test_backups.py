import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.cli.folder import sole_use
from bot.manager import GameManager, people
from bot.storage import checks, migrate
from bot.storage.database import Database
from tests.cli.running import contents, sql

NAME = "SELECT name FROM games WHERE id = 1"


def test_a_backup_is_one_private_file_of_all_that_is_committed(home, live, run):
    with closing(sqlite3.connect(live, isolation_level=None)) as serving:
        serving.executescript("UPDATE games SET name = 'saved'; BEGIN; UPDATE games SET name = 'half made'")
        assert [run("backup", "copy.db")[0] for _ in range(2)] == [0, 0]
    assert sql("copy.db", NAME) == [("saved",)]
    assert (home / "copy.db").stat().st_mode & 0o777 == 0o600
    assert sorted(path.name for path in home.iterdir()) == ["copy.db", "data"]


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("data/../data/canasta.db", "live database"),
        ("data/canasta.db-wal", "live database"),
        ("data", "is a folder"),
        ("nowhere/copy.db", "no folder nowhere"),
        ("notes.txt", "not a Canasta backup"),
        ("data/terminal.db", "not a Canasta backup"),
    ],
)
def test_a_backup_overwrites_nothing_but_a_backup(home, live, run, file, said):
    (home / "notes.txt").write_text("mine")
    shutil.copy(live, "data/terminal.db")
    before = contents(home)
    code, output = run("backup", file)
    assert (code, said in output, contents(home)) == (1, True, before)


def test_with_no_database_there_is_no_backup(home, run):
    assert "There is no database" in run("backup", "copy.db")[1]
    assert list(home.iterdir()) == []


def test_a_damaged_database_does_not_replace_a_good_backup_and_is_mended_by_it(live, run):
    run("backup", "copy.db")
    live.write_bytes(live.read_bytes()[:9000])
    assert run("backup", "copy.db")[0] == 1
    assert run("restore", "copy.db")[0] == 0
    assert checks.survey(live) == (11, [])


def test_restoring_after_a_crash_keeps_the_old_database_and_its_log_aside(home, live, run):
    run("backup", "copy.db")
    with closing(sqlite3.connect(live, isolation_level=None)) as serving:
        serving.executescript("UPDATE games SET name = 'later'; UPDATE sqlite_sequence SET seq = 19")
        crashed = contents(live.parent)
    for path, data in crashed.items():
        path.write_bytes(data)
    code, output = run("restore", "copy.db")
    (aside,) = live.parent.glob("canasta-replaced-*.db")
    assert (code, aside.name in output, list(live.parent.glob("canasta.db-*"))) == (0, True, [])
    assert (sql(live, NAME), sql(aside, NAME)) == ([("Söndag",)], [("later",)])
    assert sql(live, "SELECT seq FROM sqlite_sequence WHERE name = 'games'") == [(19,)]


def test_nothing_is_restored_from_a_bad_file_or_under_a_running_bot(home, live, run):
    run("backup", "copy.db")
    (home / "empty.db").touch()
    (home / "notes.txt").write_text("mine" * 100)
    before = contents(home)
    assert {run("restore", file)[0] for file in ("empty.db", "notes.txt", "absent.db", str(live))} == {1}
    with sole_use(live.parent):
        assert "already running" in run("restore", "copy.db")[1]
    assert contents(home) == before


@pytest.fixture
def add_migration(home, live, monkeypatch):
    scripts = list(checks.MIGRATIONS)
    for module in (checks, migrate):
        monkeypatch.setattr(module, "MIGRATIONS", scripts)

    def add(text):
        scripts.append(home / f"{len(scripts)}.sql")
        scripts[-1].write_text(text)

    return add


def test_a_migration_backs_up_first(live, add_migration):
    version = checks.check(live)
    add_migration("UPDATE games SET name = 'new' -- with no semicolon")
    migrate.migrate(live)
    copy = live.with_name(f"canasta-before-upgrade-{version + 1}.db")
    assert (checks.check(live), sql(live, NAME)) == (version + 1, [("new",)])
    assert (checks.check(copy), sql(copy, NAME)) == (version, [("Söndag",)])


def test_a_migration_that_fails_undoes_the_whole_upgrade(live, add_migration):
    before = live.read_bytes()
    add_migration("UPDATE games SET name = 'new';")
    add_migration("DELETE FROM seats; DROP TABLE absent;")
    with pytest.raises(checks.Unusable, match="not-upgraded"):
        migrate.migrate(live)
    assert live.read_bytes() == before


def tear_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: sql(path, "PRAGMA user_version=999"), "newer release"),
        (lambda path: sql(path, "UPDATE games SET format = 99 WHERE id = 2"), "newer release"),
        (lambda path: path.write_text("not a database" * 50), "damaged"),
        (tear_a_page, "damaged"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE games (title)")), "not a Canasta database"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_refused_untouched(home, live, run, spoil, said):
    spoil(live)
    shutil.copy(live, "data/terminal.db")
    before = contents(home)
    for command in ("play", "doctor"):
        code, output = run(command)
        assert (code, said in output, contents(home)) == (1, True, before)


def test_restoring_says_whether_erasures_were_applied(live, run):
    async def forget():
        async with Database.open(live) as database:
            await people.forget(GameManager(database), 2)

    run("backup", "copy.db")
    asyncio.run(forget())
    output = run("restore", "copy.db")[1]
    assert "One person has used forget-me since" in output and "could not be applied" not in output
    shutil.rmtree(live.parent)
    assert "could not be applied" in run("restore", "copy.db")[1]


def test_a_backup_may_not_take_a_name_that_the_bot_would_delete_in_the_second_folder(home, live, run):
    (home / ".env").write_text("CANASTA_BACKUP_FOLDER=.")
    assert "deletes in time" in run("backup", "canasta-daily-20270101-000000.db")[1]
