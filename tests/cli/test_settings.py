import codecs
from pathlib import Path

import pytest

from bot.cli.configure import load_settings
from bot.cli.host import HostError
from tests.cli.running import contents

TOKEN = "MTIz.Ab-c_d.efGH"
FILE = f"# Lösenord… håll hemligt\r\nDISCORD_TOKEN={TOKEN}\r\nCANASTA_DATA=spel på ön\r\n"


def load(home, text):
    (home / ".env").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_settings()


@pytest.mark.parametrize(
    "data",
    [
        *(FILE.encode(name) for name in ("utf-8", "utf-8-sig")),
        codecs.BOM_UTF16_LE + FILE.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + FILE.encode("utf-16-be"),
        FILE.replace("\r", "").encode(),
        "# Lösenord\r\n".encode("cp1252") + FILE.encode(),
    ],
    ids=range(6),
)
def test_the_file_may_be_as_notepad_or_powershell_saves_it(home, data):
    settings = load(home, data)
    assert (settings.discord_token, settings.canasta_data) == (TOKEN, Path("spel på ön"))


@pytest.mark.parametrize(
    "line",
    [
        "export DISCORD_TOKEN=@",
        "DISCORD_TOKEN='@'",
        'other.program="a\\nb"\nDISCORD_TOKEN="@" # a "b"',
        "\tdiscord_token = @  # it's new",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=@\nDISCORD_TOKEN=\n# DISCORD_TOKEN=no",
    ],
)
def test_a_line_may_have_export_quotes_spaces_and_comments(home, line):
    assert load(home, line.replace("@", TOKEN)).discord_token == TOKEN


def test_the_environment_comes_first_and_the_token_is_not_in_the_settings_text(home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "other\r")
    settings = load(home, FILE)
    assert (settings.discord_token, "other" in repr(settings)) == ("other", False)


@pytest.mark.parametrize("value", ["“@”", "Bot @", "\u200b@", "<@>", "@;"])
def test_a_token_with_more_around_it_is_named_and_not_shown(home, value):
    with pytest.raises(HostError, match="DISCORD_TOKEN holds more than a token") as refusal:
        load(home, f"DISCORD_TOKEN={value.replace('@', TOKEN)}")
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize(
    ("value", "path"),
    [
        ("~/games # here", "/home/ann/games"),
        ("$HOME/games", "/home/ann/games"),
        ('"${HOME}/games"', "/home/ann/games"),
        ("'No #1'", "No #1"),
        ("Ann's#1", "Ann's#1"),
        ("50% or 60%", "50% or 60%"),
    ],
)
def test_a_folder_may_have_quotes_and_start_from_home(home, monkeypatch, value, path):
    monkeypatch.setenv("HOME", "/home/ann")
    settings = load(home, f"CANASTA_DATA={value}\nCANASTA_BACKUP_FOLDER={value}")
    assert settings.backup_folders == [Path(path)] * 2


@pytest.mark.parametrize("name", ["CANASTA_DATA", "CANASTA_BACKUP_FOLDER"])
@pytest.mark.parametrize(
    "value",
    [
        *("$UNSET/games", "${EMPTY}/games", "${HOME:-x}", "$(pwd)", "%USERPROFILE%/games", "$env:HOME/games"),
        *("C:/games", r"games\ours", "~nobody-here/games", "“games”", "games\u200b"),
    ],
)
def test_a_folder_that_would_silently_become_another_is_refused(home, run, monkeypatch, name, value):
    monkeypatch.setenv("EMPTY", "")
    (home / ".env").write_bytes(f"{name}={value}".encode())
    code, output = run("play")
    assert (code, [path.name for path in home.iterdir()]) == (1, [".env"])
    assert f"{name} does not name a folder on this computer" in output


def test_a_switch_that_cannot_be_meant_is_named(home):
    with pytest.raises(HostError, match="CANASTA_RESTART_BACKOFF must be on or off"):
        load(home, "CANASTA_RESTART_BACKOFF=perhaps")


def test_an_empty_variable_does_not_hide_the_file(home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert load(home, FILE).discord_token == TOKEN


def test_a_file_that_notepad_renamed_is_pointed_out(home, run):
    (home / ".env.txt").write_text("")
    assert "Rename it to .env" in run("serve")[1]


@pytest.mark.parametrize("variable", ["$HOME", "${HOME}"])
@pytest.mark.parametrize("command", ["serve", "doctor", "play", "backup copy.db", "restore copy.db"])
def test_games_in_a_folder_named_after_a_variable_stop_every_command(home, live, run, variable, command):
    (home / variable).mkdir()
    live.parent.rename(home / variable / "games")
    (home / ".env").write_text(f"CANASTA_DATA={variable}/games")
    before = contents(home)
    code, output = run(*command.split())
    assert (code, contents(home)) == (1, before)
    assert f"There is a folder called {home / variable / 'games'}" in output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (r'CANASTA_DATA="games\new\table"', "backslash"),
        ('CANASTA_DATA="C:\\Games\\"', "backslash"),
        (r"CANASTA_DATA='\\server\Games'", "backslash"),
        ("CANASTA_DATA=“No #1”", "has a #"),
        ("CANASTA_DATA=# not set", "has a #"),
        ("CANASTA_CONTACT=@ann in #help", "has a #"),
        ("CANASTA_CONTACT= #help", "has a #"),
        ("CANASTA_DATA='Ann's games'", "NAME=value"),
        ("\u200bCANASTA_DATA=games", "NAME=value"),
        ("CANASTA_DATA:games", "NAME=value"),
        ("CANASTA_DATA: games", "NAME=value"),
        (f"SET DISCORD_TOKEN={TOKEN}", "NAME=value"),
        (f'set "DISCORD_TOKEN={TOKEN}"', "NAME=value"),
        (f'$env:DISCORD_TOKEN = "{TOKEN}"', "NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "NAME=value"),
        (TOKEN, "NAME=value"),
    ],
)
def test_a_line_that_would_be_misread_is_refused_with_its_cause_and_not_shown(home, line, cause):
    with pytest.raises(HostError, match=f"Line 2 of .env.*{cause}") as refusal:
        load(home, f'# Ours\r\n{line}\r\nOTHER="x"\r\n')
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize(
    "data",
    [
        b"# Ours\r\n" + FILE.encode("utf-16-le"),
        b"# Ours\r\n" + FILE.encode("utf-16"),
        "\r\nCANASTA_DATA=spel på ön".encode("cp1252"),
        b"\nCANASTA_DATA=\x81",
    ],
    ids=range(4),
)
def test_a_file_of_mixed_or_unknown_encodings_is_refused(home, data):
    with pytest.raises(HostError, match=r"Line 2 .* save the file as UTF-8"):
        load(home, data)


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, "\r\n".encode("utf-16")])
def test_an_empty_file_sets_nothing(home, data):
    assert load(home, data).canasta_data == Path("data")


@pytest.mark.parametrize("name", ["BOT_TOKEN", "TOKEN", "DISCORD_BOT_TOKEN", "DiscordToken", "CANASTA_TOKEN"])
@pytest.mark.parametrize("in_file", [True, False])
def test_a_token_under_another_name_is_pointed_out_and_not_shown(home, run, monkeypatch, name, in_file):
    monkeypatch.setenv("GITHUB_TOKEN", "another program's")
    if in_file:
        (home / ".env").write_text(f"{name}={TOKEN}")
    else:
        monkeypatch.setenv(name, TOKEN)
    for command in ("serve", "doctor"):
        code, output = run(command)
        assert (code, f"Found {name.upper()}, which" in output, TOKEN in output) == (1, True, False)


@pytest.mark.parametrize(
    ("value", "contact"),
    [
        ("", ""),
        ("ann@example.org # mine", "ann@example.org"),
        ("'@ann in #hjälp'", "@ann in #hjälp"),
        ('"https://example.org/$a#b"', "https://example.org/$a#b"),
    ],
)
def test_the_contact_is_read_as_written(home, value, contact):
    assert load(home, f"CANASTA_CONTACT={value}").canasta_contact == contact


def test_a_contact_too_long_for_help_is_refused(home):
    with pytest.raises(HostError, match="at most 200"):
        load(home, f"CANASTA_CONTACT={'a' * 201}")


@pytest.mark.parametrize(("value", "kept"), [("", 7), ("'14'", 14), ("0", 0), ("OFF", 0)])
def test_the_number_of_daily_backups_can_be_set(home, value, kept):
    assert load(home, f"CANASTA_DAILY_BACKUPS={value}").canasta_daily_backups == kept


@pytest.mark.parametrize("value", ["-1", "31", "weekly"])
def test_a_number_of_daily_backups_that_cannot_be_kept_is_refused(home, value):
    with pytest.raises(HostError, match="from 1 to 30, or off"):
        load(home, f"CANASTA_DAILY_BACKUPS={value}")
