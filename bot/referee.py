"""`canasta referee`: a position and moves in, a ruling out, one JSON line each. See docs/notation.md."""

import io
import json
import re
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
_TRAILING_COMMA = re.compile(r",\s*(?:[\]}]|$)")


def run(lines: BinaryIO, out: TextIO) -> None:
    """Answer each line with one line, at once."""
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
    """Each line, however it ends, or None for one that is too long, which is skipped a piece at a time."""
    # Latin-1 leaves each byte as it is, so that a line that is not UTF-8 spoils no other.
    text = io.TextIOWrapper(lines, encoding="latin-1")
    while piece := text.readline(MAX_LINE + 1):
        line = piece.removesuffix("\n")
        while len(line) > MAX_LINE and piece and not piece.endswith("\n"):
            piece = text.readline(MAX_LINE)
        yield line.encode("latin-1") if len(line) <= MAX_LINE else None


def _request(line: bytes | None) -> dict[str, object]:
    if line is None:
        raise Unreadable("line-too-long", most=MAX_LINE // 1024)
    if b"\0" in line:
        raise Unreadable("line-is-utf16")
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable("line-not-utf8", byte=error.start + 1) from None
    if not text.strip():
        raise Unreadable("line-blank")
    if text.lstrip().startswith("["):
        raise Unreadable("line-is-array")
    if not text.lstrip().startswith("{"):
        raise Unreadable("line-not-request", text=text.strip())
    try:
        return as_mapping(json.loads(text), "request")
    except json.JSONDecodeError as error:
        raise _why_not_json(text, error) from None
    except (ValueError, RecursionError):
        raise Unreadable("line-beyond-json") from None


def _why_not_json(text: str, error: json.JSONDecodeError) -> Unreadable:
    rest = text[error.pos :].strip()
    if not rest:
        return Unreadable("line-unfinished")
    # Some Pythons point at a trailing comma, and some at the bracket after it.
    comma = text.rfind(",", 0, error.pos + 1)
    trailing = _TRAILING_COMMA.match(text, max(comma, 0))
    if trailing and trailing.end() > error.pos:
        return Unreadable("line-trailing-comma", column=comma + 1)
    if error.msg == "Extra data":
        return Unreadable("line-goes-on", column=error.colno, text=rest)
    return Unreadable("line-not-json", column=error.colno, text=rest, reason=error.msg.removesuffix(" at"))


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
