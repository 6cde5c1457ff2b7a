import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.referee import MAX_LINE, MAX_MOVES, run

TESTS = Path(__file__).parent


def for_each_level(case):
    if "levels" not in case:
        return [case]
    return [
        case | {"name": f"{case['name']} {each}", "moves": [f"computer:{each}"]} for each in case["levels"]
    ]


CASES = [
    case
    for name in ("sheets", "every-game", "rules", "typed", "spoken", "variants")
    for line in (TESTS / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    for case in for_each_level(json.loads(line))
]
POSITION = {"game": "canasta", "hands": ["7H 7D 9C AD", "4S 5S"], "stock": "9D 4C", "pile": "5H"}


def line(*moves, position=POSITION):
    return json.dumps({"position": position, "moves": moves}, ensure_ascii=False).encode()


def replies(data):
    run(io.BytesIO(data), out := io.StringIO())
    return [json.loads(reply) for reply in out.getvalue().splitlines()]


def unordered(key, value):
    if key == "melds":
        return sorted(sorted(meld.split()) for meld in value)
    return sorted(value.split()) if key == "hand" else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_case_holds_and_its_canonical_moves_replay(case):
    (reply,) = replies(json.dumps(case, ensure_ascii=False).encode())
    seen = reply | {
        "played": len(reply["played"]),
        "matches": "".join(reply["played"]),
        "kind": (reply["refused"] or {}).get("kind"),
        "turn": reply["position"]["turn"],
        "hand": reply["position"]["hands"][0],
        "melds": reply["position"]["melds"][0],
    }
    for key, value in case["expect"].items():
        assert unordered(key, seen[key]) == unordered(key, value), key
    assert replies(line(*reply["played"], position=case["position"])) == [reply | {"refused": None}]
    assert replies(line(position=reply["position"])) == [reply | {"refused": None, "played": []}]


def test_the_first_refusal_stops_the_moves_and_says_why():
    (reply,) = replies(line("draw", "discard K♠", "discard 9C"))
    assert (reply["played"], reply["refused"]["code"]) == (["draw"], "card-not-held")
    assert "K♠" in reply["refused"]["message"]


def test_a_computer_player_makes_one_move_at_a_time():
    (reply,) = replies(line(*["computer:easy"] * 4))
    assert reply["played"] == ["draw", "discard 4C", "pass"]
    assert reply["refused"]["code"] == "deal-over"


def test_an_unknown_level_is_unreadable():
    (reply,) = replies(line("computer:psychic"))
    assert reply["refused"]["kind"] == "unreadable"
    assert "easy" in reply["refused"]["message"]


@pytest.mark.parametrize("hand", ["", "4C"])
def test_a_computer_player_in_an_impossible_position_is_refused(hand):
    (reply,) = replies(line("computer:easy", position=POSITION | {"hands": [hand, ""], "drawn": True}))
    assert reply["refused"]["code"] == "canastas-needed"


BAD_LINES = {
    "blank": b"",
    "prose": b"hello",
    "a list": b"[]",
    "no position": b"{}",
    "not UTF-8": b'{"position": "\xff"}',
    "deep": b"[" * 100_000,
    "a huge number": b"9" * 10_000,
    "a move that is no string": line(7),
    "one byte too long": line().ljust(MAX_LINE + 1),
    "far too long": line().ljust(MAX_LINE * 3),
}


@pytest.mark.parametrize("name", BAD_LINES)
@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_a_bad_line_gets_an_error_and_the_next_is_read(name, ending):
    first, second = replies(BAD_LINES[name] + ending + line("draw") + ending)
    assert (list(first), second["played"]) == (["error"], ["draw"])


CAUSES = {
    "array": b"[" + line("draw") + b"]",
    "trailing comma at column 15": b'{"moves": ["a", ]}',
    "trailing comma at column 13": b'{"moves": [],}',
    "trailing comma at column 14": b'{"moves": []}, ',
    "pretty-printed": json.dumps({"position": POSITION}, indent=2).encode(),
    "UTF-16": (line("draw") + b"\r\n").decode().encode("utf-16"),
    "not UTF-8, from byte 15": b'{"position": "\xe5"}',
    "goes on after its request": line("draw") + line("draw"),
    "column 2, “'moves': []}”: Expecting property name": b"{'moves': []}",
    "no comments": b"# a case",
    "blank": b" \t",
    "nested too deeply": b'{"a":' * 50_000,
}


@pytest.mark.parametrize("cause", CAUSES)
def test_every_error_for_a_file_that_is_not_json_lines_names_the_cause(cause):
    errors = [reply["error"] for reply in replies(CAUSES[cause])]
    assert errors
    assert [error for error in errors if cause not in error] == []


@pytest.mark.parametrize("ending", [b"\r", b"\r\n"])
def test_any_line_ending_gives_the_same_replies(ending):
    requests = [line("draw"), line("discard K♠"), b""]
    assert replies(ending.join(requests)) == replies(b"\n".join(requests))


def test_an_error_names_the_key_and_the_rule():
    (reply,) = replies(line(position=POSITION | {"melds": [[], ["KS 2C 2D"]]}))
    assert "melds[1][0]" in reply["error"]
    assert "two natural" in reply["error"]


def test_a_bom_crlf_and_the_longest_line_are_read():
    data = b"\xef\xbb\xbf" + line("draw") + b"\r\n" + line("draw").ljust(MAX_LINE) + b"\r\n"
    assert [reply["played"] for reply in replies(data)] == [["draw"]] * 2


def test_half_a_surrogate_pair_is_unreadable():
    (reply,) = replies(line("discard ?").replace(b"?", rb"\ud83c"))
    assert reply["refused"]["kind"] == "unreadable"


def test_each_reply_is_flushed_as_utf8_whatever_the_locale():
    sink = io.BytesIO()
    run(io.BytesIO(line("draw", "discard K♠")), out := io.TextIOWrapper(sink, encoding="cp1252"))
    assert "♠" in json.loads(sink.getvalue().decode())["refused"]["message"]
    out.close()


def test_the_referee_needs_neither_discord_nor_a_database():
    script = "import sys, bot.referee; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=TESTS.parent, text=True).split()
    assert not {"discord", "pydantic", "aiosqlite", "bot.storage"}.intersection(loaded)


TOO_BIG = {
    "sequences": {"game": "samba", "melds": [["4H 5H 6H"] * 9000, []]},
    "melds within the length of a list": {"game": "samba", "melds": [["4H 5H 6H"] * 100] * 2},
    "empty melds": {"melds": [[""] * 9000, []]},
    "hands": {"hands": [""] * 9000},
    "a hand": {"hands": ["KS " * 9000, ""]},
    "counted cards": {"pile": "99xKS " * 160},
    "stock": {"stock": "KS " * 9000},
    "feet": {"game": "hand-and-foot", "feet": ["KS " * 300] * 2},
    "red threes": {"red_threes": ["3H " * 300] * 2},
    "known": {"known": ["KS " * 300] * 2},
    "fresh": {"fresh": "KS " * 9000},
    "melded": {"melded": [0] * 9000},
    "totals": {"totals": [10**4000, 0]},
    "deal": {"deal": 10**4000},
}


@pytest.mark.parametrize("name", TOO_BIG)
def test_sizes_are_checked_before_any_meld_is_judged(name, monkeypatch):
    monkeypatch.delattr("bot.engine.notation.position.new_meld")
    (reply,) = replies(line(position=POSITION | TOO_BIG[name]))
    assert "more than 432" in reply["error"] or "15 digits" in reply["error"]


def test_too_many_moves_are_refused_before_the_first_is_made():
    longest, too_long = (replies(line(*["draw"] * count))[0] for count in (MAX_MOVES, MAX_MOVES + 1))
    assert longest["played"] == ["draw"]
    assert '"moves" has more than' in too_long["error"]
