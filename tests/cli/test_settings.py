import codecs
from pathlib import Path

import pytest

from bot.cli.configure import load_settings
from bot.cli.host import HostError

TOKEN = "MTIz.Ab-c_d.efGH"
FILE = f"# Lösenord… håll hemligt\r\nDISCORD_TOKEN={TOKEN}\r\nCANASTA_DATA=spel på ön\r\n"


def load(home, text):
    (home / ".env").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_settings()


@pytest.mark.parametrize(
    "data",
    [
        *(FILE.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252", "utf-32")),
        codecs.BOM_UTF16_LE + FILE.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + FILE.encode("utf-16-be"),
        FILE.replace("\n", "").encode(),
        "CANASTA_DATA=spel på ön\n".encode() + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"),
    ],
    ids=range(10),
)
def test_the_file_may_be_in_any_encoding_that_an_editor_saves(home, data):
    settings = load(home, data)
    assert (settings.token, settings.canasta_data) == (TOKEN, Path("spel på ön"))


@pytest.mark.parametrize(
    "value",
    [
        '"@"',
        "'@'",
        "“@”",
        "”@”",
        " @ ",
        "Bot @",
        '"Bot @"',
        "bot\xa0@",
        "\u200b@\ufeff",
        "@\r",
        "<@>",
        '"@" # a "b"',
    ],
)
def test_a_pasted_token_is_cleaned_in_the_file_and_in_the_environment(home, monkeypatch, value):
    assert load(home, f"DISCORD_TOKEN={value.replace('@', TOKEN)}").token == TOKEN
    monkeypatch.setenv("DISCORD_TOKEN", value.replace("@", "other"))
    assert load_settings().token == "other"


@pytest.mark.parametrize(
    "line",
    [
        "export DISCORD_TOKEN=@",
        "SET DISCORD_TOKEN=@",
        'set "DISCORD_TOKEN=@"',
        '$env:DISCORD_TOKEN = "@"',
        "\tdiscord_token = @  # it's new",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=@\nDISCORD_TOKEN=\n# DISCORD_TOKEN=no",
    ],
)
def test_a_line_may_be_written_as_for_any_shell(home, line):
    assert load(home, line.replace("@", TOKEN)).token == TOKEN


@pytest.mark.parametrize(
    ("value", "path"),
    [
        (r'"games\new\table"', "games/new/table"),
        (r"~\games # here", "~/games"),
        ("'No #1'", "No #1"),
        ("Ann's#1", "Ann's#1"),
        ("\u200dour\xa0👨\u200d🔬", "our 👨\u200d🔬"),
        ("# not set", "data"),
    ],
)
def test_a_folder_may_be_written_as_on_any_system(home, value, path):
    assert load(home, f"CANASTA_DATA={value}").canasta_data == Path(path).expanduser()


@pytest.mark.parametrize("line", [r"CANASTA_DATA=C:\games", "CANASTA_RESTART_BACKOFF=perhaps"])
def test_a_value_that_cannot_be_meant_is_named(home, line):
    with pytest.raises(HostError, match=line.partition("=")[0]):
        load(home, line)


def test_an_empty_variable_does_not_hide_the_file(home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert load(home, FILE).token == TOKEN


def test_a_file_that_notepad_renamed_is_pointed_out(home, run):
    (home / ".env.txt").write_text("")
    assert "Rename it to .env" in run("serve")[1]


@pytest.mark.parametrize(
    "value",
    ["$HOME/games", '"${HOME}/games"', r"%USERPROFILE%\games", r"$env:USERPROFILE\games", "$OURS", "%OURS%"],
)
def test_a_variable_in_the_folder_stands_for_its_value(home, monkeypatch, value):
    monkeypatch.setenv("HOME", str(home / "ann"))
    monkeypatch.setenv("OURS", str(home / "ann" / "games"))
    monkeypatch.delenv("USERPROFILE", raising=False)
    settings = load(home, f"CANASTA_DATA={value}")
    assert (settings.canasta_data, settings.data_is_unexpanded) == (home / "ann" / "games", False)


@pytest.mark.parametrize("variable", ["$UNSET", "${UNSET}", "%UNSET%", "$EMPTY", "${HOME:-x}", "$(pwd)"])
def test_a_variable_with_no_value_is_refused_with_the_way_out(home, run, monkeypatch, variable):
    monkeypatch.setenv("EMPTY", "")
    (home / ".env").write_text(f"CANASTA_DATA={variable}/games")
    code, output = run("play")
    assert (code, [path.name for path in home.iterdir()]) == (1, [".env"])
    assert (
        f"CANASTA_DATA holds {variable}, which has no value here. Write the folder's path in full" in output
    )


@pytest.mark.parametrize("name", ["c$", "100%", "$5 games", "50% or 60%"])
def test_a_sign_that_starts_no_variable_is_part_of_the_name(home, name):
    assert load(home, f"CANASTA_DATA={name}").canasta_data == Path(name)


@pytest.mark.parametrize("variable", ["$HOME", "%UNSET%"])
def test_games_in_a_folder_named_after_a_variable_are_kept_and_pointed_out(home, live, run, variable):
    (home / variable).mkdir()
    live.parent.rename(home / variable / "games")
    assert load(home, f"CANASTA_DATA={variable}/games").canasta_data == Path(variable, "games")
    output = run("doctor")[1]
    assert "Games in it: 11" in output
    assert f"note The games are in {home / variable / 'games'}" in output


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
        ("@ann in #hjälp", "@ann in #hjälp"),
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
