"""`canasta referee`: a position and moves in, a ruling out, one JSON line each. See docs/notation.md."""

import json
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from bot.computer import choose
from bot.engine.errors import Refusal, Unreadable
from bot.engine.moves import Move
from bot.engine.notation import read_move, write_move
from bot.engine.notation.fields import as_list, as_mapping, as_text
from bot.engine.notation.position import read_position, write_position
from bot.engine.replay import replay
from bot.engine.view import View
from bot.render.words import Words

MAX_LINE = 256 * 1024  # bytes, without the line's ending
MAX_MOVES = 2000  # several times those of the longest deal


def run(lines: BinaryIO, out: TextIO) -> None:
    words = Words("en")
    for line in _bounded(lines):
        try:
            reply = _ruling(_request(line), words)
        except Refusal as refusal:
            reasons = [each for each in (refusal, refusal.__cause__) if isinstance(each, Refusal)]
            reply = {"error": " ".join(map(words.plain_refusal, reasons))}
        # Escaped to ASCII, so that it is UTF-8 whatever the encoding of `out`.
        out.write(json.dumps(reply) + "\n")
        out.flush()


def _bounded(lines: BinaryIO) -> Iterator[bytes | None]:
    """Each line, or None for one that is too long, which is skipped a piece at a time."""
    while piece := lines.readline(MAX_LINE + len(b"\r\n")):
        line = piece.removesuffix(b"\n").removesuffix(b"\r")
        while len(line) > MAX_LINE and piece and not piece.endswith(b"\n"):
            piece = lines.readline(MAX_LINE)
        yield line if len(line) <= MAX_LINE else None


def _request(line: bytes | None) -> dict[str, object]:
    if line is None:
        raise Unreadable("line-too-long", most=MAX_LINE // 1024)
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Unreadable("line-not-utf8") from None
    except (ValueError, RecursionError):
        raise Unreadable("line-not-request") from None
    if not isinstance(request, dict):
        raise Unreadable("line-not-request")
    return as_mapping(request, "request")


def _ruling(request: dict[str, object], words: Words) -> dict[str, object]:
    moves = as_list(request.get("moves", []), "moves", as_text, most=MAX_MOVES)
    deal = read_position(as_mapping(request.get("position"), "position"))
    played: list[str] = []
    refused = None
    try:
        for each in replay(deal, moves, _move):
            deal = each.after
            played.append(write_move(each.move))
    except Refusal as refusal:
        words = words.for_game(deal.rules)
        refused = {"kind": refusal.kind, "code": refusal.code, "message": words.plain_refusal(refusal)}
    score = deal.score()
    return {
        "played": played,
        "refused": refused,
        "position": write_position(deal),
        "score": [side.points for side in score.sides] if score else None,
        "minimums": [
            deal.rules.minimum(total, deal.number + bool(score)) for total in (score or deal).totals
        ],
    }


def _move(text: str, view: View) -> Move:
    player, _, level = (part.strip() for part in text.casefold().partition(":"))
    return choose(view, level) if player == "computer" else read_move(text, view)
