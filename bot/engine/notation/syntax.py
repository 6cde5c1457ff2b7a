"""Typed text to the outline of a move: its verb, its melds and its discard."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.cards import NATURAL_RANKS
from bot.engine.errors import Unreadable
from bot.engine.moves import Merge
from bot.engine.notation.lexer import Item, read_items
from bot.engine.notation.normalise import normalise
from bot.engine.notation.words import NEW, VERBS

NEW_MELD = -1
_NUMBER = re.compile("#? ?([0-9]{1,3})")
_VERB = re.compile(rf"(?<![^\W\d_])({'|'.join(sorted(VERBS, key=len, reverse=True))})(?![^\W\d_])")


@dataclass(frozen=True, slots=True)
class GroupOf:
    """A target named by its rank: `2 > kings`."""

    rank: int


Target = int | GroupOf | None


@dataclass(frozen=True, slots=True)
class Part:
    """What stands between two commas. With no target, the cards find their own place."""

    items: tuple[Item, ...]
    target: Target = None


@dataclass(frozen=True, slots=True)
class Outline:
    verb: str  # as in VERBS, with "finish" for melds and a discard
    parts: tuple[Part | Merge, ...] = ()
    discard: tuple[Item, ...] = ()


class Clause(NamedTuple):
    verb: str  # as in VERBS
    text: str


def split_clauses(typed: str) -> list[Clause]:
    """Each verb, with the normalised text that follows it. There is at least one."""
    before, *rest = _VERB.split(normalise(typed))
    if before or not rest:
        raise Unreadable("unreadable-move", text=typed)
    return [
        Clause(VERBS[word], text.strip(" ;:.").rstrip(", "))
        for word, text in zip(rest[::2], rest[1::2], strict=True)
    ]


def outline_move(typed: str) -> Outline:
    clauses = split_clauses(typed)
    verb, text = clauses[0]
    if verb == "take" and len(clauses) == 1:
        return Outline(verb, outline_parts(text, taking=True))
    if verb in ("draw", "pass", "yes", "no") and len(clauses) == 1 and not text:
        return Outline(verb)
    if verb == "ask" and not text:
        clauses = clauses[1:]
    discards = [text for word, text in clauses if word == "discard"]
    if not clauses or any(word not in ("meld", "discard") for word, _ in clauses):
        raise Unreadable("unreadable-move", text=typed)
    if len(discards) > 1 or (discards and clauses[-1][0] != "discard"):
        raise Unreadable("one-discard")
    parts = tuple(part for word, text in clauses if word == "meld" for part in outline_parts(text))
    return Outline(
        "ask" if verb == "ask" else "finish", parts, outline_cards(discards[0]) if discards else ()
    )


def outline_cards(text: str) -> tuple[Item, ...]:
    if not (items := read_items(text.replace(",", " "))):
        raise Unreadable("no-cards")
    return tuple(items)


def outline_parts(text: str, *, taking: bool = False) -> tuple[Part | Merge, ...]:
    """Only a take's first part may be empty, since the top card stands in it."""
    pieces = [piece.strip() for piece in re.split("[,;]", text)]
    parts = tuple(_part(piece) for index, piece in enumerate(pieces) if piece or (taking and not index))
    if not parts or any(isinstance(part, Part) and not part.items for part in parts[taking:]):
        raise Unreadable("no-cards")
    return parts


def _part(text: str) -> Part | Merge:
    if ">" not in text:
        text = re.sub("(#[^#]*)$", r">\1", text)  # the arrow may be left out before a meld's number
    source, arrow, named = (piece.strip() for piece in text.partition(">"))
    target = _target(named) if arrow else None
    merging = source.startswith("#") and _NUMBER.fullmatch(source)
    if merging and isinstance(target, int) and target != NEW_MELD:
        return Merge(int(merging[1]), target)
    return Part(tuple(read_items(source)), target)


def _target(text: str) -> Target:
    if text in NEW:
        return NEW_MELD
    if number := _NUMBER.fullmatch(text):
        return int(number[1])
    with suppress(Unreadable):
        match read_items(text):
            case [[[want]]] if not want.suit and want.rank in NATURAL_RANKS:
                return GroupOf(want.rank)
    raise Unreadable("unreadable-target", text=text)
