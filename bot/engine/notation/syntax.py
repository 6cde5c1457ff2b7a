"""Typed text to the outline of a move: its verb, its melds and its discard."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.engine.cards import NATURAL_RANKS
from bot.engine.errors import Unreadable
from bot.engine.melds import CanastaKind, Meld, MeldKind
from bot.engine.moves import Merge
from bot.engine.notation import words
from bot.engine.notation.lexer import Item, read_items, read_phrases
from bot.engine.notation.normalise import normalise
from bot.engine.notation.words import NEW, SUIT_SIGNS, VERBS

NEW_MELD = -1
_NUMBER = re.compile("#? ?([0-9]{1,3})")
_VERB = re.compile(rf"(?<![^\W\d_])({'|'.join(sorted(VERBS, key=len, reverse=True))})(?![^\W\d_])")
_PILE = re.compile(rf"\b(?:{words.PILE}|{words.PHRASES['take']})\b", re.IGNORECASE)
_RUN = re.compile(rf"(?:{words.RUNS})\b(?: (?:of|in|i|from|från)\b)?")
_BOOK = re.compile(rf"(?:{words.BOOKS})\b(?: (?:of|i|av)\b)?")
_GROUP = re.compile(rf"(?:{words.GROUPS})\b(?: (?:of|i|av)\b)?")
_FINISHED, _UNFINISHED = (re.compile(rf"\b(?:{each})\b") for each in (words.FINISHED, words.UNFINISHED))
_KINDS = {CanastaKind(kind): re.compile(rf"\b(?:{names})\b") for kind, names in words.KINDS.items()}
_WILDS = re.compile(words.WILDS)
_SUITS = {sign: sign for sign in SUIT_SIGNS} | words.SUITS_AFTER | words.SUITS_BEFORE


@dataclass(frozen=True, slots=True)
class GroupOf:
    """A group named by its rank, its kind or both: `2 > kings`, `K > clean book`, `K > book of kings`."""

    rank: int | None = None  # any, if None
    finished: bool = False  # called a book or a canasta
    kind: CanastaKind | None = None

    def names(self, meld: Meld) -> bool:
        if meld.kind is not MeldKind.GROUP or self.rank not in (None, meld.rank):
            return False
        if self.kind and self.kind is not (CanastaKind.MIXED if meld.wilds else CanastaKind.NATURAL):
            return False
        # "The book of kings" can be one in the making, since its rank leaves no doubt.
        return meld.canasta or not self.finished or bool(self.rank and not self.kind)


@dataclass(frozen=True, slots=True)
class RunOf:
    """A sequence named by its suit, or by ranks that it has: `8 > heart run`, `8 > 4-7♥`."""

    suit: str = ""  # any, if empty
    ranks: frozenset[int] = frozenset()

    def names(self, meld: Meld) -> bool:
        has_ranks = self.ranks <= {card.rank for card in meld.cards}
        return meld.kind is MeldKind.SEQUENCE and self.suit in ("", meld.cards[0].suit) and has_ranks


@dataclass(frozen=True, slots=True)
class WildMeld:
    def names(self, meld: Meld) -> bool:
        return meld.kind is MeldKind.WILDS


Named = GroupOf | RunOf | WildMeld
Target = int | Named | None


@dataclass(frozen=True, slots=True)
class Part:
    """What stands between two commas. With no target, the cards find their own place."""

    items: tuple[Item, ...]
    target: Target = None
    breaks: tuple[int, ...] = ()  # the items that follow an "and"


@dataclass(frozen=True, slots=True)
class Outline:
    verb: str  # as in VERBS, with "finish" for melds and a discard
    parts: tuple[Part | Merge, ...] = ()
    discard: tuple[Item, ...] = ()
    pile: bool = False  # a take that speaks of the pile, and may leave its pair unsaid
    out: bool = False  # said to go out


class Clause(NamedTuple):
    verb: str  # as in VERBS
    text: str


def split_clauses(typed: str) -> list[Clause]:
    """Each verb, with the normalised text that follows it. There is at least one."""
    before, *rest = _VERB.split(normalise(typed))
    if before or not rest:
        raise Unreadable("unreadable-move", text=typed)
    return [
        Clause(VERBS[word], text.lstrip(" ;:+").rstrip(" ;:+,"))
        for word, text in zip(rest[::2], rest[1::2], strict=True)
    ]


def with_verb(verb: str, text: str) -> str:
    """A command's text as a line. It may have a verb already, as the label of a play does."""
    return text if _VERB.match(normalise(text)) else f"{verb} {text}"


def outline_move(typed: str) -> Outline:
    clauses = split_clauses(typed)
    if clauses[0] == ("answer", "") and clauses[1:] in ([("yes", "")], [("no", "")]):
        return Outline(clauses[1].verb)
    verb, text = clauses[0]
    pile = bool(_PILE.search(typed))
    if verb == "take" and all(clause.verb == "meld" for clause in clauses[1:]):
        melds = ",".join(clause.text for clause in clauses)
        return Outline(verb, outline_parts(melds, taking=True), pile=pile)
    if verb in ("draw", "pass", "yes", "no") and len(clauses) == 1 and not text and not pile:
        return Outline(verb)
    if verb == "ask" and not text:
        clauses = clauses[1:]
    if clauses[1:] and clauses[-1] == ("foot", ""):  # melds that end with no discard say as much
        clauses = clauses[:-1]
    out = any(clause.verb == "out" for clause in clauses)
    clauses = [
        Clause("meld", text) if word == "out" else Clause(word, text)
        for word, text in clauses
        if text or word != "out"
    ]
    discards = [text for word, text in clauses if word == "discard"]
    if not clauses or any(word not in ("meld", "discard") for word, _ in clauses):
        raise Unreadable("unreadable-move", text=typed)
    if len(discards) > 1 or (discards and clauses[-1][0] != "discard"):
        raise Unreadable("one-discard")
    melds = ",".join(text for word, text in clauses if word == "meld")
    return Outline(
        "ask" if verb == "ask" else "finish",
        outline_parts(melds) if clauses[0].verb == "meld" else (),
        outline_cards(discards[0]) if discards else (),
        out=out,
    )


def outline_cards(text: str) -> tuple[Item, ...]:
    if not (items := read_items(text.replace(",", " "))):
        raise Unreadable("no-cards")
    return tuple(items)


def outline_parts(text: str, *, taking: bool = False) -> tuple[Part | Merge, ...]:
    """Only a take's first part may be empty, since the top card stands in it."""
    text = re.sub(r"(>[^,;:+]+)\+", r"\1,", text)  # a target ends its meld
    pieces = [piece.strip(" :+") for piece in re.split("[,;]", text)]
    parts = tuple(_part(piece) for index, piece in enumerate(pieces) if piece or (taking and not index))
    need_cards = parts[1:] if taking else parts
    if not parts or any(isinstance(part, Part) and not part.items for part in need_cards):
        raise Unreadable("no-cards")
    return parts


@lru_cache(maxsize=512)  # every label is read back, and most are made of the same few parts
def _part(text: str) -> Part | Merge:
    if ":" in text:  # `to the jacks: 2♣`
        named, _, cards = text.removeprefix(">").partition(":")
        text = f"{cards} > {named}"
    elif ">" not in text:  # the arrow may be left out before a meld's number, or `new`
        text = re.sub(rf"(#[^#]*|\b(?:{'|'.join(NEW)}))$", r">\1", text)
    source, arrow, named = (piece.strip() for piece in text.partition(">"))
    target = _target(named) if arrow else None
    merging = source.startswith("#") and _NUMBER.fullmatch(source)
    if merging and isinstance(target, int) and target != NEW_MELD:
        return Merge(int(merging[1]), target)
    phrases = read_phrases(source)
    breaks = tuple(accumulate(map(len, phrases[:-1])))
    return Part(tuple(item for phrase in phrases for item in phrase), target, breaks)


def _target(text: str) -> Target:
    if text in NEW:
        return NEW_MELD
    if number := _NUMBER.fullmatch(text):
        return int(number[1])
    name, said_run = _RUN.subn("", text)
    name, said_book = _BOOK.subn("", name)
    name, said_finished = _FINISHED.subn("", name)
    name, said_unfinished = _UNFINISHED.subn("", _GROUP.sub("", name))
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.search(name)), None)
    name = " ".join((_KINDS[kind].sub("", name) if kind else name).split()).strip(" -")
    group = GroupOf(None, bool(said_book or said_finished) and not said_unfinished, kind)
    if _WILDS.fullmatch(name):
        return WildMeld()
    if name in _SUITS or (said_run and not name):
        return RunOf(SUIT_SIGNS[_SUITS[name]] if name else "")
    if not name and (group.finished or kind):
        return group
    with suppress(Unreadable):
        match read_items(name):
            case [[[want]]] if want.rank in NATURAL_RANKS and not said_run:
                if not want.suit or (want.suit == "S" and len(name) <= len("10s") and name.endswith("s")):
                    return replace(group, rank=want.rank)
            case [[[first, _, *_] as run, *other_suits]] if "-" in name and first.rank != run[-1].rank:
                return RunOf("" if other_suits else first.suit, frozenset(want.rank for want in run))
    raise Unreadable("unreadable-target", text=text)
