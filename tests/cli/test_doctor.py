import sqlite3
from unittest.mock import Mock

import discord
import pytest

from cogs.client import PERMISSIONS
from tests.cli.running import contents, sql


def test_before_the_first_start_only_the_token_is_wanting_and_nothing_is_made(home, run):
    code, output = run("doctor")
    assert (code, list(home.iterdir())) == (1, [])
    assert "Reset Token" in output
    assert "One thing to fix" in output


def test_unreadable_games_are_named_and_not_quoted(home, live, run):
    sql(live, "UPDATE games SET snapshot = substr(snapshot, 1, 900) WHERE id IN (2, 4)")
    before = contents(home)
    assert "cannot be read: 2, 4." in run("doctor")[1]
    assert contents(home) == before


def test_a_misspelt_setting_and_a_bad_folder_are_both_reported(home, run):
    (home / ".env").write_text("CANASTA_DTA=x\nCANASTA_DATA=.env/data")
    output = run("doctor")[1]
    assert "no such setting as CANASTA_DTA" in output
    assert "Cannot use the data folder" in output


def test_the_contact_is_shown_and_its_absence_is_no_fault(home, run):
    output = run("doctor")[1]
    assert "note CANASTA_CONTACT is not set" in output
    assert "One thing to fix" in output
    (home / ".env").write_text("CANASTA_CONTACT=ann@example.org")
    assert "report problems to: ann@example.org" in run("doctor")[1]


def link(*scopes, permissions=PERMISSIONS.value):
    return {"oauth2_install_params": {"scopes": list(scopes), "permissions": str(permissions)}}


def contexts(**configs):
    return {"integration_types_config": {"01"[name == "user"]: each for name, each in configs.items()}}


@pytest.mark.parametrize(
    ("portal", "said"),
    [
        ({}, []),
        (contexts(guild={}), []),
        (contexts(guild=link("bot", "applications.commands")), []),
        (contexts(guild=link("bot", permissions=8)), []),
        (contexts(guild=link("applications.commands")) | {"custom_install_url": "https://example.org"}, []),
        (contexts(user={}), ["tick Guild Install"]),
        (contexts(guild=link("applications.commands"), user={}), ["untick User Install", "the scope bot"]),
        ({"install_params": {"scopes": [], "permissions": "0"}}, ["View Channels, Send Messages,"]),
        (contexts(guild=link("bot", permissions=PERMISSIONS.value - 2**15)), ["permissions: Attach Files."]),
        ({"bot_require_code_grant": True, "interactions_endpoint_url": "x"}, ["Code Grant", "Endpoint URL"]),
    ],
)
def test_the_portals_settings_are_checked(home, run, monkeypatch, portal, said):
    async def check_token(token):
        about = {"id": "1", "name": "Canasta", "description": "", "icon": None, "verify_key": "", "owner": {}}
        return discord.AppInfo(Mock(), about | {"bot_public": True, "bot_require_code_grant": False} | portal)

    monkeypatch.setattr("cogs.login.check_token", check_token)
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    code, output = run("doctor")
    assert (code, [each for each in said if each in output]) == (int(bool(said)), said)


def test_it_is_noted_that_daily_backups_are_off(home, run):
    assert "DAILY_BACKUPS" not in run("doctor")[1]
    (home / ".env").write_text("CANASTA_DAILY_BACKUPS=off")
    assert "note CANASTA_DAILY_BACKUPS is off" in run("doctor")[1]


@pytest.mark.parametrize("error", [TypeError("too many arguments"), sqlite3.OperationalError("no locks")])
def test_a_database_that_cannot_be_opened_as_the_bot_opens_it_is_noticed(home, live, run, monkeypatch, error):
    monkeypatch.setattr("aiosqlite.connect", Mock(side_effect=error))
    before = set(home.rglob("*"))
    output = run("doctor")[1]
    assert f"FIX  The bot cannot open a database in {live.parent} ({error!r})" in output
    assert set(home.rglob("*")) == before


def test_the_second_folder_is_checked(home, live, run):
    assert "note The daily backups share the database's disk" in run("doctor")[1]
    (home / ".env").write_text("CANASTA_BACKUP_FOLDER=usb")
    assert "FIX  Cannot use the second backup folder" in run("doctor")[1]
    (home / "usb").mkdir()
    assert f"ok   Daily backups also go to {home / 'usb'}. It is on the database's disk" in run("doctor")[1]
    (home / ".env").write_text("CANASTA_BACKUP_FOLDER=./data")
    assert "FIX  CANASTA_BACKUP_FOLDER is the data folder itself" in run("doctor")[1]
