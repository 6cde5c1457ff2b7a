"""Typed text to the cards that it may mean, before any hand is consulted."""

import re
from typing import NamedTuple

from bot.engine.cards import ACE, JACK, JOKER, KING, QUEEN, SUITS, TWO
from bot.engine.errors import Ambiguous, Unreadable
from bot.engine.notation import words
from bot.engine.notation.words import EVERY, SUIT_SIGNS


class Want(NamedTuple):
    rank: int
    suit: str = ""  # any, if empty
    copies: int | None = 1  # None is every one held
    unlikely: bool = False  # its reading counts only if no other is legal

    @property
    def exact(self) -> bool:
        """Whether it means the same cards in any hand."""
        return self.copies is not None and (bool(self.suit) or self.rank == JOKER)


Reading = tuple[Want, ...]
Item = tuple[Reading, ...]  # one typed word, with each way of reading it, the likeliest first

_RANKS = {"jk": JOKER, "kn": JACK, "a": ACE, "e": ACE, "k": KING, "q": QUEEN, "d": QUEEN, "j": JACK, "t": 10}
_RANK = "jk|kn|10|[2-9aekqdjt]"
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK})(?P<every>{EVERY})?(?P<suit>[shdc♠♥♦♣])?")
_SUIT_FIRST = re.compile(f"(?P<suit>[♠♥♦♣])(?P<rank>{_RANK})(?P<every>{EVERY})?")
_WORD = re.compile(r"[^\W\d_]+")
_SWEDISH_COMPOUND = re.compile(
    rf"\b({'|'.join(words.SUIT_NAMES)}|(?:{'|'.join(words.SUITS_BEFORE)})(?=\d|(?:{_RANK})\b))(?=\w)"
)
_TIMES = re.compile(r"(?<=\d)x|(?<!si)(?<!se)x(?= ?\d)|\bx\b")
_COUNTED_PLURAL = re.compile(rf"(?<![^ ])([0-9]{{1,2}})((?: \1)*) ([♠♥♦♣]?(?:{_RANK}|w){EVERY})")
_COUNT = re.compile("[1-9][0-9]?")
_SPADE_OR_PLURAL = re.compile(f"(?:{_RANK})s")
_ACES = re.compile("(?:[♠♥♦♣]?[ae][shdc♠♥♦♣]?)+")
_KING_QUEEN = re.compile(r"k[shdc♠♥♦♣]? [qd][shdc♠♥♦♣]?|[qd][shdc♠♥♦♣]? k[shdc♠♥♦♣]?")
_ARTICLE = "ª"  # cannot be typed, since normalising makes it a letter
_MOST_WILDS = 4


def read_items(text: str) -> list[Item]:
    """Read normalised text that holds only cards: `ks k♥ 3x8 4-7♦ jokers`."""
    return [item for phrase in read_phrases(text) for item in phrase]


def read_phrases(text: str) -> list[list[Item]]:
    """The same, kept apart at each "and". No count, suit or article reaches across one."""
    phrases = [_read_phrase(phrase.strip()) for phrase in text.split("+")]
    return [phrase for phrase in phrases if phrase]


def _read_phrase(text: str) -> list[Item]:
    spaced = re.sub("[×-]", r" \g<0> ", _TIMES.sub("×", _SWEDISH_COMPOUND.sub(r"\1 ", text))).split()
    marked = " ".join(_ARTICLE if _is_article(spaced, index) else word for index, word in enumerate(spaced))
    shortened = _WORD.sub(lambda word: words.RANK_WORDS.get(word[0], word[0]), marked)
    joined = re.sub(" ?([×-]) ?", r"\1", " ".join(_join_suits(shortened.split(), text)))
    tokens = _COUNTED_PLURAL.sub(_count_plural, joined).split()
    items, index = [], 0
    while index < len(tokens):
        counted = _digit_and_spade(tokens, index)
        items.append(counted or _read_token(tokens[index]))
        index += 2 if counted else 1
    if not all(items):
        raise Unreadable("unreadable-cards", text=text)
    return items


def _is_article(tokens: list[str], index: int) -> bool:
    """`a` before a card, unless it has a suit or a count, or stands with aces or a king and a queen."""
    if tokens[index] != "a" or tokens[-1] == "a":
        return False
    earlier, later = tokens[max(0, index - 2) : index], tokens[index + 1 : index + 3]
    before, after = "".join(earlier[-1:]), later[0]
    if after in ("of", "i", "×", "-") or before in ("×", "-", *words.SUITS_BEFORE):
        return False
    if (_sign(after) and after not in words.SUITS_BEFORE) or (index == 1 and _sign(before)):
        return False
    return not (
        any(map(_ACES.fullmatch, (before, after)))
        or any(_KING_QUEEN.fullmatch(" ".join(pair)) for pair in (earlier, later))
    )


def _digit_and_spade(tokens: list[str], index: int) -> Item:
    """`3 7s` is three sevens. `2 7s` may be two cards, as may a pair that is part of a run: `4 5 6s`."""
    count, card, *_ = *tokens[index : index + 2], ""
    if not _COUNT.fullmatch(count) or not _SPADE_OR_PLURAL.fullmatch(card):
        return ()
    plural, cards = _counted(count, card[:-1]), _run(count + card)
    if len(cards) != 2:
        return (plural,)
    beside = _run(tokens[index - 1])[-1:] if index else ()
    beside += _run("".join(tokens[index + 2 : index + 3]))[:1]
    ranks = sorted(want.rank for want in (*cards, *beside) if want.rank not in (TWO, JOKER))
    in_a_run = len(ranks) > 2 and abs(cards[0].rank - cards[1].rank) <= 1
    return (plural, cards) if count == "2" or in_a_run else (plural,)


def _count_plural(match: re.Match[str]) -> str:
    """`3 kings` counts kings; in `8 8 jokers` the eights are cards."""
    return match[0] if match[2] else f"{match[1]}×{match[3]}"


def _join_suits(tokens: list[str], text: str) -> list[str]:
    """Attach each suit that stands alone to the rank before or after it."""
    tokens = re.sub(r" (?:of|i) (\S+)", lambda of: _sign(of[1]) or of[0], " ".join(tokens)).split()
    lone = [index for index, token in enumerate(tokens) if _sign(token)]

    def joined(step: int) -> list[str] | None:
        result = list(tokens)
        for index in lone:
            rank = result[index + step] if 0 <= index + step < len(result) else ""
            if not rank or _sign(rank) or any(sign in rank for sign in SUIT_SIGNS):
                return None
            sign, result[index] = _sign(tokens[index]), ""
            result[index + step] = rank + sign if step < 0 else sign + rank
        result = list(filter(None, result))
        cards = [t for t in result if "×" not in t and "-" not in t and not _COUNT.fullmatch(t)]
        return result if all(map(_read_token, cards)) else None

    if not lone:
        return tokens
    after, before = joined(-1), joined(1)
    if after and before:
        if tokens[lone[0]] in SUIT_SIGNS:
            raise Ambiguous("two-readings", text=text, choices=(_spelled(after), _spelled(before)))
        return before if tokens[lone[0]] in words.SUITS_BEFORE else after
    return after or before or tokens


def _spelled(tokens: list[str]) -> str:
    return " ".join(token for token in tokens if token != _ARTICLE).upper().replace(EVERY, "'s")


def _sign(token: str) -> str:
    letters = {"s": "♠", "h": "♥", "c": "♣"}
    if token in SUIT_SIGNS:
        return token
    return words.SUITS_AFTER.get(token) or words.SUITS_BEFORE.get(token) or letters.get(token, "")


def _read_token(token: str) -> Item:
    if token == _ARTICLE:
        return (), (Want(ACE, unlikely=True),)
    if wilds := _wilds(token):
        return wilds
    if "×" in token:
        left, _, right = token.partition("×")
        readings = [_counted(count, card) for count, card in ((left, right), (right, left))]
        if _SPADE_OR_PLURAL.fullmatch(right):
            readings.append(_counted(left, right[:-1]))
        return tuple(dict.fromkeys(filter(None, readings)))
    if "-" in token:
        return _dashed([_run(piece) for piece in token.split("-")])
    if len(token) > 1 and set(token) == {"d"}:
        queens = (Want(QUEEN, "", len(token)),)
        return ((Want(QUEEN, "D"),), queens) if len(token) == 2 else (queens,)
    return (run,) if (run := _run(token)) else ()


def _wilds(token: str) -> Item:
    """`wild`, `2×wild` or `wilds`: each mix of twos and jokers that it could be."""
    if token == f"w{EVERY}":
        every = Want(TWO, "", None), Want(JOKER, "", None)
        return every, *((want._replace(unlikely=True),) for want in every)
    if not (match := re.fullmatch(f"(?:([1-{_MOST_WILDS}])×)?w{EVERY}?|w×([1-{_MOST_WILDS}])", token)):
        return ()
    count = int(match[1] or match[2] or 1)
    return tuple((Want(TWO),) * (count - jokers) + (Want(JOKER),) * jokers for jokers in range(count + 1))


def _run(token: str) -> Reading:
    """Cards written with no space between them; nothing if that is not what this is."""
    pattern = _SUIT_FIRST if token[:1] in SUIT_SIGNS else _RANK_FIRST
    wants, position = [], 0
    while position < len(token):
        if not (match := pattern.match(token, position)):
            return ()
        rank = _RANKS.get(match["rank"]) or int(match["rank"])
        suit = SUIT_SIGNS.get(match["suit"]) or (match["suit"] or "").upper()
        if rank == JOKER and suit:
            return ()
        wants.append(Want(rank, suit, None if match["every"] else 1))
        position = match.end()
    return tuple(wants)


def _counted(count: str, card: str) -> Reading:
    run = _run(card)
    return (run[0]._replace(copies=int(count)),) if len(run) == 1 and _COUNT.fullmatch(count) else ()


def _dashed(runs: list[Reading]) -> Item:
    """Two ranks make a range, `4-7♥`; otherwise the dashes only part the cards, `K-K-2`."""
    if any(len(run) != 1 for run in runs):
        return ()
    wants = tuple(run[0] for run in runs)
    low, *_, high = sorted(want.rank for want in wants)
    if len(wants) > 2 or low == high:
        return (wants,)
    suits = {want.suit for want in wants} - {""}
    if high == JOKER or len(suits) > 1:
        return ()
    return tuple(tuple(Want(rank, suit) for rank in range(low, high + 1)) for suit in suits or SUITS)
