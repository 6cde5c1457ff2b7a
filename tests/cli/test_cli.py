import json
import re
from importlib.metadata import version

import pytest

from bot.tables.lessons import LESSONS
from tests.cli.running import canasta, sql


def hand_in(output):
    return re.findall(r"Your hand.*\n(.*)", output)[-1]


def test_the_terminal_game_is_saved_and_resumed(tmp_path):
    first = canasta(tmp_path, "play", "--seed", "3", stdin="draw\nmeld banana\nfly\nquit\n")
    assert "can't read “banana”" in first.stdout
    assert "I don't know “fly”" in first.stdout
    again = canasta(tmp_path, "play", stdin="draw\n")
    assert (again.returncode, hand_in(again.stdout)) == (0, hand_in(first.stdout))
    assert "already drawn" in again.stdout


def test_the_terminal_game_can_be_played_to_its_end(tmp_path):
    turn = ["draw", "1", "out", "pass", "yes", *(f"discard {rank}" for rank in "3456789TJQKA2"), "discard jk"]
    run = canasta(
        tmp_path, "play", "--seed", "1", "--level", "easy", "--deals", "1", stdin="\n".join(turn * 60)
    )
    assert "Game over" in run.stdout
    assert "Melded cards" in run.stdout


def test_with_no_token_serve_gives_the_steps_and_no_command_starts_a_game(tmp_path):
    serve = canasta(tmp_path, "serve")
    assert serve.returncode == 1
    assert "Reset Token" in serve.stderr
    assert "Traceback" not in serve.stderr
    bare = canasta(tmp_path, stdin="quit\n")
    assert "Reset Token" in bare.stdout
    assert "Your hand" in bare.stdout


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").write_text("")
    run = canasta(tmp_path, "play", CANASTA_DATA="taken/data")
    assert run.returncode == 1
    assert "CANASTA_DATA" in run.stderr


def test_the_referee_needs_no_token_or_database(tmp_path):
    request = {
        "position": {"game": "canasta", "hands": ["KS 4C", "5S 6S"], "stock": "9D 9C"},
        "moves": ["draw"],
    }
    run = canasta(tmp_path, "referee", stdin=json.dumps(request))
    assert json.loads(run.stdout)["played"] == ["draw"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("game", "language"), [("canasta", "en"), ("samba", "sv")])
def test_a_lesson_is_played_in_the_terminal_by_typing_what_it_says(tmp_path, game, language):
    typed = ["draw", "discard 7D", "hint", *(move for move, topic in LESSONS[game].script[1:] if topic)]
    run = canasta(tmp_path, "play", "--learn", "--game", game, "--language", language, stdin="\n".join(typed))
    expected = ("Try this", "Card values") if language == "en" else ("Prova så här", "lektionen är slut")
    assert all(part in " ".join(run.stdout.split()) for part in expected)


def played(folder, lines, *arguments):
    run = canasta(folder, "play", *arguments, stdin=lines, CANASTA_DATA="data")
    assert (run.returncode, "Traceback" in run.stderr) == (0, False), run.stderr
    return " ".join(run.stdout.split())


def saves(folder, columns="status"):
    (database,) = (folder / "data").glob("*.db")
    return database, sql(database, f"SELECT {columns} FROM games ORDER BY id")


def test_no_slip_closes_the_terminal_game(tmp_path):
    output = played(tmp_path, "end turn\navsluta turen\nq q q\nend\ndraw\nge-upp\nnej\navsluta\nhelp\n")
    assert output.count("A discard ends your turn") == output.count("Give up Canasta #1?") == 2
    assert output.endswith("Saved. canasta play carries on from here.")
    assert output.count("A number picks") == 1
    assert saves(tmp_path)[1] == [("playing",)]


def test_giving_up_names_the_game_and_asks_once(tmp_path):
    assert played(tmp_path, "ge upp\nja\n", "--language", "sv").count("Vill du ge upp Canasta #1?") == 1
    assert saves(tmp_path)[1] == [("closed",)]


@pytest.mark.parametrize("damage", ["UPDATE games SET snapshot = '{'", "UPDATE events SET data = '{'"])
def test_an_unreadable_save_is_named_and_left_as_it_is(tmp_path, damage):
    played(tmp_path, "sluta\n")
    sql(saves(tmp_path)[0], damage)
    _, before = saves(tmp_path, "*")
    output = played(tmp_path, "quit\n")
    assert "Saved game #1 cannot be read" in output
    assert "Your hand" in output
    assert saves(tmp_path, "*")[1][:-1] == before


def test_a_lesson_says_what_to_type_in_the_players_language(tmp_path):
    lines = [
        *("dra", "lägg hjärter 10-E; kasta 3", "ta", "kasta 3", "dra", "lägg 8; kasta 6♥"),
        *("dra", "lägg sjuor, fyror, femmor; kasta 9♣"),
    ]
    output = played(tmp_path, "\n".join(lines), "--learn", "--game", "samba", "--language", "sv")
    assert re.findall("Skriv: (.*?) >", output) == lines
    assert "Du gick ut" in output


def test_the_version_is_the_installed_one_whatever_the_settings(tmp_path):
    (tmp_path / ".env").write_text("not a setting")
    run = canasta(tmp_path, "--version")
    assert (run.returncode, run.stdout) == (0, f"canasta {version('canasta-bot')}\n")


def test_a_misspelt_setting_stops_every_command_and_is_named(tmp_path):
    (tmp_path / ".env").write_text("CANASTA_BACKUP_DIR=elsewhere\n")
    run = canasta(tmp_path, "serve")
    assert run.returncode == 1 and "CANASTA_BACKUP_DIR" in run.stderr
